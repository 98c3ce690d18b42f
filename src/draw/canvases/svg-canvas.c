/* Cairo's own SVG turns text into outlines and repeats every queen. This is plain SVG 1.1. */
#include "draw/canvases.h"
#include "draw/canvases/markup.h"
#include "draw/parts/queen-shape.h"
#include "draw/text-layout.h"

/* ImageMagick makes a blob of a shape that is defined at size 1 and scaled up a hundredfold. */
static const double QUEEN_SIZE = 100;

typedef struct {
  NqCanvas parent;
  GString *text;
  GArray *queens; /* NqQueenColors: those defined so far */
} SvgCanvas;

static void add_number(GString *text, const char *attribute, double value) {
  g_string_append_printf(text, " %s=\"", attribute);
  nq_append_decimal(text, value);
  g_string_append_c(text, '"');
}

static void add_point(GString *text, NqPoint point) {
  nq_append_decimal(text, point.x);
  g_string_append_c(text, ' ');
  nq_append_decimal(text, point.y);
}

static void add_color(GString *text, const char *attribute, NqColor color) {
  const guint rgb = color >> 8;
  g_string_append_printf(text, " %s=\"#%06x\"", attribute, rgb);
  if (!nq_color_is_opaque(color)) {
    g_autofree char *opacity = g_strconcat(attribute, "-opacity", NULL);
    add_number(text, opacity, nq_color_channel(color, NQ_CHANNEL_ALPHA));
  }
}

static void add_segment(GString *text, const NqSegment *segment) {
  static const char COMMANDS[] = {
      [NQ_MOVE_TO] = 'M', [NQ_LINE_TO] = 'L', [NQ_CURVE_TO] = 'C', [NQ_CLOSE_PATH] = 'Z'};
  g_string_append_c(text, COMMANDS[segment->kind]);
  for (int i = 0; i < nq_segment_points(segment); i++) {
    if (i > 0)
      g_string_append_c(text, ' ');
    add_point(text, segment->points[i]);
  }
}

static void draw_path(NqCanvas *canvas, const NqSegment *segments, guint count, NqPaint paint) {
  GString *text = ((SvgCanvas *)canvas)->text;
  g_string_append(text, "<path d=\"");
  for (guint i = 0; i < count; i++)
    add_segment(text, &segments[i]);
  g_string_append_c(text, '"');
  if (paint.even_odd)
    g_string_append(text, " fill-rule=\"evenodd\"");
  if (paint.fill)
    add_color(text, "fill", paint.fill);
  if (paint.stroke) {
    add_color(text, "stroke", paint.stroke);
    add_number(text, "stroke-width", paint.width);
  }
  g_string_append(text, "/>\n");
}

static void draw_text(NqCanvas *canvas, const char *words, NqTextStyle font) {
  GString *text = ((SvgCanvas *)canvas)->text;
  g_string_append(text, "<text");
  add_number(text, "x", font.at.x);
  add_number(text, "y", font.at.y + NQ_BASELINE * font.size);
  add_number(text, "font-size", font.size);
  add_color(text, "fill", font.color);
  if (font.bold)
    g_string_append(text, " font-weight=\"bold\"");
  if (font.monospaced)
    g_string_append(text, " font-family=\"monospace\"");
  /* SVG takes all text as left to right unless told, and its anchors follow the direction. */
  const gboolean right_to_left = nq_text_is_right_to_left(words);
  const double end = right_to_left ? NQ_ALIGN_LEFT : NQ_ALIGN_RIGHT;
  if (right_to_left)
    g_string_append(text, " direction=\"rtl\" unicode-bidi=\"embed\"");
  if (font.align == end)
    g_string_append(text, " text-anchor=\"end\"");
  else if (font.align == NQ_ALIGN_CENTRE)
    g_string_append(text, " text-anchor=\"middle\"");
  g_autofree char *escaped = g_markup_escape_text(words, -1);
  g_string_append_printf(text, ">%s</text>\n", escaped);
}

static void draw_queen(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge) {
  SvgCanvas *self = (SvgCanvas *)canvas;
  const NqQueenColors colors = {.body = body, .edge = edge};
  guint index = 0;
  const gboolean is_new = nq_queen_colors_add(self->queens, colors, &index);
  if (is_new) {
    g_string_append_printf(self->text, "<defs><g id=\"q%u\">\n", index);
    nq_trace_queen(canvas, (NqPoint){0, 0}, QUEEN_SIZE, body, edge);
    g_string_append(self->text, "</g></defs>\n");
  }
  g_string_append_printf(self->text, "<use xlink:href=\"#q%u\" transform=\"translate(", index);
  add_point(self->text, corner);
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
  SvgCanvas *self = g_new0(SvgCanvas, 1);
  self->parent = (NqCanvas){
      .path = draw_path,
      .text = draw_text,
      .queen = draw_queen,
      .destroy = destroy,
  };
  self->text = text;
  self->queens = g_array_new(FALSE, FALSE, sizeof(NqQueenColors));

  g_string_append(
      text,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
  add_number(text, "width", width);
  add_number(text, "height", height);
  g_string_append(text, " viewBox=\"0 0 ");
  add_point(text, (NqPoint){width, height});
  /* ImageMagick strokes in black unless told not to. */
  g_string_append(
      text, "\" fill=\"none\" stroke=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" "
            "font-family=\"sans-serif\" xml:space=\"preserve\">\n");
  return &self->parent;
}
