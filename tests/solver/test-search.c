#include "board/symmetry.h"
#include "oracle.h"
#include "solver/find.h"
#include "solver/list/landmarks.h"
#include "solver/numbering.h"

static const guint ALL = G_MAXUINT;

static void assert_same(const NqSolution *a, const NqSolution *b) {
  g_assert_cmpmem(a, sizeof *a, b, sizeof *b);
}

static void check_every_kernel_lists(const NqQuery *query, const GArray *expected) {
  const char *const kernels[] = {"scalar", "avx2", "avx512", "neon"};
  for (gsize k = 0; k < G_N_ELEMENTS(kernels); k++) {
    const NqKernel *kernel = nq_kernel_find(kernels[k], NULL);
    if (!kernel)
      continue;
    g_autoptr(GArray) found = nq_search_list(query, (NqSearch){.kernel = kernel}, ALL);
    g_assert_cmpmem(found->data, found->len * sizeof(NqSolution), expected->data,
                    expected->len * sizeof(NqSolution));
  }
}

static void check_completion(const NqQuery *query, const GArray *expected) {
  NqSolution completion;
  g_assert_cmpint(nq_small_completion_find(&query->board, &completion, NULL), ==,
                  expected->len ? NQ_YES : NQ_NO);
  if (expected->len == 0)
    return;
  const NqBoard completed = nq_board_from_solution(&completion);
  g_assert_true(nq_board_is_solved(&completed, NULL) &&
                nq_board_admits(&query->board, &completion));
}

static void check_both_ways_from_the_middle(const NqQuery *query, const GArray *expected) {
  if (expected->len == 0)
    return;
  const guint middle = expected->len / 2;
  g_autoptr(GArray) later =
      nq_search_list(query, (NqSearch){.from = solution_at(expected, middle)}, ALL);
  g_autoptr(GArray) earlier = nq_search_list(
      query, (NqSearch){.from = solution_at(expected, middle), .backward = TRUE}, ALL);
  g_assert_cmpuint(later->len, ==, expected->len - middle);
  g_assert_cmpuint(earlier->len, ==, middle + 1);
  for (guint i = 0; i < expected->len; i++)
    assert_same(solution_at(expected, i),
                i < middle ? solution_at(earlier, middle - i) : solution_at(later, i - middle));
}

/* The oracle is the slow part, so one list of its making serves all three checks. */
static void check_query(NqQuery query) {
  g_autoptr(GArray) expected = oracle_solutions(&query.board, query.distinct);
  check_every_kernel_lists(&query, expected);
  check_completion(&query, expected);
  check_both_ways_from_the_middle(&query, expected);
}

static void test_empty_boards_agree_with_the_oracle(void) {
  for (int size = 1; size <= 12; size++)
    for (int distinct = 0; distinct < 2; distinct++)
      check_query((NqQuery){.board.size = size, .distinct = distinct});
}

static void test_pinned_boards_agree_with_the_oracle(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  for (int round = 0; round < 240; round++)
    check_query((NqQuery){.board = oracle_random_board(random, 1 + round % 11),
                          .distinct = round % 3 == 0});
}

static gboolean count_one(const NqSolution *solution, gpointer data) {
  guint64 *count = data;
  *count += 1;
  return TRUE;
}

/* Large enough for the look-ahead, which must prune no family's first member. */
static void test_pruning_loses_no_family(void) {
  guint64 count = 0;
  nq_search(&(NqQuery){.board.size = 15, .distinct = TRUE},
            &(NqSearch){.visit = count_one, .data = &count});
  g_assert_cmpuint(count, ==, published_count(15, TRUE));
}

static NqSolution first_found(NqQuery query, NqSearch search) {
  g_autoptr(GArray) found = nq_search_list(&query, search, 1);
  return *solution_at(found, 0);
}

static void test_the_first_solution_of_20_is_the_known_one(void) {
  const NqSolution known = {.size = 20, .columns = {0,  2, 4,  1,  3, 12, 14, 11, 17, 19,
                                                    16, 8, 15, 18, 7, 9,  6,  13, 5,  10}};
  const NqSolution first = first_found((NqQuery){.board.size = 20}, (NqSearch){0});
  assert_same(&first, &known);
}

