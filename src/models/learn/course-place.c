#include "models/learn/course-place.h"

#include <glib/gi18n.h>

static const NqTask *task_at(const NqCoursePlace *place, int index) {
  return &nq_chapter(place->chapter)->tasks[index];
}

gboolean nq_place_has_stage(const NqCoursePlace *place, NqStage stage) {
  return place->chapter > 0 && nq_chapter(place->chapter)->stage == stage;
}

gboolean nq_place_is_done(const NqCoursePlace *place) {
  return place->chapter > 0 && !task_at(place, place->task)->prompt;
}

const NqTask *nq_place_open_task(const NqCoursePlace *place) {
  if (place->chapter == 0 || place->is_pausing || nq_place_is_done(place))
    return NULL;
  return task_at(place, place->task);
}

gboolean nq_place_has_left_question(const NqCoursePlace *place, const NqLessonState *state) {
  const NqTask *task = nq_place_open_task(place);
  return task && task->assess && nq_place_has_stage(place, NQ_STAGE_PROGRAM) &&
         (state->step != place->question_step || state->substep != place->question_substep);
}

char *nq_place_title(const NqCoursePlace *place) {
  /* Translators: as in “3 of 10: The Safety Test”. */
  return g_strdup_printf(_("%d of %d: %s"), place->chapter, NQ_CHAPTERS,
                         _(nq_chapter(place->chapter)->title));
}

const char *nq_place_text(const NqCoursePlace *place) {
  if (nq_place_is_done(place) && nq_place_has_stage(place, NQ_STAGE_HOMEWORK))
    return NULL; /* each of its texts is about what is still to write */
  const NqTask *task = task_at(place, nq_place_is_done(place) ? place->task - 1 : place->task);
  return task->text ? _(task->text) : NULL;
}

const char *nq_place_prompt(const NqCoursePlace *place, const NqLessonState *state) {
  if (nq_place_has_left_question(place, state))
    return _("You have stepped away from the question.");
  if (nq_place_is_done(place))
    return _(nq_chapter(place->chapter)->conclusion);
  return place->is_pausing ? NULL : _(task_at(place, place->task)->prompt);
}

/* After the last, they come round again. */
char *nq_place_hint(const NqCoursePlace *place) {
  const NqTask *task = nq_place_open_task(place);
  const int count = task ? (int)g_strv_length((char **)task->hints) : 0;
  if (count == 0 || place->hints == 0)
    return NULL;
  const int index = (place->hints - 1) % count;
  return g_strdup_printf(_("Hint %d of %d: %s"), index + 1, count, _(task->hints[index]));
}

const char *nq_place_way_on(const NqCoursePlace *place) {
  if (place->is_pausing)
    return _("Next Program");
  if (!nq_place_is_done(place))
    return NULL;
  return place->chapter < NQ_CHAPTERS ? _("Next Chapter") : _("Finish the Course");
}
