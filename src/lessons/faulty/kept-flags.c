/* The search with flags, which never clears them. So every queen who should come off stays in the
 * way, and is shown on the board. */
#include "lessons/faulty/faulty.h"

#include <glib/gi18n.h>

static gboolean find_stale_setter(const NqFaultySearch *faulty, NqSquare square, NqSquare *setter) {
  const NqBoard left_behind = {.size = faulty->search.common.size, .queens = faulty->left_behind};
  return nq_find_flag_setter(&left_behind, square, setter);
}

/* The row of a queen whose flag the square reads, on the board or left behind; −1 for none. */
static int row_in_the_way(const NqFaultySearch *faulty, NqSquare square) {
  NqSquare setter;
  return find_stale_setter(faulty, square, &setter) ? setter.row
                                                    : nq_first_attacker(&faulty->search, square);
}

static void advance(NqLessonState *state) {
  NqFaultySearch *faulty = (NqFaultySearch *)state;
  NqBacktracking *search = &faulty->search;
  if (nq_backtracking_call_or_return(search)) {
    if (search->kind == NQ_STEP_LIFT) {
      nq_squares_set(&faulty->left_behind, nq_backtracking_square(search, state->depth), TRUE);
      nq_faulty_note_mistake(faulty);
    }
    return;
  }
  const NqSquare square = {state->depth, nq_backtracking_untested_column(search)};
  if (square.column == state->size)
    nq_backtracking_exhaust(search);
  else
    nq_textbook_place_or_reject(search, square.column, row_in_the_way(faulty, square));
}

static NqScene *make_scene(const NqLessonState *state) {
  const NqFaultySearch *faulty = nq_faulty_search(state);
  NqScene *scene = nq_flags_scene(&faulty->search, &faulty->left_behind);
  nq_marks_add_all(&scene->marks, NQ_MARK_WRONG, &faulty->left_behind);
  if (scene->marks.ghost == NQ_GHOST_LIFTED)
    scene->marks.ghost = NQ_GHOST_NONE;
  for (int row = 0; row < state->size; row++)
    NQ_FOR_EACH_BIT (column, faulty->left_behind.rows[row])
      nq_marks_remove(&scene->marks, NQ_MARK_CROSS, (NqSquare){row, column});
  return scene;
}

static char *explain_stale_flag(const NqFaultySearch *faulty, NqSquare square) {
  NqSquare setter;
  find_stale_setter(faulty, square, &setter);
  return g_strdup_printf(_("Row %d, column %d is safe, yet it is refused: the queen of row %d, "
                           "column %d has left her flags behind."),
                         square.row, square.column, setter.row, setter.column);
}

static char *make_sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  const NqFaultySearch *faulty = nq_faulty_search(state);
  const NqBacktracking *search = &faulty->search;
  const NqSquare square = nq_backtracking_square(search, state->depth);
  if (search->kind == NQ_STEP_END)
    return nq_faulty_explain_end(faulty);
  if (search->kind == NQ_STEP_LIFT)
    return g_strdup_printf(_("Bug: back in row %d, the queen should come off column %d. But her "
                             "three flags stay set."),
                           square.row, square.column);
  if (search->kind == NQ_STEP_REJECT && nq_first_attacker(search, square) < 0)
    return explain_stale_flag(faulty, square);
  if (search->kind == NQ_STEP_EXHAUSTED && faulty->has_diverged && square.row > 0)
    return g_strdup_printf(_("Row %d has no columns left. The call returns to row %d."), square.row,
                           square.row - 1);
  return nq_flags_lesson.sentence(state, variant);
}

static NqTree *make_tree(const NqLessonState *state, NqTreeOptions options) {
  NqTree *tree = nq_backtracking_tree(state, options);
  tree->faulty = TRUE;
  return tree;
}

const NqLesson nq_faulty_flags_lesson = {
    .name = "flags",
    .title = N_("Flags"),
    .purpose = N_("Three arrays make each test one look"),
    .family = NQ_FAMILY_BACKTRACKING,
    .state_size = sizeof(NqFaultySearch),
    .variants = &(const NqLessonVariant){.file = "flags", .notation = NQ_FROM_ZERO},
    .variant_count = 1,
    .comments = nq_flags_comments,
    .start = nq_faulty_start,
    .advance = advance,
    .scene = make_scene,
    .sentence = make_sentence,
    .listing_tag = nq_backtracking_tag,
    .counters = nq_faulty_counters,
    .memory = nq_flags_memory,
    .edit_listing = nq_faulty_edit_listing,
    .tree = make_tree,
};