static void test_the_last_solution_mirrors_the_first(void) {
  for (int size = 20; size <= NQ_MAX_SIZE; size++) {
    const NqQuery all = {.board.size = size};
    const NqSolution first = first_found(all, (NqSearch){0});
    const NqSolution last = first_found(all, (NqSearch){.backward = TRUE});
    const NqSolution mirrored = nq_solution_image(&last, NQ_FLIP_LEFT_RIGHT);
    assert_same(&mirrored, &first);
  }
}

static void test_the_last_family_begins_beside_the_middle(void) {
  for (int size = 20; size <= NQ_MAX_SIZE; size++) {
    const NqQuery distinct = {.board.size = size, .distinct = TRUE};
    const NqSolution last = first_found(distinct, (NqSearch){.backward = TRUE});
    g_assert_cmpint(last.columns[0], ==, size / 2 - 1);
  }
}

static void check_numbering(const NqQuery *query, guint listed, GRand *random) {
  g_autoptr(GArray) expected = nq_search_list(query, (NqSearch){0}, listed);
  g_autoptr(NqNumbering) numbering = nq_numbering_new(query, NULL, 0);
  NqSolution solution;
  for (guint round = 0; round < MIN(expected->len, 12); round++) {
    const guint index =
        round == 1 ? expected->len - 1 : (guint)g_rand_int_range(random, 0, (int)expected->len);
    g_assert_cmpint(nq_numbering_solution(numbering, index + 1, &solution, NULL), ==, NQ_YES);
    assert_same(&solution, solution_at(expected, index));
    g_assert_cmpuint(nq_numbering_number(numbering, &solution, NULL), ==, index + 1);
  }
  if (listed == ALL)
    g_assert_cmpint(nq_numbering_solution(numbering, expected->len + 1, &solution, NULL), ==,
                    NQ_NO);
}

static void test_numbering_round_trips(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  for (int size = 1; size <= 13; size++) {
    for (int distinct = 0; distinct < 2; distinct++) {
      check_numbering(&(NqQuery){.board.size = size, .distinct = distinct}, ALL, random);
      check_numbering(&(NqQuery){.board = oracle_random_board(random, size), .distinct = distinct},
                      ALL, random);
    }
  }
  check_numbering(&(NqQuery){.board = {.size = 14, .queens.rows[0] = 64}}, ALL, random);
  check_numbering(&(NqQuery){.board.size = 21}, 6000, random);
}

/* A far number is counted from where the nearest column begins. */
static void test_numbering_is_right_where_the_top_queen_moves_on(void) {
  for (int size = 12; size <= 13; size++) {
    const NqQuery query = {.board.size = size};
    g_autoptr(GArray) all = nq_search_list(&query, (NqSearch){0}, ALL);
    for (guint next = 1; next < all->len; next++) {
      if (solution_at(all, next)->columns[0] == solution_at(all, next - 1)->columns[0])
        continue;
      for (guint index = next - 1; index <= next; index++) {
        g_autoptr(NqNumbering) forth = nq_numbering_new(&query, NULL, 1);
        g_autoptr(NqNumbering) back = nq_numbering_new(&query, NULL, 1);
        NqSolution solution;
        g_assert_cmpint(nq_numbering_solution(forth, index + 1, &solution, NULL), ==, NQ_YES);
        assert_same(&solution, solution_at(all, index));
        g_assert_cmpuint(nq_numbering_number(back, &solution, NULL), ==, index + 1);
      }
    }
  }
}

static void test_numbering_is_right_near_both_ends(void) {
  enum { STEP = 997, NEAR = 12000 };
  const NqQuery query = {.board.size = 14};
  g_autoptr(GArray) all = nq_search_list(&query, (NqSearch){0}, ALL);
  g_autoptr(NqNumbering) numbering = nq_numbering_new(&query, NULL, 1);
  for (guint distance = 0; distance < NEAR; distance += STEP) {
    const guint indices[] = {distance, all->len - 1 - distance};
    for (gsize i = 0; i < G_N_ELEMENTS(indices); i++) {
      NqSolution solution;
      g_assert_cmpint(nq_numbering_solution(numbering, indices[i] + 1, &solution, NULL), ==,
                      NQ_YES);
      assert_same(&solution, solution_at(all, indices[i]));
      g_assert_cmpuint(nq_numbering_number(numbering, &solution, NULL), ==, indices[i] + 1);
    }
  }
}

