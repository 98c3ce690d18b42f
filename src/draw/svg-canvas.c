/* Cairo's own SVG turns text into outlines and repeats every queen. This is plain SVG 1.1. */
#include "backends.h"
#include "pieces.h"

typedef struct {
  NqCanvas parent;
  GString *text;
  GArray *queens; /* the colour pairs defined so far */
} SvgCanvas;

static void add_number(GString *text, const char *attribute, double value) {
  g_string_append_printf(text, " %s=\"", attribute);
  nq_append_decimal(text, value);
  g_string_append_c(text, '"');
}

static void add_color(GString *text, const char *attribute, NqColor color) {
  g_string_append_printf(text, " %s=\"#%06x\"", attribute, color >> 8);
  if ((color & 0xff) != 0xff) {
    g_autofree char *opacity = g_strconcat(attribute, "-opacity", NULL);
    add_number(text, opacity, nq_color_channel(color, 3));
  }
}

static void draw_path(NqCanvas *canvas, const NqSegment *segments, guint count, NqPaint paint) {
  GString *text = ((SvgCanvas *)canvas)->text;
  g_string_append(text, "<path d=\"");
  for (guint i = 0; i < count; i++) {
    g_string_append_c(text, "MLCZ"[segments[i].verb]);
    for (int p = 0; p < nq_segment_points(&segments[i]); p++) {
      nq_append_decimal(g_string_append(text, p > 0 ? " " : ""), segments[i].points[p].x);
      nq_append_decimal(g_string_append_c(text, ' '), segments[i].points[p].y);
    }
  }
  g_string_append(text, paint.even_odd ? "\" fill-rule=\"evenodd\"" : "\"");
  if (paint.fill)
    add_color(text, "fill", paint.fill);
  if (paint.stroke) {
    add_color(text, "stroke", paint.stroke);
    add_number(text, "stroke-width", paint.width);
  }
  g_string_append(text, "/>\n");
}

static void draw_text(NqCanvas *canvas, const char *words, NqFont font) {
  GString *text = g_string_append(((SvgCanvas *)canvas)->text, "<text");
  add_number(text, "x", font.at.x);
  add_number(text, "y", font.at.y + NQ_BASELINE * font.size);
  add_number(text, "font-size", font.size);
  add_color(text, "fill", font.color);
  g_autofree char *escaped = g_markup_escape_text(words, -1);
  g_string_append_printf(text, "%s%s>%s</text>\n", font.bold ? " font-weight=\"bold\"" : "",
                         font.align == 0   ? ""
                         : font.align == 1 ? " text-anchor=\"end\""
                                           : " text-anchor=\"middle\"",
                         escaped);
}

static void draw_queen(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge) {
  SvgCanvas *self = (SvgCanvas *)canvas;
  guint id = 0;
  if (nq_queen_is_new(self->queens, body, edge, &id)) {
    g_string_append_printf(self->text, "<defs><g id=\"q%u\">\n", id);
    nq_trace_queen(canvas, (NqPoint){0, 0}, 1, body, edge);
    g_string_append(self->text, "</g></defs>\n");
  }
  g_string_append_printf(self->text, "<use xlink:href=\"#q%u\" transform=\"translate(", id);
  nq_append_decimal(self->text, corner.x);
  nq_append_decimal(g_string_append_c(self->text, ' '), corner.y);
  nq_append_decimal(g_string_append(self->text, ") scale("), size);
  g_string_append(self->text, ")\"/>\n");
}

static void destroy(NqCanvas *canvas) {
  SvgCanvas *self = (SvgCanvas *)canvas;
  g_string_append(self->text, "</svg>\n");
  g_array_unref(self->queens);
}

NqCanvas *nq_svg_canvas_new(GString *text, double width, double height) {
  SvgCanvas *self = g_new(SvgCanvas, 1);
  *self = (SvgCanvas){{draw_path, draw_text, draw_queen, destroy},
                      text,
                      g_array_new(FALSE, FALSE, sizeof(guint64))};
  g_string_append(
      text,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
  add_number(text, "width", width);
  add_number(text, "height", height);
  nq_append_decimal(g_string_append(text, " viewBox=\"0 0 "), width);
  nq_append_decimal(g_string_append_c(text, ' '), height);
  g_string_append(text, "\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" "
                        "font-family=\"sans-serif\" xml:space=\"preserve\">\n");
  return &self->parent;
}
