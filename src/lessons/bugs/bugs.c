/* The bugs that can be watched. Each does what the program of that name in check does. */
#include "lessons/bugs/bugs.h"

#include "base/failure.h"

#include <glib/gi18n.h>

enum {
  DISTANCES = NQ_VARIANT_DISTANCES,
  SUMS = NQ_VARIANT_SUMS,
  TUTORIAL = NQ_VARIANT_TUTORIAL,
};

#define DISTANCES_TEST "abs(row - r) == abs(col - c)"
#define TUTORIAL_TEST "abs(n-i) == abs(array[n]-array[i])"

static const NqFault FALLING_UNTESTED = {
    .untested = {[NQ_LINE_FALLING] = TRUE},
    .edits = (const NqEdit[]){{DISTANCES, "falling", DISTANCES_TEST, "row - r == c - col"},
                              {SUMS, "falling", "row - col == r - c", "row - col == r - col"},
                              {TUTORIAL, "falling", TUTORIAL_TEST, "n-i == array[i]-array[n]"},
                              {0}},
};

static const NqFault RISING_UNTESTED = {
    .untested = {[NQ_LINE_RISING] = TRUE},
    .edits = (const NqEdit[]){{DISTANCES, "rising", DISTANCES_TEST, "row - r == col - c"},
                              {SUMS, "rising", "row + col == r + c", "row + col == r + col"},
                              {TUTORIAL, "rising", TUTORIAL_TEST, "n-i == array[n]-array[i]"},
                              {0}},
};

static const NqFault DIAGONALS_UNTESTED = {
    .untested = {[NQ_LINE_FALLING] = TRUE, [NQ_LINE_RISING] = TRUE},
    .edits = (const NqEdit[]){{DISTANCES, "falling", DISTANCES_TEST, "r - row == abs(col - c)"},
                              {SUMS, "rising", "row + col == r + c", "row + col == r + col"},
                              {SUMS, "falling", "row - col == r - c", "row - col == r - col"},
                              {TUTORIAL, "falling", TUTORIAL_TEST, "i-n == abs(array[n]-array[i])"},
                              {0}},
};

static const NqFault COLUMNS_UNTESTED = {
    .untested = {[NQ_LINE_COLUMN] = TRUE},
    .edits = (const NqEdit[]){{DISTANCES, "column", "col == c", "row == r"},
                              {SUMS, "column", "col == c", "row == r"},
                              {TUTORIAL, "column", "array[n] == array[i]", "n == i"},
                              {0}},
};

static const NqFault FIRST_ROW_UNCHECKED = {
    .scan = NQ_SCAN_ALL_BUT_THE_FIRST,
    .edits = (const NqEdit[]){{DISTANCES, "scan", "r = 0", "r = 1"},
                              {DISTANCES, "scan", "range(row)", "range(1, row)"},
                              {SUMS, "scan", "r = 1", "r = 2"},
                              {SUMS, "scan", "range(1, row)", "range(2, row)"},
                              {TUTORIAL, "scan", "i = 0", "i = 1"},
                              {TUTORIAL, "scan", "range(n)", "range(1, n)"},
                              {0}},
};

static const NqFault PREVIOUS_ROW_UNCHECKED = {
    .scan = NQ_SCAN_ALL_BUT_THE_PREVIOUS,
    .edits = (const NqEdit[]){{DISTANCES, "scan", "r < row", "r < row - 1"},
                              {DISTANCES, "scan", "range(row)", "range(row - 1)"},
                              {SUMS, "scan", "r < row", "r < row - 1"},
                              {SUMS, "scan", "range(1, row)", "range(1, row - 1)"},
                              {TUTORIAL, "scan", "i < n", "i < n - 1"},
                              {TUTORIAL, "scan", "range(n)", "range(n - 1)"},
                              {0}},
};

static const NqFault ONLY_PREVIOUS_ROW_CHECKED = {
    .scan = NQ_SCAN_ONLY_THE_PREVIOUS,
    .edits = (const NqEdit[]){{DISTANCES, "scan", "r = 0", "r = row > 0 ? row-1 : 0"},
                              {DISTANCES, "scan", "range(row)", "range(max(0, row - 1), row)"},
                              {SUMS, "scan", "r = 1", "r = row > 1 ? row-1 : 1"},
                              {SUMS, "scan", "range(1, row)", "range(max(1, row - 1), row)"},
                              {TUTORIAL, "scan", "i = 0", "i = n > 0 ? n-1 : 0"},
                              {TUTORIAL, "scan", "range(n)", "range(max(0, n - 1), n)"},
                              {0}},
};

static const NqFault BASE_CASE_EARLY = {
    .unfilled_rows = 1,
    .edits = (const NqEdit[]){{DISTANCES, "full", "row == N", "row == N - 1"},
                              {SUMS, "full", "row > N", "row == N"},
                              {TUTORIAL, "full", "n == SIZE", "n == SIZE - 1"},
                              {0}},
};

