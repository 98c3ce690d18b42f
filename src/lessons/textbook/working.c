/* Each step, worked out in the words of the program on show. */
#include "lessons/textbook/textbook.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static NqSquare as_numbered(NqProgram program, NqSquare square) {
  const int base = nq_variant_base(program.variant);
  return (NqSquare){square.row + base, square.column + base};
}

static void compare_columns(const NqNames *names, int column, NqWorking *working) {
  nq_working_add(working, nq_part(NQ_PART_CODE, "%s", names->own_column),
                 "==", nq_part(NQ_PART_CODE, "%s", names->other_column));
  nq_working_add(working, nq_part(NQ_PART_WORDS, _("column %d"), column), "=",
                 nq_part(NQ_PART_WORDS, _("column %d"), column));
}

static void compare_sums(NqSquare queen, NqSquare square, NqWorking *working) {
  const char sign = square.column < queen.column ? '+' : '-';
  nq_working_add(working, nq_part(NQ_PART_CODE, "row %c col", sign),
                 "==", nq_part(NQ_PART_CODE, "r %c c", sign));
  nq_working_add(working, nq_part(NQ_PART_CODE, "%d %c %d", square.row, sign, square.column),
                 "==", nq_part(NQ_PART_CODE, "%d %c %d", queen.row, sign, queen.column));
}

static void compare_distances(NqProgram program, NqSquare queen, NqSquare square,
                              NqWorking *working) {
  const char *function = program.language == NQ_LANGUAGE_JAVA ? "Math.abs" : "abs";
  const NqNames *names = nq_names(program);
  nq_working_add(working, nq_part(NQ_PART_CODE, "%s(%s)", function, names->row_difference),
                 "==", nq_part(NQ_PART_CODE, "%s(%s)", function, names->column_difference));
  nq_working_add(working, nq_part(NQ_PART_CODE, "%s(%d-%d)", function, square.row, queen.row),
                 "==", nq_part(NQ_PART_CODE, "%s(%d-%d)", function, square.column, queen.column));
}

void nq_textbook_work_out_test(NqProgram program, NqSquare queen, NqSquare square,
                               NqWorking *working) {
  queen = as_numbered(program, queen);
  square = as_numbered(program, square);
  if (queen.column == square.column) {
    compare_columns(nq_names(program), square.column, working);
    return;
  }
  if (nq_details(program)->compares_sums)
    compare_sums(queen, square, working);
  else
    compare_distances(program, queen, square, working);
  const int rows = abs(square.row - queen.row);
  const int columns = abs(square.column - queen.column);
  nq_working_add(working, nq_part(NQ_PART_ROW_LEG, _("row difference %d"), rows),
                 rows == columns ? "=" : "≠",
                 nq_part(NQ_PART_COLUMN_LEG, _("column difference %d"), columns));
}

static void work_out_placement(NqProgram program, NqSquare queen, NqWorking *working) {
  const NqSquare square = as_numbered(program, queen);
  nq_working_add(
      working,
      nq_part(NQ_PART_CODE, "%s[%d] = %d", nq_names(program)->array, square.row, square.column),
      "→", nq_part(NQ_PART_WORDS, _("row %d, column %d"), square.row, square.column));
}

/* The call below `row` ends. Row −1 stands for main(). */
static void work_out_return_to(const NqBacktracking *search, NqProgram program, int row,
                               NqWorking *working) {
  const NqNames *names = nq_names(program);
  const int base = nq_variant_base(program.variant);
  g_autofree char *ended = g_strdup_printf("%s(%d)", names->place, row + 1 + base);
  /* In C and Java, a loop that has run out just reaches the function's closing brace. */
  const gboolean says_return = row + 1 == search->rows || program.language == NQ_LANGUAGE_PYTHON;
  nq_working_add(working, nq_part(NQ_PART_RETURNS, "%s", says_return ? "return" : "}"), "→",
                 nq_part(NQ_PART_WORDS, _("ends only %s"), ended));
  if (row < 0)
    return;

  g_autofree char *caller = g_strdup_printf("%s(%d)", names->place, row + base);
  const int next = search->calls[row].column + 1;
  if (next < nq_backtracking_loop_end(search, row))
    nq_working_add(
        working, nq_part(NQ_PART_GOES_ON, "for"), "→",
        /* Translators: as in “check(3) goes on with i = 2”. */
        nq_part(NQ_PART_WORDS, _("%s goes on with %s = %d"), caller, names->column, next + base));
  else
    nq_working_add(working, nq_part(NQ_PART_GOES_ON, "for"), "→",
                   nq_part(NQ_PART_WORDS, _("%s has no column left"), caller));
}

void nq_textbook_working(const NqLessonState *state, NqProgram program, NqWorking *working) {
  const NqBacktracking *search = nq_backtracking(state);
  const NqSquare square = nq_backtracking_square(search, state->depth);
  switch (search->kind) {
  case NQ_STEP_REJECT:
    nq_textbook_work_out_test(program, nq_backtracking_square(search, search->attacker), square,
                              working);
    break;
  case NQ_STEP_PLACE:
    work_out_placement(program, square, working);
    break;
  case NQ_STEP_SOLUTION:
  case NQ_STEP_EXHAUSTED:
    work_out_return_to(search, program, state->depth - 1, working);
    break;
  case NQ_STEP_LIFT:
    work_out_return_to(search, program, state->depth, working);
    break;
  case NQ_STEP_CALL:
  case NQ_STEP_END:
    break;
  }
}
