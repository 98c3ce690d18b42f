/* Whether time and memory grow in step with the input, and how fast texts are read. */
#include "measure.h"

enum { TIMED_PUZZLES = 20 };

static void compare(const char *what, const char *tenth, const char *whole) {
  const Cost small = measure(tenth, NULL);
  const Cost large = measure(whole, NULL);
  g_print("%-36s %6.2f s, %4.0f MB; a tenth of it: %.1f× less time, %.1f× less memory\n", what,
          large.cpu, large.megabytes, large.cpu / small.cpu, large.megabytes / small.megabytes);
}

/* Beside a list of columns in the same run. The texts have 100 MB, or all solutions of size 14. */
static void compare_reading(void) {
  static const struct {
    const char *name, *command;
  } texts[] = {
      {"columns", "nqueens solve 14"},
      {"algebraic squares", "nqueens solve 14 --format algebraic"},
      {"grids", "nqueens solve 14 --format grid"},
      {"a runaway's log", "seq 5000000 | sed 's/.*\\(.\\)\\(.\\)/trying row \\1 col \\2/'"},
      {"a runaway's counter", "seq 12000000"},
      {"random letters", "base64 -w 60 </dev/urandom | tr -d 0-9 | tr A-H+/ ' ' | head -c 100M"},
  };
  double columns = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    const double megabytes =
        g_ascii_strtod(shell_ok("(%s) >text; wc -c <text", texts[i].command), NULL) / 1e6;
    const double speed =
        megabytes / measure("nqueens check text >/dev/null 2>&1 || true", NULL).cpu;
    columns = i == 0 ? speed : columns;
    g_print("check %-30s %6.0f MB/s, %.1f× the columns\n", texts[i].name, speed, speed / columns);
  }
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  shell_ok("nqueens solve 15 >many && head -227918 many >fewer && nqueens find 1000000 >wide && "
           "nqueens find 10000000 >wider");
  compare("check 2,279,184 boards", "nqueens check fewer", "nqueens check many");
  compare("check one board of 10,000,000", "nqueens check wide", "nqueens check wider");
  compare_reading();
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
