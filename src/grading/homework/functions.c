/* A copy of the program gets a main of ours in front of its own, on the same line, so that the
 * lines keep their numbers. That prints two boards and a marker; then, after a second marker, a 1
 * or a 0 for judge()'s answer to each case. */
#include "grading/homework/functions.h"

#include "grading/grade.h"

#include <glib/gi18n.h>

enum { SIZE = 8, BOARDS = 2, CASES = BOARDS * SIZE * SIZE, EXCERPT_BYTES = 8192 };

/* A solution and its mirror image, so that a test of one diagonal alone fails on one of them. */
static const gint32 SOLUTIONS[BOARDS][SIZE] = {{0, 4, 7, 5, 2, 6, 1, 3}, {7, 3, 0, 2, 5, 1, 6, 4}};

#define PRINTED "<printed>"
#define JUDGED "<judged>"

/* $BOARDS has 8 digits for each board, and $CASES has 9 for each case: n, and then the array. */
static const struct {
  const char *main, *instead;
} DRIVERS[NQ_LANGUAGES] = {
    [NQ_LANGUAGE_C] = {"^[ \\t]*\\K(int|void)[ \\t]+main\\b",
                       "int main(void) { SIZE = 8;"
                       " for (const char *b = \"$BOARDS\"; *b; b += 8) {"
                       " for (int r = 0; r < 8; r++) array[r] = b[r] - '0'; print(); }"
                       " printf(\"" PRINTED
                       "\"); fflush(stdout); char answers[999] = \"\"; int k = 0;"
                       " for (const char *c = \"$CASES\"; *c; c += 9) {"
                       " for (int r = 0; r < 8; r++) array[r] = c[r + 1] - '0';"
                       " answers[k++] = judge(c[0] - '0') ? '1' : '0'; }"
                       " printf(\"" JUDGED "%s\", answers); return 0; } \\1 own_main"},
    [NQ_LANGUAGE_JAVA] =
        {"^[ \\t]*\\K((public|static)[ \\t]+)+void[ \\t]+main\\b",
         "public static void main(String[] args) throws Exception { SIZE = 8; array = new int[8];"
         " for (String b = \"$BOARDS\"; !b.isEmpty(); b = b.substring(8)) {"
         " for (int r = 0; r < 8; r++) array[r] = b.charAt(r) - '0'; print(); }"
         " System.out.print(\"" PRINTED "\"); System.out.flush(); String answers = \"\";"
         " for (String c = \"$CASES\"; !c.isEmpty(); c = c.substring(9)) {"
         " for (int r = 0; r < 8; r++) array[r] = c.charAt(r + 1) - '0';"
         " answers += judge(c.charAt(0) - '0') ? 1 : 0; }"
         " System.out.println(\"" JUDGED "\" + answers); } static void ownMain"},
    [NQ_LANGUAGE_PYTHON] = {"^[ \\t]*\\Kmain\\(\\)",
                            "import textwrap; SIZE = 8; array = [0] * 8; show, judge;"
                            " [(array.clear(), array.extend(map(int, b)), show()) for b in "
                            "textwrap.wrap('$BOARDS', 8)];"
                            " print(end='" PRINTED "', flush=True);"
                            " print('" JUDGED
                            "' + ''.join('1' if (array.clear(), array.extend(map(int, c[1:])),"
                            " judge(int(c[0])))[2] else '0' for c in textwrap.wrap('$CASES', 9)))"},
};

/* The rows above n are those of a solution, and those below are left over from it. */
typedef struct {
  int n;
  gint32 array[SIZE];
} Case;

/* The simplest come first. */
static Case case_at(int index) {
  Case c = {.n = index / (BOARDS * SIZE)};
  memcpy(c.array, SOLUTIONS[index / SIZE % BOARDS], sizeof c.array);
  c.array[c.n] = index % SIZE;
  return c;
}

