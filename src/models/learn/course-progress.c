#include "models/learn/course-progress.h"

#include <glib/gi18n.h>

static const NqTask *task_at(const NqCourseProgress *progress, int index) {
  return &nq_chapter(progress->chapter)->tasks[index];
}

gboolean nq_progress_is_in(const NqCourseProgress *progress, NqChapterKind kind) {
  return progress->chapter > 0 && nq_chapter(progress->chapter)->kind == kind;
}

gboolean nq_progress_is_done(const NqCourseProgress *progress) {
  return progress->chapter > 0 && !task_at(progress, progress->task)->prompt;
}

const NqTask *nq_progress_open_task(const NqCourseProgress *progress) {
  if (progress->chapter == 0 || progress->is_pausing || nq_progress_is_done(progress))
    return NULL;
  return task_at(progress, progress->task);
}

gboolean nq_progress_has_left_question(const NqCourseProgress *progress,
                                       const NqLessonState *state) {
  const NqTask *task = nq_progress_open_task(progress);
  return task && task->assess && nq_progress_is_in(progress, NQ_CHAPTER_PROGRAM) &&
         (state->step != progress->question_step || state->substep != progress->question_substep);
}

gboolean nq_progress_is_past_question(const NqCourseProgress *progress,
                                      const NqLessonState *state) {
  const gboolean is_past = state->step == progress->question_step
                               ? state->substep > progress->question_substep
                               : state->step > progress->question_step;
  return is_past && nq_progress_has_left_question(progress, state);
}

char *nq_progress_title(const NqCourseProgress *progress) {
  /* Translators: as in “3 of 10: The Safety Test”. */
  return g_strdup_printf(_("%d of %d: %s"), progress->chapter, NQ_CHAPTERS,
                         _(nq_chapter(progress->chapter)->title));
}

/* After the last hint comes none, and then the first again. */
static char *make_hint(const NqCourseProgress *progress, const NqTask *task) {
  const int count = (int)g_strv_length((char **)task->hints);
  const int number = progress->hints % (count + 1);
  return number > 0
             ? g_strdup_printf(_("Hint %d of %d: %s"), number, count, _(task->hints[number - 1]))
             : NULL;
}

char *nq_progress_text(const NqCourseProgress *progress) {
  if (nq_progress_is_done(progress) && nq_progress_is_in(progress, NQ_CHAPTER_HOMEWORK))
    return NULL; /* each of its texts is about what is still to write */
  const NqTask *task =
      task_at(progress, nq_progress_is_done(progress) ? progress->task - 1 : progress->task);
  char *hint = nq_progress_open_task(progress) ? make_hint(progress, task) : NULL;
  if (hint || !task->text)
    return hint;
  return g_strdup(_(task->text));
}

const char *nq_progress_prompt(const NqCourseProgress *progress, const NqLessonState *state) {
  if (nq_progress_has_left_question(progress, state))
    return _("You have stepped away from the question.");
  if (nq_progress_is_done(progress))
    return _(nq_chapter(progress->chapter)->conclusion);
  return progress->is_pausing ? NULL : _(task_at(progress, progress->task)->prompt);
}

const char *nq_progress_way_on(const NqCourseProgress *progress) {
  if (progress->is_pausing)
    return _("Next Program");
  if (!nq_progress_is_done(progress))
    return NULL;
  return progress->chapter < NQ_CHAPTERS ? _("Next Chapter") : _("Finish the Course");
}
