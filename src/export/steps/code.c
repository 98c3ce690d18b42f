/* The lines of a listing in which the steps happen, coloured as in the window. */
#include "export/steps/steps.h"

#include "draw/text-layout.h"
#include "lessons/syntax.h"

/* In ems. */
static const double TIGHTEST_LINE = 1.3;
static const double LOOSEST_LINE = 1.7;

typedef struct {
  NqCanvas *canvas;
  NqTextStyle code; /* at the start of the line */
  double letter;    /* the width of one */
} Pen;

/* Each span is placed by its column, so that any monospaced font will do. Returns its end. */
static double write_span(const Pen *pen, const char *line, int start, int end, NqColor color) {
  start += (int)MIN(strspn(line + start, " "), (gsize)(end - start));
  g_autofree char *text = g_strchomp(g_strndup(line + start, (gsize)(end - start)));
  NqTextStyle font = pen->code;
  font.at.x += start * pen->letter;
  font.color = color;
  if (*text)
    pen->canvas->text(pen->canvas, text, font);
  return end * pen->letter;
}

static double write_comment(const Pen *pen, const char *line, int start) {
  const NqTextStyle font = {.at = {pen->code.at.x + start * pen->letter, pen->code.at.y},
                            .size = NQ_COMMENT_SIZE * pen->code.size,
                            .align = NQ_ALIGN_LEFT,
                            .color = nq_token_color(NQ_TOKEN_COMMENT, FALSE)};
  pen->canvas->text(pen->canvas, line + start, font);
  return start * pen->letter + nq_text_width_in(line + start, font);
}

/* Returns its width. */
static double write_line(const Pen *pen, const char *line, NqLanguage language) {
  g_autoptr(GArray) tokens = nq_find_tokens(line, language);
  int written = 0;
  for (guint i = 0; i < tokens->len; i++) {
    const NqToken token = g_array_index(tokens, NqToken, i);
    write_span(pen, line, written, token.start, NQ_PRINT_COLOR);
    if (token.kind == NQ_TOKEN_COMMENT)
      return write_comment(pen, line, token.start);
    write_span(pen, line, token.start, token.end, nq_token_color(token.kind, FALSE));
    written = token.end;
  }
  return write_span(pen, line, written, (int)strlen(line), NQ_PRINT_COLOR);
}

void nq_paint_code(NqCanvas *canvas, const NqCodeListing *listing, const NqListingMarks *marks,
                   NqLanguage language, NqRect area) {
  const double room_for_a_line = area.height / (listing->last_line - listing->first_line + 1);
  const double letter_in_ems = nq_text_width_in("0", (NqTextStyle){.size = 1, .monospaced = TRUE});
  const double em =
      MIN(room_for_a_line / TIGHTEST_LINE,
          area.width / (NQ_GUTTER_WIDTH + letter_in_ems * (listing->widest_line + 1)));
  const double line_height = MIN(room_for_a_line, LOOSEST_LINE * em);
  g_autofree double *text_ends = g_new0(double, listing->line_count);
  const NqListingPainter painter = {.canvas = canvas,
                                    .marks = marks,
                                    .origin = {area.x, area.y - listing->first_line * line_height},
                                    .width = area.width,
                                    .line_height = line_height,
                                    .em = em,
                                    .first_line = listing->first_line,
                                    .last_line = listing->last_line,
                                    .text_ends = text_ends,
                                    .ink = NQ_PRINT_COLOR};
  nq_paint_under_listing(&painter);

  g_auto(GStrv) lines = g_strsplit(listing->shown, "\n", -1);
  for (int line = listing->first_line; line <= listing->last_line; line++) {
    const Pen pen = {.canvas = canvas,
                     .code = {.at = {area.x + NQ_GUTTER_WIDTH * em,
                                     painter.origin.y + (line + 0.5) * line_height},
                              .size = em,
                              .align = NQ_ALIGN_LEFT,
                              .monospaced = TRUE},
                     .letter = letter_in_ems * em};
    text_ends[line] = NQ_GUTTER_WIDTH * em + write_line(&pen, lines[line], language);
  }
  nq_paint_over_listing(&painter);
}
