/* The board, the sentence and the memory at each step of an attempt; and its two lessons. */
#include "lessons/attempt/machine.h"
#include "lessons/printed.h"

#include <glib/gi18n.h>

static NqScene *scene_of_rows(const NqMachine *machine, int rows) {
  const NqBoard board = nq_machine_board(machine, rows);
  NqScene *scene = nq_scene_new_from_board(&board);
  scene->marks.conflicts = TRUE;
  return scene;
}

static NqScene *make_scene(const NqLessonState *state) {
  const NqMachine *machine = nq_machine(state);
  const int n = state->depth;
  if (state->event == NQ_EVENT_SOLUTION) {
    const NqBoard printed = nq_machine_board(machine, state->size);
    NqScene *scene = scene_of_rows(machine, state->size);
    scene->marks.solved = nq_board_is_solved(&printed, NULL);
    return scene;
  }
  const gboolean is_judged = nq_has_just_run(machine, NQ_CODE_IF_SAFE);
  const gboolean is_placed =
      nq_has_just_run(machine, NQ_CODE_RECURSE) || (is_judged && machine->judgement.passes);
  NqScene *scene = scene_of_rows(machine, is_placed ? n + 1 : n);
  if (n >= state->size || machine->kind == NQ_MACHINE_DONE ||
      machine->kind == NQ_MACHINE_EMPTY_BLANK)
    return scene;
  const NqSquare square = {n, machine->array[n]};
  NqSquare attacker;
  nq_marks_add(&scene->marks, NQ_MARK_FRAMED_ROW, (NqSquare){n, 0});
  if (is_placed)
    return scene;
  if (is_judged && nq_machine_find_attacker(machine, &attacker)) {
    nq_marks_set_clash(&scene->marks, attacker, square);
  } else if (is_judged || nq_running_call(machine)->has_stored) {
    scene->marks.ghost = NQ_GHOST_TESTED;
    scene->marks.ghost_square = square;
  }
  return scene;
}

static char *explain_line(const NqMachine *machine) {
  const NqMachineCall *call = nq_running_call(machine);
  const int n = machine->common.depth;
  switch (nq_running_line(machine)) {
  case NQ_CODE_IF_FULL:
    return g_strdup_printf(n == machine->common.size ? _("n is %d, which is SIZE.")
                                                     : _("n is %d, which is not SIZE."),
                           n);
  case NQ_CODE_PRINT:
    return g_strdup_printf(_("check(%d) prints the array as it is now."), n);
  case NQ_CODE_COUNT:
    return g_strdup_printf(_("count is now %d."), machine->count);
  case NQ_CODE_RETURN:
    return g_strdup_printf(_("return ends check(%d)."), n);
  case NQ_CODE_FOR:
    return call->is_in_loop ? g_strdup_printf(_("The loop of check(%d) takes i = %d."), n, call->i)
                            : g_strdup_printf(_("The loop of check(%d) has no column left."), n);
  case NQ_CODE_STORE:
    return g_strdup_printf(_("The queen of row %d is tried in column %d."), n, call->i);
  case NQ_CODE_IF_SAFE:
    return g_strdup_printf(machine->judgement.passes ? _("judge accepts row %d, column %d.")
                                                     : _("judge refuses row %d, column %d."),
                           n, machine->array[n]);
  default:
    return g_strdup_printf(_("check(%d) calls check(%d), and waits."), n, n + 1);
  }
}

static char *make_sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  const int n = state->depth;
  switch (nq_machine(state)->kind) {
  case NQ_MACHINE_BEGINS:
    return g_strdup_printf(_("check(%d) begins."), n);
  case NQ_MACHINE_RUNS:
    return explain_line(nq_machine(state));
  case NQ_MACHINE_LEAVES:
    return g_strdup_printf(_("check(%d) has no lines left, and ends."), n);
  case NQ_MACHINE_EMPTY_BLANK:
    return g_strdup(_("The program can run when every blank is filled."));
  case NQ_MACHINE_OUTSIDE_LOOP:
    return g_strdup(_("This line needs the loop’s i, but it is not in the loop."));
  case NQ_MACHINE_PAST_ARRAY:
    return g_strdup_printf(_("This line uses array[%d], but the last entry is array[%d]."), n,
                           state->size - 1);
  case NQ_MACHINE_ENDLESS:
    return g_strdup_printf(
        _("check(%d) begins, though the last row is %d. The calls would never end."), n,
        state->size - 1);
  default:
    return g_strdup(_("The program has ended."));
  }
}

static void fill_array(const NqMachine *machine, NqProgramMemory *memory) {
  const int n = machine->common.depth;
  const int queens = nq_running_call(machine)->has_stored ? n + 1 : n;
  memory->array = "array";
  memory->current_entry = machine->kind == NQ_MACHINE_DONE ? -1 : n;
  for (int row = 0; row < machine->common.size; row++)
    memory->entries[memory->entry_count++] = (NqArrayEntry){
        .value = machine->array[row], .kind = row < queens ? NQ_ENTRY_QUEEN : NQ_ENTRY_EMPTY};
}

static void fill_memory(const NqLessonState *state, NqProgram program, NqProgramMemory *memory) {
  const NqMachine *machine = nq_machine(state);
  fill_array(machine, memory);
  if (machine->kind == NQ_MACHINE_DONE || machine->kind == NQ_MACHINE_EMPTY_BLANK)
    return;
  for (int n = 0; n <= state->depth; n++) {
    NqStackFrame *frame = nq_memory_push(memory, "check");
    nq_frame_add_parameter(frame, "n", n, "call");
    if (machine->calls[n].is_in_loop)
      nq_frame_add_local(frame, "i", machine->calls[n].i, "loop");
    if (n < state->depth)
      frame->waits_at = "recurse";
    else
      frame->activity = g_strdup(state->event == NQ_EVENT_END ? _("stops the program") : _("runs"));
  }
  const NqJudgement *judgement = &machine->judgement;
  if (state->lesson == &nq_blanks_lesson && nq_has_just_run(machine, NQ_CODE_IF_SAFE) &&
      judgement->blank != NQ_BLANK_ANSWER)
    nq_memory_highlight(memory, (NqHighlight){.tag = "scan",
                                              .note = g_strdup_printf("n = %d, i = %d",
                                                                      state->depth, judgement->i)});
}

static char *print(const NqLessonState *state, NqProgram program) {
  if (nq_machine(state)->kind == NQ_MACHINE_DONE)
    return g_strdup_printf("count = %d\n", nq_machine(state)->count);
  return state->event == NQ_EVENT_SOLUTION ? nq_print_array(state, program) : NULL;
}

static guint count(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]) {
  counters[0] = (NqCounter){.title = _("Printed"), .value = state->solutions};
  return 1;
}

#define ATTEMPT_LESSON                                                                             \
  {                                                                                                \
    .name = "textbook", .title = N_("Textbook Search"), .family = NQ_FAMILY_BACKTRACKING,          \
    .state_size = sizeof(NqMachine), NQ_ONE_VARIANT, .start = nq_machine_start,                    \
    .advance = nq_machine_advance, .scene = make_scene, .sentence = make_sentence,                 \
    .listing_tag = nq_machine_tag, .counters = count, .memory = fill_memory, .printed = print,     \
    .listing = nq_machine_listing                                                                  \
  }

/* They differ only in what the choices mean. Like a search with a bug, they go by the name of the
 * lesson that they stand for, which is what the settings keep. */
const NqLesson nq_ordering_lesson = ATTEMPT_LESSON;
const NqLesson nq_blanks_lesson = ATTEMPT_LESSON;
