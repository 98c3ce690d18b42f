listings = gnome.compile_resources('listings-resource', 'listings.gresource.xml',
  c_name: 'nq_listings')
lessons_needs = [draw_dep, gio_dep]
lessons_lib = static_library('lessons',
  'code-listing.c', 'guess.c', 'lessons.c', 'program-memory.c', 'syntax.c', 'timeline.c',
  'working.c', listings,
  'course/board-tasks.c', 'course/chapters.c', 'course/search-tasks.c',
  'textbook/memory.c', 'textbook/predict.c', 'textbook/search.c', 'textbook/sentences.c',
  'textbook/textbook.c', 'textbook/tree.c', 'textbook/working.c',
  dependencies: lessons_needs)
lessons_dep = declare_dependency(link_with: lessons_lib, include_directories: '.',
  dependencies: lessons_needs)
