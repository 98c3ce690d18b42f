puzzles_needs = [solver_dep, draw_dep]
puzzles_lib = static_library('puzzles',
  'coach.c', 'collection.c', 'deduce.c', 'puzzle.c',
  dependencies: puzzles_needs)
puzzles_dep = declare_dependency(link_with: puzzles_lib, include_directories: '.',
  dependencies: puzzles_needs)
