/* Seeded properties of Check: whatever a right program prints around its boards, it passes, and
 * with one fault in them it fails. `-m thorough` tries twenty times as many seeds. */
#include "check/report.h"
#include "oracle.h"

#include <locale.h>

enum { SEEDS = 1500, THOROUGH_FACTOR = 20, SMALLEST = 4, LARGEST = 8, MOST_NOISE_LINES = 4 };

/* In the patterns, @ stands for a board's running number, % for its row and & for its column, both
 * counted from `base`, ~ for the column's letter, and ^ for the size. A grid has `empty` beside
 * `queen`. */
static const struct {
  const char *before, *row_start, *queen, *empty, *between, *row_end, *after;
  int base;
} FORMS[] = {
    {.queen = "&", .between = " ", .after = "\n"},
    {.queen = "&\t", .after = "\n", .base = 1},
    {.before = "[", .queen = "&", .between = ", ", .after = "]\n"},
    {.before = "[-1, ", .queen = "&", .between = ", ", .after = "]\n", .base = 1},
    {.before = "Solution @: [0, ", .queen = "&", .between = ", ", .after = "]\n", .base = 1},
    {.before = "第@种解法：", .queen = "&", .between = "，", .after = "\n", .base = 1},
    {.before = "@  ", .queen = "&", .between = " ", .after = "\n", .base = 1},
    {.before = "q = {", .queen = "&", .between = ",", .after = "};\n"},
    {.before = "No. @: ", .queen = "&", .after = "\n", .base = 1},
    {.queen = "(%,&)", .between = " ", .after = "\n"},
    {.before = "Solution @: [", .queen = "(%, &)", .between = ", ", .after = "]\n", .base = 1},
    {.before = "{", .queen = "%: &", .between = ", ", .after = "}\n"},
    {.before = "第@个解", .queen = "%&", .after = "\n", .base = 1},
    {.queen = "~%", .between = " ", .after = "\n", .base = 1},
    {.queen = "~%", .after = "\n", .base = 1},
    {.before = "Solution @\n", .queen = "row %, column &\n"},
    {.queen = "Queen %: row %, column &\n", .after = "\n", .base = 1},
    {.queen = "第%个皇后在第&列\n", .after = "\n", .base = 1},
    {.queen = "Q", .empty = ".", .row_end = "\n", .after = "\n"},
    {.queen = "Q", .empty = ".", .row_end = "\n"},
    {.before = "Solution #@:\n", .queen = "Q ", .empty = "* ", .row_end = "\n"},
    {.before = "No. @\n", .queen = "1 ", .empty = "0 ", .row_end = "\n"},
    {.queen = "1", .empty = "0", .row_end = "\n", .after = "\n"},
    {.row_start = "[",
     .queen = "1",
     .empty = "0",
     .between = ", ",
     .row_end = "]\n",
     .after = "\n"},
    {.queen = "●", .empty = "○", .row_end = "\n", .after = "========\n"},
    {.row_start = "% ", .queen = "X ", .empty = "- ", .row_end = "\n", .after = "\n", .base = 1},
    {.row_start = "|", .queen = " Q |", .empty = "   |", .row_end = "\n+---+---+---+\n"},
    {.before = "[", .row_start = "'", .queen = "Q", .empty = ".", .row_end = "', ", .after = "]\n"},
    {.before = "***@***\n", .queen = "# ", .empty = "o ", .row_end = "\n\n"},
};

/* # is a small number, and $ a large one. None of these claims a total, or is a board. */
static const char *const NOISE[] = {
    "",
    "Eight Queens, by backtracking",
    "=== N-Queens Solver v#.# ===",
    "八皇后问题（回溯法）",
    "Lab # solutions, student $",
    "Please enter the size of the board:",
    "Searching...",
    "Solving for N = ^, please wait",
    "Solved ^ queens in $ ms",
    "Time: #.$ s",
    "Elapsed time: $",
    "耗时$毫秒",
    "共判断了$次",
    "Nodes visited: $",
    "Checked $ boards",
    "Total recursive calls: $",
    "2026-03-0# 10:30:2#,123 INFO main - started",
    "[DEBUG] depth=# col=# safe=false",
    "trying row # col #",
    "placing queen # at #",
    "Backtracking from (#, #)",
    "Backing out: k = # m = #",
    "尝试第#行第#列",
    "step #",
    "i=# j=#",
    "trying [#, #, #]",
    "placing queen # at # [#, #, #, #, #]",
    "current state: [#, #, #, -1]",
    "cols = [true, false, false, true, false]",
    "conflict at row #: (#,#) attacks (#,#)",
    "Expected $ solutions",
    "应该有$种解法",
    "no segmentation fault this time",
    "Memory used: $ KB",
    "----------------",
    "********",
    "PS C:\\Users\\li\\lab#> java Queens",
    "Process finished with exit code 0",
    "BUILD SUCCESSFUL (total time: # seconds)",
};

