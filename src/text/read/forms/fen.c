/* The board of a FEN, on its own or in the address of a chess site. */
#include "text/read/forms/recognisers.h"

#include <glib/gi18n.h>

static gboolean is_rank_character(char c) {
  return g_ascii_isdigit(c) || nq_is_one_of(g_ascii_tolower(c), "qkrbnp");
}

/* Reads one rank, and adds its queens to the board if there is one. Returns its width. */
static gint64 read_rank(const char **at, const char *end, int row, NqCandidate *candidate) {
  gint64 column = 0;
  while (*at < end && **at != '/') {
    if (g_ascii_isdigit(**at)) {
      gint32 empty = 0;
      *at = nq_read_digits(*at, end, &empty);
      column += empty;
      continue;
    }
    if (candidate && g_ascii_toupper(**at) != 'Q')
      nq_add_flaw(candidate, NQ_FLAW_PIECE, **at, 0);
    else if (candidate && column < candidate->position->size)
      nq_add_pair(candidate, candidate->position->queens, row, (gint32)column, 0);
    column++;
    (*at)++;
  }
  if (*at < end)
    (*at)++;
  return column;
}

/* Whether the side to move follows, as it does in a whole FEN. An address has _ or %20 for a space.
 */
static gboolean names_side_to_move(NqSpan rest) {
  static const char *const sides[] = {" w -", " b -", " w K", " b K", "_w_", "_b_", "%20w%20"};
  for (gsize i = 0; i < G_N_ELEMENTS(sides); i++)
    if (nq_span_starts_with(rest, sides[i]))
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

static void add_board(NqSpan field, int size, const NqTextLine *line, NqCandidate *candidate) {
  if (!nq_begin_board(candidate, size))
    return;
  const char *at = field.start;
  for (int row = 0; row < size; row++) {
    const gint64 width = read_rank(&at, field.end, row, candidate);
    if (width != size)
      nq_add_flaw(candidate, NQ_FLAW_RANK_WIDTH, width, size - row);
  }
  nq_end_board(candidate, nq_line_range_of(line), line->number);
}

static void read_line(const NqTextLine *line, NqCandidate *candidate) {
  const NqSpan span = line->span;
  for (const char *at = span.start; at < span.end;) {
    int ranks = 0;
    const NqSpan field = take_ranks(at, span.end, &ranks);
    if (is_board(field, ranks, span))
      add_board(field, ranks, line, candidate);
    at = field.end;
    while (at < span.end && g_ascii_isalnum(*at))
      at++;
    if (at < span.end)
      at++;
  }
}

void nq_recognise_fen(const NqReaderInput *input, guint variant, NqCandidate *candidate) {
  if (!nq_span_find(input->text, "/") && !nq_span_find(input->text, "- "))
    return;
  guint address = 0;
  for (NqTextLine line = {0}; nq_next_line(input, &line);) {
    read_line(&line, candidate);
    if (address == 0 && nq_span_find(line.span, "lichess.org/"))
      address = line.number;
  }
  if (address != 0 && candidate->findings == 0 && !candidate->refusal)
    nq_fail(&candidate->refusal, NQ_ERROR_INVALID,
            _("Line %u: this lichess address holds no position. Copy the FEN, or the address of "
              "the board editor"),
            address);
}
