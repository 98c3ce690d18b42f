/* The solutions that a half or a quarter turn leaves unchanged. */
#include "oracle.h"
#include "solver/count.h"
#include "solver/estimate.h"
#include "solver/heat.h"
#include "solver/numbering.h"

static gboolean is_unchanged(const NqSolution *solution, NqSymmetry turn) {
  const int last = solution->size - 1;
  for (int row = 0; row <= last; row++) {
    const int column = solution->columns[row];
    const gboolean has_image = turn == NQ_HALF_TURN ? solution->columns[last - row] == last - column
                                                    : solution->columns[column] == last - row;
    if (!has_image)
      return FALSE;
  }
  return TRUE;
}

static GArray *those_unchanged(const GArray *solutions, NqSymmetry turn) {
  GArray *kept = g_array_new(FALSE, FALSE, sizeof(NqSolution));
  for (guint i = 0; i < solutions->len; i++)
    if (is_unchanged(solution_at(solutions, i), turn))
      g_array_append_vals(kept, solution_at(solutions, i), 1);
  return kept;
}

static guint64 count_in_parts(const NqQuery *query, int parts) {
  guint64 sum = 0;
  for (int part = 0; part < parts; part++) {
    guint64 total = 0;
    g_assert_true(nq_count_run(&(NqCount){.query = *query, .part = part, .parts = parts}, &total,
                               NULL, NULL));
    sum += total;
  }
  return sum;
}

static void check_heat(const NqQuery *query, const GArray *expected) {
  NqHeat heat;
  NqHeat tally = {.solutions = expected->len};
  for (guint i = 0; i < expected->len; i++)
    for (int row = 0; row < query->board.size; row++)
      tally.uses[row][solution_at(expected, i)->columns[row]]++;
  g_assert_true(nq_heat(query, &heat, NULL));
  g_assert_cmpmem(&heat, sizeof heat, &tally, sizeof tally);
}

/* From every solution of the plain list, in it or not, both ways. */
static void check_starts(const NqQuery *query, const GArray *expected) {
  enum { MOST_STARTS = 100 };
  g_autoptr(GArray) starts =
      nq_search_list(&(NqQuery){.board = query->board}, (NqSearch){0}, MOST_STARTS);
  g_array_append_vals(starts, expected->data, expected->len);
  for (guint s = 0; s < starts->len; s++) {
    const NqSolution *from = solution_at(starts, s);
    guint later = 0;
    guint earlier = 0;
    for (guint i = 0; i < expected->len; i++) {
      later += nq_solution_compare(solution_at(expected, i), from) >= 0;
      earlier += nq_solution_compare(solution_at(expected, i), from) <= 0;
    }
    g_autoptr(GArray) onward = nq_search_list(query, (NqSearch){.from = from}, G_MAXUINT);
    g_autoptr(GArray) back =
        nq_search_list(query, (NqSearch){.from = from, .backward = TRUE}, G_MAXUINT);
    g_assert_cmpuint(onward->len, ==, later);
    g_assert_cmpuint(back->len, ==, earlier);
    if (earlier > 0)
      g_assert_cmpint(nq_solution_compare(solution_at(back, 0), solution_at(expected, earlier - 1)),
                      ==, 0);
  }
}

/* `all` is the oracle's list for the query without its turn. */
static guint check_query(const NqQuery *query, const GArray *all) {
  g_autoptr(GArray) expected = those_unchanged(all, query->turn);
  g_autoptr(GArray) found = nq_search_list(query, (NqSearch){0}, G_MAXUINT);
  g_assert_cmpmem(found->data, found->len * sizeof(NqSolution), expected->data,
                  expected->len * sizeof(NqSolution));
  g_assert_cmpuint(count_in_parts(query, 1), ==, expected->len);
  g_assert_cmpuint(count_in_parts(query, 3), ==, expected->len);
  check_heat(query, expected);
  check_starts(query, expected);
  g_autoptr(NqNumbering) numbering = nq_numbering_new(query, NULL, 0);
  for (guint i = 0; i < expected->len; i++) {
    NqSolution solution;
    g_assert_true(nq_query_holds(query, solution_at(expected, i)));
    g_assert_cmpint(nq_numbering_solution(numbering, i + 1, &solution, NULL), ==, NQ_YES);
    g_assert_cmpint(nq_solution_compare(&solution, solution_at(expected, i)), ==, 0);
    g_assert_cmpuint(nq_numbering_number(numbering, &solution, NULL), ==, i + 1);
  }
  return expected->len;
}

