/* Minimum remaining values (MRV): looks ahead, and fills the row with the fewest squares next. */
#include "lessons/look-ahead/look-ahead.h"

#include <glib/gi18n.h>

/* The topmost, on a tie. */
static void choose_row_with_fewest_squares(NqBacktracking *search) {
  const int depth = search->common.depth;
  int fewest = G_MAXINT;
  NQ_FOR_EACH_BIT (row, nq_open_rows(search, depth)) {
    const int squares = nq_count_bits(nq_backtracking_safe_columns(search, depth, row));
    if (squares < fewest) {
      fewest = squares;
      search->calls[depth].row = row;
    }
  }
}

static void advance(NqLessonState *state) {
  NqBacktracking *search = (NqBacktracking *)state;
  nq_look_ahead_advance(state);
  if (search->kind == NQ_STEP_CALL)
    choose_row_with_fewest_squares(search);
}

static void count_squares_left(const NqBacktracking *search, NqMarks *marks) {
  const int size = search->common.size;
  const int queens = nq_backtracking_queens(search);
  int numbers[NQ_MAX_SIZE * NQ_MAX_SIZE];
  for (int i = 0; i < size * size; i++)
    numbers[i] = NQ_NO_NUMBER;
  NQ_FOR_EACH_BIT (row, nq_open_rows(search, queens)) {
    const guint32 safe = nq_backtracking_safe_columns(search, queens, row);
    NQ_FOR_EACH_BIT (column, safe)
      if (!nq_marks_has(marks, NQ_MARK_CROSS, (NqSquare){row, column}))
        numbers[row * size + column] = nq_count_bits(safe);
  }
  if (search->kind == NQ_STEP_LIFT)
    numbers[marks->ghost_square.row * size + marks->ghost_square.column] = NQ_NO_NUMBER;
  nq_marks_set_numbers(marks, numbers, size);
}

static NqScene *make_scene(const NqLessonState *state) {
  NqScene *scene = nq_look_ahead_scene(state);
  if (state->event != NQ_EVENT_SOLUTION && state->event != NQ_EVENT_END)
    count_squares_left(nq_backtracking(state), &scene->marks);
  return scene;
}

static char *make_sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  const NqBacktracking *search = nq_backtracking(state);
  if (search->kind != NQ_STEP_CALL)
    return nq_look_ahead_sentence(state, variant);
  if (state->depth == 0)
    return g_strdup(_("Each number says how many squares its row has left. The row with the fewest "
                      "goes next, and the topmost on a tie."));
  const int squares = nq_look_ahead_squares_left(search);
  return g_strdup_printf(ngettext("Row %d is next: it has %d square left, and no row has fewer.",
                                  "Row %d is next: it has %d squares left, and no row has fewer.",
                                  squares),
                         search->calls[state->depth].row + nq_variant_base(variant), squares);
}

static const char *listing_tag(const NqLessonState *state) {
  return nq_backtracking(state)->kind == NQ_STEP_CALL ? "choose" : nq_backtracking_tag(state);
}

static void describe_call(const NqBacktracking *search, NqProgram program, int depth,
                          NqStackFrame *frame) {
  frame->function = "place";
  nq_frame_add_parameter(frame, "placed", depth, "call");
  if (depth < search->common.size)
    nq_frame_add_local(frame, "row", search->calls[depth].row, "choose");
  nq_backtracking_add_column(search, program, depth, "col", frame);
}

static void fill_memory(const NqLessonState *state, NqProgram program, NqProgramMemory *memory) {
  nq_look_ahead_fill_memory(state, program, describe_call, memory);
}

static NqTree *make_tree(const NqLessonState *state, NqTreeOptions options) {
  NqTree *tree = nq_backtracking_tree_of_placements(state, options);
  tree->rows_vary = TRUE;
  return tree;
}

const NqLesson nq_mrv_lesson = {
    .name = "mrv",
    .title = N_("MRV"),
    .purpose = N_("Minimum remaining values: the tightest row first"),
    .tracing_rule =
        N_("It next fills the row with the fewest safe squares, the topmost on a tie, and tries "
           "them from the left. A queen who leaves any empty row no safe square comes off at once. "
           "When a row has no more to try, or the board is full, it takes the latest queen off."),
    NQ_LOOK_AHEAD_LESSON,
    .advance = advance,
    .scene = make_scene,
    .sentence = make_sentence,
    .listing_tag = listing_tag,
    .memory = fill_memory,
    .tree = make_tree,
};
