/* Runs an attempt to its first sign of trouble. */
#include "lessons/attempt/machine.h"
#include "solver/count.h"

#include <glib/gi18n.h>

enum { FIRST_SIZE = 4, LAST_SIZE = 6 };

static gboolean is_among(const GArray *boards, const NqBoard *board) {
  for (guint i = 0; i < boards->len; i++)
    if (nq_board_equal(&g_array_index(boards, NqBoard, i), board))
      return TRUE;
  return FALSE;
}

/* Each of these three says what is wrong, or returns NULL. */

static char *fault_of_judgement(const NqMachine *machine) {
  NqSquare attacker;
  const gboolean is_safe = !nq_machine_find_attacker(machine, &attacker);
  const int n = machine->common.depth;
  if (nq_running_call(machine)->is_in_loop && !nq_running_call(machine)->has_stored)
    return g_strdup_printf(
        _("judge looks at array[%d] before the loop’s column has been stored there."), n);
  if (is_safe == machine->judgement.passes)
    return NULL;
  if (is_safe && machine->judgement.blank != NQ_BLANK_ANSWER && machine->judgement.i == n)
    return g_strdup_printf(_("judge refuses row %d, column %d: its loop gets to i = n, and "
                             "compares the queen with herself."),
                           n, machine->array[n]);
  if (is_safe)
    return g_strdup_printf(
        _("judge refuses row %d, column %d, though no queen attacks that square."), n,
        machine->array[n]);
  return g_strdup_printf(attacker.column == machine->array[n]
                             ? _("judge accepts row %d, column %d, though it is in the same column "
                                 "as the queen in row %d.")
                             : _("judge accepts row %d, column %d, though it is on a diagonal with "
                                 "the queen in row %d."),
                         n, machine->array[n], attacker.row);
}

static char *fault_of_printing(const NqMachine *machine, GArray *printed) {
  const NqBoard board = nq_machine_board(machine, machine->common.size);
  if (!nq_board_is_solved(&board, NULL))
    return g_strdup(machine->common.depth < board.size
                        ? _("It prints a board before every row has had its turn.")
                        : _("It prints this board, on which queens attack each other."));
  if (is_among(printed, &board))
    return g_strdup(_("It prints this solution a second time."));
  g_array_append_val(printed, board);
  return NULL;
}

static char *fault_of_end(const NqMachine *machine) {
  const NqLessonState *state = &machine->common;
  guint64 total = 0;
  if (machine->kind == NQ_MACHINE_ENDLESS)
    return g_strdup(_("Nothing ends the recursion, so the program would crash."));
  if (machine->kind != NQ_MACHINE_DONE)
    return g_strdup(_("The program stops with an error at the yellow line."));
  nq_count(&(NqQuery){.board.size = state->size}, &total, NULL);
  if (state->solutions != total)
    return g_strdup_printf(
        _("It ends when it has printed %u of the %u solutions. Run it to watch why."),
        state->solutions, (guint)total);
  if (machine->count != (int)total)
    return g_strdup_printf(_("The boards are right, but count is %d, and should be %u."),
                           machine->count, (guint)total);
  return NULL;
}

static char *fault_of_step(const NqMachine *machine, GArray *printed) {
  if (nq_has_just_run(machine, NQ_CODE_IF_SAFE))
    return fault_of_judgement(machine);
  if (nq_has_just_run(machine, NQ_CODE_RETURN) && !nq_running_call(machine)->has_printed)
    return g_strdup(
        machine->common.depth == machine->common.size
            ? _("The board is full, but the call returns before it has printed it.")
            : _("The call returns, though the board is not full and columns are left to try."));
  if (machine->common.event == NQ_EVENT_SOLUTION)
    return fault_of_printing(machine, printed);
  return machine->common.event == NQ_EVENT_END ? fault_of_end(machine) : NULL;
}

static NqVerdict judge_at_size(const NqLessonState *any_step, int size) {
  g_autoptr(NqLessonState) state = nq_lesson_start_from(any_step->lesson, size, any_step->start);
  g_autoptr(GArray) printed = g_array_new(FALSE, FALSE, sizeof(NqBoard));
  while (nq_lesson_advance(state)) {
    char *fault = fault_of_step(nq_machine(state), printed);
    if (fault)
      return (NqVerdict){.reason = fault, .step = state->step};
  }
  return (NqVerdict){.right = TRUE, .step = state->step};
}

NqVerdict nq_judge_attempt(const NqLessonState *any_step, int *size) {
  guint32 first_end = 0;
  for (*size = FIRST_SIZE; *size <= LAST_SIZE; ++*size) {
    const NqVerdict verdict = judge_at_size(any_step, *size);
    if (!verdict.right)
      return verdict;
    if (*size == FIRST_SIZE)
      first_end = verdict.step;
  }
  *size = FIRST_SIZE;
  return nq_verdict_right(first_end, _("Right: it prints every solution once, at sizes %d to %d."),
                          FIRST_SIZE, LAST_SIZE);
}
