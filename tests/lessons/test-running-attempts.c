/* What an attempt does on the board is what its listing does when it is really run. With
 * `-m thorough`, every order is tried. */
#include "attempts.h"
#include "lessons/attempt/machine.h"
#include "lessons/printed.h"
#include "probes.h"

enum { ORDERS_BETWEEN_SAMPLES = 53, ALL_LINES = 5000 };

/* Reads programs that end in a form feed, and ends what each has printed with one. */
static const char RUN_EACH[] = "import sys\n"
                               "sys.setrecursionlimit(40)\n"
                               "for source in open('programs').read().split('\\f')[:-1]:\n"
                               "    try:\n"
                               "        exec(source, {})\n"
                               "    except (IndexError, NameError, RecursionError) as error:\n"
                               "        print(type(error).__name__)\n"
                               "    print(end='\\f')\n";

static char *source_of(const NqLessonState *attempt, NqLanguage language) {
  g_autoptr(NqCodeListing) listing =
      nq_code_listing_new(attempt, (NqProgram){attempt->lesson->variants, language});
  return g_strdup(listing->source);
}

static void compare(const NqLessonState *attempt, const char *output, const char *right_output) {
  g_autoptr(NqTimeline) timeline = nq_timeline_new(attempt, NULL);
  g_autoptr(NqLessonState) end = nq_timeline_seek(timeline, timeline->last_step);
  g_autofree char *printed =
      g_strchomp(nq_printed_so_far(timeline, end, (NqProgram){end->lesson->variants}, ALL_LINES));
  g_autofree char *real = g_strchomp(g_strdup(output));
  const NqMachineStep kind = nq_machine(end)->kind;
  if (kind == NQ_MACHINE_DONE)
    g_assert_cmpstr(printed, ==, real);
  g_assert_true(g_str_has_prefix(real, printed));
  /* After its loop, Python alone still has an i. */
  if (kind != NQ_MACHINE_OUTSIDE_LOOP)
    g_assert_cmpint(g_str_has_suffix(real, "Error"), ==, kind != NQ_MACHINE_DONE);
  g_assert_cmpint(is_accepted(attempt), ==, g_str_equal(output, right_output));
}

/* Takes the attempt. */
static NqLessonState *at_odd_size(NqLessonState *attempt) {
  NqLessonState *larger = nq_lesson_start_from(attempt->lesson, ODD_SIZE, attempt->start);
  nq_lesson_state_free(attempt);
  return larger;
}

static void test_attempts_do_what_python_does(void) {
  if (!can_run(NQ_LANGUAGE_PYTHON))
    return;
  g_autoptr(GPtrArray) attempts =
      g_ptr_array_new_with_free_func((GDestroyNotify)nq_lesson_state_free);
  for (int number = 0; number < ORDERS; number += g_test_thorough() ? 1 : ORDERS_BETWEEN_SAMPLES)
    g_ptr_array_add(attempts, at_odd_size(order_numbered(number)));
  for (int number = 0; number < FILLINGS; number++)
    g_ptr_array_add(attempts, at_odd_size(filling_numbered(number)));
  g_autoptr(GString) programs = g_string_new(NULL);
  for (guint i = 0; i < attempts->len; i++) {
    g_autofree char *source = source_of(attempts->pdata[i], NQ_LANGUAGE_PYTHON);
    g_string_append_printf(programs, "%s\f", source);
  }
  g_assert_true(g_file_set_contents("programs", programs->str, -1, NULL));
  g_assert_true(g_file_set_contents("each.py", RUN_EACH, -1, NULL));
  g_auto(GStrv) outputs = g_strsplit(shell_ok("python3 each.py"), "\f", -1);
  g_assert_cmpuint(g_strv_length(outputs), ==, attempts->len + 1);
  g_assert_true(g_str_has_suffix(outputs[0], "4 2 0 3 1\ncount = 10\n"));
  for (guint i = 0; i < attempts->len; i++)
    compare(attempts->pdata[i], outputs[i], outputs[0]);
}

static void test_right_fillings_run_in_each_language(gconstpointer data) {
  const NqLanguage language = GPOINTER_TO_INT(data);
  if (!can_run(language))
    return;
  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
  for (int number = 0; number < FILLINGS; number++) {
    g_autoptr(NqLessonState) attempt = filling_numbered(number);
    if (is_accepted(attempt))
      g_ptr_array_add(sources, source_of(attempt, language));
  }
  g_assert_cmpuint(sources->len, ==, 2); /* the difference of the columns, either way round */
  g_auto(GStrv) outputs = run_programs(sources, language);
  for (guint i = 0; outputs[i]; i++)
    g_assert_cmpstr(outputs[i], ==, "1 3 0 2\n2 0 3 1\ncount = 2\n");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/attempts/attempts-do-what-python-does", test_attempts_do_what_python_does);
  add_for_each_language("/attempts/right-fillings-run", test_right_fillings_run_in_each_language);
  return shell_run_tests();
}