static const struct {
  const char *before, *empty;
  gboolean shows_list;
} TRACES[] = {
    {0},
    {0},
    {0},
    {.before = "placing queen % at & [", .shows_list = TRUE},
    {.before = "path=[", .shows_list = TRUE},
    {.before = "queens: [", .shows_list = TRUE, .empty = "-1"},
    {.before = "尝试 [", .shows_list = TRUE, .empty = "None"},
    {.before = "try (%, &)"},
};

static const char *const PROMPTS[] = {
    "", "", "Enter n: ", "请输入皇后的个数：", "How many queens? ", "Board size (N x N): "};

/* @ is the total. */
static const char *const TOTALS[] = {
    "Total: @",
    "@ solutions",
    "Found @ valid boards",
    "Number of solutions for input ^: @",
    "There are @ ways to place ^ queens on a ^x^ board.",
    "The ^-queens problem has @ solutions (took 15 ms)",
    "Goal states reached: @",
    "count = @",
    "numSolutions=@",
    "Done! @ solution(s) found in 0.2 seconds",
    "一共有@种解法",
    "^皇后问题共有@个解，耗时3毫秒",
    "方案总数：@",
    "共找到@组",
};

typedef enum { NO_FAULT, CHANGED, DAMAGED, DROPPED, REPEATED, TOTAL_OFF, FAULTS } Fault;

typedef struct {
  GRand *random;
  GString *text;
  int size;
  gsize form;
  guint number;
  int row, column;
} Printer;

#define ANY(printer, array) (array)[g_rand_int_range((printer)->random, 0, G_N_ELEMENTS(array))]

static void print(Printer *printer, const char *pattern, gboolean is_noise) {
  const int base = FORMS[printer->form].base;
  for (const char *at = pattern ? pattern : ""; *at; at++) {
    if (*at == '@')
      g_string_append_printf(printer->text, "%u", printer->number);
    else if (*at == '%' || *at == '&')
      g_string_append_printf(printer->text, "%d",
                             base + (*at == '%' ? printer->row : printer->column));
    else if (*at == '~')
      g_string_append_c(printer->text, (char)('a' + printer->column));
    else if (*at == '^')
      g_string_append_printf(printer->text, "%d", printer->size);
    else if (is_noise && *at == '#')
      g_string_append_printf(printer->text, "%d",
                             g_rand_int_range(printer->random, 0, printer->size));
    else if (is_noise && *at == '$')
      g_string_append_printf(printer->text, "%d", g_rand_int_range(printer->random, 1, 3000));
    else
      g_string_append_c(printer->text, *at);
  }
}

static void print_noise(Printer *printer, int most_lines) {
  for (int lines = g_rand_int_range(printer->random, 0, most_lines + 1); lines > 0; lines--) {
    print(printer, ANY(printer, NOISE), TRUE);
    g_string_append_c(printer->text, '\n');
  }
}

/* The way to a board, as a program prints it with each queen that it places. */
static void print_trace(Printer *printer, const NqSolution *board, gsize trace) {
  for (int placed = 1; TRACES[trace].before && placed <= printer->size; placed++) {
    printer->row = placed - 1;
    printer->column = board->columns[placed - 1];
    print(printer, TRACES[trace].before, FALSE);
    for (int row = 0;
         TRACES[trace].shows_list && row < (TRACES[trace].empty ? printer->size : placed); row++) {
      printer->column = board->columns[row];
      print(printer, row > 0 ? ", " : NULL, FALSE);
      print(printer, row < placed ? "&" : TRACES[trace].empty, FALSE);
    }
    print(printer, TRACES[trace].shows_list ? "]\n" : "\n", FALSE);
  }
}

