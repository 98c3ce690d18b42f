/* Runs each listing of the textbook search with probes in it, which print the real variables and
 * the real array. At every step, what Learn shows must be the same. */
#include "lessons/lesson-bug.h"
#include "lessons/textbook/textbook.h"
#include "programs.h"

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
static void probe_end_of_loop(Draft *draft, const char *report) {
  if (draft->language == NQ_LANGUAGE_PYTHON) {
    add_probe(draft, BEFORE, "leave", STAYS, report);
    return;
  }
  const int number = nq_code_listing_find(draft->listing, "loop");
  g_auto(GStrv) clauses = g_strsplit(draft->lines[number], ";", 3);
  g_autofree char *call = probe_call(draft, STAYS, report);
  g_free(draft->lines[number]);
  draft->lines[number] =
      g_strdup_printf("%s;%s || %s;%s", clauses[0], clauses[1], call, clauses[2]);
}

static char *with_probes(const NqCodeListing *listing, NqProgram program) {
  static const char *const clashes[] = {"same-column", "same-diagonal", "same-sum",
                                        "same-difference"};
  const gboolean tutorial = program.variant == &nq_textbook_lesson.variants[NQ_VARIANT_TUTORIAL];
  const Reports *reports = tutorial ? &STORING_FIRST : &TESTING_FIRST;
  g_auto(GStrv) lines = g_strsplit(listing->source, "\n", -1);
  Draft draft = {.language = program.language, .listing = listing, .lines = lines};
  probe_end_of_loop(&draft, reports->call_in_loop);
  add_probe(&draft, BEFORE, "loop", ENTERS, reports->call);
  add_probe(&draft, BEFORE, "solution", ENTERS, reports->call);
  add_probe(&draft, BEFORE, "test", PREPARES, reports->call_in_loop);
  add_probe(&draft, BEFORE, "recurse", STAYS, reports->call_in_loop);
  add_probe(&draft, AFTER, "lift", RESUMES, reports->call_in_loop);
  add_probe(&draft, AFTER, "main", RESUMES, "\"main()\"");
  if (strstr(listing->source, "exit(0)"))
    add_probe(&draft, BEFORE, "return", STAYS, reports->call);
  for (gsize i = 0; i < G_N_ELEMENTS(clashes); i++)
    add_probe(&draft, BEFORE, clashes[i], CLASHES, reports->test);

  return finish_draft(&draft, reports->array);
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
  g_auto(NqMemory) memory = nq_lesson_memory(state, program);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < memory.frame_count; i++) {
    g_autofree char *call = i > 0 ? nq_frame_call(&memory.frames[i]) : g_strdup("main()");
    g_autofree char *locals = nq_frame_locals(&memory.frames[i]);
    g_string_append_printf(text, "%s%s%s%s", i > 0 ? "; " : "", call, *locals ? " " : "", locals);
  }
  g_autofree char *array = nq_memory_array_text(&memory);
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
    g_auto(NqMemory) memory = nq_lesson_memory(state, program);
    g_autofree char *shown = nq_memory_array_text(&memory);
    g_assert_cmpstr(shown, ==, real[state->solutions - 1]);
  }
  g_assert_cmpuint(g_strv_length(real), ==, state->solutions);
}

static void compare_with_real_run(const NqLessonState *start, NqProgram program) {
  g_autoptr(NqCodeListing) listing = nq_code_listing_new(start, program);
  g_autofree char *source = with_probes(listing, program);
  g_autofree char *output = run_program(source, program.language);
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

static void test_values_on_show_are_the_programs(gconstpointer data) {
  static const int sizes[] = {1, 4, 6};
  const NqLanguage language = GPOINTER_TO_INT(data);
  if (!can_run(language))
    return;
  for (gsize s = 0; s < G_N_ELEMENTS(sizes); s++) {
    g_autoptr(NqLessonState) start = nq_lesson_start(&nq_textbook_lesson, sizes[s]);
    for (guint i = 0; i < nq_textbook_lesson.variant_count; i++)
      compare_with_real_run(start, (NqProgram){&nq_textbook_lesson.variants[i], language});
  }
}

static void test_faulty_programs_do_what_is_shown(gconstpointer data) {
  const int size_that_every_bug_spoils = 5;
  const NqLanguage language = GPOINTER_TO_INT(data);
  if (!can_run(language))
    return;
  for (const NqLessonBug *bug = nq_next_watchable_bug(NULL); bug;
       bug = nq_next_watchable_bug(bug)) {
    g_autoptr(NqLessonState) start = nq_lesson_start_with_bug(bug, size_that_every_bug_spoils);
    for (guint i = 0; i < start->lesson->variant_count; i++)
      compare_with_real_run(start, (NqProgram){&start->lesson->variants[i], language});
  }
}

static void test_program_prints_the_92(gconstpointer data) {
  const NqLanguage language = GPOINTER_TO_INT(data);
  if (!can_run(language))
    return;
  for (guint i = 0; i < nq_textbook_lesson.variant_count; i++) {
    const NqProgram program = {&nq_textbook_lesson.variants[i], language};
    g_autoptr(NqCodeListing) listing = listing_of(&nq_textbook_lesson, program, 8);
    g_autofree char *output = run_program(listing->source, language);
    g_assert_cmpstr(output, ==,
                    shell_ok("nqueens solve 8 --format %s",
                             program.variant->notation == NQ_FROM_ONE ? "textbook" : "columns"));
  }
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  add_for_each_language("/textbook/values-on-show-are-the-programs",
                        test_values_on_show_are_the_programs);
  add_for_each_language("/textbook/program-prints-the-92", test_program_prints_the_92);
  add_for_each_language("/textbook/faulty-programs-do-what-is-shown",
                        test_faulty_programs_do_what_is_shown);
  return shell_run_tests();
}
