#include "made-boards.h"
#include "oracle.h"
#include "solver/completion/beam-search.h"
#include "solver/completion/beliefs.h"
#include "solver/count.h"
#include "solver/find.h"

#include <math.h>

static const char *const KERNELS[] = {"scalar", "avx2", "avx512", "neon"};

static void assert_completes(const NqPosition *board, const gint32 *columns) {
  for (int row = 0; row < board->size; row++) {
    g_assert_true(columns[row] >= 0 && columns[row] < board->size);
    for (int above = 0; above < row; above++)
      g_assert_false(
          oracle_attack((NqSquare){row, columns[row]}, (NqSquare){above, columns[above]}));
  }
  for (guint i = 0; i < board->queens->len; i++)
    g_assert_cmpint(columns[nq_square_at(board->queens, i).row], ==,
                    nq_square_at(board->queens, i).column);
  for (guint i = 0; i < board->blocked->len; i++)
    g_assert_cmpint(columns[nq_square_at(board->blocked, i).row], !=,
                    nq_square_at(board->blocked, i).column);
}

/* Every kernel, on its own number of threads, must give the very same answer. */
static NqAnswer complete_every_way(const NqPosition *board, guint64 seed) {
  const gsize bytes = (gsize)board->size * sizeof(gint32);
  g_autofree gint32 *first = g_malloc0(bytes);
  NqCompletion completion = {.position = board, .seed = seed, .threads = 4};
  const NqAnswer answer = nq_completion_find(&completion, first, NULL);
  if (answer == NQ_YES)
    assert_completes(board, first);
  for (gsize k = 0; k < G_N_ELEMENTS(KERNELS); k++) {
    g_autofree gint32 *columns = g_malloc0(bytes);
    completion.kernel = nq_kernel_find(KERNELS[k], NULL);
    completion.threads = (int)k + 1;
    g_assert_cmpint(nq_completion_find(&completion, columns, NULL), ==, answer);
    g_assert_cmpmem(columns, bytes, first, bytes);
  }
  return answer;
}

static guint64 count_completions(const NqPosition *board, const char *kernel) {
  guint64 total = 0;
  const NqCompletion completion = {.position = board, .kernel = nq_kernel_find(kernel, NULL)};
  g_assert_true(nq_completion_count(&completion, &total, NULL));
  return total;
}

static gboolean agrees_with_oracle(const NqPosition *position, guint64 seed) {
  NqBoard board;
  g_assert_true(nq_position_to_board(position, &board));
  g_autoptr(GArray) expected = oracle_solutions(&board, FALSE);
  g_assert_cmpint(complete_every_way(position, seed), ==, expected->len ? NQ_YES : NQ_NO);
  for (gsize k = 0; k < G_N_ELEMENTS(KERNELS); k++)
    g_assert_cmpuint(count_completions(position, KERNELS[k]), ==, expected->len);
  return expected->len > 0;
}

static void test_small_boards_agree_with_the_oracle(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(17);
  for (guint round = 0; round < 200; round++) {
    const NqBoard board = oracle_random_board(random, 1 + (int)round % 10);
    g_autoptr(NqPosition) position = nq_position_new_from_board(&board);
    agrees_with_oracle(position, round);
  }
}

static void test_sparse_boards_agree_with_the_oracle(void) {
  enum { ROUNDS = 90 };
  int solvable = 0;
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(NqPosition) board = sparse_board(11 + round % 9, 5.6, NULL, (guint64)round);
    solvable += agrees_with_oracle(board, (guint64)round);
  }
  g_assert_true(solvable > ROUNDS / 10 && solvable < ROUNDS * 9 / 10);
}

/* One row has more squares than a lane holds. */
static void test_a_line_wider_than_a_lane_agrees_with_the_oracle(void) {
  for (int round = 0; round < 20; round++) {
    g_autoptr(NqPosition) board = sparse_board(18, 5, NULL, (guint64)round);
    while (nq_square_at(board->blocked, board->blocked->len - 1).row == board->size - 1)
      g_array_set_size(board->blocked, board->blocked->len - 1);
    agrees_with_oracle(board, 0);
  }
}

