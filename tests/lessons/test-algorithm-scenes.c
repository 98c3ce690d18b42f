/* The flags, masks, numbers and plots that an algorithm shows must be true of its board. */
#include "lesson-helpers.h"
#include "lessons/local-search/local-search.h"
#include "oracle.h"

static gboolean is_attacked(const NqBoard *board, NqSquare square) {
  for (int row = 0; row < board->size; row++)
    NQ_FOR_EACH_BIT (column, board->queens.rows[row])
      if (row != square.row && oracle_attack((NqSquare){row, column}, square))
        return TRUE;
  return FALSE;
}

static int attacking_pairs(const NqBoard *board) {
  int pairs = 0;
  for (int a = 0; a < board->size; a++)
    for (int b = 0; b < a; b++)
      pairs += oracle_attack((NqSquare){a, nq_lowest_bit(board->queens.rows[a])},
                             (NqSquare){b, nq_lowest_bit(board->queens.rows[b])});
  return pairs;
}

static void test_flags_are_those_of_the_queens_on_the_board(void) {
  const int size = 6;
  g_autoptr(NqLessonState) state = nq_lesson_start(named("flags"), size);
  while (nq_lesson_advance(state)) {
    g_autoptr(NqScene) scene = state->lesson->scene(state);
    const NqStrip *strips = nq_marks_diagram(&scene->marks)->strips;
    guint64 expected[3] = {0};
    for (guint i = 0; i < scene->position->queens->len; i++) {
      const NqSquare queen = nq_square_at(scene->position->queens, i);
      expected[0] |= nq_bit(queen.column);
      expected[1] |= nq_bit(queen.row + queen.column);
      expected[2] |= nq_bit(queen.row - queen.column + size - 1);
    }
    for (int i = 0; i < 3; i++)
      g_assert_cmphex(strips[i].set, ==, expected[i]);
    const NqSquare tested = scene->marks.ghost_square;
    if (scene->marks.ghost == NQ_GHOST_REJECTED)
      g_assert_true(strips[1].framed == tested.row + tested.column &&
                    oracle_attack(scene->marks.attacker, tested));
  }
}

static void test_masks_are_the_attacked_columns_of_the_row(void) {
  g_autoptr(NqLessonState) state = nq_lesson_start(named("bitmask"), 6);
  while (nq_lesson_advance(state)) {
    g_autoptr(NqScene) scene = state->lesson->scene(state);
    const NqStrip *strips = nq_marks_diagram(&scene->marks)->strips;
    const NqBoard board = board_at(state);
    const guint32 attacked = (guint32)(strips[0].set | strips[1].set | strips[2].set);
    for (int column = 0; column < state->size && state->depth < state->size; column++)
      g_assert_cmpint(nq_has_bit(attacked, column), ==,
                      is_attacked(&board, (NqSquare){state->depth, column}));
  }
}

static void test_a_queen_strikes_out_just_what_was_free(void) {
  g_autoptr(NqLessonState) state = nq_lesson_start(named("mrv"), 6);
  for (NqBoard before = board_at(state); nq_lesson_advance(state); before = board_at(state)) {
    g_autoptr(NqScene) scene = state->lesson->scene(state);
    const NqBoard after = board_at(state);
    for (int i = 0; i < state->size * state->size; i++) {
      const NqSquare square = {i / state->size, i % state->size};
      const gboolean is_open = !before.queens.rows[square.row] && !after.queens.rows[square.row];
      const int change = is_open ? is_attacked(&after, square) - is_attacked(&before, square) : 0;
      g_assert_cmpint(nq_marks_has(&scene->marks, NQ_MARK_RULED_OUT, square), ==, change > 0);
      g_assert_cmpint(nq_marks_has(&scene->marks, NQ_MARK_LIT, square), ==, change < 0);
    }
  }
}

static void check_figures(const NqLessonState *state) {
  g_autoptr(NqScene) scene = state->lesson->scene(state);
  for (int i = 0; i < state->size * state->size; i++) {
    const NqSquare square = {i / state->size, i % state->size};
    NqBoard moved = board_at(state);
    const gboolean has_queen = nq_squares_has(&moved.queens, square);
    moved.queens.rows[square.row] = nq_bit(square.column);
    g_assert_cmpint(nq_marks_number_at(&scene->marks, square, state->size), ==,
                    has_queen ? NQ_NO_NUMBER : attacking_pairs(&moved));
  }
}

static void test_each_square_says_what_its_move_would_leave(void) {
  for (guint32 seed = 0; seed < 5; seed++) {
    g_autoptr(NqLessonState) state =
        nq_lesson_start_from(named("sideways"), 9, (NqStartOptions){.seed = seed});
    do
      check_figures(state);
    while (nq_lesson_advance(state) && nq_local_search(state)->pairs > 0);
  }
}

static void test_the_plot_holds_the_pairs_of_each_sampled_turn(void) {
  g_autoptr(GArray) history = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(NqLessonState) state = nq_lesson_start(named("annealing"), 12);
  do {
    const NqBoard board = board_at(state);
    const int pairs = attacking_pairs(&board);
    const NqCurves *curves = &nq_local_search(state)->curves;
    g_array_append_val(history, pairs);
    g_assert_cmpint(curves->pairs[curves->count - 1], ==, pairs);
    for (guint i = 0; i + 1 < curves->count; i++)
      g_assert_cmpint(curves->pairs[i], ==,
                      g_array_index(history, int, (gsize)i * curves->spacing));
  } while (nq_lesson_advance(state));
  g_assert_cmpuint(nq_local_search(state)->curves.spacing, >, 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scenes/flags-are-those-of-the-queens-on-the-board",
                  test_flags_are_those_of_the_queens_on_the_board);
  g_test_add_func("/scenes/masks-are-the-attacked-columns-of-the-row",
                  test_masks_are_the_attacked_columns_of_the_row);
  g_test_add_func("/scenes/a-queen-strikes-out-just-what-was-free",
                  test_a_queen_strikes_out_just_what_was_free);
  g_test_add_func("/scenes/each-square-says-what-its-move-would-leave",
                  test_each_square_says_what_its_move_would_leave);
  g_test_add_func("/scenes/the-plot-holds-the-pairs-of-each-sampled-turn",
                  test_the_plot_holds_the_pairs_of_each_sampled_turn);
  return g_test_run();
}
