/* What Learn shows as printed is what each program really prints. */
#include "lessons/faulty-lesson.h"
#include "lessons/printed.h"
#include "probes.h"

enum { SIZE = 5, ALL_LINES = 20000 };

typedef struct {
  NqLanguage language;
  GPtrArray *sources, *printed;
} Runs;

/* Takes the state. */
static void add_each_variant(Runs *runs, NqLessonState *start) {
  g_autoptr(NqTimeline) timeline = nq_timeline_new(start, NULL);
  g_autoptr(NqLessonState) end = nq_timeline_seek(timeline, timeline->last_step);
  for (guint i = 0; i < start->lesson->variant_count; i++) {
    const NqProgram program = {&start->lesson->variants[i], runs->language};
    g_autoptr(NqCodeListing) listing = nq_code_listing_new(start, program);
    g_ptr_array_add(runs->sources, g_strdup(listing->source));
    g_ptr_array_add(runs->printed,
                    g_strchomp(nq_printed_so_far(timeline, end, program, ALL_LINES)));
  }
  nq_lesson_state_free(start);
}

static void test_the_pane_has_the_real_output(gconstpointer data) {
  const NqLanguage language = GPOINTER_TO_INT(data);
  if (!can_run(language))
    return;
  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) printed = g_ptr_array_new_with_free_func(g_free);
  Runs runs = {language, sources, printed};
  for (const NqLesson *const *lesson = nq_lessons(); *lesson; lesson++)
    add_each_variant(&runs, nq_lesson_start(*lesson, SIZE));
  add_each_variant(&runs, nq_lesson_start(named("hill-climbing"), 3));
  for (const NqBugInfo *bug = nq_next_watchable_bug(NULL); bug; bug = nq_next_watchable_bug(bug))
    add_each_variant(&runs, start_with_bug(bug, SIZE));
  g_auto(GStrv) outputs = run_programs(sources, language);
  for (guint i = 0; outputs[i]; i++)
    g_assert_cmpstr(g_strchomp(outputs[i]), ==, printed->pdata[i]);
}

static void test_it_shows_the_last_lines_up_to_the_step(void) {
  const NqProgram program = {nq_default_lesson()->variants};
  g_autoptr(NqTimeline) timeline = timeline_of(nq_default_lesson(), SIZE);
  const guint32 third = g_array_index(timeline->solution_steps, guint32, 2);
  g_autoptr(NqLessonState) before = nq_timeline_seek(timeline, third - 1);
  g_autoptr(NqLessonState) at = nq_timeline_seek(timeline, third);
  g_autofree char *with_room = nq_printed_so_far(timeline, before, program, 3);
  g_autofree char *scrolled = nq_printed_so_far(timeline, at, program, 2);
  g_assert_cmpstr(with_room, ==, "0 2 4 1 3\n0 3 1 4 2\n");
  g_assert_cmpstr(scrolled, ==, "0 3 1 4 2\n1 3 0 2 4");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/printed/it-shows-the-last-lines-up-to-the-step",
                  test_it_shows_the_last_lines_up_to_the_step);
  add_for_each_language("/printed/the-pane-has-the-real-output", test_the_pane_has_the_real_output);
  return shell_run_tests();
}
