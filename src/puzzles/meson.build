puzzles_needs = [solver_dep, draw_dep]
puzzles_lib = static_library('puzzles',
  'answer.c', 'clues.c', 'coach.c', 'collection.c', 'daily.c', 'deduce.c',
  'mistake-reason.c', 'patterns.c', 'puzzle.c', 'records.c', 'region-map.c',
  'hints/chains.c', 'hints/houses.c', 'hints/mistakes.c',
  dependencies: puzzles_needs)
puzzles_dep = declare_dependency(link_with: puzzles_lib, dependencies: puzzles_needs)
