#include "check/faulty-programs.h"

#include "base/random.h"
#include "solver/count.h"

typedef enum {
  EVERY_EARLIER_ROW,
  ALL_BUT_THE_FIRST,
  ALL_BUT_THE_PREVIOUS,
  ONLY_THE_PREVIOUS,
  NO_ROW
} Reach;

typedef enum { EVERY_COLUMN, ALL_BUT_THE_LAST, LEFT_HALF, LEFT_HALF_AND_MIDDLE } FirstRow;

/* All zeros is the right program. */
typedef struct {
  NqBug bug;
  Reach column_test, rising_test, falling_test; /* which earlier rows each looks at */
  FirstRow first_row;
  int extra_columns; /* that every loop tries, past the edge */
  int unfilled_rows; /* at the bottom, when it prints */
} Program;

static const Program PROGRAMS[] = {
    {.bug = NQ_BUG_FALLING_UNTESTED, .falling_test = NO_ROW},
    {.bug = NQ_BUG_RISING_UNTESTED, .rising_test = NO_ROW},
    {.bug = NQ_BUG_DIAGONALS_UNTESTED, .rising_test = NO_ROW, .falling_test = NO_ROW},
    {.bug = NQ_BUG_DIAGONALS_UNTESTED,
     .rising_test = ONLY_THE_PREVIOUS,
     .falling_test = ONLY_THE_PREVIOUS},
    {.bug = NQ_BUG_COLUMNS_UNTESTED, .column_test = NO_ROW},
    {.bug = NQ_BUG_FIRST_ROW_UNCHECKED,
     .column_test = ALL_BUT_THE_FIRST,
     .rising_test = ALL_BUT_THE_FIRST,
     .falling_test = ALL_BUT_THE_FIRST},
    {.bug = NQ_BUG_PREVIOUS_ROW_UNCHECKED,
     .column_test = ALL_BUT_THE_PREVIOUS,
     .rising_test = ALL_BUT_THE_PREVIOUS,
     .falling_test = ALL_BUT_THE_PREVIOUS},
    {.bug = NQ_BUG_ONLY_PREVIOUS_ROW_CHECKED,
     .column_test = ONLY_THE_PREVIOUS,
     .rising_test = ONLY_THE_PREVIOUS,
     .falling_test = ONLY_THE_PREVIOUS},
    {.bug = NQ_BUG_BASE_CASE_EARLY, .unfilled_rows = 1},
    {.bug = NQ_BUG_COLUMN_PAST_EDGE, .extra_columns = 1},
    {.bug = NQ_BUG_LAST_COLUMN_UNTRIED, .first_row = ALL_BUT_THE_LAST},
    {.bug = NQ_BUG_HALF_OF_FIRST_ROW, .first_row = LEFT_HALF},
    {.bug = NQ_BUG_HALF_OF_FIRST_ROW, .first_row = LEFT_HALF_AND_MIDDLE},
};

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
  const Program *program;
  int size;
  int columns[NQ_LARGEST_REPRODUCED_SIZE];
  guint printed, wanted;
  Fingerprint fingerprint;
  GString *text; /* or NULL */
  NqWatch *watch;
} Run;

static gboolean reaches(Reach reach, int earlier, int row) {
  switch (reach) {
  case ALL_BUT_THE_FIRST:
    return earlier > 0;
  case ALL_BUT_THE_PREVIOUS:
    return earlier < row - 1;
  case ONLY_THE_PREVIOUS:
    return earlier == row - 1;
  case NO_ROW:
    return FALSE;
  default:
    return TRUE;
  }
}

static int columns_tried(const Run *run, int row) {
  switch (row == 0 ? run->program->first_row : EVERY_COLUMN) {
  case ALL_BUT_THE_LAST:
    return run->size - 1;
  case LEFT_HALF:
    return run->size / 2;
  case LEFT_HALF_AND_MIDDLE:
    return (run->size + 1) / 2;
  default:
    return run->size + run->program->extra_columns;
  }
}

static guint32 columns_accepted(const Run *run, int row) {
  const Program *program = run->program;
  guint32 accepted = nq_bits_below(columns_tried(run, row));
  for (int earlier = 0; earlier < row; earlier++) {
    const guint32 queen = nq_bit(run->columns[earlier]);
    if (reaches(program->column_test, earlier, row))
      accepted &= ~queen;
    if (reaches(program->rising_test, earlier, row))
      accepted &= ~(queen >> (row - earlier));
    if (reaches(program->falling_test, earlier, row))
      accepted &= ~(queen << (row - earlier));
  }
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

/* FALSE once it has printed too many. */
static gboolean place(Run *run, int row) {
  if (row == run->size - run->program->unfilled_rows) {
    print_board(run, row);
    return run->printed <= run->wanted && !nq_watch_stopped(run->watch);
  }
  for (guint32 rest = columns_accepted(run, row); rest; rest = nq_without_lowest_bit(rest)) {
    run->columns[row] = nq_lowest_bit(rest);
    if (!place(run, row + 1))
      return FALSE;
  }
  return TRUE;
}

/* A program that only skips columns of the first row prints solutions, which the solver counts far
 * sooner than it would be run. Any other prints some invalid board, or has no fault to be seen. */
static gboolean is_worth_running(const Run *run, gboolean has_invalid) {
  if (run->program->first_row == EVERY_COLUMN)
    return has_invalid;
  NqQuery query = {.board.size = run->size};
  guint64 total = 0;
  query.board.blocked.rows[0] = nq_bits_below(run->size) & ~nq_bits_below(columns_tried(run, 0));
  return !has_invalid && nq_count(&query, &total, run->watch) && total == run->wanted;
}

static gboolean reproduces(const Program *program, const NqAudit *audit, const NqBoardList *boards,
                           NqWatch *watch) {
  Run run = {.program = program,
             .size = audit->size,
             .wanted = nq_board_list_length(boards),
             .watch = watch};
  if (!is_worth_running(&run, audit->invalid > 0) || !place(&run, 0) || run.printed != run.wanted)
    return FALSE;
  const int rows = run.size - program->unfilled_rows;
  return run.fingerprint == fingerprint_of_text(boards, rows, FALSE) ||
         run.fingerprint == fingerprint_of_text(boards, rows, TRUE);
}

NqBug nq_find_reproducing_bug(const NqAudit *audit, const NqBoardList *boards, NqWatch *watch) {
  NqBug found = NQ_BUG_NONE;
  if (audit->size > NQ_LARGEST_REPRODUCED_SIZE)
    return NQ_BUG_NONE;
  for (gsize i = 0; i < G_N_ELEMENTS(PROGRAMS); i++) {
    if (!reproduces(&PROGRAMS[i], audit, boards, watch))
      continue;
    if (found != NQ_BUG_NONE && found != PROGRAMS[i].bug)
      return NQ_BUG_NONE;
    found = PROGRAMS[i].bug;
  }
  return found;
}

char *nq_print_with_bug(NqBug bug, int size) {
  Run run = {.size = size, .wanted = G_MAXUINT, .text = g_string_new(NULL)};
  for (gsize i = 0; i < G_N_ELEMENTS(PROGRAMS) && !run.program; i++)
    if (PROGRAMS[i].bug == bug)
      run.program = &PROGRAMS[i];
  g_assert(run.program && size <= NQ_LARGEST_REPRODUCED_SIZE);
  place(&run, 0);
  g_string_append_printf(run.text, "%u\n", run.printed);
  return g_string_free(run.text, FALSE);
}
