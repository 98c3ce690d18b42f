/* The array, the calls and the variables, as each of the programs really has them. */
#include "textbook.h"

#include <glib/gi18n.h>

static NqEntry entry_of(const NqTextbook *search, NqProgram program, int row) {
  const NqVariantDetails *details = nq_details(program);
  const int written = details->stores_first ? search->last_tried[row] : search->last_placed[row];
  const int value = written + nq_variant_base(program.variant);
  if (row < nq_textbook_queens(search))
    return (NqEntry){.value = value, .kind = NQ_ENTRY_QUEEN};
  if (details->resets || written < 0)
    return (NqEntry){.value = 0, .kind = NQ_ENTRY_EMPTY};
  if (details->stores_first && search->kind == NQ_STEP_REJECT && row == search->common.depth)
    return (NqEntry){.value = value, .kind = NQ_ENTRY_FAILED};
  return (NqEntry){.value = value, .kind = NQ_ENTRY_STALE};
}

static void fill_array(const NqTextbook *search, NqProgram program, NqMemory *memory) {
  const int base = nq_variant_base(program.variant);
  memory->array = nq_names(program)->array;
  if (base == 1)
    memory->entries[memory->entry_count++] = (NqEntry){.value = -1}; /* never used */
  for (int row = 0; row < search->common.size; row++)
    memory->entries[memory->entry_count++] = entry_of(search, program, row);
  memory->current_entry = search->kind == NQ_STEP_END ? -1 : search->common.depth + base;
}

static NqFrame *push_call(const NqTextbook *search, NqProgram program, int row, NqMemory *memory) {
  const NqNames *names = nq_names(program);
  const int base = nq_variant_base(program.variant);
  NqFrame *frame = nq_memory_push(memory, names->place);
  nq_frame_add(
      frame,
      (NqVariable){.name = names->row, .value = row + base, .line = "call", .is_parameter = TRUE});

  int column = search->calls[row].column;
  /* Python's loop stops on its last value, and the others one past it. */
  if (program.language == NQ_LANGUAGE_PYTHON)
    column = MIN(column, search->common.size - 1);
  if (column >= 0)
    nq_frame_add(frame,
                 (NqVariable){.name = names->column, .value = column + base, .line = "loop"});
  return frame;
}

/* At the moment when it finds the attacker. */
static void push_failing_test(const NqTextbook *search, NqProgram program, NqMemory *memory) {
  const NqNames *names = nq_names(program);
  const int base = nq_variant_base(program.variant);
  const NqSquare square = nq_textbook_square(search, search->common.depth);
  const NqSquare queen = nq_textbook_square(search, search->attacker);
  NqFrame *frame = nq_memory_push(memory, names->safe);
  nq_frame_add(frame, (NqVariable){.name = names->row,
                                   .value = square.row + base,
                                   .line = "safe",
                                   .is_parameter = TRUE});
  if (!nq_details(program)->stores_first)
    nq_frame_add(frame, (NqVariable){.name = names->column,
                                     .value = square.column + base,
                                     .line = "safe",
                                     .is_parameter = TRUE});
  nq_frame_add(frame,
               (NqVariable){.name = names->earlier_row, .value = queen.row + base, .line = "scan"});
  if (names->earlier_column)
    nq_frame_add(
        frame,
        (NqVariable){.name = names->earlier_column, .value = queen.column + base, .line = "read"});
  frame->doing = g_strdup(_("finds a clash"));
}

static char *describe_running_call(const NqTextbook *search, int base) {
  switch (search->kind) {
  case NQ_STEP_CALL:
    return g_strdup(_("begins"));
  case NQ_STEP_SOLUTION:
    return g_strdup(_("prints, and returns"));
  case NQ_STEP_EXHAUSTED:
    return g_strdup(_("is done, and returns"));
  case NQ_STEP_LIFT:
    return g_strdup(_("goes on"));
  default:
    return g_strdup_printf(_("is trying column %d"),
                           search->calls[search->common.depth].column + base);
  }
}

static void fill_frames(const NqTextbook *search, NqProgram program, NqMemory *memory) {
  NqFrame *frame = nq_memory_push_main(memory, program.language == NQ_LANGUAGE_PYTHON);
  if (search->kind == NQ_STEP_END) {
    frame->doing = g_strdup(_("ends"));
    return;
  }
  frame->waits_at = "main";
  for (int row = 0; row < search->common.depth; row++)
    push_call(search, program, row, memory)->waits_at = "recurse";
  frame = push_call(search, program, search->common.depth, memory);
  if (search->kind == NQ_STEP_REJECT) {
    frame->waits_at = "test";
    push_failing_test(search, program, memory);
  } else {
    frame->doing = describe_running_call(search, nq_variant_base(program.variant));
  }
}

static void light(NqMemory *memory, const char *line, NqLightKind kind) {
  nq_memory_light(memory, (NqLight){.line = line, .kind = kind});
}

/* The call below `row` ends, and the loop of that row takes its next column. */
static void light_return_to(const NqTextbook *search, NqProgram program, int row,
                            NqMemory *memory) {
  const int size = search->common.size;
  const int column = search->calls[row].column;
  const int base = nq_variant_base(program.variant);
  const NqNames *names = nq_names(program);
  g_autofree char *caller = g_strdup_printf("%s(%d)", names->place, row + base);
  NqLight loop = {.line = "loop", .kind = NQ_LIGHT_GOES_ON};
  if (column + 1 < size)
    loop.note = g_strdup_printf("%s: %s = %d → %d", caller, names->column, column + base,
                                column + base + 1);
  light(memory, row + 1 == size ? "return" : "leave", NQ_LIGHT_RETURNS);
  nq_memory_light(memory, (NqLight){.line = "recurse",
                                    .kind = NQ_LIGHT_RESUMES,
                                    /* Translators: as in “back in check(3)”. */
                                    .note = g_strdup_printf(_("back in %s"), caller)});
  nq_memory_light(memory, loop);
}

static void fill_lights(const NqTextbook *search, NqProgram program, NqMemory *memory) {
  const int depth = search->common.depth;
  switch (search->kind) {
  case NQ_STEP_CALL:
  case NQ_STEP_REJECT:
    break;
  case NQ_STEP_PLACE:
    if (nq_details(program)->stores_first)
      light(memory, "store", NQ_LIGHT_RUNS);
    break;
  case NQ_STEP_SOLUTION:
    light_return_to(search, program, depth - 1, memory);
    break;
  case NQ_STEP_LIFT:
    light_return_to(search, program, depth, memory);
    break;
  case NQ_STEP_EXHAUSTED:
  case NQ_STEP_END:
    light(memory, "leave", NQ_LIGHT_RETURNS);
    break;
  }
}

void nq_textbook_memory(const NqLessonState *state, NqProgram program, NqMemory *memory) {
  const NqTextbook *search = nq_textbook(state);
  fill_array(search, program, memory);
  fill_frames(search, program, memory);
  fill_lights(search, program, memory);
  if (search->kind == NQ_STEP_LIFT || search->kind == NQ_STEP_END) {
    const int row = search->kind == NQ_STEP_END ? 0 : state->depth + 1;
    memory->returned =
        g_strdup_printf("%s(%d)", nq_names(program)->place, row + nq_variant_base(program.variant));
  }
}
