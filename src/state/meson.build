state_needs = [lessons_dep, puzzles_dep, files_dep]
state_lib = static_library('state',
  'run-lengths.c', 'saved-records.c', 'saved-state.c', 'state-file.c',
  dependencies: state_needs)
state_dep = declare_dependency(link_with: state_lib, dependencies: state_needs)
