# A row for each lesson, in the order of their families. The first is the default.
#
# The lesson NAME is the folder NAME. In it, NAME.c defines `const NqLesson nq_NAME_lesson`, and its
# program is in NAME-c.txt, NAME-java.txt and NAME-python.txt. A row may name other `listings` than
# NAME, and more `sources`.
lessons = {
  'textbook': {'listings': ['distances', 'sums', 'tutorial'],
    'sources': ['guesses.c', 'memory.c', 'steps.c', 'calculation.c']},
  'flags': {},
  'bitmask': {},
  'forward-checking': {},
  'mrv': {},
  'hill-climbing': {},
  'sideways': {},
  'min-conflicts': {},
  'annealing': {},
  'genetic': {'sources': ['sentences.c', 'steps.c']},
}

lesson_sources = []
lesson_symbols = []
listing_files = []
foreach name, row : lessons
  lesson_symbols += 'nq_@0@_lesson'.format(name.underscorify())
  foreach source : [name + '.c'] + row.get('sources', [])
    lesson_sources += name / source
  endforeach
  foreach listing : row.get('listings', [name])
    foreach language : ['c', 'java', 'python']
      listing_files += '<file>@0@/@1@-@2@.txt</file>'.format(name, listing, language)
    endforeach
  endforeach
endforeach

configure_file(output: 'lesson-list.h', configuration: {
  'NQ_LESSONS': lesson_symbols.length(),
  'NQ_LESSON_SYMBOLS': ', '.join(lesson_symbols),
  'NQ_LESSON_ADDRESSES': '&' + ', &'.join(lesson_symbols),
})
listings = gnome.compile_resources('listings-resource',
  configure_file(input: 'listings.gresource.xml.in', output: 'listings.gresource.xml',
    configuration: {'FILES': ''.join(listing_files)}),
  c_name: 'nq_listings')

lessons_needs = [bugs_dep, draw_dep, solver_dep, text_dep, files_dep]
lessons_lib = static_library('lessons', lesson_sources, listings,
  'code-listing.c', 'comparison.c', 'growth-plot.c', 'guess.c', 'lesson-table.c', 'lesson.c',
  'listing-marks.c', 'printed.c', 'program-memory.c', 'syntax.c', 'timeline.c', 'calculation.c',
  'calculation-painter.c', 'moment.c', 'starting-board.c',
  'attempt/display.c', 'attempt/judging.c', 'attempt/listing.c', 'attempt/steps.c',
  'backtracking/display.c', 'backtracking/memory.c', 'backtracking/sentences.c',
  'backtracking/steps.c', 'backtracking/tree.c',
  'course/board-tasks.c', 'course/chapters.c', 'course/search-tasks.c',
  'course/writing-chapters.c',
  'faulty/faulty.c', 'faulty/find-board.c', 'faulty/kept-flags.c', 'faulty/listing.c',
  'faulty/sentences.c', 'faulty/steps.c', 'faulty/calculation.c',
  'local-search/display.c', 'local-search/steps.c',
  'look-ahead/display.c', 'look-ahead/sentences.c', 'look-ahead/steps.c',
  dependencies: lessons_needs)
lessons_dep = declare_dependency(link_with: lessons_lib, dependencies: lessons_needs)
