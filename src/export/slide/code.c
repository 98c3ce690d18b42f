/* The lines of the program around the step's own, coloured as in the window. A long line takes
 * several rows, and a rule stands where lines are left out. */
#include "export/slide/slide.h"

#include "draw/text-layout.h"
#include "lessons/syntax.h"

#include <stdlib.h>

/* In a wide pane the text grows, up to so many times its least size. */
static const double LARGEST_EM = 1.4;
enum { LETTERS_ACROSS_AT_LARGER_SIZES = 52, CONTINUATION_INDENT = 3 };

/* In ems. */
static const double COMMENT_GAP = 0.5;
static const double RULE_WIDTH = 0.06;
static const double RULE_OPACITY = 0.5;

typedef struct {
  int line;
  int start, end; /* of its part of the line's code */
  int indent;     /* in letters */
  gboolean is_first, has_comment, has_pill;
  double width; /* of its code and its comment */
} Row;

typedef struct {
  const NqSlide *slide;
  GStrv lines;
  NqListingMarks marks;
  NqRect area;
  double em, letter_width;
  double text_width; /* of a row, less the gutter */
  int outdent;       /* that all lines in which steps happen share */
} Code;

static GArray *tokens_of(const Code *code, int line) {
  return nq_find_tokens(code->lines[line], code->slide->export->lesson.program.language);
}

/* Where the comment starts; or else the line's length. */
static int comment_start(const Code *code, int line) {
  g_autoptr(GArray) tokens = tokens_of(code, line);
  for (guint i = 0; i < tokens->len; i++)
    if (g_array_index(tokens, NqToken, i).kind == NQ_TOKEN_COMMENT)
      return g_array_index(tokens, NqToken, i).start;
  return (int)strlen(code->lines[line]);
}

/* At a space past the first quarter of the room: the last of those within the fewest brackets. */
static int end_of_row(const char *text, int start, int end, int letters) {
  if (end - start <= letters)
    return end;
  int best = start + letters;
  int fewest_brackets = G_MAXINT;
  int brackets = 0;
  for (int at = start; at <= start + letters; at++) {
    brackets += (text[at] == '(' || text[at] == '[') - (text[at] == ')' || text[at] == ']');
    if (text[at] == ' ' && at >= start + letters / 4 && brackets <= fewest_brackets) {
      fewest_brackets = brackets;
      best = at;
    }
  }
  return best;
}

/* A pill that does not fit after the code gets a row of its own. A comment never does. */
static void add_pill_and_comment(const Code *code, int line, GArray *rows) {
  Row *last = &g_array_index(rows, Row, rows->len - 1);
  const char *comment = code->lines[line] + comment_start(code, line);
  g_autofree char *pill = nq_listing_pill_text(&code->marks, line);
  const double pill_width = pill ? nq_listing_pill_width(code->slide->canvas, pill, code->em) : 0;
  const double comment_width = COMMENT_GAP * code->em + nq_text_width(comment, code->em, FALSE);
  last->has_pill = pill && last->width + pill_width <= code->text_width;
  last->has_comment = *comment && last->width + comment_width + (last->has_pill ? pill_width : 0) <=
                                      code->text_width;
  if (last->has_comment)
    last->width += comment_width;
  if (pill && !last->has_pill) {
    const Row own = {.line = line, .has_pill = TRUE, .width = code->text_width};
    g_array_append_val(rows, own);
  }
}

static void add_rows_of_line(const Code *code, int line, GArray *rows) {
  const char *text = code->lines[line];
  int end = comment_start(code, line);
  while (end > 0 && text[end - 1] == ' ')
    end--;
  Row row = {.line = line, .start = (int)strspn(text, " "), .is_first = TRUE};
  /* Python's levels are twice as deep as the others'. */
  const gboolean is_python = code->slide->export->lesson.program.language == NQ_LANGUAGE_PYTHON;
  const int indent = (row.start - code->outdent) / (is_python ? 2 : 1);
  do {
    row.indent = row.is_first ? indent : indent + CONTINUATION_INDENT;
    row.end = end_of_row(text, row.start, MAX(end, row.start),
                         (int)(code->text_width / code->letter_width) - row.indent);
    row.width = (row.indent + row.end - row.start) * code->letter_width;
    g_array_append_val(rows, row);
    row = (Row){.line = line, .start = row.end + (int)strspn(text + row.end, " ")};
  } while (row.start < end);
  add_pill_and_comment(code, line, rows);
}

