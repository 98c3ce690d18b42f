#include "base/failure.h"
#include "board/published.h"
#include "oracle.h"
#include "solver/count.h"
#include "solver/count/eightfold/join.h"
#include "solver/count/halves-join.h"
#include "solver/count/kernel-private.h"
#include "solver/count/outer-columns.h"
#include "solver/heat.h"

static const char *const KERNELS[] = {"scalar", "avx2", "avx512", "neon"};
static const NqMethod METHODS[] = {NQ_METHOD_BACKTRACK, NQ_METHOD_QUADRANTS};

static guint64 run(NqCount count) {
  g_autoptr(GError) error = NULL;
  guint64 total = 0;
  nq_count_run(&count, &total, NULL, &error);
  g_assert_no_error(error);
  return total;
}

/* Built with NQ_EMULATED, the AVX-512 kernels are linked with plain C in place of the instructions.
 */
static const NqKernel *find_kernel(const char *name) {
#ifdef NQ_EMULATED
  static const NqKernel emulated = {
      .count = nq_avx512_count,
      .list = nq_avx512_list,
      .pair = nq_avx512_pair,
      .pair_with_sources = nq_avx512_pair_with_sources,
      .select = nq_avx512_select,
      .join = nq_avx512_join,
      .tally = nq_avx512_tally,
  };
  if (g_str_equal(name, "avx512"))
    return &emulated;
#endif
  return nq_kernel_find(name, NULL);
}

/* NULL, with the test skipped, if it cannot run here. */
static const NqKernel *need_kernel(const char *name) {
  const NqKernel *kernel = find_kernel(name);
  if (!kernel)
    g_test_skip("this processor lacks the kernel");
  return kernel;
}

static void test_empty_boards_give_the_published_totals(gconstpointer kernel_name) {
  const NqKernel *kernel = need_kernel(kernel_name);
  if (!kernel)
    return;
  for (int size = 1; size <= 15; size++) {
    for (gsize m = 0; m < G_N_ELEMENTS(METHODS); m++) {
      for (int distinct = 0; distinct < 2; distinct++) {
        const NqCount count = {.query = {.board.size = size, .distinct = distinct},
                               .method = METHODS[m],
                               .kernel = kernel,
                               .threads = 3};
        g_assert_cmpuint(run(count), ==, published_count(size, distinct));
      }
    }
  }
}

/* The first sizes at which a join has several blocks to cut, and six bytes to a word. */
static void test_large_joins_give_the_known_sums(gconstpointer kernel_name) {
  const NqKernel *kernel = need_kernel(kernel_name);
  if (!kernel)
    return;
  NqCount count = {.method = NQ_METHOD_QUADRANTS, .kernel = kernel, .parts = 50};
  count.query.board.size = 17;
  g_assert_cmpuint(run(count), ==, 2045528);
  count.query.board.size = 18;
  g_assert_cmpuint(run(count), ==, 14713694);
}

/* Checkpoints rely on what each unit holds. Size 20 has seven bytes to a word. */
static void test_units_of_split_2_stand(gconstpointer kernel_name) {
  const NqKernel *kernel = need_kernel(kernel_name);
  if (!kernel)
    return;
  const struct {
    int size;
    guint64 end, unit, sum;
  } known[] = {
      {16, 85, 3, 408},      {17, 197, 3, 603944},  {18, 221, 3, 1296680},
      {19, 628, 3, 8500720}, {20, 3997, 3, 526384},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
    g_autoptr(NqEightfoldJoin) join = nq_eightfold_join_new(known[i].size, 0, kernel, 2, NULL);
    g_assert_cmpuint(nq_eightfold_join_end(join), ==, known[i].end);
    g_assert_cmpuint(nq_eightfold_join_count(join, 0, known[i].unit).solutions, ==, known[i].sum);
  }
}

