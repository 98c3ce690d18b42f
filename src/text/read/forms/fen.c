/* The board of a FEN, on its own or in the address of a chess site. */
#include "text/read/walk.h"

static gboolean is_rank_character(char c) {
  return g_ascii_isdigit(c) || nq_is_one_of(g_ascii_tolower(c), "qkrbnp");
}

/* Reads one rank, and adds its queens to the board if there is one. Returns its width. */
static gint64 read_rank(const char **at, const char *end, int row, NqDraft *draft) {
  gint64 column = 0;
  while (*at < end && **at != '/') {
    if (g_ascii_isdigit(**at)) {
      gint32 empty = 0;
      *at = nq_read_digits(*at, end, &empty);
      column += empty;
      continue;
    }
    if (draft && g_ascii_toupper(**at) != 'Q')
      nq_draft_add_flaw(draft, NQ_FLAW_PIECE, **at, 0);
    else if (draft && column < draft->position->size)
      nq_draft_add(draft, draft->position->queens, row, (gint32)column, 0);
    column++;
    (*at)++;
  }
  if (*at < end)
    (*at)++;
  return column;
}

/* Whether the side to move follows, as it does in a whole FEN. An address has _ or + for a space.
 */
static gboolean names_side_to_move(NqSpan rest) {
  static const char *const sides[] = {" w -", " b -", " w K", " b K", "_w_", "_b_", "+w+", "+b+"};
  for (gsize i = 0; i < G_N_ELEMENTS(sides); i++)
    if (nq_span_length(rest) > 1 && rest.start[1] == sides[i][1] &&
        nq_span_starts_with(rest, sides[i]))
      return TRUE;
  return FALSE;
}

/* Ranks with slashes between, from `at` on. Each is a whole word. */
static NqSpan take_ranks(const char *at, const char *end, int *ranks) {
  NqSpan field = {at, at};
  for (*ranks = 0; at < end; at++) {
    const char *start = at;
    while (at < end && is_rank_character(*at))
      at++;
    if (at == start || (at < end && g_ascii_isalpha(*at)))
      break;
    (*ranks)++;
    field.end = at;
    if (at == end || *at != '/')
      break;
  }
  return field;
}

static gboolean is_board(NqSpan field, int ranks, NqSpan line) {
  if (ranks > 0 && names_side_to_move((NqSpan){field.end, line.end}))
    return TRUE;
  if (ranks < NQ_MIN_NONTRIVIAL_SIZE)
    return FALSE;
  int fitting = 0;
  for (const char *at = field.start; at < field.end;)
    fitting += read_rank(&at, field.end, 0, NULL) == ranks;
  return nq_is_most((guint64)fitting, (guint64)ranks) || nq_span_find(field, "Q") ||
         nq_span_find(field, "q");
}

static void report_board(NqWalk *walk, NqSpan field, int size) {
  nq_draft_begin(&walk->draft, size);
  const char *at = field.start;
  for (int row = 0; row < size; row++) {
    const gint64 width = read_rank(&at, field.end, row, &walk->draft);
    if (width != size)
      nq_draft_add_flaw(&walk->draft, NQ_FLAW_RANK_WIDTH, width, size - row);
  }
  nq_walk_report_file(walk, walk->line.span.end);
}

gboolean nq_read_fen(NqWalk *walk, const NqSurvey *survey) {
  NqSpan text = walk->line.span;
  /* A board of one square has no slash. */
  if (!(survey->signs & (NQ_SIGN('/') | NQ_SIGN('%'))) &&
      !(nq_span_length(text) > 1 && text.start[1] == ' ' &&
        names_side_to_move((NqSpan){text.start + 1, text.end})))
    return FALSE;
  g_autofree char *unescaped =
      nq_span_find(text, "%2") ? g_uri_unescape_segment(text.start, text.end, NULL) : NULL;
  if (unescaped)
    text = (NqSpan){unescaped, unescaped + strlen(unescaped)};
  gboolean found = FALSE;
  for (const char *at = text.start; at < text.end && !walk->refusal; at += at < text.end) {
    int ranks = 0;
    const NqSpan field = take_ranks(at, text.end, &ranks);
    if (is_board(field, ranks, text) && nq_check_board_size(ranks, &walk->refusal)) {
      report_board(walk, field, ranks);
      found = TRUE;
    }
    for (at = field.end; at < text.end && g_ascii_isalnum(*at);)
      at++;
  }
  return found;
}
