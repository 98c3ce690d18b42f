/* Cairo's own SVG turns text into outlines and repeats every queen. This is plain SVG 1.1. */
#include "backends.h"
#include "lettering.h"
#include "pieces.h"

/* ImageMagick makes a blob of a shape that is defined at size 1 and scaled up a hundredfold. */
static const double QUEEN_SIZE = 100;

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
  if (font.bold)
    g_string_append(text, " font-weight=\"bold\"");
  /* SVG takes all text as left to right unless told, and its anchors follow the direction. */
  const gboolean right_to_left = nq_text_is_right_to_left(words);
  const double anchor = right_to_left ? 1 - font.align : font.align;
  if (right_to_left)
    g_string_append(text, " direction=\"rtl\" unicode-bidi=\"embed\"");
  if (anchor == 1)
    g_string_append(text, " text-anchor=\"end\"");
  else if (anchor > 0)
    g_string_append(text, " text-anchor=\"middle\"");
  g_autofree char *escaped = g_markup_escape_text(words, -1);
  g_string_append_printf(text, ">%s</text>\n", escaped);
}

static void draw_queen(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge) {
  SvgCanvas *self = (SvgCanvas *)canvas;
  guint id = 0;
  if (nq_queen_is_new(self->queens, body, edge, &id)) {
    g_string_append_printf(self->text, "<defs><g id=\"q%u\">\n", id);
    nq_trace_queen(canvas, (NqPoint){0, 0}, QUEEN_SIZE, body, edge);
    g_string_append(self->text, "</g></defs>\n");
  }
  g_string_append_printf(self->text, "<use xlink:href=\"#q%u\" transform=\"translate(", id);
  nq_append_decimal(self->text, corner.x);
  nq_append_decimal(g_string_append_c(self->text, ' '), corner.y);
  char scale[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append_printf(self->text, ") scale(%s)\"/>\n",
                         g_ascii_formatd(scale, sizeof scale, "%.5f", size / QUEEN_SIZE));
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
  /* ImageMagick strokes in black unless told not to. */
  g_string_append(
      text, "\" fill=\"none\" stroke=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" "
            "font-family=\"sans-serif\" xml:space=\"preserve\">\n");
  return &self->parent;
}
