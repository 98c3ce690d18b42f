/* Boards whose empty squares are spaces or shading, so that only a queen's place in its line shows
 * its column. That takes a queen in the first column and one in the last. */
#include "base/arithmetic.h"
#include "text/read/forms/rows.h"

enum { TAB_WIDTH = 8, BLOCKS_FIRST = 0x2580, BLOCKS_LAST = 0x259f, LONGEST_LINE = 8000 };
enum { WHITE_QUEEN = 0x2655, BLACK_QUEEN = 0x265b };
enum { NO_MARK = 0, ONLY_BACKGROUND = 1 };

/* Lines that follow each other, and have the same mark once. */
typedef struct {
  gunichar mark;
  GArray *places; /* guint16 */
  NqLineRange lines;
} Block;

static gboolean is_background(gunichar c, guint variant) {
  if (variant & NQ_INDENTED_ANY_BACKGROUND)
    return !g_unichar_isalnum(c) && c != BLACK_QUEEN && c != WHITE_QUEEN;
  return c == ' ' || c == '\t' || c == '|' || (c >= BLOCKS_FIRST && c <= BLOCKS_LAST);
}

static gboolean could_be_queen(gunichar c) {
  return c > '~' ? !g_unichar_isalnum(c) : nq_is_one_of((char)c, "QqXx#*@O");
}

/* The line's one mark, NO_MARK, or ONLY_BACKGROUND. `*place` counts from the start of the line. */
static gunichar find_mark(NqSpan line, guint variant, guint *place) {
  const NqSpan squares = nq_without_row_label(line);
  gunichar mark = ONLY_BACKGROUND;
  guint x = 0;
  for (const char *at = line.start; at < squares.end; at = g_utf8_next_char(at)) {
    const gunichar c = g_utf8_get_char(at);
    if (at >= squares.start && !is_background(c, variant)) {
      if (mark != ONLY_BACKGROUND || !could_be_queen(c))
        return NO_MARK;
      mark = c;
      *place = x;
    }
    if (c == '\t')
      x += TAB_WIDTH - x % TAB_WIDTH;
    else
      x += c > '~' && (variant & NQ_INDENTED_WIDE_GLYPHS) ? 2 : 1;
  }
  return mark;
}

static void add_boards(const Block *block, NqCandidate *candidate) {
  const guint16 *places = (const guint16 *)block->places->data;
  const guint rows = block->places->len;
  guint left = G_MAXUINT;
  guint right = 0;
  guint pitch = 0;
  for (guint i = 0; i < rows; i++) {
    left = MIN(left, places[i]);
    right = MAX(right, places[i]);
    pitch = nq_greatest_common_divisor(pitch, (guint)ABS(places[i] - places[0]));
  }
  const guint size = pitch > 0 ? (right - left) / pitch + 1 : 0;
  if (size < NQ_MIN_NONTRIVIAL_SIZE || rows % size != 0)
    return;
  for (guint first = 0; first < rows && nq_begin_board(candidate, size); first += size) {
    for (guint row = 0; row < size; row++)
      nq_add_pair(candidate, candidate->position->queens, (gint32)row,
                  (gint32)((places[first + row] - left) / pitch), 0);
    nq_end_board(candidate, block->lines, block->lines.first + first);
  }
}

static void end_block(Block *block, NqCandidate *candidate) {
  if (block->places->len == 0)
    return;
  add_boards(block, candidate);
  g_array_set_size(block->places, 0);
  block->lines = (NqLineRange){0};
}

void nq_recognise_indented(const NqReaderInput *input, guint variant, NqCandidate *candidate) {
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(guint16));
  Block block = {.places = places};
  for (NqTextLine line = {0}; nq_next_line(input, &line);) {
    guint place = 0;
    const gunichar mark =
        nq_span_length(line.span) < LONGEST_LINE ? find_mark(line.span, variant, &place) : NO_MARK;
    /* Squares may be several lines high, and have rules between them. */
    if (mark == ONLY_BACKGROUND && (variant & NQ_INDENTED_ANY_BACKGROUND) &&
        !nq_line_is_blank(&line))
      continue;
    if (mark != block.mark || line.follows_taken)
      end_block(&block, candidate);
    block.mark = mark;
    if (mark == NO_MARK || mark == ONLY_BACKGROUND)
      continue;
    g_array_append_vals(places, &(guint16){(guint16)place}, 1);
    nq_line_range_extend(&block.lines, &line);
  }
  end_block(&block, candidate);
}
