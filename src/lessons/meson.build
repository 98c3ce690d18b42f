listings = gnome.compile_resources('listings-resource', 'listings.gresource.xml',
  c_name: 'nq_listings')
lessons_needs = [bugs_dep, draw_dep, gio_dep]
lessons_lib = static_library('lessons',
  'code-listing.c', 'comparison.c', 'growth-plot.c', 'guess.c', 'lessons.c', 'listing-marks.c',
  'program-memory.c', 'syntax.c', 'timeline.c', 'working.c', 'working-painter.c', listings,
  'backtracking/memory.c', 'backtracking/pictures.c', 'backtracking/sentences.c',
  'backtracking/steps.c', 'backtracking/tree.c',
  'bitmask/bitmask.c',
  'faulty/faulty.c', 'faulty/find-board.c', 'faulty/listing.c', 'faulty/search.c',
  'faulty/sentences.c', 'faulty/working.c',
  'course/board-tasks.c', 'course/chapters.c', 'course/search-tasks.c',
  'flags/flags.c',
  'local-search/annealing.c', 'local-search/hill-climbing.c', 'local-search/min-conflicts.c',
  'local-search/pictures.c', 'local-search/steps.c',
  'look-ahead/look-ahead.c', 'look-ahead/search.c', 'look-ahead/sentences.c',
  'textbook/memory.c', 'textbook/predict.c', 'textbook/search.c',
  'textbook/textbook.c', 'textbook/working.c',
  dependencies: lessons_needs)
lessons_dep = declare_dependency(link_with: lessons_lib, dependencies: lessons_needs)
