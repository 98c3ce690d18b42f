/* Runs the listing of each lesson but the textbook's, which has a finer test, with a probe at each
 * statement that a step lights. The real variables and the real array must be those on show. */
#include "lessons/faulty-lesson.h"
#include "probes.h"

enum { PROBE = 'S' };

/* The head of a function, a loop or an `if` has no room for a probe. */
static gboolean is_statement(const char *line, NqLanguage language) {
  return g_regex_match_simple(
             language == NQ_LANGUAGE_PYTHON ? "^[^#]*[^: ]( +#.*)?$" : ";( //.*)?$", line, 0, 0) &&
         !g_regex_match_simple("^ *(def|for|while|if) ", line, 0, 0);
}

static gboolean leaves_its_block(const char *line) {
  return g_regex_match_simple("^ *(return|continue)", line, 0, 0);
}

static const NqStackFrame *running_call(const NqProgramMemory *memory) {
  return &memory->frames[memory->frame_count - 1];
}

/* The arguments of printf() that give what describe_step() does. */
static char *report_for(const char *tag, const NqStackFrame *frame) {
  g_autoptr(GString) names = g_string_new(NULL);
  GString *report = g_string_new("\"");
  g_string_append(report, tag);
  for (guint i = 0; i < frame->variable_count; i++) {
    g_string_append_printf(report, " %s=%%d", frame->variables[i].name);
    g_string_append_printf(names, ", %s", frame->variables[i].name);
  }
  g_string_append_printf(report, "\"%s", names->str);
  return g_string_free(report, FALSE);
}

static void describe_step(GString *text, const char *tag, const NqProgramMemory *memory) {
  const NqStackFrame *frame = running_call(memory);
  g_autofree char *array = nq_memory_array_text(memory, " ");
  g_string_append_printf(text, "@%c%s", PROBE, tag);
  for (guint i = 0; i < frame->variable_count; i++)
    g_string_append_printf(text, " %s=%d", frame->variables[i].name, frame->variables[i].value);
  g_string_append_printf(text, " | %s\n", array);
}

/* Adds the probes, and returns what they and the program should print. */
static char *probe_each_step(NqLessonState *state, NqProgram program, ProbedListing *probed) {
  GString *expected = g_string_new(NULL);
  g_auto(GStrv) lines = g_strdupv(probed->lines);
  g_autoptr(GHashTable) tags = g_hash_table_new(g_str_hash, g_str_equal);
  do {
    g_auto(NqProgramMemory) memory = nq_lesson_memory(state, program);
    const char *tag = state->lesson->listing_tag(state);
    const char *line = lines[nq_code_listing_find(probed->listing, tag)];
    const gboolean prints = strstr(line, "print(") != NULL;
    if (!is_statement(line, program.language))
      continue;
    if (g_hash_table_add(tags, (gpointer)tag)) {
      g_autofree char *report = report_for(tag, running_call(&memory));
      add_probe(probed, leaves_its_block(line) || prints ? BEFORE : AFTER, tag, PROBE, report);
    }
    describe_step(expected, tag, &memory);
    if (prints) {
      g_autofree char *array = nq_memory_array_text(&memory, " ");
      g_string_append_printf(expected, "%s\n", array);
    }
  } while (nq_lesson_advance(state));
  g_assert_cmpuint(g_hash_table_size(tags), >=, 3);
  return g_string_free(expected, FALSE);
}

typedef struct {
  NqLanguage language;
  GPtrArray *sources, *expected;
} Runs;

static void add_run(Runs *runs, const NqLesson *lesson, int size, NqStartOptions start) {
  const NqProgram program = {&lesson->variants[0], runs->language};
  g_autoptr(NqLessonState) state = nq_lesson_start_from(lesson, size, start);
  g_autoptr(NqCodeListing) listing = nq_code_listing_new(state, program);
  g_auto(GStrv) lines = g_strsplit(listing->source, "\n", -1);
  ProbedListing probed = {.language = runs->language, .listing = listing, .lines = lines};
  g_ptr_array_add(runs->expected, probe_each_step(state, program, &probed));
  g_ptr_array_add(runs->sources, probed_source(&probed, "queens"));
  g_test_message("program%u is %s at size %d", runs->sources->len - 1, lesson->name, size);
}

static void test_values_on_show_are_the_programs(gconstpointer data) {
  const NqLanguage language = GPOINTER_TO_INT(data);
  const int size_without_a_solution = 3;
  if (!can_run(language))
    return;
  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) expected = g_ptr_array_new_with_free_func(g_free);
  Runs runs = {.language = language, .sources = sources, .expected = expected};
  for (const NqLesson *const *lesson = nq_lessons() + 1; *lesson; lesson++) {
    add_run(&runs, *lesson, nq_lesson_is_random(*lesson) ? 8 : 6,
            (NqStartOptions){.seed = NQ_DEFAULT_SEED});
    if (nq_lesson_is_random(*lesson)) {
      add_run(&runs, *lesson, size_without_a_solution, (NqStartOptions){.seed = 2});
      add_run(&runs, *lesson, 13, (NqStartOptions){.seed = G_MAXUINT32, .by_column = TRUE});
    }
  }
  const NqBugInfo *kept_flags = nq_bug_info(NQ_BUG_QUEEN_NOT_REMOVED);
  for (int size = 4; size <= 6; size++)
    add_run(&runs, nq_faulty_lesson(kept_flags), size, (NqStartOptions){.bug = kept_flags});
  g_auto(GStrv) outputs = run_programs(sources, language);
  for (guint i = 0; outputs[i]; i++) {
    g_test_message("program%u", i);
    g_assert_cmpstr(outputs[i], ==, expected->pdata[i]);
  }
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  add_for_each_language("/programs/values-on-show-are-the-programs",
                        test_values_on_show_are_the_programs);
  return shell_run_tests();
}