/* From the known landmark, a whole column would have to be counted. */
static void test_a_near_jump_starts_from_the_top_after_a_far_one(void) {
  const NqQuery query = {.board.size = 16};
  NqSubtrees subtrees;
  nq_subtrees_init(&subtrees, &query.board, NULL, 1);
  NqSubtreeProgress progress = nq_subtrees_progress(1, NULL);
  guint64 in_first_column = 0;
  g_assert_true(nq_landmarks_count_before(&subtrees, 1, &progress, &in_first_column));
  g_assert_cmpint(nq_landmarks_choose(&subtrees, (double)in_first_column - 3000).landmark, ==, 1);
  g_assert_cmpint(nq_landmarks_choose(&subtrees, 3000).landmark, ==, 0);
  g_autoptr(GArray) first = nq_search_list(&query, (NqSearch){0}, 1);
  const double guess = nq_landmarks_guess_number(&subtrees, solution_at(first, 0));
  g_assert_cmpint(nq_landmarks_choose(&subtrees, guess).landmark, ==, 0);
  nq_subtrees_clear(&subtrees);
}

static void assert_solves(const gint32 *columns, int size) {
  if (size == 2 || size == 3) {
    g_assert_null(columns);
    return;
  }
  for (int row = 0; row < size; row++) {
    g_assert_true(columns[row] >= 0 && columns[row] < size);
    for (int earlier = 0; earlier < row; earlier++)
      g_assert_false(
          oracle_attack((NqSquare){row, columns[row]}, (NqSquare){earlier, columns[earlier]}));
  }
}

static void test_the_construction_solves_every_size(void) {
  for (int size = 1; size <= 300; size++) {
    g_autofree gint32 *columns = nq_find_constructed(size);
    assert_solves(columns, size);
  }
}

static void test_the_local_search_solves_every_size(void) {
  for (int size = 1; size <= 300; size++) {
    g_autofree gint32 *columns = nq_find_random(size, &(NqRandom){.state = (guint64)size});
    assert_solves(columns, size);
  }
}

static void test_a_stopped_watch_ends_numbering(void) {
  NqWatch watch = {.stopped = TRUE};
  g_autoptr(NqNumbering) numbering = nq_numbering_new(&(NqQuery){.board.size = 32}, NULL, 0);
  NqSolution solution;
  g_assert_cmpint(nq_numbering_solution(numbering, 1000000000, &solution, &watch), ==, NQ_UNKNOWN);
}

static void test_a_stopped_watch_ends_a_search(void) {
  NqWatch watch = {.stopped = TRUE};
  g_assert_false(nq_search(&(NqQuery){.board.size = 32}, &(NqSearch){.watch = &watch}));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/search/empty-boards-agree-with-the-oracle",
                  test_empty_boards_agree_with_the_oracle);
  g_test_add_func("/search/pinned-boards-agree-with-the-oracle",
                  test_pinned_boards_agree_with_the_oracle);
  g_test_add_func("/search/pruning-loses-no-family", test_pruning_loses_no_family);
  g_test_add_func("/search/the-first-solution-of-20-is-the-known-one",
                  test_the_first_solution_of_20_is_the_known_one);
  g_test_add_func("/search/the-last-solution-mirrors-the-first",
                  test_the_last_solution_mirrors_the_first);
  g_test_add_func("/search/the-last-family-begins-beside-the-middle",
                  test_the_last_family_begins_beside_the_middle);
  g_test_add_func("/search/numbering-round-trips", test_numbering_round_trips);
  g_test_add_func("/search/the-construction-solves-every-size",
                  test_the_construction_solves_every_size);
  g_test_add_func("/search/the-local-search-solves-every-size",
                  test_the_local_search_solves_every_size);
  g_test_add_func("/search/a-stopped-watch-ends-numbering", test_a_stopped_watch_ends_numbering);
  g_test_add_func("/search/a-stopped-watch-ends-a-search", test_a_stopped_watch_ends_a_search);
  g_test_add_func("/search/numbering-is-right-near-both-ends",
                  test_numbering_is_right_near_both_ends);
  g_test_add_func("/search/a-near-jump-starts-from-the-top-after-a-far-one",
                  test_a_near_jump_starts_from_the_top_after_a_far_one);
  g_test_add_func("/search/numbering-is-right-where-the-top-queen-moves-on",
                  test_numbering_is_right_where_the_top_queen_moves_on);
  return g_test_run();
}
