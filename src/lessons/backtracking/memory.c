#include "lessons/backtracking/backtracking.h"

#include <glib/gi18n.h>

static char *describe_running_call(const NqBacktracking *search, int base) {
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

static void fill_frames(const NqBacktracking *search, NqProgram program, NqDescribeCall *describe,
                        NqProgramMemory *memory) {
  NqStackFrame *frame = nq_memory_push_main(memory, program.language == NQ_LANGUAGE_PYTHON);
  if (search->kind == NQ_STEP_END) {
    frame->activity = g_strdup(_("ends"));
    return;
  }
  for (int depth = 0; depth <= search->common.depth; depth++) {
    frame->waits_at = depth == 0 ? "main" : "recurse";
    frame = nq_memory_push(memory, NULL);
    describe(search, program, depth, frame);
  }
  frame->activity = describe_running_call(search, nq_variant_base(program.variant));
}

static char *call_at(const NqBacktracking *search, NqProgram program, NqDescribeCall *describe,
                     int depth) {
  NqStackFrame frame = {0};
  describe(search, program, depth, &frame);
  return nq_frame_call(&frame);
}

/* The call below `depth` ends. */
static void highlight_return_to(const NqBacktracking *search, int depth, const char *caller,
                                NqProgramMemory *memory) {
  const gboolean from_solution = depth + 1 == search->rows;
  nq_memory_highlight(memory, (NqHighlight){.tag = from_solution ? "return" : "leave",
                                            .kind = NQ_HIGHLIGHT_RETURNS});
  const gboolean is_too_long = strchr(caller, ',') != NULL;
  /* Translators: as in “back in check(3)”. */
  char *note = is_too_long ? g_strdup(_("back here")) : g_strdup_printf(_("back in %s"), caller);
  nq_memory_highlight(memory,
                      (NqHighlight){.tag = "recurse", .kind = NQ_HIGHLIGHT_RESUMES, .note = note});
}

void nq_backtracking_fill_stack(const NqBacktracking *search, NqProgram program,
                                NqDescribeCall *describe, NqProgramMemory *memory) {
  const int depth = search->common.depth;
  const gboolean is_back = search->kind == NQ_STEP_LIFT && !search->emptied_rows;
  fill_frames(search, program, describe, memory);
  if (is_back || (search->kind == NQ_STEP_SOLUTION && depth > 0)) {
    const int callers_depth = is_back ? depth : depth - 1;
    g_autofree char *caller = call_at(search, program, describe, callers_depth);
    highlight_return_to(search, callers_depth, caller, memory);
  }
  if (search->kind == NQ_STEP_EXHAUSTED || search->kind == NQ_STEP_END)
    nq_memory_highlight(memory, (NqHighlight){.tag = search->rows > 0 ? "leave" : "return",
                                              .kind = NQ_HIGHLIGHT_RETURNS});
  if (is_back || search->kind == NQ_STEP_END)
    memory->returned = call_at(search, program, describe, is_back ? depth + 1 : 0);
}

void nq_backtracking_fill_array(const NqBacktracking *search, NqProgramMemory *memory) {
  memory->array = "queens";
  memory->current_entry = search->kind == NQ_STEP_END ? -1 : search->common.depth;
  for (int row = 0; row < search->common.size; row++) {
    const int written = (int)search->last_placed[row];
    NqArrayEntry entry = {.value = MAX(written, 0),
                          .kind = written < 0 ? NQ_ENTRY_EMPTY : NQ_ENTRY_STALE};
    if (row < nq_backtracking_queens(search))
      entry.kind = NQ_ENTRY_QUEEN;
    memory->entries[memory->entry_count++] = entry;
  }
}

void nq_backtracking_add_column(const NqBacktracking *search, NqProgram program, int depth,
                                const char *name, NqStackFrame *frame) {
  int column = search->calls[depth].column;
  /* Python's loop stops on its last value, and the others one past it. */
  if (program.language == NQ_LANGUAGE_PYTHON)
    column = MIN(column, nq_backtracking_loop_end(search, depth) - 1);
  if (column >= 0)
    nq_frame_add_local(frame, name, column + nq_variant_base(program.variant), "loop");
}
