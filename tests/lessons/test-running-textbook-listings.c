/* Runs each listing of the textbook search, right and with each bug, with probes in it, which print
 * the real variables and the real array. At every step, what Learn shows must be the same. */
#include "lessons/faulty-lesson.h"
#include "lessons/textbook/textbook.h"
#include "probes.h"

/* What a probe reports is a call with its variables. */
typedef enum {
  ENTERS = 'E',   /* a step in a new call */
  STAYS = 'S',    /* a step in the same call */
  PREPARES = 'P', /* no step: the call is about to test a square */
  CLASHES = 'C',  /* a step in the test */
  RESUMES = 'R',  /* a step in the caller */
} ProbeKind;

/* Each is the arguments of printf(). */
typedef struct {
  const char *array, *call, *call_in_loop, *test;
} Reports;

static const Reports TESTING_FIRST = {.array = "queens",
                                      .call = "\"place(%d)\", row",
                                      .call_in_loop = "\"place(%d) col = %d\", row, col",
                                      .test = "\"safe(%d, %d) r = %d, c = %d\", row, col, r, c"};

static const Reports STORING_FIRST = {.array = "array",
                                      .call = "\"check(%d)\", n",
                                      .call_in_loop = "\"check(%d) i = %d\", n, i",
                                      .test = "\"judge(%d) i = %d\", n, i"};

/* Only Python's loop variable outlives its loop. */
static void probe_end_of_loop(ProbedListing *probed, const char *report) {
  if (probed->language == NQ_LANGUAGE_PYTHON) {
    add_probe(probed, BEFORE, "leave", STAYS, report);
    return;
  }
  const int number = nq_code_listing_find(probed->listing, "loop");
  g_auto(GStrv) clauses = g_strsplit(probed->lines[number], ";", 3);
  g_autofree char *call = probe_call(probed, STAYS, report);
  g_free(probed->lines[number]);
  probed->lines[number] =
      g_strdup_printf("%s;%s || %s;%s", clauses[0], clauses[1], call, clauses[2]);
}

static char *with_probes(const NqCodeListing *listing, NqProgram program) {
  static const char *const clashes[] = {"same-column", "same-diagonal", "same-sum",
                                        "same-difference"};
  const gboolean tutorial = program.variant == &nq_textbook_lesson.variants[NQ_VARIANT_TUTORIAL];
  const Reports *reports = tutorial ? &STORING_FIRST : &TESTING_FIRST;
  g_auto(GStrv) lines = g_strsplit(listing->source, "\n", -1);
  ProbedListing probed = {.language = program.language, .listing = listing, .lines = lines};
  probe_end_of_loop(&probed, reports->call_in_loop);
  add_probe(&probed, BEFORE, "loop", ENTERS, reports->call);
  add_probe(&probed, BEFORE, "solution", ENTERS, reports->call);
  add_probe(&probed, BEFORE, "test", PREPARES, reports->call_in_loop);
  add_probe(&probed, BEFORE, "recurse", STAYS, reports->call_in_loop);
  add_probe(&probed, AFTER, "lift", RESUMES, reports->call_in_loop);
  add_probe(&probed, AFTER, "main", RESUMES, "\"main()\"");
  if (strstr(listing->source, "exit(0)"))
    add_probe(&probed, BEFORE, "return", STAYS, reports->call);
  for (gsize i = 0; i < G_N_ELEMENTS(clashes); i++)
    add_probe(&probed, BEFORE, clashes[i], CLASHES, reports->test);

  return probed_source(&probed, reports->array);
}

/* A line for each step: "main(); check(0) i = 1; check(1) | 1 3 0 2". */
static GStrv steps_as_run(const char *output) {
  g_autoptr(GStrvBuilder) steps = g_strv_builder_new();
  g_autoptr(GPtrArray) stack = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
  g_ptr_array_add(stack, g_strdup("main()"));
  for (char **line = lines; *line; line++) {
    if ((*line)[0] != '@')
      continue;
    const ProbeKind kind = (ProbeKind)(*line)[1];
    const char *call = *line + 2;
    const char *array = strstr(call, " |");
    if (kind == RESUMES)
      g_ptr_array_remove_index(stack, stack->len - 1);
    if (kind != ENTERS && kind != CLASHES)
      g_ptr_array_remove_index(stack, stack->len - 1);
    g_ptr_array_add(stack, g_strndup(call, (gsize)(array - call)));

    g_autofree char *calls = g_strjoinv("; ", (GStrv)stack->pdata);
    g_autofree char *step = g_strconcat(calls, array, NULL);
    if (kind != PREPARES)
      g_strv_builder_add(steps, step);
    if (kind == CLASHES)
      g_ptr_array_remove_index(stack, stack->len - 1);
  }
  return g_strv_builder_end(steps);
}

