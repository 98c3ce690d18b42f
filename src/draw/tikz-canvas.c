/* A standalone LaTeX figure that needs only TikZ. One unit is one point. */
#include "backends.h"
#include "lettering.h"
#include "pieces.h"

/* The queen is kept in a box of this size, large enough for TeX's arithmetic to be exact. */
static const double BOX_SIZE = 100;

typedef struct {
  NqCanvas parent;
  GString *text;
  GString *picture; /* held back, since the boxes must come before it */
  GArray *queens;
} TikzCanvas;

static void add_point(GString *text, NqPoint point) {
  nq_append_decimal(g_string_append_c(text, '('), point.x);
  nq_append_decimal(g_string_append_c(text, ','), point.y);
  g_string_append_c(text, ')');
}

static void add_color(GString *text, const char *key, NqColor color) {
  g_string_append_printf(text, "%s={rgb,255:red,%u;green,%u;blue,%u},", key, color >> 24,
                         color >> 16 & 0xff, color >> 8 & 0xff);
  if ((color & 0xff) != 0xff) {
    g_string_append_printf(text, "%s opacity=", key);
    nq_append_decimal(text, nq_color_channel(color, 3));
    g_string_append_c(text, ',');
  }
}

static void draw_path(NqCanvas *canvas, const NqSegment *segments, guint count, NqPaint paint) {
  static const char *const before_point[][3] = {
      [NQ_MOVE] = {"\n  "}, [NQ_LINE] = {"--"}, [NQ_CURVE] = {"..controls", "and", ".."}};
  GString *text = g_string_append(((TikzCanvas *)canvas)->picture,
                                  paint.even_odd ? "\\path[even odd rule," : "\\path[");
  if (paint.fill)
    add_color(text, "fill", paint.fill);
  if (paint.stroke) {
    add_color(text, "draw", paint.stroke);
    nq_append_decimal(g_string_append(text, "line width="), paint.width);
  }
  g_string_append_c(text, ']');
  for (guint i = 0; i < count; i++) {
    if (segments[i].verb == NQ_CLOSE)
      g_string_append(text, "--cycle");
    for (int p = 0; p < nq_segment_points(&segments[i]); p++)
      add_point(g_string_append(text, before_point[segments[i].verb][p]), segments[i].points[p]);
  }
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

static void draw_text(NqCanvas *canvas, const char *words, NqFont font) {
  if (!is_harmless(words)) {
    nq_text_outline(canvas, words, font);
    return;
  }
  GString *text = g_string_append(((TikzCanvas *)canvas)->picture, "\\node[");
  add_color(text, "text", font.color);
  nq_append_decimal(g_string_append(text, "scale="), font.size / 10);
  g_string_append_printf(text, ",anchor=base%s] at ",
                         font.align == 0   ? " west"
                         : font.align == 1 ? " east"
                                           : "");
  add_point(text, (NqPoint){font.at.x, font.at.y + NQ_BASELINE * font.size});
  g_string_append_printf(text, " {%s%s};\n", font.bold ? "\\bfseries " : "", words);
}

static void begin_picture(GString *text, double width, double height) {
  g_string_append(text, "\\begin{tikzpicture}[x=1pt,y=-1pt,line cap=round,line join=round,inner "
                        "sep=0,outer sep=0,font=\\sffamily]\n\\useasboundingbox (0,0) rectangle ");
  add_point(text, (NqPoint){width, height});
  g_string_append(text, ";\n");
}

static void draw_queen(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge) {
  TikzCanvas *self = (TikzCanvas *)canvas;
  guint id = 0;
  const gboolean is_new = nq_queen_is_new(self->queens, body, edge, &id);
  const char letter = (char)('A' + id);
  GString *picture = self->picture;
  if (is_new) {
    g_string_append_printf(self->text, "\\newsavebox{\\queen%c}\\sbox{\\queen%c}{%%\n", letter,
                           letter);
    begin_picture(self->text, BOX_SIZE, BOX_SIZE);
    self->picture = self->text;
    nq_trace_queen(canvas, (NqPoint){0, 0}, BOX_SIZE, body, edge);
    self->picture = picture;
    g_string_append(self->text, "\\end{tikzpicture}}%\n");
  }
  nq_append_decimal(g_string_append(picture, "\\node[anchor=north west,scale="), size / BOX_SIZE);
  add_point(g_string_append(picture, "] at "), corner);
  g_string_append_printf(picture, " {\\usebox{\\queen%c}};\n", letter);
}

static void destroy(NqCanvas *canvas) {
  TikzCanvas *self = (TikzCanvas *)canvas;
  g_string_append_printf(self->text, "\\begin{document}\n%s\\end{tikzpicture}\n\\end{document}\n",
                         self->picture->str);
  g_string_free(self->picture, TRUE);
  g_array_unref(self->queens);
}

NqCanvas *nq_tikz_canvas_new(GString *text, double width, double height) {
  TikzCanvas *self = g_new(TikzCanvas, 1);
  *self = (TikzCanvas){{draw_path, draw_text, draw_queen, destroy},
                       text,
                       g_string_new(NULL),
                       g_array_new(FALSE, FALSE, sizeof(guint64))};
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