static void test_outer_columns_match_backtracking(gconstpointer kernel_name) {
  const NqKernel *kernel = need_kernel(kernel_name);
  if (!kernel)
    return;
  for (int size = 4; size <= 14; size++) {
    guint64 expected = 0;
    for (int columns = 1; columns <= size / 2; columns++) {
      const NqQuery column = {.board = {.size = size, .queens.rows[0] = nq_bit(columns - 1)}};
      expected += run((NqCount){.query = column, .method = NQ_METHOD_BACKTRACK});
      const NqOuterColumns outer = {.size = size, .columns = columns, .kernel = kernel};
      guint64 in_them = 0;
      guint64 total = 0;
      g_assert_true(nq_outer_columns_count(&outer, &in_them, &total, NULL));
      g_assert_cmpuint(in_them, ==, expected);
      g_assert_cmpuint(total, ==, published_count(size, FALSE));
    }
  }
}

static guint64 count_by_oracle(const NqQuery *query) {
  g_autoptr(GArray) solutions = oracle_solutions(&query->board, query->distinct);
  return solutions->len;
}

static guint64 count_by_backtracking(const NqQuery *query) {
  return run((NqCount){.query = *query, .method = NQ_METHOD_BACKTRACK});
}

/* Every kernel meets the same boards, and the slow answer to each is worked out only once. */
static guint64 expected_total(const NqQuery *query, guint64 (*count)(const NqQuery *query)) {
  static GHashTable *known;
  if (!known)
    known = g_hash_table_new(g_bytes_hash, g_bytes_equal);
  g_autoptr(GBytes) key = g_bytes_new(query, sizeof *query);
  if (!g_hash_table_contains(known, key))
    g_hash_table_insert(known, g_bytes_ref(key),
                        g_memdup2(&(guint64){count(query)}, sizeof(guint64)));
  return *(const guint64 *)g_hash_table_lookup(known, key);
}

static void test_constrained_boards_match_the_oracle(gconstpointer kernel_name) {
  const NqKernel *kernel = need_kernel(kernel_name);
  if (!kernel)
    return;
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  for (int round = 0; round < 150; round++) {
    const NqQuery query = {.board = oracle_random_board(random, 1 + round % 11),
                           .distinct = round % 4 == 0};
    g_assert_cmpuint(run((NqCount){.query = query, .kernel = kernel, .threads = 2}), ==,
                     expected_total(&query, count_by_oracle));
  }
}

static void test_halves_match_the_oracle(gconstpointer kernel_name) {
  const NqKernel *kernel = need_kernel(kernel_name);
  if (!kernel)
    return;
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  guint solvable = 0;
  for (int round = 0; round < 220; round++) {
    const NqBoard board = oracle_random_board(random, 1 + round % 11);
    const guint64 expected = expected_total(&(NqQuery){.board = board}, count_by_oracle);
    /* Parts go straight to the method, where a whole count might take a shortcut. */
    NqCount count = {
        .query.board = board, .method = NQ_METHOD_HALVES, .kernel = kernel, .parts = 2};
    const guint64 first = run(count);
    count.part = 1;
    g_assert_cmpuint(first + run(count), ==, expected);
    solvable += expected > 0;
  }
  g_assert_cmpuint(solvable, >, 40);
}

/* Few pins and blocks, so that the halves are long enough to be cut. */
static NqBoard roomy_board(GRand *random, int size, int pins) {
  NqBoard board = {.size = size};
  for (int i = 0; i < pins + 3; i++) {
    const NqSquare square = {g_rand_int_range(random, 0, size), g_rand_int_range(random, 0, size)};
    const NqSquares safe = nq_board_safe(&board);
    if (nq_squares_has(&safe, square))
      nq_squares_set(i < pins ? &board.queens : &board.blocked, square, TRUE);
  }
  return board;
}

/* Compares the solutions in the first tenth of the units with those in every tenth unit. */
static double weight_of_first_units(const NqBoard *board) {
  enum { TENTH = 10 };
  NqHalvesJoin *join = nq_halves_join_new(board, FALSE, nq_kernel_or_best(NULL), 1);
  double first = 0;
  double throughout = 0;
  for (guint64 unit = 0; unit < nq_halves_join_end(join) / TENTH; unit++)
    first += (double)nq_halves_join_count(join, 0, unit);
  for (guint64 unit = 0; unit < nq_halves_join_end(join) / TENTH; unit++)
    throughout += (double)nq_halves_join_count(join, 0, unit * TENTH);
  nq_halves_join_free(join);
  return first / throughout;
}

