/* Boards that name each queen's square, by two numbers or algebraically. Nothing but the squares
 * shows the size. */
#include "text/read/forms/sequences.h"

#include <glib/gi18n.h>

typedef struct {
  const NqReaderInput *input;
  NqCandidate *candidate;
  gboolean is_algebraic, is_one_per_line;

  guint sequences, boards, most_squares;
  guint full_boards;                        /* with as many squares as they are wide */
  gint32 lowest[NQ_PAIR], highest[NQ_PAIR]; /* of the first numbers, and of the second */

  int base;
  int first_shift; /* added to each first number, to count like the second */
  gint64 size;
} Squares;

/* A program goes through its rows, or its columns, in order. Its debugging goes to and fro. */
static gboolean goes_one_way(const NqSequence *board, guint coordinate) {
  const gint32 *values = board->values + coordinate;
  gboolean rises = TRUE;
  gboolean falls = TRUE;
  for (guint i = NQ_PAIR; i < board->length; i += NQ_PAIR) {
    rises &= values[i] > values[i - NQ_PAIR];
    falls &= values[i] < values[i - NQ_PAIR];
  }
  return rises || falls;
}

static gboolean is_like_a_board(const NqSequence *board) {
  const guint count = board->length / NQ_PAIR;
  g_autofree gint32 *rows = g_new(gint32, count);
  guint changes = 0;
  for (guint i = 0; i < count; i++) {
    rows[i] = board->values[(gsize)NQ_PAIR * i];
    changes += i > 0 && rows[i] != rows[i - 1];
  }
  return goes_one_way(board, 0) || nq_is_permutation(rows, count) ||
         (goes_one_way(board, 1) && 2 * changes >= count);
}

/* Several pairs, and among words at least a small board's. */
static gboolean is_board(const Squares *squares, const NqSequence *board) {
  const guint count = board->length / NQ_PAIR;
  if (squares->is_one_per_line && !is_like_a_board(board))
    return FALSE;
  if (squares->is_algebraic)
    return count > 1 || squares->sequences == 1;
  return count >= NQ_MIN_NONTRIVIAL_SIZE || (count > 1 && board->words_hash == 0);
}

static void count_board(const NqSequence *board, gpointer data) {
  Squares *squares = data;
  squares->sequences++;
  if (!is_board(squares, board))
    return;
  gint32 lowest = G_MAXINT32;
  gint32 highest = 0;
  for (guint i = 0; i < board->length; i++) {
    lowest = MIN(lowest, board->values[i]);
    highest = MAX(highest, board->values[i]);
    squares->lowest[i % NQ_PAIR] = MIN(squares->lowest[i % NQ_PAIR], board->values[i]);
    squares->highest[i % NQ_PAIR] = MAX(squares->highest[i % NQ_PAIR], board->values[i]);
  }
  const guint count = board->length / NQ_PAIR;
  squares->boards++;
  squares->full_boards += count >= NQ_MIN_NONTRIVIAL_SIZE && (gint64)highest - lowest + 1 == count;
  squares->most_squares = MAX(squares->most_squares, count);
}

/* As in q[0]=2 q[1]=4 …, where an array's slots count from 0 and its values from 1. */
static gboolean counts_in_two_ways(const Squares *squares) {
  const gint64 size = squares->most_squares;
  return !squares->is_algebraic && size >= NQ_MIN_NONTRIVIAL_SIZE && squares->lowest[0] == 0 &&
         squares->highest[0] == size - 1 && squares->lowest[1] == 1 && squares->highest[1] == size;
}

static gint32 highest_number(const Squares *squares) {
  return MAX(squares->highest[0], squares->highest[1]);
}

static void choose_size(Squares *squares) {
  const gint64 reach = MAX((gint64)highest_number(squares) + 1 - squares->base, 1);
  const guint most = squares->most_squares;
  if (squares->input->hints.size != 0) {
    squares->size = squares->input->hints.size;
  } else if (most >= NQ_MIN_NONTRIVIAL_SIZE && reach > most && reach > NQ_MAX_SIZE) {
    squares->size = most; /* one number is far off */
  } else {
    squares->size = reach;
    if (reach > most && reach <= NQ_MAX_POSITION_SIZE)
      nq_add_note(squares->candidate->notes,
                  _("Read as size %d, the smallest that holds these squares."), (int)reach);
  }
}

static void choose_layout(Squares *squares) {
  const NqIndexBase asked = squares->input->hints.base;
  squares->first_shift = asked != NQ_BASE_ZERO && counts_in_two_ways(squares);
  if (squares->is_algebraic)
    squares->base = 1;
  else if (asked != NQ_BASE_UNKNOWN)
    squares->base = asked == NQ_BASE_ONE;
  else
    squares->base = squares->first_shift > 0 || MIN(squares->lowest[0], squares->lowest[1]) > 0;
  choose_size(squares);
  if (squares->is_algebraic)
    return;
  squares->candidate->base = squares->base == 1 ? NQ_BASE_ONE : NQ_BASE_ZERO;
  if (asked == NQ_BASE_UNKNOWN && squares->base == 1 &&
      (highest_number(squares) < squares->size || squares->most_squares < squares->size))
    nq_note_doubtful_base(squares->candidate);
}

static void build_board(const NqSequence *board, gpointer data) {
  const Squares *squares = data;
  NqCandidate *candidate = squares->candidate;
  const NqReadHints *hints = &squares->input->hints;
  const gboolean has_own_size = squares->full_boards == squares->boards && hints->size == 0 &&
                                squares->size == squares->most_squares;
  const gint64 size = has_own_size ? board->length / NQ_PAIR : squares->size;
  if (!is_board(squares, board) || !nq_begin_board(candidate, size))
    return;
  GArray *queens = candidate->position->queens;
  for (guint i = 0; i < board->length; i += NQ_PAIR) {
    const gint32 first = board->values[i] + squares->first_shift;
    const gint32 second = board->values[i + 1];
    if (squares->is_algebraic)
      nq_add_square(candidate, queens, size - first, second - 1, second > size ? second : first);
    else if (hints->by_column)
      nq_add_pair(candidate, queens, second, first, squares->base);
    else
      nq_add_pair(candidate, queens, first, second, squares->base);
  }
  nq_end_board(candidate, board->lines, board->lines.first);
}

void nq_recognise_squares(const NqReaderInput *input, guint variant, NqCandidate *candidate) {
  Squares squares = {.input = input,
                     .candidate = candidate,
                     .is_algebraic = (variant & NQ_SQUARES_ALGEBRAIC) != 0,
                     .is_one_per_line = (variant & NQ_SQUARES_ONE_PER_LINE) != 0,
                     .lowest = {G_MAXINT32, G_MAXINT32}};
  NqReaderInput without_progress = *input;
  without_progress.watch = &(NqWatch){.parent = input->watch};
  nq_find_squares(&without_progress, variant, count_board, &squares);
  if (squares.boards == 0)
    return;
  choose_layout(&squares);
  nq_find_squares(input, variant, build_board, &squares);
  /* Any table of two columns would pass for unfinished boards. */
  if (squares.is_one_per_line && squares.size > 2 * (gint64)squares.most_squares)
    nq_candidate_withdraw(candidate);
}
