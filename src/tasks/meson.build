programs = gnome.compile_resources('programs-resource', 'programs/programs.gresource.xml',
  source_dir: 'programs', c_name: 'nq_programs')
tasks_deps = [solver_dep, text_dep, draw_dep, gio_dep]
tasks_lib = static_library('tasks',
  'checkpoint.c', 'coach.c', 'explain.c', 'export.c', 'export-content.c', 'input.c', 'interrupt.c', 'file-pattern.c', 'listing.c',
  'output.c', 'paths.c', 'program.c', 'report.c', 'saved-state.c', 'sealed.c', 'state-file.c', 'search-tree.c',
  'time-left.c', programs,
  dependencies: tasks_deps)
tasks_dep = declare_dependency(link_with: tasks_lib, include_directories: '.',
  dependencies: tasks_deps)
