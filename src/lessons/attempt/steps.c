#include "lessons/attempt/machine.h"

#include <stdlib.h>

enum { FUNCTION = -1 };

/* The line in whose body each one belongs. */
static const int OWNERS[NQ_SEARCH_LINES] = {
    [NQ_CODE_IF_FULL] = FUNCTION,      [NQ_CODE_PRINT] = NQ_CODE_IF_FULL,
    [NQ_CODE_COUNT] = NQ_CODE_IF_FULL, [NQ_CODE_RETURN] = NQ_CODE_IF_FULL,
    [NQ_CODE_FOR] = FUNCTION,          [NQ_CODE_STORE] = NQ_CODE_FOR,
    [NQ_CODE_IF_SAFE] = NQ_CODE_FOR,   [NQ_CODE_RECURSE] = NQ_CODE_IF_SAFE};

static const int RIGHT_FILLINGS[NQ_BLANKS] = {NQ_END_N, NQ_COLUMN_OF_I, NQ_DISTANCE_ABS,
                                              NQ_ANSWER_TRUE};

NqStartOptions nq_shuffled_lines(void) {
  return (NqStartOptions){.seed = NQ_DEFAULT_SEED,
                          .choices = {NQ_CODE_STORE, NQ_CODE_RETURN, NQ_CODE_RECURSE,
                                      NQ_CODE_IF_FULL, NQ_CODE_COUNT, NQ_CODE_FOR, NQ_CODE_PRINT,
                                      NQ_CODE_IF_SAFE}};
}

NqStartOptions nq_with_line_moved(NqStartOptions start, int from, int to) {
  const guint8 line = start.choices[from];
  const int direction = to > from ? 1 : -1;
  for (int index = from; index != to; index += direction)
    start.choices[index] = start.choices[index + direction];
  start.choices[to] = line;
  return start;
}

/* A line below an `if` or a `for` starts its body. Any other goes into its owner's body if that is
 * still open, and else stays with the line above. */
static int indent_of(const NqMachine *machine, int index) {
  const int above = machine->indents[index - 1];
  const int owner = OWNERS[machine->lines[index]];
  if (nq_opens_block(machine->lines[index - 1]))
    return above + 1;
  if (owner == FUNCTION)
    return 0;
  int least_since = above;
  for (int earlier = index - 1; earlier >= 0; earlier--) {
    if ((int)machine->lines[earlier] == owner && machine->indents[earlier] < least_since)
      return machine->indents[earlier] + 1;
    least_since = MIN(least_since, machine->indents[earlier]);
  }
  return above;
}

static void end_run(NqMachine *machine, NqMachineStep kind) {
  machine->kind = kind;
  machine->common.event = NQ_EVENT_END;
}

gboolean nq_has_empty_blank(const NqLessonState *state) {
  return state->lesson == &nq_blanks_lesson && memchr(state->start.choices, 0, NQ_BLANKS);
}

void nq_machine_start(NqLessonState *state) {
  NqMachine *machine = (NqMachine *)state;
  const gboolean has_blanks = state->lesson == &nq_blanks_lesson;
  for (int index = 0; index < NQ_SEARCH_LINES; index++)
    machine->lines[index] = has_blanks ? index : state->start.choices[index];
  for (int blank = 0; blank < NQ_BLANKS; blank++)
    machine->fillings[blank] = has_blanks ? state->start.choices[blank] : RIGHT_FILLINGS[blank];
  for (int index = 1; index < NQ_SEARCH_LINES; index++)
    machine->indents[index] = indent_of(machine, index);
  if (nq_has_empty_blank(state))
    end_run(machine, NQ_MACHINE_EMPTY_BLANK);
}

static int loop_end(const NqMachine *machine, int n) {
  const int values[] = {[NQ_END_SIZE] = machine->common.size,
                        [NQ_END_N_MINUS_1] = n - 1,
                        [NQ_END_N] = n,
                        [NQ_END_N_PLUS_1] = n + 1};
  return values[machine->fillings[NQ_BLANK_END]];
}

static int other_column(const NqMachine *machine, int n, int i) {
  const int values[] = {[NQ_COLUMN_I] = i,
                        [NQ_COLUMN_OF_I] = machine->array[i],
                        [NQ_COLUMN_N] = n,
                        [NQ_COLUMN_OF_N] = machine->array[n]};
  return values[machine->fillings[NQ_BLANK_COLUMN]];
}

static int column_distance(const NqMachine *machine, int n, int i) {
  const int *array = machine->array;
  const int values[] = {[NQ_DISTANCE_SIGNED] = array[n] - array[i],
                        [NQ_DISTANCE_FROM_ROW] = abs(array[n] - i),
                        [NQ_DISTANCE_ABS] = abs(array[n] - array[i]),
                        [NQ_DISTANCE_ABS_REVERSED] = abs(array[i] - array[n])};
  return values[machine->fillings[NQ_BLANK_DISTANCE]];
}

