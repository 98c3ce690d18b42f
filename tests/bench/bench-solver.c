/* The solver beside plain baselines, and beside a peer whose command is given in PEER, with {} for
 * the size. SIZES lists the sizes to count. With WAITS set, it also times pins, jumps and heat
 * maps. */
#include "measure.h"
#include "oracle.h"
#include "solver/kernel.h"
#include "solver/search.h"

#include <stdio.h>
#include <stdlib.h>

enum { LARGEST_REPEATED_SIZE = 18, REPEATS = 3 };
enum { SMALLEST_JUMPED_SIZE = 16, LARGEST_JUMPED_SIZE = 19 };
static const double SHORTEST_WORTH_SHOWING = 0.01; /* seconds */

static int size;
static int columns[NQ_MAX_SIZE];
static guint64 found, wanted;
static FILE *nowhere;

static void print_solution(void) {
  for (int row = 0; row < size; row++)
    fprintf(nowhere, row + 1 < size ? "%d " : "%d\n", columns[row]);
}

static void textbook(int row) {
  if (row == size) {
    print_solution();
    return;
  }
  for (int column = 0; column < size; column++) {
    int earlier = 0;
    while (earlier < row && columns[earlier] != column &&
           abs(columns[earlier] - column) != row - earlier)
      earlier++;
    columns[row] = column;
    if (earlier == row)
      textbook(row + 1);
  }
}

static gboolean bitmask(guint32 open, guint32 rightward, guint32 leftward) {
  if (!open) {
    found++;
    return found == wanted;
  }
  for (guint32 choices = open & ~(rightward | leftward); choices; choices &= choices - 1) {
    const guint32 queen = choices & -choices;
    if (bitmask(open ^ queen, (rightward | queen) << 1, (leftward | queen) >> 1))
      return TRUE;
  }
  return FALSE;
}

/* Stops at solution number `until`; 0 for never. */
static double time_bitmask(int board_size, guint64 until) {
  g_autoptr(GTimer) timer = g_timer_new();
  found = 0;
  wanted = until;
  bitmask(nq_bits_below(board_size), 0, 0);
  return g_timer_elapsed(timer, NULL);
}

static void compare(const char *what, double ours, const char *other, double theirs) {
  g_print("%-44s %8.3f s, %-9s %8.3f s: %6.1f×\n", what, ours, other, theirs, theirs / ours);
}

static void bench_listing(void) {
  g_autoptr(GTimer) timer = g_timer_new();
  size = 14;
  nowhere = fopen("/dev/null", "w");
  textbook(0);
  const double plain = g_timer_elapsed(timer, NULL);
  compare("solve 14", measure("nqueens solve 14 >/dev/null", NULL).wall, "textbook", plain);
  compare("solve 16 --start 10000000 --limit 1",
          measure("nqueens solve 16 --start 10000000 --limit 1", NULL).wall, "bitmask",
          time_bitmask(16, 10000000));
  for (int each = 20; each <= NQ_MAX_SIZE; each++) {
    const double baseline = time_bitmask(each, 1);
    g_timer_start(timer);
    g_array_unref(nq_search_list(&(NqQuery){.board.size = each}, (NqSearch){0}, 1));
    const double ours = g_timer_elapsed(timer, NULL);
    g_autofree char *what = g_strdup_printf("first solution of %d", each);
    if (baseline > SHORTEST_WORTH_SHOWING)
      compare(what, ours, "bitmask", baseline);
  }
}

static Cost measure_count(const char *command, int board_size) {
  const char *output = NULL;
  const Cost cost = measure(command, &output);
  g_autofree char *answer =
      g_strdup_printf("%" G_GUINT64_FORMAT "\n", published_count(board_size, FALSE));
  assert_contains(output, answer);
  return cost;
}