static const NqFault COLUMN_PAST_EDGE = {
    .extra_columns = 1,
    .edits = (const NqEdit[]){{DISTANCES, "loop", "col < N", "col <= N"},
                              {DISTANCES, "loop", "range(N)", "range(N + 1)"},
                              {SUMS, "loop", "col <= N", "col <= N + 1"},
                              {SUMS, "loop", "N + 1):", "N + 2):"},
                              {SUMS, NULL, "line[col - 1] = \"Q\"", "line[col - 1:col] = [\"Q\"]"},
                              {TUTORIAL, "loop", "i < SIZE", "i <= SIZE"},
                              {TUTORIAL, "loop", "range(SIZE)", "range(SIZE + 1)"},
                              {0}},
};

static const NqFault LAST_COLUMN_UNTRIED = {
    .first_row = NQ_TRY_ALL_BUT_THE_LAST,
    .edits = (const NqEdit[]){{DISTANCES, "loop", "col < N", "col < (row > 0 ? N : N-1)"},
                              {DISTANCES, "loop", "range(N)", "range(N if row > 0 else N - 1)"},
                              {SUMS, "loop", "col <= N", "col <= (row > 1 ? N : N-1)"},
                              {SUMS, "loop", "N + 1):", "N + 1 if row > 1 else N):"},
                              {TUTORIAL, "loop", "i < SIZE", "i < (n > 0 ? SIZE : SIZE-1)"},
                              {TUTORIAL, "loop", "(SIZE)", "(SIZE if n > 0 else SIZE - 1)"},
                              {0}},
};

static const NqFault HALF_OF_FIRST_ROW = {
    .first_row = NQ_TRY_LEFT_HALF,
    .edits = (const NqEdit[]){{DISTANCES, "loop", "col < N", "col < (row > 0 ? N : N/2)"},
                              {DISTANCES, "loop", "range(N)", "range(N if row > 0 else N // 2)"},
                              {SUMS, "loop", "col <= N", "col <= (row > 1 ? N : N/2)"},
                              {SUMS, "loop", "N + 1):", "(N if row > 1 else N // 2) + 1):"},
                              {TUTORIAL, "loop", "i < SIZE", "i < (n > 0 ? SIZE : SIZE/2)"},
                              {TUTORIAL, "loop", "(SIZE)", "(SIZE if n > 0 else SIZE // 2)"},
                              {0}},
};

static const NqFault STOPS_AT_FIRST = {
    .exits = TRUE,
    .edits = (const NqEdit[]){{DISTANCES, "return", "return", "exit(0)"},
                              {SUMS, "return", "return", "exit(0)"},
                              {SUMS, NULL, "<stdio.h>", "<stdio.h>\n#include <stdlib.h>"},
                              {TUTORIAL, "return", "return", "exit(0)"},
                              {0}},
};

static const NqLessonBug BUGS[] = {
    {.name = "falling-diagonal-untested",
     .title = N_("Falling Diagonal Untested"),
     .largest_size = 10,
     .fault = &FALLING_UNTESTED},
    {.name = "rising-diagonal-untested",
     .title = N_("Rising Diagonal Untested"),
     .largest_size = 10,
     .fault = &RISING_UNTESTED},
    {.name = "diagonals-untested",
     .title = N_("Both Diagonals Untested"),
     .largest_size = 9,
     .fault = &DIAGONALS_UNTESTED},
    {.name = "columns-untested",
     .title = N_("Columns Untested"),
     .largest_size = 9,
     .fault = &COLUMNS_UNTESTED},
    {.name = "first-row-unchecked",
     .title = N_("First Row Unchecked"),
     .largest_size = 11,
     .fault = &FIRST_ROW_UNCHECKED},
    {.name = "previous-row-unchecked",
     .title = N_("Previous Row Unchecked"),
     .largest_size = 10,
     .fault = &PREVIOUS_ROW_UNCHECKED},
    {.name = "only-previous-row-checked",
     .title = N_("Only the Previous Row Checked"),
     .largest_size = 8,
     .fault = &ONLY_PREVIOUS_ROW_CHECKED},
    {.name = "base-case-early",
     .title = N_("Base Case Too Early"),
     .largest_size = NQ_MAX_LESSON_SIZE,
     .fault = &BASE_CASE_EARLY},
    {.name = "column-past-edge",
     .title = N_("Column Past the Edge"),
     .largest_size = 11,
     .fault = &COLUMN_PAST_EDGE},
    {.name = "last-column-untried",
     .title = N_("Last Column Untried"),
     .largest_size = NQ_MAX_LESSON_SIZE,
     .fault = &LAST_COLUMN_UNTRIED},
    {.name = "half-of-first-row",
     .title = N_("Half of the First Row"),
     .largest_size = NQ_MAX_LESSON_SIZE,
     .fault = &HALF_OF_FIRST_ROW},
    {.name = "stops-at-first",
     .title = N_("Stops at the First Solution"),
     .largest_size = NQ_MAX_LESSON_SIZE,
     .fault = &STOPS_AT_FIRST},
    {0},
};

const NqLessonBug *nq_lesson_bugs(void) {
  return BUGS;
}

const NqLessonBug *nq_lesson_bug_named(const char *name, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (const NqLessonBug *bug = BUGS; bug->name; bug++) {
    if (g_ascii_strcasecmp(name, bug->name) == 0)
      return bug;
    g_string_append_printf(names, "%s%s", names->len > 0 ? _(", ") : "", bug->name);
  }
  nq_fail(error, NQ_ERROR_INVALID, _("There is no bug “%s” to watch. Choose one of: %s"), name,
          names->str);
  return NULL;
}
