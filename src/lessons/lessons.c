#include "lesson.h"

extern const NqLesson nq_textbook_lesson;

static const NqLesson *const LESSONS[] = {
    &nq_textbook_lesson,
    NULL,
};

const NqLesson *const *nq_lessons(void) {
  return LESSONS;
}

const NqLesson *nq_default_lesson(void) {
  return LESSONS[0];
}

const NqLessonVariant *nq_lesson_variant_for(const NqLesson *lesson, NqNotation notation) {
  for (guint i = 0; i < lesson->variant_count; i++)
    if (lesson->variants[i].notation == notation)
      return &lesson->variants[i];
  return &lesson->variants[0];
}

NqLessonState *nq_lesson_start(const NqLesson *lesson, int size) {
  NqLessonState *state = g_malloc0(lesson->state_size);
  state->lesson = lesson;
  state->size = size;
  lesson->start(state);
  return state;
}

gboolean nq_lesson_advance(NqLessonState *state) {
  if (state->event == NQ_EVENT_END)
    return FALSE;
  state->step++;
  state->lesson->advance(state);
  if (state->event == NQ_EVENT_SOLUTION)
    state->solutions++;
  return TRUE;
}

guint32 nq_lesson_next_event(const NqLessonState *from, NqEvent event) {
  g_autoptr(NqLessonState) later = nq_lesson_state_copy(from);
  while (nq_lesson_advance(later))
    if (later->event == event)
      break;
  return later->step;
}

NqLessonState *nq_lesson_state_copy(const NqLessonState *state) {
  return g_memdup2(state, state->lesson->state_size);
}

void nq_lesson_state_free(NqLessonState *state) {
  g_free(state);
}

char *nq_lesson_summary(const NqLessonState *state) {
  NqCounter counters[NQ_MAX_COUNTERS];
  const guint count = state->lesson->counters(state, counters);
  GString *summary = g_string_new(NULL);
  for (guint i = 0; i < count; i++)
    if (counters[i].name)
      g_string_append_printf(summary, "%s%s=%" G_GUINT64_FORMAT, summary->len ? " " : "",
                             counters[i].name, counters[i].value);
  return g_string_free(summary, FALSE);
}

NqMemory nq_lesson_memory(const NqLessonState *state, NqProgram program) {
  NqMemory memory = {0};
  if (state->lesson->memory)
    state->lesson->memory(state, program, &memory);
  return memory;
}

NqWorking nq_lesson_working(const NqLessonState *state, NqProgram program) {
  NqWorking working = {0};
  if (state->lesson->working)
    state->lesson->working(state, program, &working);
  return working;
}
