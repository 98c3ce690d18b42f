/* The board, the array and the comments. */
#include "lessons/look-ahead/look-ahead.h"

#include <glib/gi18n.h>

NqScene *nq_look_ahead_scene(const NqLessonState *state) {
  const NqBacktracking *search = nq_backtracking(state);
  const NqCall *call = &search->calls[state->depth];
  NqScene *scene = nq_backtracking_scene(search, FALSE);
  NqMarks *marks = &scene->marks;
  if (search->kind == NQ_STEP_SOLUTION || search->kind == NQ_STEP_END)
    return scene;

  marks->attacked = TRUE;
  NQ_FOR_EACH_BIT (column, call->placed & nq_bits_below(MAX(call->column, 0)))
    if (search->kind != NQ_STEP_PLACE)
      nq_marks_add(marks, NQ_MARK_CROSS, (NqSquare){call->row, column});
  if (search->kind == NQ_STEP_PLACE || search->kind == NQ_STEP_LIFT) {
    const NqSquares changed = nq_look_ahead_struck_out(search);
    nq_marks_add_all(marks, search->kind == NQ_STEP_PLACE ? NQ_MARK_RULED_OUT : NQ_MARK_LIT,
                     &changed);
  }
  NQ_FOR_EACH_BIT (row, search->kind == NQ_STEP_PLACE ? search->emptied_rows : 0)
    nq_marks_add(marks, NQ_MARK_STARVED_ROW, (NqSquare){row, 0});
  return scene;
}

void nq_look_ahead_fill_memory(const NqLessonState *state, NqProgram program,
                               NqDescribeCall *describe, NqProgramMemory *memory) {
  const NqBacktracking *search = nq_backtracking(state);
  memory->array = "queens";
  memory->entry_count = (guint)state->size;
  memory->current_entry = search->kind == NQ_STEP_END ? -1 : search->calls[state->depth].row;
  for (int row = 0; row < state->size; row++)
    memory->entries[row] = (NqArrayEntry){.value = -1, .kind = NQ_ENTRY_EMPTY};
  for (int depth = 0; depth < nq_backtracking_queens(search); depth++)
    memory->entries[search->calls[depth].row] =
        (NqArrayEntry){.value = search->calls[depth].column, .kind = NQ_ENTRY_QUEEN};
  nq_backtracking_fill_stack(search, program, describe, memory);
  if (search->kind == NQ_STEP_PLACE)
    nq_memory_highlight(memory, (NqHighlight){.tag = "check", .kind = NQ_HIGHLIGHT_RUNS});
}

/* Translators: these are comments in a program, and have room for about 24 letters. */
const NqComment nq_look_ahead_comments[] = {
    {.tag = "full", .text = N_("every row has a queen")},
    {.tag = "skip", .text = N_("struck out")},
    {.tag = "place", .text = N_("strike out")},
    {.tag = "check", .text = N_("look ahead")},
    {.tag = "lift", .text = N_("restore")},
    {.tag = "count", .text = N_("attackers of that square")},
    {.tag = "fewer", .text = N_("a tie keeps the topmost")},
    {0},
};
