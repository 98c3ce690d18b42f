#include "find.h"
#include "numbering.h"
#include "oracle.h"
#include "symmetry.h"

static GArray *list(const NqQuery *query, NqSearch search, guint limit) {
  return nq_search_list(query, search, limit ? limit : G_MAXUINT);
}

static void assert_same(const NqSolution *a, const NqSolution *b) {
  g_assert_cmpmem(a, sizeof *a, b, sizeof *b);
}

static void check_against_oracle(const NqQuery *query) {
  g_autoptr(GArray) expected = oracle_solutions(&query->board, query->distinct);
  const char *const kernels[] = {"scalar", "avx2", "avx512"};
  for (gsize k = 0; k < G_N_ELEMENTS(kernels); k++) {
    const NqKernel *kernel = nq_kernel_find(kernels[k], NULL);
    if (!kernel)
      continue;
    g_autoptr(GArray) found = list(query, (NqSearch){.kernel = kernel}, 0);
    g_assert_cmpmem(found->data, found->len * sizeof(NqSolution), expected->data,
                    expected->len * sizeof(NqSolution));
  }
  NqSolution completion;
  g_assert_cmpint(nq_complete(&query->board, &completion, NULL), ==,
                  expected->len ? NQ_YES : NQ_NO);
  if (expected->len == 0)
    return;
  const NqBoard completed = nq_board_from_solution(&completion);
  g_assert_true(nq_board_is_solved(&completed, NULL) &&
                nq_board_admits(&query->board, &completion));

  const guint middle = expected->len / 2;
  g_autoptr(GArray) later = list(query, (NqSearch){.from = solution_at(expected, middle)}, 0);
  g_autoptr(GArray) earlier = list(query, (NqSearch){solution_at(expected, middle), TRUE}, 0);
  g_assert_cmpuint(later->len, ==, expected->len - middle);
  g_assert_cmpuint(earlier->len, ==, middle + 1);
  for (guint i = 0; i < expected->len; i++)
    assert_same(solution_at(expected, i),
                i < middle ? solution_at(earlier, middle - i) : solution_at(later, i - middle));
}

static void test_empty_boards(void) {
  for (int size = 1; size <= 12; size++)
    for (int distinct = 0; distinct < 2; distinct++)
      check_against_oracle(&(NqQuery){{.size = size}, distinct});
}

static void test_constrained_boards(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  for (int round = 0; round < 240; round++)
    check_against_oracle(&(NqQuery){oracle_random_board(random, 1 + round % 11), round % 3 == 0});
}

static gboolean count_one(const NqSolution *solution, gpointer count) {
  ++*(guint64 *)count;
  return TRUE;
}

/* Large enough for the look-ahead, which must prune no family's first member. */
static void test_distinct_with_pruning(void) {
  guint64 count = 0;
  nq_search(&(NqQuery){{.size = 15}, TRUE}, &(NqSearch){.visit = count_one, .data = &count});
  g_assert_cmpuint(count, ==, published_count(15, TRUE));
}

static void test_both_ends_of_large_boards(void) {
  const NqSolution first_of_20 = {
      20, {0, 2, 4, 1, 3, 12, 14, 11, 17, 19, 16, 8, 15, 18, 7, 9, 6, 13, 5, 10}};
  for (int size = 20; size <= NQ_MAX_SIZE; size++) {
    const NqQuery all = {{.size = size}, FALSE};
    g_autoptr(GArray) first = list(&all, (NqSearch){0}, 1);
    g_autoptr(GArray) last = list(&all, (NqSearch){.backward = TRUE}, 1);
    const NqSolution mirrored = nq_solution_image(solution_at(last, 0), NQ_FLIP_LEFT_RIGHT);
    assert_same(&mirrored, solution_at(first, 0));
    if (size == 20)
      assert_same(solution_at(first, 0), &first_of_20);
    g_autoptr(GArray) last_family =
        list(&(NqQuery){all.board, TRUE}, (NqSearch){.backward = TRUE}, 1);
    g_assert_cmpint(solution_at(last_family, 0)->columns[0], ==, size / 2 - 1);
  }
}

static void check_numbering(const NqQuery *query, guint listed, GRand *random) {
  g_autoptr(GArray) expected = list(query, (NqSearch){0}, listed);
  g_autoptr(NqNumbering) numbering = nq_numbering_new(query, NULL, 0);
  NqSolution solution;
  for (guint round = 0; round < MIN(expected->len, 12); round++) {
    const guint index =
        round == 1 ? expected->len - 1 : (guint)g_rand_int_range(random, 0, (int)expected->len);
    g_assert_cmpint(nq_numbering_solution(numbering, index + 1, &solution, NULL), ==, NQ_YES);
    assert_same(&solution, solution_at(expected, index));
    g_assert_cmpuint(nq_numbering_number(numbering, &solution, NULL), ==, index + 1);
  }
  if (!listed)
    g_assert_cmpint(nq_numbering_solution(numbering, expected->len + 1, &solution, NULL), ==,
                    NQ_NO);
}

static void test_numbering_round_trips(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  for (int size = 1; size <= 13; size++) {
    for (int distinct = 0; distinct < 2; distinct++) {
      check_numbering(&(NqQuery){{.size = size}, distinct}, 0, random);
      check_numbering(&(NqQuery){oracle_random_board(random, size), distinct}, 0, random);
    }
  }
  check_numbering(&(NqQuery){{.size = 14, .queens.rows = {[0] = 64}}, FALSE}, 0, random);
  check_numbering(&(NqQuery){{.size = 21}, FALSE}, 6000, random);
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

static void test_find(void) {
  for (int size = 1; size <= 300; size++) {
    g_autofree gint32 *constructed = nq_find_constructed(size);
    g_autofree gint32 *random = nq_find_random(size, &(NqRandom){(guint64)size});
    assert_solves(constructed, size);
    assert_solves(random, size);
  }
}

static void test_stopping(void) {
  NqWatch watch = {.stopped = TRUE};
  const NqQuery query = {{.size = 32}, FALSE};
  g_autoptr(NqNumbering) numbering = nq_numbering_new(&query, NULL, 0);
  NqSolution solution;
  g_assert_cmpint(nq_numbering_solution(numbering, 1000000000, &solution, &watch), ==, NQ_UNKNOWN);
  g_assert_false(nq_search(&query, &(NqSearch){.watch = &watch}));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/search/empty", test_empty_boards);
  g_test_add_func("/search/constrained", test_constrained_boards);
  g_test_add_func("/search/distinct-pruning", test_distinct_with_pruning);
  g_test_add_func("/search/large", test_both_ends_of_large_boards);
  g_test_add_func("/search/numbering", test_numbering_round_trips);
  g_test_add_func("/search/find", test_find);
  g_test_add_func("/search/stopping", test_stopping);
  return g_test_run();
}