/* These are beyond the oracle, but not the plain search, which shares no code with the lanes. */
static void test_hard_boards_agree_with_the_plain_search(void) {
  enum { ROUNDS = 24 };
  int solvable = 0;
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(NqPosition) position = sparse_board(NQ_MAX_SIZE, 6.6, NULL, (guint64)round);
    NqBoard board;
    nq_position_to_board(position, &board);
    const NqAnswer answer = nq_small_completion_find_within(&board, G_MAXUINT64, NULL, NULL);
    g_assert_cmpint(complete_every_way(position, 1), ==, answer);
    solvable += answer == NQ_YES;
  }
  g_assert_true(solvable > 0 && solvable < ROUNDS);
}

/* Each number of blocks of lanes has code of its own, and the last size is too large for any. */
static void test_a_planted_solution_is_never_missed(void) {
  static const struct {
    int size;
    double free_in_a_line;
  } boards[] = {{16, 5}, {32, 5}, {44, 5}, {60, 4}, {100, 3}, {128, 2.5}, {300, 1.5}};
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    for (guint64 seed = 0; seed < 3; seed++) {
      const int size = boards[i].size;
      g_autofree gint32 *planted = nq_find_random(size, &(NqRandom){.state = seed});
      g_autoptr(NqPosition) board = sparse_board(size, boards[i].free_in_a_line, planted, seed);
      g_assert_cmpint(complete_every_way(board, seed), ==, NQ_YES);
    }
  }
}

static void test_size_1000_completes_with_any_number_kept(void) {
  enum { SIZE = NQ_MAX_COMPLETED_SIZE };
  static const int KEPT[] = {1, 500, 900, 950, 970, 980, 999, SIZE};
  g_autofree gint32 *solution = nq_find_random(SIZE, &(NqRandom){.state = 1});
  for (gsize i = 0; i < G_N_ELEMENTS(KEPT); i++) {
    g_autoptr(NqPosition) board = board_with_kept_queens(SIZE, solution, KEPT[i], i);
    gint32 columns[SIZE];
    g_assert_cmpuint(board->queens->len, ==, KEPT[i]);
    g_assert_cmpint(nq_completion_find(&(NqCompletion){.position = board}, columns, NULL), ==,
                    NQ_YES);
    assert_completes(board, columns);
  }
}

static NqPosition *board_with_blocked_corner(int size, int side) {
  NqPosition *board = nq_position_new(size);
  for (int row = 0; row < side; row++)
    for (int column = 0; column < side; column++)
      g_array_append_vals(board->blocked, &(NqSquare){row, column}, 1);
  return board;
}

/* A search alone would not end. */
static void test_a_blocked_quarter_is_refuted_by_counting_lines(void) {
  for (int size = 20; size <= 200; size += 60) {
    g_autoptr(NqPosition) board = board_with_blocked_corner(size, size / 2);
    g_assert_cmpint(complete_every_way(board, 0), ==, NQ_NO);
  }
  g_autoptr(NqPosition) position = board_with_blocked_corner(NQ_MAX_SIZE, NQ_MAX_SIZE / 2);
  for (NqSymmetry turn = NQ_IDENTITY; turn <= NQ_HALF_TURN; turn++) {
    NqQuery query = {.turn = turn};
    guint64 total = 1;
    nq_position_to_board(position, &query.board);
    g_autoptr(GArray) listed = nq_search_list(&query, (NqSearch){0}, 1);
    g_assert_cmpuint(listed->len, ==, 0);
    g_assert_true(nq_count(&query, &total, NULL));
    g_assert_cmpuint(total, ==, 0);
  }
}