static NqJudgement judge(const NqMachine *machine, int n) {
  for (int i = 0; i < loop_end(machine, n); i++) {
    if (machine->array[n] == other_column(machine, n, i))
      return (NqJudgement){.blank = NQ_BLANK_COLUMN, .i = i};
    if (abs(n - i) == column_distance(machine, n, i))
      return (NqJudgement){.blank = NQ_BLANK_DISTANCE, .i = i};
  }
  return (NqJudgement){.blank = NQ_BLANK_ANSWER,
                       .passes = machine->fillings[NQ_BLANK_ANSWER] == NQ_ANSWER_TRUE};
}

/* The first index that is not in the body of this one. */
static int end_of_block(const NqMachine *machine, int index) {
  int end = index + 1;
  while (end < NQ_SEARCH_LINES && machine->indents[end] > machine->indents[index])
    end++;
  return end;
}

/* Where the program goes on when the line at this index is done, with its body if it has one. */
static int index_after(const NqMachine *machine, int index) {
  const int end = end_of_block(machine, index);
  for (int loop = 0; loop < index; loop++)
    if (machine->lines[loop] == NQ_CODE_FOR && end_of_block(machine, loop) == end)
      return loop;
  return end;
}

/* Only the last line can have an empty body. */
static void enter_body(NqMachine *machine, NqMachineCall *call) {
  if (call->index + 1 < NQ_SEARCH_LINES)
    call->next_index = call->index + 1;
  else if (machine->lines[call->index] == NQ_CODE_FOR)
    call->next_index = call->index;
}

static void run_for(NqMachine *machine, NqMachineCall *call) {
  call->i = call->is_in_loop ? call->i + 1 : 0;
  call->is_in_loop = call->i < machine->common.size;
  call->has_stored = FALSE;
  if (call->is_in_loop)
    enter_body(machine, call);
}

static void run_store(NqMachine *machine, NqMachineCall *call) {
  const int n = machine->common.depth;
  if (!call->is_in_loop) {
    end_run(machine, NQ_MACHINE_OUTSIDE_LOOP);
  } else if (n >= machine->common.size) {
    end_run(machine, NQ_MACHINE_PAST_ARRAY);
  } else {
    machine->array[n] = call->i;
    call->has_stored = TRUE;
  }
}

static void run_if_safe(NqMachine *machine, NqMachineCall *call) {
  if (machine->common.depth >= machine->common.size) {
    end_run(machine, NQ_MACHINE_PAST_ARRAY);
    return;
  }
  machine->judgement = judge(machine, machine->common.depth);
  if (machine->judgement.passes) {
    machine->common.event = NQ_EVENT_PLACEMENT;
    enter_body(machine, call);
  }
}

static void run_next_line(NqMachine *machine, NqMachineCall *call) {
  if (call->next_index == NQ_SEARCH_LINES) {
    machine->kind = NQ_MACHINE_LEAVES;
    return;
  }
  machine->kind = NQ_MACHINE_RUNS;
  call->index = call->next_index;
  call->next_index = index_after(machine, call->index);
  switch (machine->lines[call->index]) {
  case NQ_CODE_IF_FULL:
    if (machine->common.depth == machine->common.size)
      enter_body(machine, call);
    break;
  case NQ_CODE_PRINT:
    machine->common.event = NQ_EVENT_SOLUTION;
    call->has_printed = TRUE;
    break;
  case NQ_CODE_COUNT:
    machine->count++;
    break;
  case NQ_CODE_FOR:
    run_for(machine, call);
    break;
  case NQ_CODE_STORE:
    run_store(machine, call);
    break;
  case NQ_CODE_IF_SAFE:
    run_if_safe(machine, call);
    break;
  case NQ_CODE_RETURN: /* these two act at the next step */
  case NQ_CODE_RECURSE:
    break;
  }
}

/* Once n is past the size, it can never equal it again. */
static void call_next_row(NqMachine *machine) {
  machine->calls[++machine->common.depth] = (NqMachineCall){0};
  machine->kind = NQ_MACHINE_BEGINS;
  if (machine->common.depth > machine->common.size)
    end_run(machine, NQ_MACHINE_ENDLESS);
}

void nq_machine_advance(NqLessonState *state) {
  NqMachine *machine = (NqMachine *)state;
  const gboolean returns =
      machine->kind == NQ_MACHINE_LEAVES || nq_has_just_run(machine, NQ_CODE_RETURN);
  state->event = NQ_EVENT_ORDINARY;
  if (nq_has_just_run(machine, NQ_CODE_RECURSE))
    call_next_row(machine);
  else if (!returns)
    run_next_line(machine, &machine->calls[state->depth]);
  else if (state->depth > 0)
    run_next_line(machine, &machine->calls[--state->depth]);
  else
    end_run(machine, NQ_MACHINE_DONE);
}

NqBoard nq_machine_board(const NqMachine *machine, int rows) {
  NqBoard board = {.size = machine->common.size};
  for (int row = 0; row < MIN(rows, board.size); row++)
    nq_squares_set(&board.queens, (NqSquare){row, machine->array[row]}, TRUE);
  return board;
}

gboolean nq_machine_find_attacker(const NqMachine *machine, NqSquare *attacker) {
  const int n = machine->common.depth;
  const NqBoard above = nq_machine_board(machine, n);
  return nq_find_attacker(&above, (NqSquare){n, machine->array[n]}, attacker);
}
