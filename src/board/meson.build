board_lib = static_library('board',
  'board.c', 'board-list.c', 'conflicts.c', 'failure.c', 'history.c', 'notation.c', 'position.c',
  'symmetry.c', 'watch.c',
  dependencies: base_dep)
board_dep = declare_dependency(link_with: board_lib, include_directories: '.',
  dependencies: base_dep)