/* The order in which lines get room, lowest first. The step's own line is 0, a lit one 1, and one
 * of a bug 3. Each line further from the first two kinds adds 2. */
static int rank_of(const Code *code, int line) {
  enum { LIT_LINE = 1, EACH_LINE_AWAY = 2, LINE_OF_A_BUG = 3 };
  const int own = nq_code_listing_line(code->slide->listing, code->slide->state);
  int rank = EACH_LINE_AWAY * abs(line - own);
  for (int lit = 0; lit < code->marks.lines; lit++)
    if (code->marks.highlights[lit] != NQ_HIGHLIGHT_NONE)
      rank = MIN(rank, LIT_LINE + EACH_LINE_AWAY * abs(line - lit));
  return code->marks.roles[line] == NQ_ROLE_PLAIN ? rank : MIN(rank, LINE_OF_A_BUG);
}

static int compare_ranks(gconstpointer a, gconstpointer b, gpointer code) {
  return rank_of(code, *(const int *)a) - rank_of(code, *(const int *)b);
}

static int compare_lines(gconstpointer a, gconstpointer b) {
  return ((const Row *)a)->line - ((const Row *)b)->line;
}

/* The nearest lines that fit, in their order. Both sorts are stable. */
static GArray *choose_rows(const Code *code, guint most) {
  const NqCodeListing *listing = code->slide->listing;
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(int));
  for (int line = listing->first_line; line <= listing->last_line; line++)
    if (*code->lines[line])
      g_array_append_val(lines, line);
  g_array_sort_with_data(lines, compare_ranks, (gpointer)code);

  GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
  for (guint i = 0; i < lines->len; i++) {
    const guint before = rows->len;
    add_rows_of_line(code, g_array_index(lines, int, i), rows);
    if (rows->len > most) {
      g_array_set_size(rows, before > 0 ? before : most);
      break;
    }
  }
  g_array_sort(rows, compare_lines);
  return rows;
}

/* Each span is placed by its column, so that any monospaced font will do. */
static void write_span(const Code *code, const Row *row, NqPoint origin, NqToken span,
                       NqColor color) {
  const char *line = code->lines[row->line];
  int start = MAX(span.start, row->start);
  const int end = MIN(span.end, row->end);
  while (start < end && line[start] == ' ')
    start++;
  if (start >= end)
    return;
  g_autofree char *text = g_strchomp(g_strndup(line + start, (gsize)(end - start)));
  const NqTextStyle font = {
      .at = {origin.x + (row->indent + start - row->start) * code->letter_width, origin.y},
      .size = code->em,
      .align = NQ_ALIGN_LEFT,
      .color = color,
      .monospaced = TRUE};
  code->slide->canvas->text(code->slide->canvas, text, font);
}

static void write_row(const Code *code, const Row *row, NqPoint origin) {
  g_autoptr(GArray) tokens = tokens_of(code, row->line);
  int written = 0;
  for (guint i = 0; i < tokens->len; i++) {
    const NqToken token = g_array_index(tokens, NqToken, i);
    write_span(code, row, origin, (NqToken){.start = written, .end = token.start}, NQ_PRINT_COLOR);
    write_span(code, row, origin, token, nq_token_color(token.kind, FALSE));
    written = token.end;
  }
  write_span(code, row, origin, (NqToken){.start = written, .end = row->end}, NQ_PRINT_COLOR);
  if (row->has_comment)
    nq_canvas_text(code->slide->canvas, code->lines[row->line] + comment_start(code, row->line),
                   (NqPoint){origin.x + row->width, origin.y}, NQ_ALIGN_RIGHT, code->em,
                   nq_token_color(NQ_TOKEN_COMMENT, FALSE));
}