static void test_a_sparse_board_is_counted_as_it_is_listed(void) {
  guint64 most = 0;
  for (guint64 seed = 0; seed < 6; seed++) {
    g_autoptr(NqPosition) position = sparse_board(26, 7.5, NULL, seed);
    NqQuery query = {.distinct = seed % 2 == 1};
    guint64 total = 0;
    nq_position_to_board(position, &query.board);
    g_autoptr(GArray) listed = nq_search_list(&query, (NqSearch){0}, G_MAXUINT);
    g_assert_true(nq_count(&query, &total, NULL));
    g_assert_cmpuint(total, ==, listed->len);
    most = MAX(most, total);
  }
  g_assert_cmpuint(most, >, 10);
}

static gboolean differs(const gint32 *columns, gconstpointer other) {
  return memcmp(columns, other, 6 * sizeof *columns) != 0;
}

static void test_the_only_solution_has_no_other(void) {
  g_autoptr(NqPosition) board = nq_position_new(6);
  gint32 first[6];
  gint32 second[6];
  NqCompletion completion = {.position = board};
  g_assert_cmpint(nq_completion_find(&completion, first, NULL), ==, NQ_YES);
  completion.accepts = differs;
  completion.data = first;
  g_assert_cmpint(nq_completion_find(&completion, second, NULL), ==, NQ_YES);
  g_assert_true(differs(second, first));
  g_array_append_vals(board->queens, &(NqSquare){0, first[0]}, 1);
  g_assert_cmpint(nq_completion_find(&completion, second, NULL), ==, NQ_NO);
}

static void test_a_stop_is_never_taken_for_a_proof(void) {
  g_autoptr(NqPosition) board = sparse_board(120, HARDEST_FREE_SQUARES + 1, NULL, 1);
  gint32 columns[120];
  guint64 total = 0;
  NqWatch brief = nq_watch_for(NULL, 0.02);
  g_assert_cmpint(nq_completion_find(&(NqCompletion){.position = board}, columns, &brief), ==,
                  NQ_UNKNOWN);
  g_assert_false(nq_completion_count(&(NqCompletion){.position = board}, &total, &brief));
}

static double expected_solutions(const NqBeliefs *beliefs) {
  g_autoptr(GArray) options = g_array_new(FALSE, FALSE, sizeof(NqOption));
  nq_beliefs_list_options(beliefs, options);
  double sum = 0;
  for (guint i = 0; i < options->len; i++) {
    const NqAmount amount = g_array_index(options, NqOption, i).solutions;
    sum += ldexp(amount.mantissa, amount.exponent);
  }
  return sum;
}

/* It is no count, but the beam is only as good as this guess. */
static void test_beliefs_guess_the_number_of_solutions(void) {
  for (guint64 seed = 1; seed <= 4; seed++) {
    g_autoptr(NqPosition) board = sparse_board(24, 9, NULL, seed);
    g_autoptr(NqRemainder) remainder = nq_remainder_new(board, &(NqRandom){0});
    NqBeliefs *beliefs = nq_beliefs_new(remainder);
    const double share = expected_solutions(beliefs) / (double)count_completions(board, "auto");
    g_assert_cmpfloat(share, >, 0.1);
    g_assert_cmpfloat(share, <, 10);
    nq_beliefs_free(beliefs);
  }
}

/* On small boards its widest beam holds every branch, so it must then agree with the exact search.
 */
static void test_the_beam_finds_only_solutions(void) {
  enum { ROUNDS = 40, SIZE = 14 };
  int solvable = 0;
  for (guint64 seed = 0; seed < ROUNDS; seed++) {
    g_autoptr(NqPosition) board = sparse_board(SIZE, 5.8, NULL, seed);
    g_autoptr(NqRemainder) remainder = nq_remainder_new(board, &(NqRandom){.state = seed});
    if (!remainder)
      continue;
    g_autoptr(NqBeamSearch) beam = nq_beam_search_new(remainder);
    gint32 columns[SIZE];
    gboolean found = FALSE;
    while (!found && !nq_beam_search_has_given_up(beam))
      found = nq_beam_search_step(beam, columns);
    g_assert_cmpint(found, ==, count_completions(board, "auto") > 0);
    if (found)
      assert_completes(board, columns);
    solvable += found;
  }
  g_assert_true(solvable > 0 && solvable < ROUNDS);
}

