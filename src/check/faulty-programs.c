#include "check/faulty-programs.h"

#include "base/random.h"
#include "solver/count.h"

/* Stands for some boards, whatever their order: the sum of a hash of each. */
typedef guint64 Fingerprint;

static guint64 hash_of_square(int row, int column) {
  return nq_mix((guint64)row * NQ_MAX_SIZE + (guint64)column + 1);
}

/* Of the top so many rows. A program may print each of its rows as a column. */
static Fingerprint fingerprint_of_text(const NqBoardList *boards, int rows, gboolean by_column) {
  g_autoptr(NqPosition) position = nq_position_new(0);
  Fingerprint sum = 0;
  for (guint i = 0; i < nq_board_list_length(boards); i++) {
    guint64 squares = 0;
    nq_board_list_get(boards, i, position);
    for (guint q = 0; q < position->queens->len; q++) {
      NqSquare queen = nq_square_at(position->queens, q);
      if (by_column)
        queen = (NqSquare){queen.column, queen.row};
      if (queen.row < rows)
        squares += hash_of_square(queen.row, queen.column);
    }
    sum += nq_mix(squares);
  }
  return sum;
}

typedef struct {
  const NqBugEffect *effect;
  int size;
  int columns[NQ_LARGEST_REPRODUCED_SIZE];
  /* By a row, and the row and column of a queen above it, who may be past the edge. */
  guint32 refused[NQ_LARGEST_REPRODUCED_SIZE][NQ_LARGEST_REPRODUCED_SIZE][NQ_MAX_SIZE];
  guint printed, wanted;
  Fingerprint fingerprint;
  GString *text; /* or NULL */
  NqWatch *watch;
} Run;

static guint32 columns_accepted(const Run *run, int row) {
  guint32 accepted = nq_bits_below(nq_columns_tried(run->effect, run->size, row));
  for (int earlier = 0; earlier < row; earlier++)
    accepted &= ~run->refused[row][earlier][run->columns[earlier]];
  return accepted;
}

/* A queen past the edge is not on the board that was read either. */
static void print_board(Run *run, int rows) {
  guint64 squares = 0;
  for (int row = 0; row < rows; row++)
    if (run->columns[row] < run->size)
      squares += hash_of_square(row, run->columns[row]);
  run->fingerprint += nq_mix(squares);
  run->printed++;
  for (int row = 0; run->text && row < rows; row++)
    g_string_append_printf(run->text, "%d%c", run->columns[row], row + 1 < rows ? ' ' : '\n');
}

/* FALSE once it has exited, or has printed too many. */
static gboolean place(Run *run, int row) {
  if (row == run->size - run->effect->unfilled_rows) {
    print_board(run, row);
    return !run->effect->exits && run->printed <= run->wanted && !nq_watch_stopped(run->watch);
  }
  for (guint32 rest = columns_accepted(run, row); rest; rest = nq_without_lowest_bit(rest)) {
    run->columns[row] = nq_lowest_bit(rest);
    if (!place(run, row + 1))
      return FALSE;
  }
  return TRUE;
}

static gboolean search(Run *run) {
  for (int row = 1; row < run->size; row++)
    for (int earlier = 0; earlier < row; earlier++)
      for (int column = 0; column < nq_columns_tried(run->effect, run->size, earlier); column++)
        run->refused[row][earlier][column] =
            nq_columns_refused(run->effect, (NqSquare){earlier, column}, row);
  return place(run, 0);
}

/* A program that only skips columns of the first row prints solutions, which the solver counts far
 * sooner than it would be run. Any other prints some invalid board, or has no fault to be seen. */
static gboolean is_worth_running(const Run *run, gboolean has_invalid) {
  if (run->effect->first_row == NQ_TRY_EVERY_COLUMN)
    return has_invalid;
  NqQuery query = {.board.size = run->size};
  guint64 total = 0;
  query.board.blocked.rows[0] = nq_bits_below(run->size) & ~columns_accepted(run, 0);
  return !has_invalid && nq_count(&query, &total, run->watch) && total == run->wanted;
}

/* A first solution alone needs no run, and diagnosis.c knows it on larger boards too. A
 * program that keeps its flags prints one board at most, which points to no bug. */
static gboolean reproduces(const NqBugEffect *effect, const NqAudit *audit,
                           const NqBoardList *boards, NqWatch *watch) {
  if (!effect || effect->exits || effect->keeps_flags)
    return FALSE;
  Run run = {.effect = effect,
             .size = audit->size,
             .wanted = nq_board_list_length(boards),
             .watch = watch};
  if (!is_worth_running(&run, audit->invalid > 0) || !search(&run) || run.printed != run.wanted)
    return FALSE;
  const int rows = run.size - effect->unfilled_rows;
  return run.fingerprint == fingerprint_of_text(boards, rows, FALSE) ||
         run.fingerprint == fingerprint_of_text(boards, rows, TRUE);
}

NqBug nq_find_reproducing_bug(const NqAudit *audit, const NqBoardList *boards, NqWatch *watch) {
  NqBug found = NQ_BUG_NONE;
  if (audit->size > NQ_LARGEST_REPRODUCED_SIZE)
    return NQ_BUG_NONE;
  for (NqBug bug = 0; bug < NQ_BUGS; bug++) {
    if (!reproduces(nq_bug_info(bug)->effect, audit, boards, watch) &&
        !reproduces(nq_bug_info(bug)->other_effect, audit, boards, watch))
      continue;
    if (found != NQ_BUG_NONE)
      return NQ_BUG_NONE;
    found = bug;
  }
  return found;
}

char *nq_print_with_bug(NqBug bug, int size) {
  Run run = {.effect = nq_bug_info(bug)->effect,
             .size = size,
             .wanted = G_MAXUINT,
             .text = g_string_new(NULL)};
  g_assert(run.effect && !run.effect->keeps_flags && size <= NQ_LARGEST_REPRODUCED_SIZE);
  search(&run);
  g_string_append_printf(run.text, "%u\n", run.printed);
  return g_string_free(run.text, FALSE);
}
