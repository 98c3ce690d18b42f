/* Each step, worked out in the words of the program on show. */
#include "lessons/textbook/textbook.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static NqSquare as_numbered(NqProgram program, NqSquare square) {
  const int base = nq_variant_base(program.variant);
  return (NqSquare){square.row + base, square.column + base};
}

static void compare_columns(const NqIdentifiers *names, int column, NqCalculation *calculation) {
  nq_calculation_add(calculation, nq_term(NQ_TERM_CODE, "%s", names->own_column),
                     "==", nq_term(NQ_TERM_CODE, "%s", names->other_column));
  nq_calculation_add(calculation, nq_term(NQ_TERM_WORDS, _("column %d"), column), "=",
                     nq_term(NQ_TERM_WORDS, _("column %d"), column));
}

static void compare_sums(NqSquare queen, NqSquare square, NqCalculation *calculation) {
  const char sign = square.column < queen.column ? '+' : '-';
  nq_calculation_add(calculation, nq_term(NQ_TERM_CODE, "row %c col", sign),
                     "==", nq_term(NQ_TERM_CODE, "r %c c", sign));
  nq_calculation_add(calculation,
                     nq_term(NQ_TERM_CODE, "%d %c %d", square.row, sign, square.column),
                     "==", nq_term(NQ_TERM_CODE, "%d %c %d", queen.row, sign, queen.column));
}

static void compare_distances(NqProgram program, NqSquare queen, NqSquare square,
                              NqCalculation *calculation) {
  const char *function = program.language == NQ_LANGUAGE_JAVA ? "Math.abs" : "abs";
  const NqIdentifiers *names = nq_textbook_identifiers(program);
  nq_calculation_add(calculation, nq_term(NQ_TERM_CODE, "%s(%s)", function, names->row_difference),
                     "==", nq_term(NQ_TERM_CODE, "%s(%s)", function, names->column_difference));
  nq_calculation_add(
      calculation, nq_term(NQ_TERM_CODE, "%s(%d-%d)", function, square.row, queen.row),
      "==", nq_term(NQ_TERM_CODE, "%s(%d-%d)", function, square.column, queen.column));
}

void nq_textbook_work_out_test(NqProgram program, NqSquare queen, NqSquare square,
                               NqCalculation *calculation) {
  queen = as_numbered(program, queen);
  square = as_numbered(program, square);
  if (queen.column == square.column) {
    compare_columns(nq_textbook_identifiers(program), square.column, calculation);
    return;
  }
  if (nq_textbook_details(program)->compares_sums)
    compare_sums(queen, square, calculation);
  else
    compare_distances(program, queen, square, calculation);
  const int rows = abs(square.row - queen.row);
  const int columns = abs(square.column - queen.column);
  nq_calculation_add(calculation, nq_term(NQ_TERM_ROW_DISTANCE, _("row difference %d"), rows),
                     rows == columns ? "=" : "≠",
                     nq_term(NQ_TERM_COLUMN_DISTANCE, _("column difference %d"), columns));
}

static void work_out_placement(NqProgram program, NqSquare queen, NqCalculation *calculation) {
  const NqSquare square = as_numbered(program, queen);
  nq_calculation_add(calculation,
                     nq_term(NQ_TERM_CODE, "%s[%d] = %d", nq_textbook_identifiers(program)->array,
                             square.row, square.column),
                     "→",
                     nq_term(NQ_TERM_WORDS, _("row %d, column %d"), square.row, square.column));
}

/* The call below `row` ends. Row −1 stands for main(). */
static void work_out_return_to(const NqBacktracking *search, NqProgram program, int row,
                               NqCalculation *calculation) {
  const NqIdentifiers *names = nq_textbook_identifiers(program);
  const int base = nq_variant_base(program.variant);
  g_autofree char *ended = g_strdup_printf("%s(%d)", names->place, row + 1 + base);
  /* In C and Java, a loop that has run out just reaches the function's closing brace. */
  const gboolean says_return = row + 1 == search->rows || program.language == NQ_LANGUAGE_PYTHON;
  nq_calculation_add(calculation, nq_term(NQ_TERM_RETURNS, "%s", says_return ? "return" : "}"), "→",
                     nq_term(NQ_TERM_WORDS, _("ends only %s"), ended));
  if (row < 0)
    return;

  g_autofree char *caller = g_strdup_printf("%s(%d)", names->place, row + base);
  const int next = search->calls[row].column + 1;
  if (next < nq_backtracking_loop_end(search, row))
    nq_calculation_add(
        calculation, nq_term(NQ_TERM_GOES_ON, "for"), "→",
        /* Translators: as in “check(3) goes on with i = 2”. */
        nq_term(NQ_TERM_WORDS, _("%s goes on with %s = %d"), caller, names->column, next + base));
  else
    nq_calculation_add(calculation, nq_term(NQ_TERM_GOES_ON, "for"), "→",
                       nq_term(NQ_TERM_WORDS, _("%s has no column left"), caller));
}

void nq_textbook_calculation(const NqLessonState *state, NqProgram program,
                             NqCalculation *calculation) {
  const NqBacktracking *search = nq_backtracking(state);
  const NqSquare square = nq_backtracking_square(search, state->depth);
  switch (search->kind) {
  case NQ_STEP_COMPARE:
  case NQ_STEP_REJECT:
    nq_textbook_work_out_test(program, nq_backtracking_square(search, search->attacker), square,
                              calculation);
    break;
  case NQ_STEP_PLACE:
    work_out_placement(program, square, calculation);
    break;
  case NQ_STEP_SOLUTION:
  case NQ_STEP_EXHAUSTED:
    work_out_return_to(search, program, state->depth - 1, calculation);
    break;
  case NQ_STEP_LIFT:
    work_out_return_to(search, program, state->depth, calculation);
    break;
  case NQ_STEP_CALL:
  case NQ_STEP_END:
    break;
  }
}