static guint32 digest_of(const gint32 *columns, int size) {
  guint64 digest = 0;
  for (int row = 0; row < size; row++)
    digest = nq_mix(digest + (guint64)columns[row] + 1);
  return (guint32)digest;
}

/* The digest holds every machine to the same rounding. */
static void test_the_beam_gives_the_same_on_any_threads(void) {
  g_autoptr(NqPosition) board = sparse_board(100, 8, NULL, 6);
  gint32 alone[100];
  gint32 shared[100];
  NqCompletion completion = {.position = board, .seed = 3, .threads = 1};
  g_assert_cmpint(nq_completion_find(&completion, alone, NULL), ==, NQ_YES);
  assert_completes(board, alone);
  g_assert_cmpuint(digest_of(alone, 100), ==, 1787563979);
  completion.threads = 5;
  g_assert_cmpint(nq_completion_find(&completion, shared, NULL), ==, NQ_YES);
  g_assert_cmpmem(alone, sizeof alone, shared, sizeof shared);
}

/* Seeds are shared between people, so these must never change. */
static void test_a_seed_gives_what_it_always_gave(void) {
  static const struct {
    int size;
    double free_in_a_line;
    guint64 seed, digest;
  } known[] = {{40, 40, 0, 1437038987},
               {40, 40, 1, 1124180805},
               {40, 8, 0, 2862894498},
               {50, 8, 7, 874072417},
               {200, 60, 2, 2893720607}};
  for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
    g_autoptr(NqPosition) board = sparse_board(known[i].size, known[i].free_in_a_line, NULL, 1);
    g_autofree gint32 *columns = g_new0(gint32, board->size);
    const NqCompletion completion = {.position = board, .seed = known[i].seed};
    g_assert_cmpint(nq_completion_find(&completion, columns, NULL), ==, NQ_YES);
    g_assert_cmpuint(digest_of(columns, board->size), ==, known[i].digest);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/completion/small-boards-agree-with-the-oracle",
                  test_small_boards_agree_with_the_oracle);
  g_test_add_func("/completion/sparse-boards-agree-with-the-oracle",
                  test_sparse_boards_agree_with_the_oracle);
  g_test_add_func("/completion/a-line-wider-than-a-lane-agrees-with-the-oracle",
                  test_a_line_wider_than_a_lane_agrees_with_the_oracle);
  g_test_add_func("/completion/hard-boards-agree-with-the-plain-search",
                  test_hard_boards_agree_with_the_plain_search);
  g_test_add_func("/completion/a-planted-solution-is-never-missed",
                  test_a_planted_solution_is_never_missed);
  g_test_add_func("/completion/size-1000-completes-with-any-number-kept",
                  test_size_1000_completes_with_any_number_kept);
  g_test_add_func("/completion/a-blocked-quarter-is-refuted-by-counting-lines",
                  test_a_blocked_quarter_is_refuted_by_counting_lines);
  g_test_add_func("/completion/a-sparse-board-is-counted-as-it-is-listed",
                  test_a_sparse_board_is_counted_as_it_is_listed);
  g_test_add_func("/completion/the-only-solution-has-no-other",
                  test_the_only_solution_has_no_other);
  g_test_add_func("/completion/a-stop-is-never-taken-for-a-proof",
                  test_a_stop_is_never_taken_for_a_proof);
  g_test_add_func("/completion/a-seed-gives-what-it-always-gave",
                  test_a_seed_gives_what_it_always_gave);
  g_test_add_func("/completion/beliefs-guess-the-number-of-solutions",
                  test_beliefs_guess_the_number_of_solutions);
  g_test_add_func("/completion/the-beam-finds-only-solutions", test_the_beam_finds_only_solutions);
  g_test_add_func("/completion/the-beam-gives-the-same-on-any-threads",
                  test_the_beam_gives_the_same_on_any_threads);
  return g_test_run();
}
