/* What each algorithm finds and how much work that takes, against the oracle and the published
 * figures. */
#include "lesson-helpers.h"
#include "lessons/annealing/annealing.h"
#include "lessons/comparison.h"
#include "oracle.h"

#include <math.h>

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
  nq_compare_at_size(8, (NqComparisonSettings){.runs = 1}, tallies, NULL);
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
  nq_compare_at_size(8, (NqComparisonSettings){.runs = runs}, tallies, NULL);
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
  nq_compare_at_size(3, (NqComparisonSettings){.runs = 2}, tallies, NULL);
  for (int i = 0; i < NQ_LESSONS; i++)
    g_assert_cmpuint(tallies[i].stuck, ==, tallies[i].runs);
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
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/algorithms/backtracking-finds-every-solution-once",
                  test_backtracking_finds_every_solution_once);
  g_test_add_func("/algorithms/placements-to-the-first-solution-of-8",
                  test_placements_to_the_first_solution_of_8);
  g_test_add_func("/algorithms/local-searches-match-russell-and-norvig",
                  test_local_searches_match_russell_and_norvig);
  g_test_add_func("/algorithms/a-long-run-is-cut-off-and-a-hopeless-one-stuck",
                  test_a_long_run_is_cut_off_and_a_hopeless_one_stuck);
  g_test_add_func("/algorithms/no-chance-hangs-on-the-last-digit-of-exp",
                  test_no_chance_hangs_on_the_last_digit_of_exp);
  return g_test_run();
}
