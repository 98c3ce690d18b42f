#include "oracle.h"
#include "trace.h"

static void assert_same(const NqMoment *a, const NqMoment *b) {
  g_assert_cmpmem(a, sizeof *a, b, sizeof *b);
}

static void test_counters(void) {
  g_autoptr(NqTimeline) four = nq_timeline_new(4, NULL);
  NqMoment moment = nq_timeline_seek(four, G_MAXUINT64);
  g_assert_cmpuint(moment.tests, ==, 60);
  g_assert_cmpuint(moment.placements, ==, 16);
  g_assert_cmpuint(moment.backtracks, ==, 16);

  g_autoptr(NqTimeline) eight = nq_timeline_new(8, NULL);
  moment = nq_timeline_seek(eight, nq_timeline_next_solution(eight, 0));
  g_assert_cmpuint(moment.tests, ==, 876);
  g_assert_cmpuint(moment.placements, ==, 113);
  moment = nq_timeline_seek(eight, eight->last_step);
  g_assert_cmpuint(moment.tests, ==, 15720);
  g_assert_cmpuint(moment.placements, ==, 2056);
}

static void test_solutions_and_rejections(void) {
  for (int size = 1; size <= 8; size++) {
    g_autoptr(GArray) expected = oracle_solutions(&(NqBoard){.size = size}, FALSE);
    NqMoment moment = nq_moment_start(size);
    while (nq_moment_advance(&moment)) {
      const NqBoard board = nq_moment_board(&moment);
      g_assert_true(nq_board_is_peaceful(&board));
      if (moment.kind == NQ_STEP_SOLUTION)
        g_assert_true(nq_board_admits(&board, solution_at(expected, moment.solutions - 1)));
      if (moment.kind == NQ_STEP_REJECT)
        g_assert_true(
            oracle_attack((NqSquare){moment.row, moment.calls[moment.row].column},
                          (NqSquare){moment.attacker, moment.calls[moment.attacker].column}));
    }
    g_assert_cmpuint(moment.solutions, ==, expected->len);
  }
}

static void check_jumps(const NqTimeline *timeline, const NqMoment *moment) {
  NqMoment later = *moment;
  while (later.row >= moment->row && nq_moment_advance(&later))
    continue;
  g_assert_cmpuint(nq_timeline_after_call(timeline, moment), ==, later.step);

  later = *moment;
  while (nq_moment_advance(&later) && later.kind != NQ_STEP_SOLUTION)
    continue;
  g_assert_cmpuint(nq_timeline_next_solution(timeline, moment->step), ==, later.step);
  if (moment->kind == NQ_STEP_SOLUTION)
    g_assert_cmpuint(nq_timeline_previous_solution(timeline, later.step), ==, moment->step);
}

static void test_stepping_and_seeking_agree(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  for (int size = 1; size <= 10; size++) {
    g_autoptr(NqTimeline) timeline = nq_timeline_new(size, NULL);
    NqMoment before = nq_moment_start(size);
    for (NqMoment moment = before; nq_moment_advance(&moment); before = moment) {
      if (g_rand_int_range(random, 0, (int)timeline->last_step) > 200 && moment.row > 1)
        continue;
      const NqMoment sought = nq_timeline_seek(timeline, moment.step);
      const NqMoment back = nq_timeline_seek(timeline, moment.step - 1);
      assert_same(&sought, &moment);
      assert_same(&back, &before);
      check_jumps(timeline, &moment);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/trace/counters", test_counters);
  g_test_add_func("/trace/solutions", test_solutions_and_rejections);
  g_test_add_func("/trace/seek", test_stepping_and_seeking_agree);
  return g_test_run();
}
