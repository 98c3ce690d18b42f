draw_needs = [board_dep, cairo_dep]
draw_lib = static_library('draw',
  'canvas.c', 'color.c', 'drawings.c', 'geometry.c', 'text-layout.c', 'painter.c', 'paragraph.c',
  'render.c', 'scene.c', 'square-list.c', 'theme.c',
  'canvases/cairo-canvas.c', 'canvases/markup.c', 'canvases/svg-canvas.c',
  'canvases/tex-text.c', 'canvases/tikz-canvas.c',
  'parts/attacks.c', 'parts/background.c', 'parts/badges.c', 'parts/curves.c', 'parts/distances.c',
  'parts/heat-map.c', 'parts/large-board.c', 'parts/numbers.c', 'parts/queen-shape.c',
  'parts/queens.c', 'parts/regions.c', 'parts/square-marks.c', 'parts/strips.c',
  'parts/drawing.c', 'parts/population.c',
  'tree/arrange.c', 'tree/key.c', 'tree/layout.c', 'tree/nodes.c', 'tree/shapes.c',
  dependencies: draw_needs)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: draw_needs)
