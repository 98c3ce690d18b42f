#include "heat-map.h"

#include <glib/gi18n.h>

enum { LEGEND_STEPS = 12 };

/* At most five characters. */
static NqLabel short_figure(guint64 count) {
  static const char prefixes[] = "kMGTPE";
  NqLabel label;
  int prefix = -1;
  guint64 tenths = count * (count < 10000 ? 10 : 1);
  if (count >= 10000)
    for (tenths /= 100, prefix = 0; tenths >= 10000; tenths /= 1000)
      prefix++;
  if (prefix < 0)
    g_snprintf(label.text, sizeof label.text, "%u", (guint)count);
  else if (tenths < 1000)
    g_snprintf(label.text, sizeof label.text, "%u.%u%c", (guint)tenths / 10, (guint)tenths % 10,
               prefixes[prefix]);
  else
    g_snprintf(label.text, sizeof label.text, "%u%c", (guint)tenths / 10, prefixes[prefix]);
  return label;
}

static void paint_legend(NqCanvas *canvas, const NqGeometry *geometry, guint64 most,
                         const NqStyle *style) {
  const NqTheme *theme = nq_theme(style->theme);
  const double side = geometry->cell * geometry->size;
  const double unit = geometry->legend;
  const double gap = style->notation == NQ_ALGEBRAIC ? geometry->margin : 0.4 * geometry->margin;
  const NqRect bar = {geometry->origin.x + 0.3 * side,
                      geometry->origin.y + side + gap + 0.12 * unit, 0.4 * side, 0.3 * unit};
  for (int i = 0; i < LEGEND_STEPS; i++) {
    nq_canvas_rect(canvas, (NqRect){bar.x + bar.width * i / LEGEND_STEPS, bar.y,
                                    bar.width / LEGEND_STEPS, bar.height});
    nq_canvas_paint(
        canvas, (NqPaint){.fill = nq_color_mix(theme->cold, theme->hot, i / (LEGEND_STEPS - 1.0))});
  }
  nq_canvas_rect(canvas, bar);
  nq_canvas_paint(canvas, (NqPaint){.stroke = theme->frame, .width = 0.02 * unit});
  NqFont font = {{bar.x - 0.2 * unit, bar.y + bar.height / 2}, 0.34 * unit, 1, style->label_color};
  canvas->text(canvas, "0", font);
  font.at.x = bar.x + bar.width + 0.2 * unit;
  font.align = 0;
  canvas->text(canvas, nq_count_label(most).text, font);
  canvas->text(canvas, _("Solutions with a queen on the square"),
               (NqFont){{bar.x + bar.width / 2, bar.y + 0.6 * unit}, font.size, 0.5, font.color});
}

void nq_paint_heat(NqCanvas *canvas, const NqGeometry *geometry, const NqHeat *heat,
                   const NqSquares *queens, const NqStyle *style) {
  const NqTheme *theme = nq_theme(style->theme);
  const int squares = geometry->size * geometry->size;
  guint64 most = 0;
  for (int i = 0; i < squares; i++)
    most = MAX(most, heat->uses[i / geometry->size][i % geometry->size]);
  const double size = geometry->cell * (most < 100 ? 0.32 : most < 10000 ? 0.28 : 0.25);

  for (int i = 0; i < squares; i++) {
    const NqSquare square = {i / geometry->size, i % geometry->size};
    const guint64 uses = heat->uses[square.row][square.column];
    nq_canvas_rect(canvas, nq_geometry_rect(geometry, square, 1, 1));
    nq_canvas_paint(canvas,
                    (NqPaint){.fill = nq_color_mix(theme->cold, theme->hot,
                                                   uses ? (double)uses / (double)most : 0)});
    NqPoint at = nq_geometry_centre(geometry, square);
    at.y += nq_squares_has(queens, square) ? 0.33 * geometry->cell : 0;
    if (uses > 0)
      canvas->text(canvas, short_figure(uses).text, (NqFont){at, size, 0.5, theme->queen});
  }
  for (int i = 0; i < geometry->size; i++) {
    nq_canvas_rect(canvas, nq_geometry_rect(geometry, (NqSquare){i, 0}, 1, geometry->size));
    nq_canvas_rect(canvas, nq_geometry_rect(geometry, (NqSquare){0, i}, geometry->size, 1));
  }
  nq_canvas_paint(canvas, (NqPaint){.stroke = nq_color_fade(theme->frame, 0.25),
                                    .width = MAX(canvas->pixel, geometry->cell / 80)});
  paint_legend(canvas, geometry, most, style);
}
