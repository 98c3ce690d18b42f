#include "count.h"
#include "count/kernel-private.h"
#include "failure.h"
#include "heat.h"
#include "oracle.h"
#include "published.h"

static const char *const KERNELS[] = {"scalar", "avx2", "avx512"};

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
  static const NqKernel emulated = {"avx512",       nq_avx512_count,  nq_avx512_list,
                                    nq_avx512_pair, nq_avx512_select, nq_avx512_join};
  if (g_str_equal(name, emulated.name))
    return &emulated;
#endif
  return nq_kernel_find(name, NULL);
}

static void test_kernel(gconstpointer name) {
  const NqKernel *kernel = find_kernel(name);
  if (!kernel) {
    g_test_skip("this processor lacks the kernel");
    return;
  }
  for (int size = 1; size <= 15; size++)
    for (NqMethod method = NQ_METHOD_BACKTRACK; method <= NQ_METHOD_QUADRANTS; method++)
      for (int distinct = 0; distinct < 2; distinct++)
        g_assert_cmpuint(run((NqCount){{{.size = size}, distinct}, method, kernel, 3}), ==,
                         published_count(size, distinct));

  /* The first sizes at which a join has several blocks to cut, and six bytes to a word. */
  g_assert_cmpuint(run((NqCount){{{.size = 17}, FALSE}, NQ_METHOD_QUADRANTS, kernel, .parts = 50}),
                   ==, 2045528);
  g_assert_cmpuint(run((NqCount){{{.size = 18}, FALSE}, NQ_METHOD_QUADRANTS, kernel, .parts = 50}),
                   ==, 14713694);

  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  for (int round = 0; round < 150; round++) {
    const NqQuery query = {oracle_random_board(random, 1 + round % 11), round % 4 == 0};
    g_autoptr(GArray) expected = oracle_solutions(&query.board, query.distinct);
    g_assert_cmpuint(run((NqCount){query, .kernel = kernel, .threads = 2}), ==, expected->len);
  }
}

static void test_parts_add_up(void) {
  const NqCount counts[] = {
      {{{.size = 13}, FALSE}, NQ_METHOD_BACKTRACK},
      {{{.size = 13}, FALSE}, NQ_METHOD_QUADRANTS},
      {{{.size = 14}, FALSE}, NQ_METHOD_QUADRANTS},
      {{{.size = 12}, TRUE}},
      {{{.size = 4}, TRUE}},
      {{{.size = 13, .blocked.rows = {1, 6}}, FALSE}},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
    NqCount part = counts[i];
    part.parts = 7;
    guint64 sum = 0;
    for (part.part = 0; part.part < part.parts; part.part++) {
      part.kernel = nq_kernel_find(KERNELS[part.part % 3], NULL);
      part.threads = 1 + part.part % 4;
      sum += run(part);
    }
    g_assert_cmpuint(sum, ==, run(counts[i]));
  }
}

/* Parts that were counted with one release must add up with those from the next. */
static void test_split_version_1_stands(void) {
  const struct {
    NqCount count;
    guint64 total;
  } parts[] = {
      {{{{.size = 14}, FALSE}, NQ_METHOD_BACKTRACK, .part = 1, .parts = 3}, 120380},
      {{{{.size = 15}, FALSE}, NQ_METHOD_BACKTRACK, .part = 1, .parts = 3}, 724096},
      {{{{.size = 19}, FALSE}, NQ_METHOD_BACKTRACK, .part = 6, .parts = 1000}, 6383136},
      {{{{.size = 17, .queens.rows[13] = 2}, FALSE}, .part = 1, .parts = 30}, 164008},
      {{{{.size = 14}, FALSE}, NQ_METHOD_QUADRANTS, .part = 1, .parts = 3}, 111170},
      {{{{.size = 15}, FALSE}, NQ_METHOD_QUADRANTS, .part = 1, .parts = 3}, 771706},
      {{{{.size = 16}, FALSE}, NQ_METHOD_QUADRANTS, .parts = 50}, 242562},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_assert_cmpuint(run(parts[i].count), ==, parts[i].total);
}

/* Stops the watch once the count has moved on, however fast or slow the machine is. */
static gpointer stop_after_progress(gpointer data) {
  NqWatch *watch = data;
  while (nq_watch_progress(watch) == 0 && !nq_watch_stopped(watch))
    g_thread_yield();
  nq_watch_stop(watch);
  return NULL;
}

static void test_stop_and_resume(void) {
  for (NqMethod method = NQ_METHOD_BACKTRACK; method <= NQ_METHOD_QUADRANTS; method++) {
    const int size = method == NQ_METHOD_BACKTRACK ? 15 : 16;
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
}

static void test_overflow_is_an_error(void) {
  g_autoptr(GError) error = NULL;
  NqCount count = {{{.size = 8}, FALSE}, .state.sum = G_MAXUINT64 - 91};
  guint64 total = 0;
  g_assert_false(nq_count_run(&count, &total, NULL, &error));
  g_assert_error(error, NQ_ERROR, NQ_ERROR_LIMIT);
}

static void test_heat(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  for (int round = 0; round < 44; round++) {
    const int size = 1 + round % 11;
    const NqQuery query = {round < 22 ? (NqBoard){.size = size} : oracle_random_board(random, size),
                           round % 2};
    g_autoptr(GArray) solutions = oracle_solutions(&query.board, query.distinct);
    NqHeat expected = {solutions->len};
    for (guint i = 0; i < solutions->len; i++)
      for (int row = 0; row < size; row++)
        expected.uses[row][solution_at(solutions, i)->columns[row]]++;
    NqHeat heat;
    g_assert_true(nq_heat(&query, &heat, NULL));
    g_assert_cmpmem(&heat, sizeof heat, &expected, sizeof expected);
  }
  const guint64 expected[NQ_MAX_SIZE] = {4, 8, 16, 18, 18, 16, 8, 4};
  guint64 top[NQ_MAX_SIZE];
  g_assert_true(nq_heat_top_row(8, NULL, 2, top, NULL));
  g_assert_cmpmem(top, sizeof top, expected, sizeof expected);
}

static void test_published_table(void) {
  guint64 total = 0;
  for (int size = 1; size <= 20; size++) {
    for (int distinct = 0; distinct < 2; distinct++) {
      g_assert_true(nq_published_total(size, distinct, &total));
      g_assert_cmpuint(total, ==, published_count(size, distinct));
    }
  }
  g_assert_false(nq_published_total(28, FALSE, &total));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(KERNELS); i++) {
    g_autofree char *path = g_strconcat("/count/kernel/", KERNELS[i], NULL);
    g_test_add_data_func(path, KERNELS[i], test_kernel);
  }
  g_test_add_func("/count/parts", test_parts_add_up);
  g_test_add_func("/count/split-version-1", test_split_version_1_stands);
  g_test_add_func("/count/resume", test_stop_and_resume);
  g_test_add_func("/count/overflow", test_overflow_is_an_error);
  g_test_add_func("/count/heat", test_heat);
  g_test_add_func("/count/published", test_published_table);
  return g_test_run();
}
