/* Finds the step that decides the fate of a board. The search meets boards in the order of their
 * columns, so any step can tell whether that one is behind it. */
#include "lessons/faulty/faulty.h"

#include "board/symmetry.h"

#include <glib/gi18n.h>

/* The way down to a board, as far as its rows have one queen each. */
typedef struct {
  int rows;
  int columns[NQ_MAX_SIZE];
} Path;

typedef enum { PRINTED, REFUSED, PASSED_BY, NO_PATH } Fate;

typedef struct {
  guint32 step;
  Fate fate;
} Decision;

/* A queen past the edge is not on the board that was read, so an empty row stands for her. */
static Path path_to(const NqBoard *board, const NqBacktracking *search) {
  Path path = {0};
  for (; path.rows < board->size; path.rows++) {
    const guint32 queens = board->queens.rows[path.rows];
    if (nq_count_bits(queens) == 1)
      path.columns[path.rows] = nq_lowest_bit(queens);
    else if (!queens && search->columns > board->size)
      path.columns[path.rows] = board->size;
    else
      break;
  }
  return path;
}

/* How many calls, from the first, are at the path's square. */
static int rows_on_path(const NqBacktracking *search, const Path *path) {
  const gboolean has_square = search->kind != NQ_STEP_SOLUTION && search->kind != NQ_STEP_EXHAUSTED;
  const int rows = MIN(has_square ? search->common.depth + 1 : search->common.depth, path->rows);
  int row = 0;
  while (row < rows && search->calls[row].column == path->columns[row])
    row++;
  return row;
}

static gboolean is_decided(const NqLessonState *state, gconstpointer data) {
  const NqBacktracking *search = nq_backtracking(state);
  const Path *path = data;
  const int row = rows_on_path(search, path);
  if (search->kind == NQ_STEP_END)
    return TRUE;
  if (row > state->depth)
    return search->kind != NQ_STEP_PLACE;
  if (row == path->rows)
    return TRUE;
  if (row == state->depth &&
      (search->kind == NQ_STEP_SOLUTION || search->kind == NQ_STEP_EXHAUSTED))
    return TRUE;
  return search->calls[row].column > path->columns[row];
}

static Fate fate_at(const NqBacktracking *search) {
  switch (search->kind) {
  case NQ_STEP_SOLUTION:
    return PRINTED;
  case NQ_STEP_REJECT:
    return REFUSED;
  case NQ_STEP_CALL:
    return NO_PATH;
  default:
    return PASSED_BY;
  }
}

static Decision follow(const NqTimeline *timeline, const NqLessonState *first,
                       const NqBoard *board) {
  const Path path = path_to(board, nq_backtracking(first));
  g_autoptr(NqLessonState) state = nq_timeline_find(timeline, is_decided, &path);
  return (Decision){.step = state->step, .fate = fate_at(nq_backtracking(state))};
}

/* The fate that says why the board was reported. */
static Fate expected_fate(const NqLessonState *run, gboolean is_solution) {
  if (!run->start.bug)
    return is_solution ? PRINTED : REFUSED;
  if (nq_faulty_effect(run)->unfilled_rows > 0)
    return PRINTED; /* it misses a solution by printing too little of it */
  return is_solution ? PASSED_BY : PRINTED;
}

static const char *explain_surprise(Fate fate) {
  switch (fate) {
  case PRINTED:
    return _("This bug does not lose that solution: the program prints it here.");
  case REFUSED:
    return _("This bug does not explain that board: the program refuses one of its queens here.");
  case PASSED_BY:
    return _("This bug does not explain that board: the program never gets to it.");
  default:
    return _("The search never meets that board, which has no queen in this row, or several.");
  }
}

guint32 nq_find_step_of_board(const NqTimeline *timeline, const NqBoard *board, char **remark) {
  g_autoptr(NqLessonState) first = nq_timeline_seek(timeline, 0);
  const NqBoard queens = {.size = board->size, .queens = board->queens};
  const Fate expected = expected_fate(first, nq_board_is_solved(&queens, NULL));
  const Decision by_row = follow(timeline, first, &queens);
  *remark = NULL;
  if (by_row.fate == expected)
    return by_row.step;

  /* `check` also names the bug of a program that fills the board column by column. */
  const NqBoard transposed = nq_board_image(&queens, NQ_FLIP_FALLING);
  const Decision by_column = follow(timeline, first, &transposed);
  if (first->start.bug && by_column.fate == expected) {
    *remark = g_strdup(_("This is that board with its rows and columns swapped."));
    return by_column.step;
  }
  *remark = g_strdup(explain_surprise(by_row.fate));
  return by_row.step;
}
