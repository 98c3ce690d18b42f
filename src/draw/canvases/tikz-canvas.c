/* A standalone LaTeX figure that needs only TikZ. One unit is one point. */
#include "backends.h"
#include "lettering.h"
#include "markup.h"
#include "parts/queen-shape.h"

/* The queen is kept in a box of this size, large enough for TeX's arithmetic to be exact. */
static const double BOX_SIZE = 100;

/* The size of the document's font, which every text is scaled from. */
static const double FONT_POINTS = 10;

typedef struct {
  NqCanvas parent;
  GString *text;
  GString *picture; /* held back, since the boxes must come before it */
  GArray *queens;   /* NqQueenColors: those that have a box so far */
} TikzCanvas;

static void add_point(GString *text, NqPoint point) {
  g_string_append_c(text, '(');
  nq_append_decimal(text, point.x);
  g_string_append_c(text, ',');
  nq_append_decimal(text, point.y);
  g_string_append_c(text, ')');
}

static void add_color(GString *text, const char *key, NqColor color) {
  g_string_append_printf(
      text, "%s={rgb,255:red,%u;green,%u;blue,%u},", key, nq_color_byte(color, NQ_CHANNEL_RED),
      nq_color_byte(color, NQ_CHANNEL_GREEN), nq_color_byte(color, NQ_CHANNEL_BLUE));
  if (!nq_color_is_opaque(color)) {
    g_string_append_printf(text, "%s opacity=", key);
    nq_append_decimal(text, nq_color_channel(color, NQ_CHANNEL_ALPHA));
    g_string_append_c(text, ',');
  }
}

static void add_segment(GString *text, const NqSegment *segment) {
  switch (segment->verb) {
  case NQ_MOVE:
    g_string_append(text, "\n  ");
    add_point(text, segment->points[0]);
    break;
  case NQ_LINE:
    g_string_append(text, "--");
    add_point(text, segment->points[0]);
    break;
  case NQ_CURVE:
    g_string_append(text, "..controls");
    add_point(text, segment->points[0]);
    g_string_append(text, "and");
    add_point(text, segment->points[1]);
    g_string_append(text, "..");
    add_point(text, segment->points[2]);
    break;
  case NQ_CLOSE:
    g_string_append(text, "--cycle");
    break;
  }
}

static void draw_path(NqCanvas *canvas, const NqSegment *segments, guint count, NqPaint paint) {
  GString *text = ((TikzCanvas *)canvas)->picture;
  g_string_append(text, "\\path[");
  if (paint.even_odd)
    g_string_append(text, "even odd rule,");
  if (paint.fill)
    add_color(text, "fill", paint.fill);
  if (paint.stroke) {
    add_color(text, "draw", paint.stroke);
    g_string_append(text, "line width=");
    nq_append_decimal(text, paint.width);
  }
  g_string_append_c(text, ']');
  for (guint i = 0; i < count; i++)
    add_segment(text, &segments[i]);
  g_string_append(text, ";\n");
}

/* Whatever TeX might read as markup, merge into a ligature or lack a glyph for is drawn as
 * outlines, so nothing ever needs escaping. */
static gboolean is_harmless(const char *words) {
  for (const char *at = words; *at; at++)
    if (!g_ascii_isalnum(*at) && !strchr(" .,:;()/=+", *at))
      return FALSE;
  return !strstr(words, "  ");
}

static const char *anchor_for(double align) {
  if (align == NQ_ALIGN_LEFT)
    return "base west";
  if (align == NQ_ALIGN_RIGHT)
    return "base east";
  return "base";
}

static void draw_text(NqCanvas *canvas, const char *words, NqFont font) {
  /* Code is placed letter by letter, and TeX's typewriter has another width. */
  if (!is_harmless(words) || font.monospaced) {
    nq_text_outline(canvas, words, font);
    return;
  }
  GString *text = ((TikzCanvas *)canvas)->picture;
  g_string_append(text, "\\node[");
  add_color(text, "text", font.color);
  g_string_append(text, "scale=");
  nq_append_decimal(text, font.size / FONT_POINTS);
  g_string_append_printf(text, ",anchor=%s] at ", anchor_for(font.align));
  add_point(text, (NqPoint){font.at.x, font.at.y + NQ_BASELINE * font.size});
  g_string_append_printf(text, " {%s%s};\n", font.bold ? "\\bfseries " : "", words);
}

static void begin_picture(GString *text, double width, double height) {
  g_string_append(text, "\\begin{tikzpicture}[x=1pt,y=-1pt,line cap=round,line join=round,inner "
                        "sep=0,outer sep=0,font=\\sffamily]\n\\useasboundingbox (0,0) rectangle ");
  add_point(text, (NqPoint){width, height});
  g_string_append(text, ";\n");
}

static void define_queen_box(TikzCanvas *self, char letter, NqQueenColors colors) {
  g_string_append_printf(self->text, "\\newsavebox{\\queen%c}\\sbox{\\queen%c}{%%\n", letter,
                         letter);
  begin_picture(self->text, BOX_SIZE, BOX_SIZE);
  /* For this while, paths go into the preamble. */
  GString *main_picture = self->picture;
  self->picture = self->text;
  nq_trace_queen(&self->parent, (NqPoint){0, 0}, BOX_SIZE, colors.body, colors.edge);
  self->picture = main_picture;
  g_string_append(self->text, "\\end{tikzpicture}}%\n");
}

static void draw_queen(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge) {
  TikzCanvas *self = (TikzCanvas *)canvas;
  const NqQueenColors colors = {.body = body, .edge = edge};
  guint index = 0;
  const gboolean is_new = nq_queen_colors_add(self->queens, colors, &index);
  const char letter = (char)('A' + index); /* a name in TeX has no digits */
  if (is_new)
    define_queen_box(self, letter, colors);
  g_string_append(self->picture, "\\node[anchor=north west,scale=");
  nq_append_decimal(self->picture, size / BOX_SIZE);
  g_string_append(self->picture, "] at ");
  add_point(self->picture, corner);
  g_string_append_printf(self->picture, " {\\usebox{\\queen%c}};\n", letter);
}

static void destroy(NqCanvas *canvas) {
  TikzCanvas *self = (TikzCanvas *)canvas;
  g_string_append_printf(self->text, "\\begin{document}\n%s\\end{tikzpicture}\n\\end{document}\n",
                         self->picture->str);
  g_string_free(self->picture, TRUE);
  g_array_unref(self->queens);
}

NqCanvas *nq_tikz_canvas_new(GString *text, double width, double height) {
  TikzCanvas *self = g_new0(TikzCanvas, 1);
  self->parent = (NqCanvas){
      .path = draw_path,
      .text = draw_text,
      .queen = draw_queen,
      .destroy = destroy,
  };
  self->text = text;
  self->queens = g_array_new(FALSE, FALSE, sizeof(NqQueenColors));
  self->picture = g_string_new(NULL);

  /* The smallest TeX installations lack the standalone class. */
  g_string_append_printf(
      text,
      "\\IfFileExists{standalone.cls}{\\documentclass{standalone}}{\\documentclass{article}\n"
      "  "
      "\\usepackage[papersize={%dpt,%dpt},margin=0pt]{geometry}\\parindent=0pt\\pagestyle{empty}}"
      "\n\\usepackage{tikz}\n",
      (int)width + 1, (int)height + 1);
  begin_picture(self->picture, width, height);
  return &self->parent;
}