/* The best of several turns each, taken by turns. */
static void bench_count(const char *digits) {
  const int board_size = (int)g_ascii_strtoll(digits, NULL, 10);
  g_autofree char *command = g_strdup_printf("nqueens count %s --threads 1", digits);
  g_autofree char *two_threads = g_strdup_printf("nqueens count %s --threads 2", digits);
  g_autofree char *with_avx2 = g_strconcat(command, " --kernel avx2", NULL);
  const gboolean has_wider = nq_kernel_find("avx512", NULL) != NULL;
  g_autoptr(GString) peer = g_string_new(g_getenv("PEER"));
  g_string_replace(peer, "{}", digits, 0);
  Cost ours = {.wall = G_MAXDOUBLE, .cpu = G_MAXDOUBLE};
  double theirs = G_MAXDOUBLE;
  double both = G_MAXDOUBLE;
  double narrower = G_MAXDOUBLE;
  const int turns = board_size <= LARGEST_REPEATED_SIZE ? REPEATS : 1;
  for (int turn = 0; turn < turns; turn++) {
    const Cost mine = measure_count(command, board_size);
    const double peers = peer->len ? measure_count(peer->str, board_size).cpu : 0;
    const double shared = measure_count(two_threads, board_size).wall;
    const double avx2 = has_wider ? measure_count(with_avx2, board_size).cpu : 0;
    narrower = MIN(narrower, avx2);
    ours = mine.cpu < ours.cpu ? mine : ours;
    theirs = MIN(theirs, peers);
    both = MIN(both, shared);
  }
  g_print("%-44s %8.3f s CPU, %.0f MB; two threads %.2f×\n", command, ours.cpu, ours.megabytes,
          ours.wall / both);
  if (peer->len)
    compare(command, ours.cpu, "peer", theirs);
  if (peer->len && has_wider)
    compare(with_avx2, narrower, "peer", theirs);
}

/* Evenly spaced over the whole list, by turns with its count. */
static void bench_jumps(int board_size) {
  enum { JUMPS = 25 };
  g_autofree char *count = g_strdup_printf("nqueens count %d --threads 1", board_size);
  double jumping = 0;
  double counting = 0;
  double longest = 0;
  for (guint64 i = 1; i <= JUMPS; i++) {
    g_autofree char *jump =
        g_strdup_printf("nqueens solve %d --limit 1 --threads 1 --start %" G_GUINT64_FORMAT,
                        board_size, published_count(board_size, FALSE) * i / JUMPS);
    const double seconds = measure(jump, NULL).cpu;
    jumping += seconds;
    longest = MAX(longest, seconds);
    counting += measure_count(count, board_size).cpu;
  }
  g_print("jumps at size %d: mean %.2f s, %.2f times the count; longest %.2f s, %.2f times\n",
          board_size, jumping / JUMPS, jumping / counting, longest, longest * JUMPS / counting);
}

/* What the window makes people wait for. A count is set beside plain backtracking, which must
 * print the same. */
static void bench_waits(void) {
  static const char *const WAITS[] = {
      "count 16 --blocked e12",
      "count 17 --queens e5",
      "count 18 --queens e18",
      "count 18 --blocked e12",
      "count 19 --queens e5,k9",
      "count 20 --queens e5,k9,p17",
      "export 16 --limit 1 --heat -o heat.svg",
      "export 18 --limit 1 --heat -o heat.svg",
      "export 18 --queens e5 --limit 1 --heat -o heat.svg",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(WAITS); i++) {
    g_autofree char *ours = g_strdup_printf("nqueens %s >ours", WAITS[i]);
    g_autofree char *plain = g_strdup_printf("nqueens %s --method backtrack >plain", WAITS[i]);
    if (g_str_has_prefix(WAITS[i], "count")) {
      compare(WAITS[i], measure(ours, NULL).cpu, "backtrack", measure(plain, NULL).cpu);
      shell_ok("cmp ours plain");
    } else {
      g_print("%-44s %8.3f s\n", WAITS[i], measure(ours, NULL).cpu);
    }
  }
  for (int board_size = SMALLEST_JUMPED_SIZE; board_size <= LARGEST_JUMPED_SIZE; board_size++)
    bench_jumps(board_size);
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_print("AVX-512: %s\n", nq_kernel_find("avx512", NULL) ? "yes" : "no");
  bench_listing();
  compare("count 16 --threads 1", measure_count("nqueens count 16 --threads 1", 16).cpu, "bitmask",
          time_bitmask(16, 0));
  g_assert_cmpuint(found, ==, published_count(16, FALSE));
  g_auto(GStrv) sizes = g_strsplit(g_getenv("SIZES") ? g_getenv("SIZES") : "16 17 18", " ", -1);
  for (char **each = sizes; *each; each++)
    bench_count(*each);
  if (g_getenv("WAITS"))
    bench_waits();
  shell_clean_up();
  return 0;
}
