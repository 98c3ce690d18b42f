/* The array, the calls and the variables, as each of the programs really has them. */
#include "lessons/textbook/textbook.h"

#include "lessons/printed.h"

#include <glib/gi18n.h>

static NqArrayEntry entry_of(const NqBacktracking *search, NqProgram program, int row) {
  const NqTextbookDetails *details = nq_textbook_details(program);
  const int written = details->stores_first ? search->last_tried[row] : search->last_placed[row];
  const int value = written + nq_variant_base(program.variant);
  if (row < nq_backtracking_queens(search))
    return (NqArrayEntry){.value = value, .kind = NQ_ENTRY_QUEEN};
  if (details->stores_first && search->kind == NQ_STEP_COMPARE && row == search->common.depth)
    return (NqArrayEntry){.value = value, .kind = NQ_ENTRY_QUEEN};
  if (details->resets || written < 0)
    return (NqArrayEntry){.value = 0, .kind = NQ_ENTRY_EMPTY};
  if (details->stores_first && search->kind == NQ_STEP_REJECT && row == search->common.depth)
    return (NqArrayEntry){.value = value, .kind = NQ_ENTRY_FAILED};
  return (NqArrayEntry){.value = value, .kind = NQ_ENTRY_STALE};
}

static void fill_array(const NqBacktracking *search, NqProgram program, NqProgramMemory *memory) {
  const int base = nq_variant_base(program.variant);
  memory->array = nq_textbook_identifiers(program)->array;
  if (base == 1)
    memory->entries[memory->entry_count++] = (NqArrayEntry){.value = -1}; /* never used */
  for (int row = 0; row < search->common.size; row++)
    memory->entries[memory->entry_count++] = entry_of(search, program, row);
  memory->current_entry = search->kind == NQ_STEP_END ? -1 : search->common.depth + base;
}

static void describe_call(const NqBacktracking *search, NqProgram program, int row,
                          NqStackFrame *frame) {
  const NqIdentifiers *names = nq_textbook_identifiers(program);
  frame->function = names->place;
  nq_frame_add_parameter(frame, names->row, row + nq_variant_base(program.variant), "call");
  nq_backtracking_add_column(search, program, row, names->column, frame);
}

/* At the moment when it compares the square with the queen in `attacker`. */
static void push_test(const NqBacktracking *search, NqProgram program, NqProgramMemory *memory) {
  const NqIdentifiers *names = nq_textbook_identifiers(program);
  const int base = nq_variant_base(program.variant);
  const NqSquare square = nq_backtracking_square(search, search->common.depth);
  const NqSquare queen = nq_backtracking_square(search, search->attacker);
  NqStackFrame *caller = &memory->frames[memory->frame_count - 1];
  g_clear_pointer(&caller->activity, g_free);
  caller->waits_at = "test";
  NqStackFrame *frame = nq_memory_push(memory, names->safe);
  nq_frame_add_parameter(frame, names->row, square.row + base, "safe");
  if (!nq_textbook_details(program)->stores_first)
    nq_frame_add_parameter(frame, names->column, square.column + base, "safe");
  nq_frame_add_local(frame, names->earlier_row, queen.row + base, "scan");
  if (names->earlier_column)
    nq_frame_add_local(frame, names->earlier_column, queen.column + base, "read");
  frame->activity = g_strdup(search->kind == NQ_STEP_REJECT ? _("finds a clash") : _("goes on"));
}

/* After a return, the loop of that row takes its next column. */
static void highlight_loop(const NqBacktracking *search, NqProgram program, int row,
                           NqProgramMemory *memory) {
  const int column = search->calls[row].column;
  const int base = nq_variant_base(program.variant);
  const NqIdentifiers *names = nq_textbook_identifiers(program);
  NqHighlight loop = {.tag = "loop", .kind = NQ_HIGHLIGHT_GOES_ON};
  if (column + 1 < nq_backtracking_loop_end(search, row))
    loop.note = g_strdup_printf("%s(%d): %s = %d → %d", names->place, row + base, names->column,
                                column + base, column + base + 1);
  nq_memory_highlight(memory, loop);
}

void nq_textbook_memory(const NqLessonState *state, NqProgram program, NqProgramMemory *memory) {
  const NqBacktracking *search = nq_backtracking(state);
  fill_array(search, program, memory);
  nq_backtracking_fill_stack(search, program, describe_call, memory);
  switch (search->kind) {
  case NQ_STEP_COMPARE:
  case NQ_STEP_REJECT:
    push_test(search, program, memory);
    break;
  case NQ_STEP_PLACE:
    if (nq_textbook_details(program)->stores_first)
      nq_memory_highlight(memory, (NqHighlight){.tag = "store", .kind = NQ_HIGHLIGHT_RUNS});
    break;
  case NQ_STEP_SOLUTION:
    if (state->depth > 0)
      highlight_loop(search, program, state->depth - 1, memory);
    break;
  case NQ_STEP_LIFT:
    highlight_loop(search, program, state->depth, memory);
    break;
  default:
    break;
  }
}

/* Columns count from 1 here. A bug may leave a queen in column 0, or put her past the edge. C and
 * Java then print no Q; Python takes the one for its last column, and makes room for the other. */
static void print_row(GString *text, int queen, int size, NqLanguage language) {
  const gboolean is_python = language == NQ_LANGUAGE_PYTHON;
  const int marked = is_python && queen == 0 ? size : queen;
  const int width = is_python ? MAX(size, queen) : size;
  for (int column = 1; column <= width; column++)
    g_string_append_printf(text, "%c%c", column == marked ? 'Q' : '*', column < width ? ' ' : '\n');
}

static char *print_array_and_grid(const NqLessonState *state, NqProgram program) {
  g_auto(NqProgramMemory) memory = nq_lesson_memory(state, program);
  g_autofree char *array = nq_memory_array_text(&memory, ", ");
  GString *text = g_string_new(NULL);
  g_string_printf(text, "[%s]\n", array);
  for (int row = 1; row <= state->size; row++)
    print_row(text, memory.entries[row].value, state->size, program.language);
  return g_string_free(text, FALSE);
}

char *nq_textbook_printed(const NqLessonState *state, NqProgram program) {
  if (!nq_textbook_details(program)->prints_grids)
    return state->event == NQ_EVENT_SOLUTION ? nq_print_array(state, program) : NULL;
  if (state->event == NQ_EVENT_END)
    return g_strdup_printf("%u\n", state->solutions);
  return print_array_and_grid(state, program);
}
