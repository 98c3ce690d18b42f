/* A step that the wrong line decides, worked out in the words of that line. */
#include "lessons/faulty/faulty.h"

#include <glib/gi18n.h>

/* The square that the running call is at, and a queen above it. */
typedef struct {
  NqSquare queen, square;
  NqLineKind line;    /* that they share */
  gboolean is_missed; /* by the safety test */
} Clash;

static Clash clash_with(const NqBacktracking *search, int attacker) {
  Clash clash = {.queen = nq_backtracking_square(search, attacker),
                 .square = nq_backtracking_square(search, search->common.depth),
                 .line = NQ_LINE_COLUMN,
                 .is_missed = search->kind == NQ_STEP_PLACE};
  if (clash.square.column != clash.queen.column)
    clash.line = clash.square.column > clash.queen.column ? NQ_LINE_FALLING : NQ_LINE_RISING;
  return clash;
}

static void fill_in(GString *code, const char *name, int value) {
  g_string_replace(code, name, nq_count_label((guint64)value).text, 0);
}

/* The longer names go first, since "col" holds "c", and "array[n]" holds "n". */
static NqTerm with_values(const char *code, NqProgram program, Clash clash) {
  const NqIdentifiers *names = nq_textbook_identifiers(program);
  const int base = nq_variant_base(program.variant);
  g_autoptr(GString) text = g_string_new(code);
  fill_in(text, names->own_column, clash.square.column + base);
  fill_in(text, names->other_column, clash.queen.column + base);
  fill_in(text, names->row, clash.square.row + base);
  fill_in(text, names->earlier_row, clash.queen.row + base);
  return nq_term(NQ_TERM_CODE, "%s", text->str);
}

/* FALSE if the test of this clash is as it should be. */
static gboolean work_out_wrong_test(const NqBugInfo *bug, NqProgram program, Clash clash,
                                    NqCalculation *calculation) {
  g_autofree char *test = nq_faulty_wrong_test(bug, program, clash.line);
  if (!test)
    return FALSE;
  g_auto(GStrv) sides = g_strsplit(test, " == ", 2);
  nq_calculation_add(calculation, nq_term(NQ_TERM_CODE, "%s", sides[0]),
                     "==", nq_term(NQ_TERM_CODE, "%s", sides[1]));
  nq_calculation_add(calculation, with_values(sides[0], program, clash),
                     clash.is_missed ? "≠" : "==", with_values(sides[1], program, clash));
  if (clash.is_missed)
    nq_calculation_add(calculation, nq_term(NQ_TERM_CODE, "if"), "→",
                       nq_term(NQ_TERM_WORDS, "%s", _("misses the clash")));
  return TRUE;
}

static void work_out_bad_placement(const NqBugInfo *bug, NqProgram program, Clash clash,
                                   NqCalculation *calculation) {
  if (work_out_wrong_test(bug, program, clash, calculation))
    return;
  nq_calculation_add(calculation, nq_term(NQ_TERM_CODE, "for"), "→",
                     /* Translators: as in “never has r = 0”. */
                     nq_term(NQ_TERM_WORDS, _("never has %s = %d"),
                             nq_textbook_identifiers(program)->earlier_row,
                             clash.queen.row + nq_variant_base(program.variant)));
}

void nq_faulty_calculation(const NqLessonState *state, NqProgram program,
                           NqCalculation *calculation) {
  const NqBacktracking *search = nq_backtracking(state);
  const NqBugInfo *bug = state->start.bug;
  if (nq_faulty_is_exiting(state))
    return;
  if (search->kind == NQ_STEP_REJECT &&
      work_out_wrong_test(bug, program, clash_with(search, search->attacker), calculation))
    return;
  const NqSquare square = nq_backtracking_square(search, state->depth);
  const int missed = search->kind == NQ_STEP_PLACE ? nq_first_attacker(search, square) : -1;
  if (missed >= 0)
    work_out_bad_placement(bug, program, clash_with(search, missed), calculation);
  else
    nq_textbook_calculation(state, program, calculation);
}
