export_needs = [check_dep, lessons_dep, puzzles_dep]
export_lib = static_library('export',
  'export.c', 'rules.c', 'save.c', 'solution-range.c',

  'formats.c', 'formats/stream.c',
  'formats/gif.c',
  'formats/pdf.c',
  'formats/png.c',
  'formats/svg.c',
  'formats/tikz.c',

  'subjects.c', 'subjects/worksheet.c',
  'subjects/boards.c',
  'subjects/empty-boards.c',
  'subjects/growth.c',
  'subjects/lecture.c',
  'subjects/puzzles.c',
  'subjects/scene.c',
  'subjects/solutions.c',
  'subjects/steps.c',
  'subjects/trace-worksheet.c',
  'subjects/tree.c',
  'subjects/tree-worksheet.c',

  'sheet/figures.c', 'sheet/grid.c', 'sheet/layout.c', 'sheet/name-line.c', 'sheet/page.c',
  'sheet/sheet.c',

  'slide/code.c', 'slide/memory.c', 'slide/panes.c', 'slide/slide.c',
  'steps/pages.c', 'steps/picture.c',
  dependencies: [export_needs, gif_dep])
export_dep = declare_dependency(link_with: export_lib, dependencies: export_needs)
