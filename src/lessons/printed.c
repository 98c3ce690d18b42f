#include "lessons/printed.h"

char *nq_print_array(const NqLessonState *state, NqProgram program) {
  g_auto(NqProgramMemory) memory = nq_lesson_memory(state, program);
  g_autofree char *array = nq_memory_array_text(&memory, " ");
  return g_strconcat(array, "\n", NULL);
}

/* NULL for a step that prints nothing. */
static char *printed_by(const NqLessonState *state, NqProgram program) {
  if (state->event != NQ_EVENT_SOLUTION && state->event != NQ_EVENT_END)
    return NULL;
  if (state->lesson->printed)
    return state->lesson->printed(state, program);
  return state->event == NQ_EVENT_SOLUTION ? nq_print_array(state, program) : NULL;
}

/* Returns how many lines that has added. */
static guint prepend_step(GString *text, const NqLessonState *state, NqProgram program) {
  g_autofree char *printed = printed_by(state, program);
  guint lines = 0;
  for (const char *c = printed; c && *c; c++)
    lines += *c == '\n';
  if (printed)
    g_string_prepend(text, printed);
  return lines;
}

char *nq_printed_so_far(const NqTimeline *timeline, const NqLessonState *state, NqProgram program,
                        guint lines) {
  g_autoptr(GString) text = g_string_new(NULL);
  guint found = prepend_step(text, state, program);
  guint earlier = state->event == NQ_EVENT_SOLUTION ? state->solutions - 1 : state->solutions;
  for (; timeline && earlier > 0 && found < lines; earlier--) {
    g_autoptr(NqLessonState) solution =
        nq_timeline_seek(timeline, g_array_index(timeline->solution_steps, guint32, earlier - 1));
    found += prepend_step(text, solution, program);
  }
  for (; found < lines; found++)
    g_string_append_c(text, '\n');
  const char *start = text->str;
  for (; found > lines; found--)
    start = strchr(start, '\n') + 1;
  return g_strndup(start, strlen(start) - strlen("\n"));
}