/* A damaged board has a ? for its second queen. */
static void print_board(Printer *printer, const NqSolution *board, gboolean is_damaged) {
  static const char *const marks[] = {"&", "~", "Q", "1", "X", "#", "●"};
  const gsize form = printer->form;
  const gboolean is_grid = FORMS[form].empty != NULL;
  printer->number++;
  print(printer, FORMS[form].before, FALSE);
  for (printer->row = 0; printer->row < printer->size; printer->row++) {
    print(printer, FORMS[form].row_start, FALSE);
    for (int square = 0; square < (is_grid ? printer->size : 1); square++) {
      printer->column = board->columns[printer->row];
      print(printer, (is_grid ? square : printer->row) > 0 ? FORMS[form].between : NULL, FALSE);
      g_autoptr(GString) queen = g_string_new(FORMS[form].queen);
      for (gsize i = 0; is_damaged && printer->row == 1 && i < G_N_ELEMENTS(marks); i++)
        g_string_replace(queen, marks[i], "?", 0);
      print(printer, !is_grid || square == printer->column ? queen->str : FORMS[form].empty, FALSE);
    }
    print(printer, FORMS[form].row_end, FALSE);
  }
  print(printer, FORMS[form].after, FALSE);
}

static char *print_output(guint32 seed, const GArray *solutions, Fault fault) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  Printer printer = {.random = random,
                     .text = g_string_new(NULL),
                     .size = solution_at(solutions, 0)->size,
                     .form = seed % G_N_ELEMENTS(FORMS)};
  const guint victim = (guint)g_rand_int_range(random, 0, (int)solutions->len);
  const int row = g_rand_int_range(random, 0, printer.size);
  const int shift = g_rand_int_range(random, 1, printer.size);
  const gsize trace = (gsize)g_rand_int_range(random, 0, G_N_ELEMENTS(TRACES));
  const int noise_between = g_rand_int_range(random, 0, MOST_NOISE_LINES);
  print_noise(&printer, MOST_NOISE_LINES);
  g_string_append(printer.text, ANY(&printer, PROMPTS));
  for (guint i = 0; i < solutions->len; i++) {
    NqSolution board = *solution_at(solutions, i);
    print_trace(&printer, &board, trace);
    if (i == victim && fault == CHANGED)
      board.columns[row] = (guint8)((board.columns[row] + shift) % printer.size);
    for (int times = i != victim ? 1 : 1 + (fault == REPEATED) - (fault == DROPPED); times > 0;
         times--) {
      print_board(&printer, &board, i == victim && fault == DAMAGED);
      print_noise(&printer, noise_between);
    }
  }
  if (fault == TOTAL_OFF || g_rand_boolean(random)) {
    printer.number = solutions->len + (fault != TOTAL_OFF ? 0 : g_rand_boolean(random) ? 1 : -1);
    print(&printer, ANY(&printer, TOTALS), FALSE);
    g_string_append_c(printer.text, '\n');
  }
  print_noise(&printer, MOST_NOISE_LINES);
  return g_string_free(printer.text, FALSE);
}

static void expect_verdict(const char *text, int size, NqRequirement requirement, gboolean passes) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(GError) error = NULL;
  g_autoptr(NqReport) report = nq_report_new(
      &(NqSubmission){.text = bytes}, &(NqReadHints){.size = size}, requirement, NULL, &error);
  if (passes == (report && nq_report_passes(report)))
    return;
  g_autofree char *said = report ? nq_report_to_text(report) : g_strdup(error->message);
  g_printerr("With size %d and requirement %d, this should %s:\n%s----\n%s\n====\n", size,
             requirement, passes ? "pass" : "fail", text, said);
  g_test_fail();
}

static guint32 seed_count(void) {
  return g_test_thorough() ? SEEDS * THOROUGH_FACTOR : SEEDS;
}

static void test_fault(gconstpointer data) {
  const Fault fault = GPOINTER_TO_UINT(data);
  for (int size = SMALLEST; size <= LARGEST; size++) {
    g_autoptr(GArray) solutions = oracle_solutions(&(NqBoard){.size = size}, FALSE);
    /* The larger sizes take longer, and show little that the smaller do not. */
    const guint32 seeds = seed_count() / (size > 6 ? 10 : 1);
    for (guint32 seed = 0; seed < seeds && !g_test_failed(); seed++) {
      g_autofree char *text = print_output(seed, solutions, fault);
      for (int asked = 0; asked <= size; asked += size) {
        expect_verdict(text, asked, NQ_REQUIRE_ALL, fault == NO_FAULT);
        if (fault == NO_FAULT || fault == CHANGED || fault == REPEATED)
          expect_verdict(text, asked, NQ_REQUIRE_ANY, fault == NO_FAULT);
      }
    }
  }
}

