/* The board of a FEN, on its own or in the address of a chess site. */
#include "text/read/walk.h"

/* Whether the side to move follows, as in a whole FEN. An address has _ or + for a space. */
static gboolean names_side_to_move(const char *at, const char *end) {
  return end - at > 3 && nq_is_one_of(at[0], " _+") && nq_is_one_of(at[1], "wb") &&
         at[2] == at[0] && nq_is_one_of(at[3], "-KQkq");
}

/* Ranks with slashes between, from `at` on. Each is a whole word. */
static NqSpan take_ranks(const char *at, const char *end, int *ranks) {
  NqSpan field = {at, at};
  for (*ranks = 0; *ranks == 0 || (at < end && *at++ == '/'); (*ranks)++) {
    const char *start = at;
    while (at < end && (g_ascii_isdigit(*at) || nq_is_one_of(*at, "QqKkRrBbNnPp")))
      at++;
    if (at == start || (at < end && g_ascii_isalpha(*at)))
      break;
    field.end = at;
  }
  return field;
}

/* Returns how many of its ranks are as wide as the board. */
static guint build_ranks(NqDraft *draft, NqSpan field, int size) {
  guint fitting = 0;
  const char *at = field.start;
  nq_draft_begin(draft, size);
  for (int row = 0; row < size; row++, at += at < field.end) {
    gint64 column = 0;
    while (at < field.end && *at != '/') {
      gint32 width = 1;
      if (!g_ascii_isdigit(*at) && *at != 'Q' && *at != 'q')
        nq_draft_add_flaw(draft, NQ_FLAW_PIECE, *at, 0);
      else if (!g_ascii_isdigit(*at) && column < size)
        nq_draft_add_queen(draft, row, (gint32)column, 0);
      at = g_ascii_isdigit(*at) ? nq_read_digits(at, field.end, &width) : at + 1;
      column += width;
    }
    if (column != size)
      nq_draft_add_flaw(draft, NQ_FLAW_RANK_WIDTH, column, size - row);
    fitting += column == size;
  }
  return fitting;
}

gboolean nq_read_fen(NqWalk *walk, const NqSurvey *survey) {
  NqSpan text = walk->line.span;
  /* A board of one square has no slash. */
  if (!(survey->signs & (NQ_SIGN('/') | NQ_SIGN('%'))) &&
      !names_side_to_move(text.start + 1, text.end))
    return FALSE;
  g_autofree char *unescaped =
      survey->signs & NQ_SIGN('%') ? g_uri_unescape_segment(text.start, text.end, NULL) : NULL;
  text = unescaped ? (NqSpan){unescaped, unescaped + strlen(unescaped)} : text;
  gboolean found = FALSE;
  for (const char *at = text.start; at < text.end && !walk->refusal; at += at < text.end) {
    int ranks = 0;
    const NqSpan field = take_ranks(at, text.end, &ranks);
    const gboolean is_whole = ranks > 0 && names_side_to_move(field.end, text.end);
    if ((is_whole || ranks >= NQ_MIN_NONTRIVIAL_SIZE) &&
        nq_check_board_size(ranks, &walk->refusal) &&
        (nq_is_most(build_ranks(&walk->draft, field, ranks), (guint)ranks) || is_whole ||
         walk->draft.position->queens->len > 0)) {
      nq_walk_report_file(walk, walk->line.span.end);
      found = TRUE;
    }
    for (at = field.end; at < text.end && g_ascii_isalnum(*at);)
      at++;
  }
  return found;
}