static gboolean leaves_code_out(const Code *code, int line_above, int line) {
  for (int between = line_above + 1; between < line; between++)
    if (*code->lines[between])
      return TRUE;
  return FALSE;
}

static void paint_rule(const Code *code, double y) {
  NqCanvas *canvas = code->slide->canvas;
  nq_canvas_line(canvas, (NqPoint){code->area.x, y}, (NqPoint){code->area.x + code->area.width, y});
  nq_canvas_stroke(canvas, nq_color_fade(NQ_PRINT_COLOR, RULE_OPACITY), RULE_WIDTH * code->em);
}

/* The listing's painter takes each row for a line. */
static NqListingMarks marks_of_rows(const Code *code, const GArray *rows) {
  const NqListingMarks marks = nq_listing_marks_blank((int)rows->len);
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = &g_array_index(rows, Row, i);
    marks.highlights[i] = code->marks.highlights[row->line];
    marks.roles[i] = code->marks.roles[row->line];
    marks.values[i] = row->has_pill ? g_strdup(code->marks.values[row->line]) : NULL;
    marks.waiting[i] = row->has_pill ? code->marks.waiting[row->line] : 0;
  }
  return marks;
}

static void paint_rows(const Code *code, const GArray *rows, double row_height) {
  const double gutter = code->area.width - code->text_width;
  g_auto(NqListingMarks) marks = marks_of_rows(code, rows);
  g_autofree double *text_ends = g_new(double, rows->len);
  g_autofree int *numbers = g_new(int, rows->len);
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = &g_array_index(rows, Row, i);
    text_ends[i] = gutter + row->width;
    numbers[i] = row->is_first ? row->line + 1 : 0;
  }
  const NqListingPainter painter = {.canvas = code->slide->canvas,
                                    .marks = &marks,
                                    .origin = {code->area.x, code->area.y},
                                    .width = code->area.width,
                                    .line_height = row_height,
                                    .em = code->em,
                                    .last_line = (int)rows->len - 1,
                                    .text_ends = text_ends,
                                    .numbers = numbers,
                                    .ink = NQ_PRINT_COLOR};
  nq_paint_under_listing(&painter);
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = &g_array_index(rows, Row, i);
    const double top = code->area.y + i * row_height;
    if (i > 0 && leaves_code_out(code, row[-1].line, row->line))
      paint_rule(code, top);
    write_row(code, row, (NqPoint){code->area.x + gutter, top + row_height / 2});
  }
  nq_paint_over_listing(&painter);
}

static int shared_indent(const NqCodeListing *listing, GStrv lines) {
  int least = G_MAXINT;
  for (int line = listing->first_line; line <= listing->last_line; line++)
    if (*lines[line])
      least = MIN(least, (int)strspn(lines[line], " "));
  return least;
}

void nq_paint_slide_code(const NqSlide *slide, NqRect area) {
  const NqCodeListing *listing = slide->listing;
  const double letter_in_ems = nq_text_width_in("0", (NqTextStyle){.size = 1, .monospaced = TRUE});
  const double fitting_em =
      area.width / (NQ_GUTTER_WIDTH + LETTERS_ACROSS_AT_LARGER_SIZES * letter_in_ems);
  const double em = CLAMP(fitting_em, slide->em, LARGEST_EM * slide->em);
  g_auto(GStrv) lines = g_strsplit(listing->shown, "\n", -1);
  g_auto(NqListingMarks) marks =
      nq_listing_marks_new(listing, nq_code_listing_line(listing, slide->state), &slide->memory);
  const Code code = {.slide = slide,
                     .lines = lines,
                     .marks = marks,
                     .area = area,
                     .em = em,
                     .letter_width = letter_in_ems * em,
                     .text_width = area.width - NQ_GUTTER_WIDTH * em,
                     .outdent = shared_indent(listing, lines)};
  const guint most_rows = (guint)(area.height / (NQ_SLIDE_LINE_HEIGHT * em));
  g_autoptr(GArray) rows = choose_rows(&code, most_rows);
  paint_rows(&code, rows, area.height / most_rows);
}
