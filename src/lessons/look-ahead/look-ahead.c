#include "lessons/look-ahead/look-ahead.h"

#include <glib/gi18n.h>

static void count_squares_left(const NqBacktracking *search, NqMarks *marks) {
  const int size = search->common.size;
  const int queens = nq_backtracking_queens(search);
  int figures[NQ_MAX_SIZE * NQ_MAX_SIZE];
  for (int i = 0; i < size * size; i++)
    figures[i] = NQ_NO_FIGURE;
  NQ_FOR_EACH_BIT (row, nq_open_rows(search, queens)) {
    const guint32 safe = nq_backtracking_safe_columns(search, queens, row);
    NQ_FOR_EACH_BIT (column, safe)
      if (!nq_marks_has(marks, NQ_MARK_CROSS, (NqSquare){row, column}))
        figures[row * size + column] = nq_count_bits(safe);
  }
  if (search->kind == NQ_STEP_LIFT)
    figures[marks->ghost_square.row * size + marks->ghost_square.column] = NQ_NO_FIGURE;
  nq_marks_set_figures(marks, figures, size);
}

static NqScene *make_scene(const NqLessonState *state) {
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
    const NqSquares changed = nq_newly_struck(search);
    nq_marks_add_all(marks, search->kind == NQ_STEP_PLACE ? NQ_MARK_RULED_OUT : NQ_MARK_LIT,
                     &changed);
  }
  NQ_FOR_EACH_BIT (row, search->kind == NQ_STEP_PLACE ? search->emptied_rows : 0)
    nq_marks_add(marks, NQ_MARK_STARVED_ROW, (NqSquare){row, 0});
  if (nq_chooses_rows(search))
    count_squares_left(search, marks);
  return scene;
}

static const char *listing_line(const NqLessonState *state) {
  const NqBacktracking *search = nq_backtracking(state);
  return search->kind == NQ_STEP_CALL && nq_chooses_rows(search) ? "choose"
                                                                 : nq_backtracking_line(state);
}

static void describe_call(const NqBacktracking *search, NqProgram program, int depth,
                          NqFrame *frame) {
  const gboolean chooses = nq_chooses_rows(search);
  frame->function = "place";
  nq_frame_add(frame, (NqVariable){.name = chooses ? "placed" : "row",
                                   .value = depth,
                                   .line = "call",
                                   .is_parameter = TRUE});
  if (chooses && depth < search->common.size)
    nq_frame_add(frame,
                 (NqVariable){.name = "row", .value = search->calls[depth].row, .line = "choose"});
  nq_backtracking_add_column(search, program, depth, "col", frame);
}

static void fill_memory(const NqLessonState *state, NqProgram program, NqMemory *memory) {
  const NqBacktracking *search = nq_backtracking(state);
  memory->array = "queens";
  memory->entry_count = (guint)state->size;
  memory->current_entry = search->kind == NQ_STEP_END ? -1 : search->calls[state->depth].row;
  for (int row = 0; row < state->size; row++)
    memory->entries[row] = (NqEntry){.value = -1, .kind = NQ_ENTRY_EMPTY};
  for (int depth = 0; depth < nq_backtracking_queens(search); depth++)
    memory->entries[search->calls[depth].row] =
        (NqEntry){.value = search->calls[depth].column, .kind = NQ_ENTRY_QUEEN};
  nq_backtracking_fill_stack(search, program, describe_call, memory);
  if (search->kind == NQ_STEP_PLACE)
    nq_memory_light(memory, (NqLight){.line = "check", .kind = NQ_LIGHT_RUNS});
}

static NqTree *make_tree(const NqLessonState *state, NqTreeOptions options) {
  NqTree *tree = nq_backtracking_tree_of_placements(state, options);
  tree->rows_vary = nq_chooses_rows(nq_backtracking(state));
  return tree;
}

static const NqLessonVariant IN_ORDER = {.file = "look-ahead/forward-checking"};
static const NqLessonVariant FEWEST_FIRST = {.file = "look-ahead/mrv"};

/* Translators: these are comments in a program, and have room for about 24 letters. */
static const NqComment COMMENTS[] = {
    {.line = "full", .text = N_("every row has a queen")},
    {.line = "skip", .text = N_("struck out")},
    {.line = "place", .text = N_("strike out")},
    {.line = "check", .text = N_("look ahead")},
    {.line = "lift", .text = N_("restore")},
    {.line = "count", .text = N_("attackers of that square")},
    {.line = "fewer", .text = N_("a tie keeps the topmost")},
    {0},
};

const NqLesson nq_forward_checking_lesson = {
    .name = "forward-checking",
    .title = N_("Forward Checking"),
    .purpose = N_("Strikes squares out, to see dead ends early"),
    .family = NQ_FAMILY_LOOK_AHEAD,
    .state_size = sizeof(NqBacktracking),
    .variants = &IN_ORDER,
    .variant_count = 1,
    .comments = COMMENTS,
    .start = nq_backtracking_start,
    .advance = nq_look_ahead_advance,
    .scene = make_scene,
    .sentence = nq_look_ahead_sentence,
    .listing_line = listing_line,
    .counters = nq_backtracking_counters,
    .memory = fill_memory,
    .tree = make_tree,
};

const NqLesson nq_mrv_lesson = {
    .name = "mrv",
    .title = N_("MRV"),
    .purpose = N_("Minimum remaining values: the tightest row first"),
    .family = NQ_FAMILY_LOOK_AHEAD,
    .state_size = sizeof(NqBacktracking),
    .variants = &FEWEST_FIRST,
    .variant_count = 1,
    .comments = COMMENTS,
    .start = nq_backtracking_start,
    .advance = nq_look_ahead_advance,
    .scene = make_scene,
    .sentence = nq_look_ahead_sentence,
    .listing_line = listing_line,
    .counters = nq_backtracking_counters,
    .memory = fill_memory,
    .tree = make_tree,
};
