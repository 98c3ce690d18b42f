export_needs = [check_dep, lessons_dep, puzzles_dep]
export_lib = static_library('export',
  'content.c', 'export.c', 'layout.c', 'listing.c', 'save.c',

  'formats.c', 'formats/writing.c',
  'formats/gif.c',
  'formats/pdf.c',
  'formats/png.c',
  'formats/svg.c',
  'formats/tikz.c',

  'subjects.c', 'subjects/gathering.c',
  'subjects/boards.c',
  'subjects/empty-boards.c',
  'subjects/growth.c',
  'subjects/puzzles.c',
  'subjects/scene.c',
  'subjects/solutions.c',
  'subjects/steps.c',
  'subjects/trace-worksheet.c',
  'subjects/tree.c',
  'subjects/tree-worksheet.c',

  'steps/code.c', 'steps/memory.c', 'steps/pages.c', 'steps/picture.c', 'steps/slide.c',
  dependencies: [export_needs, gif_dep])
export_dep = declare_dependency(link_with: export_lib, dependencies: export_needs)