/* The time left is judged from the first units, so they must not be the lightest. */
static void test_first_units_of_halves_are_not_light(void) {
  const NqBoard boards[] = {
      {.size = 18, .queens.rows = {[2] = 1 << 3}},
      {.size = 19, .queens.rows = {[2] = 1 << 3, [16] = 1 << 14}},
      {.size = 20, .queens.rows = {[2] = 1 << 3, [16] = 1 << 14}},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++)
    g_assert_cmpfloat(weight_of_first_units(&boards[i]), >, 0.5);
}

static void test_halves_match_backtracking(gconstpointer kernel_name) {
  const NqKernel *kernel = need_kernel(kernel_name);
  if (!kernel)
    return;
  g_autoptr(GRand) random = g_rand_new_with_seed(9);
  const struct {
    int size, pins;
  } boards[] = {{14, 0}, {15, 0}, {16, 1}, {17, 2}, {18, 4}, {19, 5}, {20, 7}, {21, 8}, {22, 9}};
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    const NqBoard board = roomy_board(random, boards[i].size, boards[i].pins);
    NqCount count = {
        .query.board = board, .method = NQ_METHOD_HALVES, .kernel = kernel, .parts = 2};
    const guint64 first = run(count);
    count.part = 1;
    const guint64 expected = expected_total(&(NqQuery){.board = board}, count_by_backtracking);
    g_assert_cmpuint(expected, >, 0);
    g_assert_cmpuint(first + run(count), ==, expected);
  }
}

static gboolean add_to_heat(const NqSolution *solution, gpointer data) {
  NqHeat *heat = data;
  heat->solutions++;
  for (int row = 0; row < solution->size; row++)
    heat->uses[row][solution->columns[row]]++;
  return TRUE;
}

/* Even and odd sizes, with both flips, with either, and with none. */
static void test_joined_heat_matches_the_list(gconstpointer kernel_name) {
  const NqKernel *kernel = need_kernel(kernel_name);
  if (!kernel)
    return;
  const NqBoard boards[] = {
      {.size = 14},
      {.size = 15, .blocked.rows[7] = 1 << 7},
      {.size = 14, .blocked.rows = {[2] = 1 << 3, [11] = 1 << 3}},
      {.size = 15, .blocked.rows[4] = 1 << 7},
      {.size = 15, .queens.rows[7] = 1 << 2},
      {.size = 16, .queens.rows[3] = 1 << 12, .blocked.rows[9] = 6},
  };
  static NqHeat expected[G_N_ELEMENTS(boards)]; /* listed once, for all the kernels */
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    const NqQuery query = {.board = boards[i]};
    g_assert_true(nq_halves_tally_pays(&query));
    if (expected[i].solutions == 0)
      nq_search(&query, &(NqSearch){.visit = add_to_heat, .data = &expected[i]});
    NqHeat heat;
    g_assert_true(nq_heat_on(&query, kernel, 2, &heat, NULL));
    g_assert_cmpmem(&heat, sizeof heat, &expected[i], sizeof expected[i]);
  }
}

static void test_parts_add_up(void) {
  const NqCount counts[] = {
      {.query.board.size = 13, .method = NQ_METHOD_BACKTRACK},
      {.query.board.size = 13, .method = NQ_METHOD_QUADRANTS},
      {.query.board.size = 14, .method = NQ_METHOD_QUADRANTS},
      {.query = {.board.size = 12, .distinct = TRUE}},
      {.query = {.board.size = 4, .distinct = TRUE}},
      {.query.board = {.size = 13, .blocked.rows = {1, 6}}},
      {.query.board = {.size = 13, .blocked.rows = {1, 6}}, .method = NQ_METHOD_HALVES},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
    NqCount part = counts[i];
    part.parts = 7;
    guint64 sum = 0;
    for (part.part = 0; part.part < part.parts; part.part++) {
      part.kernel = nq_kernel_find(KERNELS[part.part % G_N_ELEMENTS(KERNELS)], NULL);
      part.threads = 1 + part.part % 4;
      sum += run(part);
    }
    g_assert_cmpuint(sum, ==, run(counts[i]));
  }
}

