/* A copy of the program gets our main in front of its own, all on that one's line, so that the
 * lines keep their numbers. In the driver-LANGUAGE.txt files, $BOARDS is the digits of each board,
 * $CASES those of n and the array for each case, and $PART is printed between the parts of the
 * output. */
#include "grading/homework/parts.h"

#define PART "<next part>"

/* A solution and its mirror image, so that a test of one diagonal alone fails on one of them. */
static const gint32 BOARDS[NQ_DRIVER_BOARDS][NQ_DRIVER_SIZE] = {{0, 4, 7, 5, 2, 6, 1, 3},
                                                                {7, 3, 0, 2, 5, 1, 6, 4}};

/* What the driver replaces. */
static const char *const OWN_MAIN[NQ_LANGUAGES] = {
    [NQ_LANGUAGE_C] = "^[ \\t]*\\K(int|void)[ \\t]+main\\b",
    [NQ_LANGUAGE_JAVA] = "^[ \\t]*\\K((public|static)[ \\t]+)+void[ \\t]+main\\b",
    [NQ_LANGUAGE_PYTHON] = "^[ \\t]*\\Kmain\\(\\)"};

/* The driver leaves out its assignment to what the student has made a constant. */
static const struct {
  const char *constant, *assignment;
} ASSIGNMENTS[] = {
    {"#\\s*define\\s+SIZE\\b|\\b(const|final)\\b[\\w \\t]*\\bSIZE\\s*=", "SIZE = $SIZE;"},
    {"\\bfinal\\b[\\w \\t\\[\\]]*\\barray\\b", "array = new int[$SIZE];"}};

const gint32 *nq_driver_board(int index) {
  return BOARDS[index];
}

/* The rows above n are those of a solution, and those below are left over from it. Row 1 comes
 * first, and row 0 last, since it has no queen above it to show. */
NqJudgeCase nq_judge_case(int index) {
  const int cases_for_each_row = NQ_DRIVER_BOARDS * NQ_DRIVER_SIZE;
  NqJudgeCase test = {.n = (index / cases_for_each_row + 1) % NQ_DRIVER_SIZE};
  memcpy(test.array, BOARDS[index / NQ_DRIVER_SIZE % NQ_DRIVER_BOARDS], sizeof test.array);
  test.array[test.n] = index % NQ_DRIVER_SIZE;
  return test;
}

static void append_digits(GString *text, const gint32 *array) {
  for (int row = 0; row < NQ_DRIVER_SIZE; row++)
    g_string_append_printf(text, "%d", array[row]);
}

static void fill_in_data(GString *driver, gboolean searches) {
  g_autoptr(GString) boards = g_string_new(NULL);
  g_autoptr(GString) cases = g_string_new(NULL);
  for (int i = 0; i < NQ_DRIVER_BOARDS; i++)
    append_digits(boards, BOARDS[i]);
  for (int i = 0; i < NQ_JUDGE_CASES; i++) {
    const NqJudgeCase test = nq_judge_case(i);
    g_string_append_printf(cases, "%d", test.n);
    append_digits(cases, test.array);
  }
  g_string_replace(driver, "$BOARDS", boards->str, 0);
  g_string_replace(driver, "$CASES", cases->str, 0);
  g_string_replace(driver, "$CASE_COUNT", nq_count_label(NQ_JUDGE_CASES).text, 0);
  g_string_replace(driver, "$SIZE", nq_count_label(NQ_DRIVER_SIZE).text, 0);
  g_string_replace(driver, "$SEARCHES", searches ? "1" : "0", 0);
  g_string_replace(driver, "$PART", PART, 0);
}

/* As the replacement of a regular expression, in which a backslash is doubled. */
static char *make_driver(const NqSource *source, gboolean searches) {
  const NqLanguage language = source->language->colors;
  g_autofree char *text = nq_homework_text("driver", language);
  g_autoptr(GString) driver = g_string_new(text);
  for (gsize i = 0; i < G_N_ELEMENTS(ASSIGNMENTS); i++)
    if (g_regex_match_simple(ASSIGNMENTS[i].constant, source->code, 0, 0))
      g_string_replace(driver, ASSIGNMENTS[i].assignment, "", 1);
  fill_in_data(driver, searches);
  if (language != NQ_LANGUAGE_PYTHON)
    return g_strdelimit(g_strdup(driver->str), "\n", ' ');
  g_string_replace(driver, "\n", "\\\\n", 0);
  return g_strdup_printf("exec(\"%s\", globals())", driver->str);
}

/* NULL for a program without the starter's main. */
static NqSource *with_driver(const NqSource *source, gboolean searches) {
  g_autoptr(GRegex) own_main =
      g_regex_new(OWN_MAIN[source->language->colors], G_REGEX_MULTILINE, 0, NULL);
  if (!g_regex_match(own_main, source->text, 0, NULL))
    return NULL;
  g_autofree char *driver = make_driver(source, searches);
  char *text = g_regex_replace(own_main, source->text, -1, 0, driver, 0, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  return nq_source_new(source->name, bytes, NULL);
}

gboolean nq_run_driver(const NqSource *source, gboolean searches, NqDriverRun *driven,
                       NqWatch *watch, GError **error) {
  g_autoptr(NqSource) copy = with_driver(source, searches);
  *driven = (NqDriverRun){0};
  if (!copy)
    return TRUE;
  driven->run =
      nq_program_run_new(copy, (NqRunOptions){.hints.size = NQ_DRIVER_SIZE}, watch, error);
  if (!driven->run || !driven->run->report)
    return driven->run != NULL;
  gsize length = 0;
  const char *bytes = g_bytes_get_data(driven->run->output, &length);
  g_autofree char *output = g_utf8_make_valid(length > 0 ? bytes : "", (gssize)length);
  g_autofree char **parts = g_strsplit(output, PART, NQ_PARTS);
  for (int i = 0; parts[i]; i++)
    driven->parts[i] = parts[i];
  return TRUE;
}

void nq_driver_run_clear(NqDriverRun *driven) {
  g_clear_pointer(&driven->run, nq_program_run_unref);
  for (int i = 0; i < NQ_PARTS; i++)
    g_clear_pointer(&driven->parts[i], g_free);
}

NqReport *nq_report_on_part(const NqDriverRun *driven, NqDriverPart part, NqWatch *watch) {
  const char *printed = driven->parts[part] ? driven->parts[part] : "";
  g_autoptr(GBytes) text = g_bytes_new(printed, strlen(printed));
  g_autoptr(NqReport) report =
      nq_report_new(&(NqSubmission){.text = text}, &(NqReadHints){.size = NQ_DRIVER_SIZE},
                    NQ_REQUIRE_ALL, watch, NULL);
  return report && report->sums.boards > 0 ? g_steal_pointer(&report) : NULL;
}
