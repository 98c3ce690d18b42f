board_needs = [base_dep]
board_lib = static_library('board',
  'board-list.c', 'board.c', 'conflicts.c', 'history.c', 'notation.c', 'position.c',
  'published.c', 'regions.c', 'symmetry.c',
  dependencies: board_needs)
board_dep = declare_dependency(link_with: board_lib, dependencies: board_needs)
