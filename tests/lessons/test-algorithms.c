/* Each algorithm against the oracle, its picture, and the published figures. */
#include "lessons/annealing/annealing.h"
#include "lessons/comparison.h"
#include "oracle.h"
#include "runs.h"
#include "shell.h"

#include <math.h>

static const NqLesson *named(const char *name) {
  return nq_lesson_named(name, NULL);
}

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

static int compare_solutions(gconstpointer a, gconstpointer b) {
  return nq_solution_compare(a, b);
}

static gboolean chooses_its_rows(const NqLessonState *state) {
  if (!state->lesson->tree)
    return FALSE;
  g_autoptr(NqTree) tree = state->lesson->tree(state, (NqTreeOptions){0});
  return tree->rows_vary;
}

static void assert_finds_every_solution(const NqLesson *lesson, int size) {
  g_autoptr(GArray) expected = oracle_solutions(&(NqBoard){.size = size}, FALSE);
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(NqSolution));
  g_autoptr(NqLessonState) state = nq_lesson_start(lesson, size);
  while (nq_lesson_advance(state)) {
    if (state->event != NQ_EVENT_SOLUTION)
      continue;
    const NqBoard board = board_at(state);
    NqSolution solution;
    g_assert_true(nq_board_is_solved(&board, &solution));
    g_array_append_val(found, solution);
  }
  if (chooses_its_rows(state))
    g_array_sort(found, compare_solutions);
  g_assert_cmpmem(found->data, found->len * sizeof(NqSolution), expected->data,
                  expected->len * sizeof(NqSolution));
}

static void test_backtracking_finds_every_solution_once(void) {
  for (const NqLesson *const *lesson = nq_lessons(); *lesson; lesson++)
    for (int size = 1; size <= 8 && !nq_lesson_is_random(*lesson); size++)
      assert_finds_every_solution(*lesson, size);
}

static const NqTally *tally_of(const NqTally *tallies, const char *name) {
  int index = 0;
  while (nq_lessons()[index] != named(name))
    index++;
  return &tallies[index];
}

static void test_placements_to_the_first_solution_of_8(void) {
  NqTally tallies[NQ_LESSONS];
  nq_compare_at_size(8, (NqTrial){.runs = 1}, tallies, NULL);
  g_assert_cmpuint(tally_of(tallies, "textbook")->steps_when_solved, ==, 113);
  g_assert_cmpuint(tally_of(tallies, "flags")->steps_when_solved, ==, 113);
  g_assert_cmpuint(tally_of(tallies, "bitmask")->steps_when_solved, ==, 113);
  g_assert_cmpuint(tally_of(tallies, "forward-checking")->steps_when_solved, ==, 88);
  g_assert_cmpuint(tally_of(tallies, "mrv")->steps_when_solved, ==, 75);
}

/* Artificial Intelligence: A Modern Approach, on hill climbing from random starts. */
static void test_local_searches_match_russell_and_norvig(void) {
  const guint runs = 3000;
  NqTally tallies[NQ_LESSONS];
  nq_compare_at_size(8, (NqTrial){.runs = runs}, tallies, NULL);
  const NqTally *climbing = tally_of(tallies, "hill-climbing");
  g_assert_cmpfloat_with_epsilon((double)climbing->solved / runs, 0.14, 0.02);
  g_assert_cmpfloat_with_epsilon((double)climbing->steps_when_solved / climbing->solved, 4, 0.3);
  g_assert_cmpfloat_with_epsilon((double)climbing->steps_when_stuck / climbing->stuck, 3, 0.3);
  g_assert_cmpfloat_with_epsilon((double)tally_of(tallies, "sideways")->solved / runs, 0.94, 0.02);
  g_assert_cmpfloat((double)tally_of(tallies, "min-conflicts")->solved / runs, >=, 0.9);
  g_assert_cmpfloat((double)tally_of(tallies, "annealing")->solved / runs, >=, 0.9);
}

static void test_a_long_run_is_cut_off_and_a_hopeless_one_stuck(void) {
  g_autoptr(NqLessonState) long_run = nq_lesson_start(named("bitmask"), 30);
  nq_run_to_placement(long_run, G_MAXUINT32);
  g_assert_cmpint(nq_outcome(long_run), ==, NQ_CUT_OFF);
  NqTally tallies[NQ_LESSONS];
  nq_compare_at_size(3, (NqTrial){.runs = 2}, tallies, NULL);
  for (int i = 0; i < NQ_LESSONS; i++)
    g_assert_cmpuint(tallies[i].stuck, ==, tallies[i].runs);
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
    g_assert_cmpint(nq_marks_figure_at(&scene->marks, square, state->size), ==,
                    has_queen ? NQ_NO_FIGURE : attacking_pairs(&moved));
  }
}

static void test_each_square_says_what_its_move_would_leave(void) {
  for (guint32 seed = 0; seed < 5; seed++) {
    g_autoptr(NqLessonState) state =
        nq_lesson_start_from(named("sideways"), 9, (NqStart){.seed = seed});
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

static void test_no_chance_hangs_on_the_last_digit_of_exp(void) {
  double temperature = NQ_FIRST_TEMPERATURE;
  while (temperature >= NQ_LAST_TEMPERATURE) {
    for (int worse_by = 1; worse_by < NQ_MAX_SIZE; worse_by++) {
      const double chance = nq_annealing_thousandths(worse_by, temperature);
      g_assert_cmpfloat(fabs(chance - MAX(round(chance), 1)), >, 1e-6);
    }
    temperature *= NQ_COOLING;
  }
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/algorithms/backtracking-finds-every-solution-once",
                  test_backtracking_finds_every_solution_once);
  g_test_add_func("/algorithms/placements-to-the-first-solution-of-8",
                  test_placements_to_the_first_solution_of_8);
  g_test_add_func("/algorithms/local-searches-match-russell-and-norvig",
                  test_local_searches_match_russell_and_norvig);
  g_test_add_func("/algorithms/a-long-run-is-cut-off-and-a-hopeless-one-stuck",
                  test_a_long_run_is_cut_off_and_a_hopeless_one_stuck);
  g_test_add_func("/algorithms/flags-are-those-of-the-queens-on-the-board",
                  test_flags_are_those_of_the_queens_on_the_board);
  g_test_add_func("/algorithms/masks-are-the-attacked-columns-of-the-row",
                  test_masks_are_the_attacked_columns_of_the_row);
  g_test_add_func("/algorithms/a-queen-strikes-out-just-what-was-free",
                  test_a_queen_strikes_out_just_what_was_free);
  g_test_add_func("/algorithms/each-square-says-what-its-move-would-leave",
                  test_each_square_says_what_its_move_would_leave);
  g_test_add_func("/algorithms/the-plot-holds-the-pairs-of-each-sampled-turn",
                  test_the_plot_holds_the_pairs_of_each_sampled_turn);
  g_test_add_func("/algorithms/no-chance-hangs-on-the-last-digit-of-exp",
                  test_no_chance_hangs_on_the_last_digit_of_exp);
  return shell_run_tests();
}