static void test_a_first_solution_alone(void) {
  for (int size = SMALLEST; size <= LARGEST; size++) {
    g_autoptr(GArray) solutions = oracle_solutions(&(NqBoard){.size = size}, FALSE);
    g_array_set_size(solutions, 1);
    for (guint32 seed = 0; seed < seed_count() && !g_test_failed(); seed++) {
      for (Fault fault = NO_FAULT; fault <= CHANGED; fault++) {
        g_autofree char *text = print_output(seed, solutions, fault);
        expect_verdict(text, size, NQ_REQUIRE_ANY, fault == NO_FAULT);
      }
    }
  }
}

/* Without boards the total decides, and without a total nothing passes. */
static void test_a_total_alone(void) {
  for (guint32 seed = 0; seed < seed_count() && !g_test_failed(); seed++) {
    const int size = SMALLEST + (int)(seed % (LARGEST - SMALLEST + 1));
    for (int error = -1; error <= 2; error++) {
      g_autoptr(GRand) random = g_rand_new_with_seed(seed);
      g_autoptr(GString) text = g_string_new(NULL);
      Printer printer = {.random = random,
                         .text = text,
                         .size = size,
                         .number = (guint)((int)published_count(size, FALSE) + error)};
      print_noise(&printer, MOST_NOISE_LINES);
      g_string_append(text, ANY(&printer, PROMPTS));
      print(&printer, error <= 1 ? ANY(&printer, TOTALS) : NULL, FALSE);
      g_string_append_c(text, '\n');
      print_noise(&printer, MOST_NOISE_LINES);
      expect_verdict(text->str, size, NQ_REQUIRE_ALL, error == 0);
    }
  }
}

#define SIX "1 3 5 0 2 4\n2 5 1 4 0 3\n3 0 4 1 5 2\n4 2 0 5 3 1\n"

/* All solutions are required, unless it is judged as one. */
static void test_each_kind_of_output(void) {
  static const struct {
    const char *text;
    int size;
    enum { PASSES, PASSES_AS_ONE, FAILS, FAILS_AS_ONE } verdict;
  } outputs[] = {
#include "outputs.inc"
  };
  for (gsize i = 0; i < G_N_ELEMENTS(outputs); i++) {
    const gboolean is_one =
        outputs[i].verdict == PASSES_AS_ONE || outputs[i].verdict == FAILS_AS_ONE;
    expect_verdict(outputs[i].text, outputs[i].size, is_one ? NQ_REQUIRE_ANY : NQ_REQUIRE_ALL,
                   outputs[i].verdict <= PASSES_AS_ONE);
  }
}

/* The bulk of a runaway's lines is not read, but all that differs from them is. */
static void test_boards_and_totals_amid_a_long_log(void) {
  enum { LINES = 20000 };
  g_autoptr(GString) log = g_string_new(NULL);
  for (int i = 0; i < LINES; i++)
    g_string_append_printf(log, "trying row %d col %d\n", i % 7, i % 5);
  static const char *const middles[] = {SIX, "Total: 4\n", SIX "Total: 5\n", SIX "1 3 5 0 4 2\n",
                                        ""};
  for (gsize i = 0; i < G_N_ELEMENTS(middles); i++) {
    g_autofree char *text = g_strconcat(log->str, middles[i], log->str, NULL);
    expect_verdict(text, 6, NQ_REQUIRE_ALL, i < 2);
  }
}

int main(int argc, char **argv) {
  static const char *const names[FAULTS] = {[NO_FAULT] = "/verdicts/right-output-passes",
                                            [CHANGED] = "/verdicts/a-changed-board-fails",
                                            [DAMAGED] = "/verdicts/a-damaged-board-fails",
                                            [DROPPED] = "/verdicts/a-dropped-board-fails",
                                            [REPEATED] = "/verdicts/a-repeated-board-fails",
                                            [TOTAL_OFF] = "/verdicts/a-total-off-by-one-fails"};
  setlocale(LC_ALL, "");
  g_test_init(&argc, &argv, NULL);
  for (Fault fault = NO_FAULT; fault < FAULTS; fault++)
    g_test_add_data_func(names[fault], GUINT_TO_POINTER(fault), test_fault);
  g_test_add_func("/verdicts/each-kind-of-output", test_each_kind_of_output);
  g_test_add_func("/verdicts/boards-and-totals-amid-a-long-log",
                  test_boards_and_totals_amid_a_long_log);
  g_test_add_func("/verdicts/a-first-solution-alone-decides", test_a_first_solution_alone);
  g_test_add_func("/verdicts/a-total-alone-decides", test_a_total_alone);
  return g_test_run();
}
