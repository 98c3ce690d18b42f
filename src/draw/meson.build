draw_needs = [board_dep, cairo_dep]
draw_lib = static_library('draw',
  'cairo-canvas.c', 'canvas.c', 'geometry.c', 'heat-map.c', 'lettering.c', 'painter.c',
  'paragraph.c', 'pieces.c', 'render.c', 'sheet.c', 'svg-canvas.c', 'theme.c', 'tikz-canvas.c',
  'tree.c',
  dependencies: draw_needs)
draw_dep = declare_dependency(link_with: draw_lib, include_directories: '.',
  dependencies: draw_needs)