static void append_array(GString *text, const gint32 *array, const char *separator) {
  for (int row = 0; row < SIZE; row++)
    g_string_append_printf(text, "%s%d", row > 0 ? separator : "", array[row]);
}

static char *make_driver(NqLanguage language) {
  g_autoptr(GString) boards = g_string_new(NULL);
  g_autoptr(GString) cases = g_string_new(NULL);
  for (int i = 0; i < BOARDS; i++)
    append_array(boards, SOLUTIONS[i], "");
  for (int i = 0; i < CASES; i++) {
    const Case c = case_at(i);
    g_string_append_printf(cases, "%d", c.n);
    append_array(cases, c.array, "");
  }
  GString *driver = g_string_new(DRIVERS[language].instead);
  g_string_replace(driver, "$BOARDS", boards->str, 1);
  g_string_replace(driver, "$CASES", cases->str, 1);
  return g_string_free(driver, FALSE);
}

/* NULL for a program without the starter's main. */
static NqSource *with_driver(const NqSource *source) {
  const NqLanguage language = source->language->colors;
  g_autoptr(GRegex) own_main = g_regex_new(DRIVERS[language].main, G_REGEX_MULTILINE, 0, NULL);
  if (!g_regex_match(own_main, source->text, 0, NULL))
    return NULL;
  g_autofree char *driver = make_driver(language);
  char *text = g_regex_replace(own_main, source->text, -1, 0, driver, 0, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  return nq_source_new(source->name, bytes, NULL);
}

char *nq_excerpt_of_output(const char *text, gsize length) {
  return g_strchomp(
      nq_without_controls(g_string_new_len(text, (gssize)MIN(length, EXCERPT_BYTES))));
}

static NqBoard rows_of(const gint32 *array, int rows) {
  NqBoard board = {.size = SIZE};
  for (int row = 0; row < rows; row++)
    nq_squares_set(&board.queens, (NqSquare){row, array[row]}, TRUE);
  return board;
}

static char *describe_array(const gint32 *array) {
  GString *text = g_string_new("array = [");
  append_array(text, array, ", ");
  g_string_append_c(text, ']');
  return g_string_free(text, FALSE);
}

/* In any form that `check` reads. */
static gboolean shows_the_boards(const char *printed, NqWatch *watch) {
  g_autoptr(GBytes) text = g_bytes_new_static(printed, strlen(printed));
  g_autoptr(NqReport) report = nq_report_new(
      &(NqSubmission){.text = text}, &(NqReadHints){.size = SIZE}, NQ_REQUIRE_ANY, watch, NULL);
  if (!report || report->by_size->len != 1 || report->sums.boards != BOARDS ||
      report->sums.valid != BOARDS)
    return FALSE;
  g_autoptr(NqPosition) position = nq_position_new(0);
  for (guint i = 0; i < BOARDS; i++) {
    const NqBoard wanted = rows_of(SOLUTIONS[i], SIZE);
    NqBoard board;
    nq_board_list_get(nq_size_report_at(report, 0)->boards, i, position);
    if (!nq_position_to_board(position, &board) || !nq_board_equal(&board, &wanted))
      return FALSE;
  }
  return TRUE;
}

static char *explain_wrong_printing(const char *printed) {
  g_autoptr(GString) wanted = g_string_new(NULL);
  for (int i = 0; i < BOARDS; i++) {
    g_string_append_c(wanted, '\n');
    append_array(wanted, SOLUTIONS[i], " ");
  }
  return g_strconcat(*printed ? _("Your function was called for two boards, and printed something "
                                  "else than these two lines:")
                              : _("Your function printed nothing. It was called for two boards, "
                                  "and should print these two lines:"),
                     wanted->str, NULL);
}

/* For a run that did not get to the end of the driver. */
static void explain_break(const NqProgramRun *run, NqHomeworkResult *result) {
  result->reason = nq_reason_for_run(run, NULL);
  result->line = run->line;
}

static gboolean print_passes(const NqProgramRun *run, const char *output, NqHomeworkResult *result,
                             NqWatch *watch) {
  const char *marker = strstr(output, PRINTED);
  g_autofree char *printed =
      marker ? g_strndup(output, (gsize)(marker - output)) : g_strdup(output);
  if (marker && shows_the_boards(printed, watch))
    return TRUE;
  const NqBoard first = rows_of(SOLUTIONS[0], SIZE);
  *result = (NqHomeworkResult){.knows_stage = TRUE,
                               .stage = NQ_WRITE_PRINT,
                               .printed = nq_excerpt_of_output(printed, strlen(printed)),
                               .scene = nq_scene_new_from_board(&first),
                               .caption = describe_array(SOLUTIONS[0])};
  if (marker)
    result->reason = explain_wrong_printing(printed);
  else
    explain_break(run, result);
  return FALSE;
}

/* Does nothing if the answer is right. */
static void explain_wrong_answer(Case c, gboolean accepts, NqHomeworkResult *result) {
  const NqBoard above = rows_of(c.array, c.n);
  const NqSquare square = {c.n, c.array[c.n]};
  NqSquare attacker;
  const gboolean is_attacked = nq_find_attacker(&above, square, &attacker);
  if (accepts != is_attacked)
    return;
  result->scene = nq_scene_new_from_board(&above);
  result->caption = describe_array(c.array);
  if (is_attacked) {
    nq_marks_set_clash(&result->scene->marks, attacker, square);
    result->reason = g_strdup_printf(attacker.column == square.column
                                         ? _("judge(%d) says true for the board on show, but that "
                                             "queen is in the same column as the one in row %d.")
                                         : _("judge(%d) says true for the board on show, but that "
                                             "queen is on a diagonal with the one in row %d."),
                                     c.n, attacker.row);
    return;
  }
  result->scene->marks.ghost = NQ_GHOST_TESTED;
  result->scene->marks.ghost_square = square;
  result->reason = g_strdup_printf(_("judge(%d) does not say true for the board on show, though no "
                                     "queen above attacks row %d, column %d."),
                                   c.n, c.n, square.column);
}

static gboolean judge_passes(const NqProgramRun *run, const char *output,
                             NqHomeworkResult *result) {
  const char *marker = g_strrstr(output, JUDGED);
  const char *answers = marker ? marker + strlen(JUDGED) : "";
  if (strlen(answers) < CASES)
    explain_break(run, result);
  for (int i = 0; !result->reason && i < CASES; i++)
    explain_wrong_answer(case_at(i), answers[i] == '1', result);
  result->knows_stage = result->reason != NULL;
  result->stage = NQ_WRITE_JUDGE;
  return result->reason == NULL;
}

/* Python finds that out only when it runs. */
static gboolean lacks_a_name(const NqProgramRun *run) {
  return !run->report || (run->report->bug == NQ_BUG_CRASHED &&
                          strstr(nq_source_line(run->source, run->line), PRINTED));
}

gboolean nq_try_functions(const NqSource *source, NqFunctionsOutcome *outcome,
                          NqHomeworkResult *result, NqWatch *watch, GError **error) {
  g_autoptr(NqSource) copy = with_driver(source);
  *outcome = NQ_FUNCTIONS_NOT_FOUND;
  if (!copy)
    return TRUE;
  g_autoptr(NqProgramRun) run =
      nq_program_run_new(copy, (NqRunOptions){.hints.size = SIZE}, watch, error);
  if (!run || lacks_a_name(run))
    return run != NULL;
  gsize length = 0;
  const char *bytes = g_bytes_get_data(run->output, &length);
  g_autofree char *output = g_utf8_make_valid(length > 0 ? bytes : "", (gssize)length);
  const gboolean pass =
      print_passes(run, output, result, watch) && judge_passes(run, output, result);
  *outcome = pass ? NQ_FUNCTIONS_PASS : NQ_FUNCTIONS_FAIL;
  return TRUE;
}
