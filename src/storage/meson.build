storage_needs = [lessons_dep, puzzles_dep, gio_dep]
storage_lib = static_library('storage',
  'checkpoint.c', 'file-pattern.c', 'input.c', 'interrupt.c', 'output.c', 'parts.c', 'paths.c',
  'permissions.c', 'runs.c',
  'saved-records.c', 'saved-state.c', 'sealed.c', 'state-file.c',
  dependencies: storage_needs)
storage_dep = declare_dependency(link_with: storage_lib, include_directories: '.',
  dependencies: storage_needs)
