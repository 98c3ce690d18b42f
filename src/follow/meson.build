helpers = gnome.compile_resources('helpers-resource', 'helpers/helpers.gresource.xml',
  source_dir: 'helpers', c_name: 'nq_helpers')
follow_needs = [check_dep, lessons_dep]
follow_lib = static_library('follow', helpers,
  'followed-search.c', 'following.c', 'languages.c', 'program-lesson.c', 'project.c',
  'run-text.c', 'run.c', 'source.c',
  'trace.c', 'value.c', 'wrong-step.c',
  'project/code-file.c', 'project/gathering.c',
  'rules/accepted-clash.c', 'rules/clues.c', 'rules/empty-board.c', 'rules/endings.c',
  'rules/finished-early.c', 'rules/left-behind.c', 'rules/moved-queen.c',
  'rules/skipped-square.c',
  'rules/wrong-output.c',
  'run/java-names.c', 'run/launch.c', 'run/run-clock.c', 'run/sandbox.c', 'run/sizes.c',
  'search/choosing.c', 'search/growing.c', 'search/habits.c', 'search/levels.c',
  'search/readings.c',
  'watch/scene.c', 'watch/sentence.c', 'watch/tree.c', 'watch/variables.c',
  dependencies: follow_needs)
follow_dep = declare_dependency(link_with: follow_lib, dependencies: follow_needs)