static char *step_as_shown(const NqLessonState *state, NqProgram program) {
  g_auto(NqProgramMemory) memory = nq_lesson_memory(state, program);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < memory.frame_count; i++) {
    g_autofree char *call = i > 0 ? nq_frame_call(&memory.frames[i]) : g_strdup("main()");
    g_autofree char *locals = nq_frame_locals(&memory.frames[i]);
    g_string_append_printf(text, "%s%s%s%s", i > 0 ? "; " : "", call, *locals ? " " : "", locals);
  }
  g_autofree char *array = nq_memory_array_text(&memory, " ");
  g_string_append_printf(text, " | %s", array);
  return g_string_free(text, FALSE);
}

/* The arrays that it printed, each as "1 3 0 2", without its grids and its total. */
static GStrv boards_as_run(const char *output) {
  g_autoptr(GStrvBuilder) boards = g_strv_builder_new();
  g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
  for (char **line = lines; *line; line++) {
    g_autoptr(GString) board = g_string_new(*line);
    g_string_replace(board, "[", "", 0);
    g_string_replace(board, "]", "", 0);
    g_string_replace(board, ",", "", 0);
    if (g_regex_match_simple("^-?[0-9]+( [0-9]+)+$", board->str, 0, 0))
      g_strv_builder_add(boards, board->str);
  }
  return g_strv_builder_end(boards);
}

static void compare_boards(const NqLessonState *start, NqProgram program, const char *output) {
  g_auto(GStrv) real = boards_as_run(output);
  g_autoptr(NqLessonState) state = nq_lesson_state_copy(start);
  while (nq_lesson_advance(state)) {
    if (state->event != NQ_EVENT_SOLUTION)
      continue;
    g_auto(NqProgramMemory) memory = nq_lesson_memory(state, program);
    g_autofree char *shown = nq_memory_array_text(&memory, " ");
    g_assert_cmpstr(shown, ==, real[state->solutions - 1]);
  }
  g_assert_cmpuint(g_strv_length(real), ==, state->solutions);
}

static void compare_steps(const NqLessonState *start, NqProgram program, const char *output) {
  g_auto(GStrv) real = steps_as_run(output);
  g_autoptr(NqLessonState) state = nq_lesson_state_copy(start);
  do {
    g_autofree char *shown = step_as_shown(state, program);
    g_assert_cmpstr(shown, ==, real[state->step]);
  } while (nq_lesson_advance(state));
  g_assert_cmpuint(g_strv_length(real), ==, state->step + 1);
  if (start->start.bug)
    compare_boards(start, program, output);
}

/* Each of these runs, in each variant. */
static void compare_with_real_runs(const GPtrArray *starts, NqLanguage language) {
  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < starts->len * NQ_VARIANTS; i++) {
    const NqProgram program = {&nq_textbook_variants[i % NQ_VARIANTS], language};
    g_autoptr(NqCodeListing) listing = nq_code_listing_new(starts->pdata[i / NQ_VARIANTS], program);
    g_ptr_array_add(sources, with_probes(listing, program));
  }
  g_auto(GStrv) outputs = run_programs(sources, language);
  for (guint i = 0; outputs[i]; i++)
    compare_steps(starts->pdata[i / NQ_VARIANTS],
                  (NqProgram){&nq_textbook_variants[i % NQ_VARIANTS], language}, outputs[i]);
}

static void test_values_on_show_are_the_programs(gconstpointer data) {
  static const int sizes[] = {1, 4, 6};
  const int size_that_every_bug_spoils = 5;
  const NqLanguage language = GPOINTER_TO_INT(data);
  if (!can_run(language))
    return;
  g_autoptr(GPtrArray) starts =
      g_ptr_array_new_with_free_func((GDestroyNotify)nq_lesson_state_free);
  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
    g_ptr_array_add(starts, nq_lesson_start(&nq_textbook_lesson, sizes[i]));
  for (const NqBugInfo *bug = nq_next_watchable_bug(NULL); bug; bug = nq_next_watchable_bug(bug))
    if (nq_lesson_without_bug(bug) == &nq_textbook_lesson)
      g_ptr_array_add(starts, start_with_bug(bug, size_that_every_bug_spoils));
  compare_with_real_runs(starts, language);
}

static void test_program_prints_the_92(gconstpointer data) {
  const NqLanguage language = GPOINTER_TO_INT(data);
  if (!can_run(language))
    return;
  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
  for (int i = 0; i < NQ_VARIANTS; i++) {
    const NqProgram program = {&nq_textbook_variants[i], language};
    g_autoptr(NqCodeListing) listing = listing_of(&nq_textbook_lesson, program, 8);
    g_ptr_array_add(sources, g_strdup(listing->source));
  }
  g_auto(GStrv) outputs = run_programs(sources, language);
  for (int i = 0; i < NQ_VARIANTS; i++)
    g_assert_cmpstr(
        outputs[i], ==,
        shell_ok("nqueens solve 8 --format %s",
                 nq_textbook_variants[i].notation == NQ_FROM_ONE ? "textbook" : "columns"));
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  add_for_each_language("/textbook/values-on-show-are-the-programs",
                        test_values_on_show_are_the_programs);
  add_for_each_language("/textbook/program-prints-the-92", test_program_prints_the_92);
  return shell_run_tests();
}
