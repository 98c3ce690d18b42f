#include "lessons/lesson.h"

#include "base/failure.h"

#include <glib/gi18n.h>

const char *nq_family_title(NqLessonFamily family) {
  static const char *const titles[NQ_FAMILIES] = {[NQ_FAMILY_BACKTRACKING] = N_("Backtracking"),
                                                  [NQ_FAMILY_LOOK_AHEAD] = N_("Looking Ahead"),
                                                  [NQ_FAMILY_LOCAL_SEARCH] = N_("Local Search")};
  return _(titles[family]);
}

int nq_lesson_largest_size(const NqLesson *lesson) {
  return lesson->family == NQ_FAMILY_LOCAL_SEARCH ? NQ_MAX_SIZE : NQ_MAX_LESSON_SIZE;
}

const NqLessonVariant *nq_lesson_variant_for(const NqLesson *lesson, NqNotation notation) {
  for (guint i = 0; i < lesson->variant_count; i++)
    if (lesson->variants[i].notation == notation)
      return &lesson->variants[i];
  return &lesson->variants[0];
}

const char *nq_variant_name(const NqLesson *lesson, const NqLessonVariant *variant) {
  return variant->file ? variant->file : lesson->name;
}

const NqLessonVariant *nq_lesson_variant_named(const NqLesson *lesson, const char *name,
                                               GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < lesson->variant_count; i++) {
    const char *known = nq_variant_name(lesson, &lesson->variants[i]);
    if (g_str_equal(name, known))
      return &lesson->variants[i];
    g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", known);
  }
  nq_fail(error, NQ_ERROR_INVALID, _("Unknown variant “%s”: use one of %s"), name, names->str);
  return NULL;
}

NqLessonState *nq_lesson_start_from(const NqLesson *lesson, int size, NqStartOptions start) {
  NqLessonState *state = g_malloc0(lesson->state_size);
  state->lesson = lesson;
  state->size = size;
  state->start = start;
  lesson->start(state);
  return state;
}

NqLessonState *nq_lesson_start(const NqLesson *lesson, int size) {
  return nq_lesson_start_from(lesson, size, (NqStartOptions){.seed = NQ_DEFAULT_SEED});
}

NqLessonState *nq_lesson_rewind(const NqLessonState *state) {
  return nq_lesson_start_from(state->lesson, state->size, state->start);
}

gboolean nq_lesson_same_run(const NqLessonState *a, const NqLessonState *b) {
  return a->lesson == b->lesson && a->size == b->size &&
         memcmp(&a->start, &b->start, sizeof a->start) == 0;
}

gboolean nq_lesson_advance(NqLessonState *state) {
  if (state->event == NQ_EVENT_END)
    return FALSE;
  state->step++;
  state->substep = 0;
  state->lesson->advance(state);
  if (state->event == NQ_EVENT_SOLUTION)
    state->solutions++;
  if (state->event == NQ_EVENT_PLACEMENT)
    state->placements++;
  return TRUE;
}

gboolean nq_lesson_step_into(NqLessonState *state) {
  if (!state->lesson->step_into || !state->lesson->step_into(state))
    return FALSE;
  state->substep++;
  return TRUE;
}

void nq_lesson_go_to_substep(NqLessonState *state, int substep) {
  while (state->substep < substep && nq_lesson_step_into(state))
    continue;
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

char *nq_lesson_describe_run(const NqLessonState *state) {
  const char *title = _(state->lesson->title);
  if (state->start.bug)
    return g_strdup_printf(_("Bug: %s, %d × %d"), _(state->start.bug->title), state->size,
                           state->size);
  if (!nq_lesson_is_random(state->lesson))
    return g_strdup_printf(_("%s, %d × %d"), title, state->size, state->size);
  return g_strdup_printf(_("%s, %d × %d, seed %u"), title, state->size, state->size,
                         state->start.seed);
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

NqProgramMemory nq_lesson_memory(const NqLessonState *state, NqProgram program) {
  NqProgramMemory memory = {0};
  state->lesson->memory(state, program, &memory);
  return memory;
}

NqCalculation nq_lesson_calculation(const NqLessonState *state, NqProgram program) {
  NqCalculation calculation = {0};
  if (state->lesson->calculation)
    state->lesson->calculation(state, program, &calculation);
  return calculation;
}
