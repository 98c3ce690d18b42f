/* A LaTeX figure that needs only TikZ: a document of its own, or a fragment for \input. One unit is
 * one point. */
#include "draw/canvases.h"
#include "draw/canvases/markup.h"
#include "draw/canvases/tex-text.h"
#include "draw/parts/queen-shape.h"
#include "draw/text-layout.h"

/* The queen is kept in a box of this size, large enough for TeX's arithmetic to be exact. */
static const double BOX_SIZE = 100;

/* The size of the document's font, which every text is scaled from. */
static const double FONT_POINTS = 10;
/* The width of a letter in TeX's typewriter font, in ems. */
static const double TYPEWRITER_WIDTH = 0.525;

/* A fragment shrinks to the width of the line, and to this share of the page's height. */
static const double TALLEST_FRAGMENT = 0.8;

/* A line of text, and where in the picture it goes. */
typedef struct {
  gsize offset;
  char *words;
  char *escaped; /* for TeX; or NULL if it needs outlines */
  NqTextStyle font;
} TextLine;

typedef struct {
  NqCanvas parent;
  gboolean is_fragment;
  double width, height;
  GString *text;
  GString *picture; /* held back, since the boxes must come before it */
  GArray *queens;   /* NqQueenColors: those that have a box so far */
  /* The lines of a caption must share one font, so text waits until it is known which of it TeX
   * can set. */
  GArray *lines;
  GArray *outlined_fonts; /* NqTextStyle: of the lines that it cannot, each once */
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
  switch (segment->kind) {
  case NQ_MOVE_TO:
    g_string_append(text, "\n  ");
    add_point(text, segment->points[0]);
    break;
  case NQ_LINE_TO:
    g_string_append(text, "--");
    add_point(text, segment->points[0]);
    break;
  case NQ_CURVE_TO:
    g_string_append(text, "..controls");
    add_point(text, segment->points[0]);
    g_string_append(text, "and");
    add_point(text, segment->points[1]);
    g_string_append(text, "..");
    add_point(text, segment->points[2]);
    break;
  case NQ_CLOSE_PATH:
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

/* Lines of one size and weight play one part in a figure, such as its captions. */
static gboolean is_outlined(const TikzCanvas *self, NqTextStyle font) {
  for (guint i = 0; i < self->outlined_fonts->len; i++) {
    const NqTextStyle other = g_array_index(self->outlined_fonts, NqTextStyle, i);
    if (other.size == font.size && other.bold == font.bold && other.monospaced == font.monospaced)
      return TRUE;
  }
  return FALSE;
}

static const char *anchor_for(double align) {
  if (align == NQ_ALIGN_LEFT)
    return "base west";
  if (align == NQ_ALIGN_RIGHT)
    return "base east";
  return "base";
}

/* A document must look the same under any TeX, so it has code as outlines too. */
static char *escape(const TikzCanvas *self, const char *words, NqTextStyle font) {
  if (self->is_fragment)
    return nq_tex_escape(words, font.monospaced);
  return font.monospaced ? NULL : nq_tex_escape_if_plain(words);
}

static void draw_text(NqCanvas *canvas, const char *words, NqTextStyle font) {
  TikzCanvas *self = (TikzCanvas *)canvas;
  const TextLine line = {.offset = self->picture->len,
                         .words = g_strdup(words),
                         .escaped = escape(self, words, font),
                         .font = font};
  g_array_append_val(self->lines, line);
  if (!line.escaped && !is_outlined(self, font))
    g_array_append_val(self->outlined_fonts, font);
}

static void add_text_node(GString *text, const char *escaped, NqTextStyle font) {
  g_string_append(text, "\\node[");
  add_color(text, "text", font.color);
  g_string_append(text, "scale=");
  /* Code is placed by its columns, and so must keep their width. */
  const double size = font.monospaced ? nq_text_width_in("0", font) / TYPEWRITER_WIDTH : font.size;
  nq_append_decimal(text, size / FONT_POINTS);
  g_string_append_printf(text, ",anchor=%s] at ", anchor_for(font.align));
  add_point(text, (NqPoint){font.at.x, font.at.y + NQ_BASELINE * font.size});
  g_string_append_printf(text, " {%s%s%s};\n", font.bold ? "\\bfseries " : "",
                         font.monospaced ? "\\ttfamily " : "", escaped);
}

static void put_text_in_picture(TikzCanvas *self) {
  g_autoptr(GString) shapes = self->picture;
  self->picture = g_string_new(NULL);
  gsize copied = 0;
  for (guint i = 0; i < self->lines->len; i++) {
    const TextLine *line = &g_array_index(self->lines, TextLine, i);
    g_string_append_len(self->picture, shapes->str + copied, (gssize)(line->offset - copied));
    copied = line->offset;
    if (is_outlined(self, line->font))
      nq_text_outline(&self->parent, line->words, line->font);
    else
      add_text_node(self->picture, line->escaped, line->font);
    g_free(line->words);
    g_free(line->escaped);
  }
  g_string_append(self->picture, shapes->str + copied);
}

static void begin_picture(GString *text, double width, double height) {
  g_string_append(text, "\\begin{tikzpicture}[x=1pt,y=-1pt,line cap=round,line join=round,inner "
                        "sep=0,outer "
                        "sep=0,font=\\normalfont\\sffamily\\fontsize{10}{12}\\selectfont]"
                        "\n\\useasboundingbox (0,0) rectangle ");
  add_point(text, (NqPoint){width, height});
  g_string_append(text, ";\n");
}

/* A document may take in several fragments. */
static void declare_box(GString *text, const char *name) {
  g_string_append_printf(text, "\\ifdefined%s\\else\\newsavebox{%s}\\fi\n", name, name);
}

static void define_queen_box(TikzCanvas *self, char letter, NqQueenColors colors) {
  g_autofree char *name = g_strdup_printf("\\nqueen%c", letter);
  declare_box(self->text, name);
  g_string_append_printf(self->text, "\\sbox{%s}{%%\n", name);
  begin_picture(self->text, BOX_SIZE, BOX_SIZE);
  /* For this while, paths go into the preamble. */
  GString *main_picture = self->picture;
  self->picture = self->text;
  nq_trace_queen(&self->parent, (NqPoint){0, 0}, BOX_SIZE, colors.body, colors.edge);
  self->picture = main_picture;
  g_string_append(self->text, "\\end{tikzpicture}}%\n");
  /* Each copy of a box takes TeX's memory, and a PDF form hardly any. But TikZ gives a form no
   * transparency. */
  if (nq_color_is_opaque(colors.body))
    g_string_append_printf(self->text,
                           "\\ifdefined\\pdfxform\\ifnum\\pdfoutput>0 \\immediate\\pdfxform%s"
                           "\\sbox{%s}{\\pdfrefxform\\pdflastxform}\\fi\\fi\n",
                           name, name);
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
  g_string_append_printf(self->picture, " {\\usebox{\\nqueen%c}};\n", letter);
}

static void end_fragment(const TikzCanvas *self) {
  GString *text = self->text;
  declare_box(text, "\\nqueensPicture");
  g_string_append_printf(
      text, "\\begin{lrbox}{\\nqueensPicture}%%\n%s\\end{tikzpicture}%%\n\\end{lrbox}%%\n",
      self->picture->str);
  g_string_append(text, "\\pgfmathsetlengthmacro{\\nqueensWidth}{min(");
  nq_append_decimal(text, self->width);
  g_string_append(text, "pt,\\linewidth,");
  nq_append_decimal(text, TALLEST_FRAGMENT * self->width / self->height);
  g_string_append(
      text,
      "*\\textheight)}%\n\\resizebox{\\nqueensWidth}{!}{\\box\\nqueensPicture}%\n\\endgroup\n");
}

static void destroy(NqCanvas *canvas) {
  TikzCanvas *self = (TikzCanvas *)canvas;
  put_text_in_picture(self);
  if (self->is_fragment)
    end_fragment(self);
  else
    g_string_append_printf(self->text, "\\begin{document}\n%s\\end{tikzpicture}\n\\end{document}\n",
                           self->picture->str);
  g_string_free(self->picture, TRUE);
  g_array_unref(self->queens);
  g_array_unref(self->lines);
  g_array_unref(self->outlined_fonts);
}

static TikzCanvas *canvas_new(GString *text, double width, double height) {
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
  self->lines = g_array_new(FALSE, FALSE, sizeof(TextLine));
  self->outlined_fonts = g_array_new(FALSE, FALSE, sizeof(NqTextStyle));

  self->width = width;
  self->height = height;
  begin_picture(self->picture, width, height);
  return self;
}

NqCanvas *nq_tikz_fragment_canvas_new(GString *text, double width, double height) {
  TikzCanvas *self = canvas_new(text, width, height);
  self->is_fragment = TRUE;
  g_string_append(text, "% For \\input, in a document that loads tikz.\n\\begingroup\n");
  return &self->parent;
}

NqCanvas *nq_tikz_canvas_new(GString *text, double width, double height) {
  /* The smallest TeX installations lack the standalone class. */
  g_string_append_printf(
      text,
      "\\IfFileExists{standalone.cls}{\\documentclass{standalone}}{\\documentclass{article}\n"
      "  "
      "\\usepackage[papersize={%dpt,%dpt},margin=0pt]{geometry}\\parindent=0pt\\pagestyle{empty}}"
      "\n\\usepackage{tikz}\n",
      (int)width + 1, (int)height + 1);
  return &canvas_new(text, width, height)->parent;
}