/* Parts that were counted with one release must add up with those from the next. */
static void test_split_version_1_stands(void) {
  const struct {
    NqBoard board;
    NqMethod method;
    int part, parts;
    guint64 sum;
  } parts[] = {
      {.board.size = 14, .method = NQ_METHOD_BACKTRACK, .part = 1, .parts = 3, .sum = 120380},
      {.board.size = 15, .method = NQ_METHOD_BACKTRACK, .part = 1, .parts = 3, .sum = 724096},
      {.board.size = 19, .method = NQ_METHOD_BACKTRACK, .part = 6, .parts = 1000, .sum = 6383136},
      {.board = {.size = 17, .queens.rows[13] = 2}, .part = 1, .parts = 30, .sum = 164008},
      {.board.size = 14, .method = NQ_METHOD_QUADRANTS, .part = 1, .parts = 3, .sum = 111170},
      {.board.size = 15, .method = NQ_METHOD_QUADRANTS, .part = 1, .parts = 3, .sum = 771706},
      {.board.size = 16, .method = NQ_METHOD_QUADRANTS, .part = 0, .parts = 50, .sum = 242562},
      {.board = {.size = 16, .blocked.rows[0] = 1},
       .method = NQ_METHOD_HALVES,
       .part = 1,
       .parts = 3,
       .sum = 5107142},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
    const NqCount count = {.query.board = parts[i].board,
                           .method = parts[i].method,
                           .part = parts[i].part,
                           .parts = parts[i].parts};
    g_assert_cmpuint(run(count), ==, parts[i].sum);
  }
}

/* Stops the watch once the count has moved on, however fast or slow the machine is. */
static gpointer stop_after_progress(gpointer data) {
  NqWatch *watch = data;
  while (nq_watch_progress(watch) == 0 && !nq_watch_stopped(watch))
    g_thread_yield();
  nq_watch_stop(watch);
  return NULL;
}

static void check_stop_and_resume(NqMethod method, int size) {
  NqCount count = {.query.board.size = size,
                   .method = method,
                   .kernel = nq_kernel_find("scalar", NULL),
                   .threads = 2};
  guint64 total = 0;
  int stops_midway = 0;
  for (gboolean done = FALSE; !done;) {
    NqWatch watch = {0};
    GThread *stopper = g_thread_new("stopper", stop_after_progress, &watch);
    done = nq_count_run(&count, &total, stops_midway < 3 ? &watch : NULL, NULL);
    nq_watch_stop(&watch);
    g_thread_join(stopper);
    if (!done && count.state.sum > 0 && count.state.sum < published_count(size, FALSE))
      stops_midway++;
  }
  g_assert_cmpint(stops_midway, >, 0);
  g_assert_cmpuint(total, ==, published_count(size, FALSE));
}

static void test_backtracking_resumes_after_a_stop(void) {
  check_stop_and_resume(NQ_METHOD_BACKTRACK, 15);
}

static void test_quadrants_resume_after_a_stop(void) {
  check_stop_and_resume(NQ_METHOD_QUADRANTS, 16);
}

static void test_halves_resume_after_a_stop(void) {
  check_stop_and_resume(NQ_METHOD_HALVES, 15);
}

static void test_only_a_whole_count_turns_to_halves(void) {
  const NqCount whole = {.query.board = {.size = 18, .blocked.rows[0] = 1}};
  NqCount count = whole;
  g_assert_true(nq_count_settle_method(&count, NULL));
  g_assert_cmpint(count.method, ==, NQ_METHOD_HALVES);
  count = whole;
  count.parts = 2;
  g_assert_true(nq_count_settle_method(&count, NULL));
  g_assert_cmpint(count.method, ==, NQ_METHOD_BACKTRACK);
}

static void test_only_a_whole_count_takes_the_newest_split(void) {
  NqCount whole = {.query.board.size = 16};
  NqCount part = {.query.board.size = 16, .parts = 2};
  g_assert_true(nq_count_settle_method(&whole, NULL) && nq_count_settle_method(&part, NULL));
  g_assert_cmpint(whole.split_version, ==, 2);
  g_assert_cmpint(part.split_version, ==, 1);
}