static void test_empty_boards_agree_with_the_oracle(void) {
  for (int size = 1; size <= 12; size++) {
    NqQuery query = {.board.size = size, .distinct = size % 3 != 2};
    g_autoptr(GArray) all = oracle_solutions(&query.board, query.distinct);
    for (query.turn = NQ_QUARTER_TURN; query.turn <= NQ_HALF_TURN; query.turn++)
      check_query(&query, all);
  }
}

static void test_pinned_boards_agree_with_the_oracle(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  guint found = 0;
  for (int round = 0; round < 300; round++) {
    const NqQuery query = {.board = oracle_random_board(random, 4 + round % 7),
                           .turn = round % 4 ? NQ_HALF_TURN : NQ_QUARTER_TURN,
                           .distinct = round % 3 == 0};
    g_autoptr(GArray) all = oracle_solutions(&query.board, query.distinct);
    found += check_query(&query, all);
  }
  g_assert_cmpuint(found, >, 50);
}

/* OEIS A033148 and A032522. */
static void test_large_counts_are_the_published_ones(void) {
  static const struct {
    int size;
    NqSymmetry turn;
    guint64 total;
  } published[] = {{12, NQ_QUARTER_TURN, 8},      {20, NQ_QUARTER_TURN, 480},
                   {28, NQ_QUARTER_TURN, 32896},  {30, NQ_QUARTER_TURN, 0},
                   {32, NQ_QUARTER_TURN, 406784}, {16, NQ_HALF_TURN, 3000},
                   {20, NQ_HALF_TURN, 144620},    {21, NQ_HALF_TURN, 375664}};
  for (gsize i = 0; i < G_N_ELEMENTS(published); i++) {
    const NqQuery query = {.board.size = published[i].size, .turn = published[i].turn};
    g_assert_cmpuint(count_in_parts(&query, 1), ==, published[i].total);
    g_assert_cmpfloat(nq_estimate_solutions(&query), <=, 5.0 * (double)published[i].total);
    g_assert_cmpfloat(nq_estimate_solutions(&query), >=, 0.2 * (double)published[i].total);
  }
}

/* Large enough for the look-ahead. */
static void test_a_large_pinned_list_is_as_long_as_its_count(void) {
  NqQuery query = {.board = {.size = 28, .queens.rows[9] = nq_bit(4)}, .turn = NQ_QUARTER_TURN};
  query.board.blocked.rows[0] = nq_bits_below(9);
  g_autoptr(GArray) found = nq_search_list(&query, (NqSearch){0}, G_MAXUINT);
  g_assert_cmpuint(found->len, >, 0);
  g_assert_cmpuint(count_in_parts(&query, 1), ==, found->len);
}

/* Neither would end without its own way to skip dead branches. */
static void test_far_ends_and_hard_boards_are_reached(void) {
  const NqQuery distinct = {.board.size = 28, .distinct = TRUE, .turn = NQ_HALF_TURN};
  g_autoptr(GArray) last = nq_search_list(&distinct, (NqSearch){.backward = TRUE}, 1);
  g_assert_cmpint(solution_at(last, 0)->columns[0], ==, 13);

  NqQuery dark = {.board.size = NQ_MAX_SIZE, .turn = NQ_QUARTER_TURN};
  for (int row = 0; row < NQ_MAX_SIZE; row++)
    dark.board.blocked.rows[row] = row % 2 ? 0x55555555 : 0xaaaaaaaa;
  g_autoptr(GArray) none = nq_search_list(&dark, (NqSearch){0}, 1);
  g_assert_cmpuint(none->len, ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/symmetric/empty-boards-agree-with-the-oracle",
                  test_empty_boards_agree_with_the_oracle);
  g_test_add_func("/symmetric/pinned-boards-agree-with-the-oracle",
                  test_pinned_boards_agree_with_the_oracle);
  g_test_add_func("/symmetric/large-counts-are-the-published-ones",
                  test_large_counts_are_the_published_ones);
  g_test_add_func("/symmetric/a-large-pinned-list-is-as-long-as-its-count",
                  test_a_large_pinned_list_is_as_long_as_its_count);
  g_test_add_func("/symmetric/far-ends-and-hard-boards-are-reached",
                  test_far_ends_and_hard_boards_are_reached);
  return g_test_run();
}
