/* Looks ahead, and fills the rows from the top. */
#include "lessons/look-ahead/look-ahead.h"

#include <glib/gi18n.h>

static char *make_sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  const NqBacktracking *search = nq_backtracking(state);
  if (search->kind != NQ_STEP_CALL)
    return nq_look_ahead_sentence(state, variant);
  if (state->depth == 0)
    return g_strdup(_("Each queen will strike out the squares that she attacks, so that a row with "
                      "none left is seen at once."));
  const int squares = nq_look_ahead_squares_left(search);
  return g_strdup_printf(ngettext("Row %d is next. It has %d square left.",
                                  "Row %d is next. It has %d squares left.", squares),
                         search->calls[state->depth].row + nq_variant_base(variant), squares);
}

static void describe_call(const NqBacktracking *search, NqProgram program, int row,
                          NqStackFrame *frame) {
  frame->function = "place";
  nq_frame_add_parameter(frame, "row", row, "call");
  nq_backtracking_add_column(search, program, row, "col", frame);
}

static void fill_memory(const NqLessonState *state, NqProgram program, NqProgramMemory *memory) {
  nq_look_ahead_fill_memory(state, program, describe_call, memory);
}

const NqLesson nq_forward_checking_lesson = {
    .name = "forward-checking",
    .title = N_("Forward Checking"),
    .purpose = N_("Strikes squares out, to see dead ends early"),
    .tracing_rule =
        N_("It fills the rows from the top, and puts each queen on the next safe square from the "
           "left. One who leaves any later row no safe square comes off at once. When no safe "
           "square is left, or the board is full, it takes the latest queen off."),
    NQ_LOOK_AHEAD_LESSON,
    .advance = nq_look_ahead_advance,
    .scene = nq_look_ahead_scene,
    .sentence = make_sentence,
    .listing_tag = nq_backtracking_tag,
    .memory = fill_memory,
    .tree = nq_backtracking_tree_of_placements,
};