static void test_overflow_is_an_error(void) {
  g_autoptr(GError) error = NULL;
  NqCount count = {.query.board.size = 8, .state.sum = G_MAXUINT64 - 91};
  guint64 total = 0;
  g_assert_false(nq_count_run(&count, &total, NULL, &error));
  g_assert_error(error, NQ_ERROR, NQ_ERROR_LIMIT);
}

static void test_heat_matches_the_oracle(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  for (int round = 0; round < 44; round++) {
    const int size = 1 + round % 11;
    NqQuery query = {.board.size = size, .distinct = round % 2};
    if (round >= 22)
      query.board = oracle_random_board(random, size);
    g_autoptr(GArray) solutions = oracle_solutions(&query.board, query.distinct);
    NqHeat expected = {.solutions = solutions->len};
    for (guint i = 0; i < solutions->len; i++)
      for (int row = 0; row < size; row++)
        expected.uses[row][solution_at(solutions, i)->columns[row]]++;
    NqHeat heat;
    g_assert_true(nq_heat(&query, &heat, NULL));
    g_assert_cmpmem(&heat, sizeof heat, &expected, sizeof expected);
  }
}

static void test_the_published_table_is_right(void) {
  guint64 total = 0;
  for (int size = 1; size <= 20; size++) {
    for (int distinct = 0; distinct < 2; distinct++) {
      g_assert_true(nq_published_total(size, distinct, &total));
      g_assert_cmpuint(total, ==, published_count(size, distinct));
    }
  }
}

static void test_nothing_is_published_for_28(void) {
  guint64 total = 0;
  g_assert_false(nq_published_total(28, FALSE, &total));
}

static void add_for_each_kernel(const char *name, GTestDataFunc test) {
  for (gsize i = 0; i < G_N_ELEMENTS(KERNELS); i++) {
    g_autofree char *path = g_strdup_printf("/count/kernel/%s/%s", KERNELS[i], name);
    g_test_add_data_func(path, KERNELS[i], test);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_for_each_kernel("empty-boards", test_empty_boards_give_the_published_totals);
  add_for_each_kernel("large-joins", test_large_joins_give_the_known_sums);
  add_for_each_kernel("split-2", test_units_of_split_2_stand);
  add_for_each_kernel("outer-columns", test_outer_columns_match_backtracking);
  add_for_each_kernel("constrained-boards", test_constrained_boards_match_the_oracle);
  add_for_each_kernel("halves", test_halves_match_the_oracle);
  add_for_each_kernel("large-halves", test_halves_match_backtracking);
  add_for_each_kernel("joined-heat", test_joined_heat_matches_the_list);
  g_test_add_func("/count/first-units-of-halves-are-not-light",
                  test_first_units_of_halves_are_not_light);
  g_test_add_func("/count/parts-add-up", test_parts_add_up);
  g_test_add_func("/count/split-version-1-stands", test_split_version_1_stands);
  g_test_add_func("/count/backtracking-resumes-after-a-stop",
                  test_backtracking_resumes_after_a_stop);
  g_test_add_func("/count/quadrants-resume-after-a-stop", test_quadrants_resume_after_a_stop);
  g_test_add_func("/count/overflow-is-an-error", test_overflow_is_an_error);
  g_test_add_func("/count/heat-matches-the-oracle", test_heat_matches_the_oracle);
  g_test_add_func("/count/the-published-table-is-right", test_the_published_table_is_right);
  g_test_add_func("/count/nothing-is-published-for-28", test_nothing_is_published_for_28);
  g_test_add_func("/count/halves-resume-after-a-stop", test_halves_resume_after_a_stop);
  g_test_add_func("/count/only-a-whole-count-turns-to-halves",
                  test_only_a_whole_count_turns_to_halves);
  g_test_add_func("/count/only-a-whole-count-takes-the-newest-split",
                  test_only_a_whole_count_takes_the_newest_split);
  return g_test_run();
}
