/* Whether time and memory grow in step with the input. */
#include "measure.h"

enum { TIMED_PUZZLES = 20 };

static void compare(const char *what, const char *tenth, const char *whole) {
  const Cost small = measure(tenth, NULL);
  const Cost large = measure(whole, NULL);
  g_print("%-36s %6.2f s, %4.0f MB; a tenth of it: %.1f× less time, %.1f× less memory\n", what,
          large.cpu, large.megabytes, large.cpu / small.cpu, large.megabytes / small.megabytes);
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  shell_ok("nqueens solve 15 >many && head -227918 many >fewer && nqueens find 1000000 >wide && "
           "nqueens find 10000000 >wider");
  compare("check 2,279,184 boards", "nqueens check fewer", "nqueens check many");
  compare("check one board of 10,000,000", "nqueens check wide", "nqueens check wider");
  compare("find 10000000 --seed 1", "nqueens find 1000000 --seed 1 >/dev/null",
          "nqueens find 10000000 --seed 1 >/dev/null");
  compare("export 14,200 boards as PDF", "nqueens export 12 --limit 1420 -o a.pdf",
          "nqueens export 12 -o a.pdf");
  double slowest = 0;
  for (int seed = 0; seed < TIMED_PUZZLES; seed++) {
    g_autofree char *command =
        g_strdup_printf("nqueens puzzle 16 --level hard --seed %d 2>&1", seed);
    const double seconds = measure(command, NULL).wall;
    slowest = MAX(slowest, seconds);
  }
  g_print("slowest of %d hard puzzles of size 16: %.2f s\n", TIMED_PUZZLES, slowest);
  shell_clean_up();
  return 0;
}
