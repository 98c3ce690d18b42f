#include "models/learn/exercises.h"

#include <glib/gi18n.h>

/* A chapter with an attempt has one task. */
enum { ATTEMPT_OPEN = 0, ATTEMPT_DONE = 1 };

static const NqLessonState *state_of(NqTutor *tutor) {
  return nq_lesson_player_state(nq_tutor_player(tutor));
}

void nq_change_attempt(NqTutor *tutor, NqStartOptions attempt) {
  nq_tutor_show_attempt(tutor, attempt, nq_chapter(nq_tutor_chapter(tutor))->size, 0);
  nq_tutor_set_task(tutor, ATTEMPT_OPEN, FALSE, NULL);
}

void nq_try_attempt(NqTutor *tutor) {
  if (nq_has_empty_blank(state_of(tutor))) {
    nq_tutor_set_task(tutor, ATTEMPT_OPEN, FALSE, _("Fill every blank first."));
    return;
  }
  int size = 0;
  g_auto(NqVerdict) verdict = nq_judge_attempt(state_of(tutor), &size);
  nq_tutor_show_attempt(tutor, state_of(tutor)->start, size, verdict.step);
  nq_tutor_set_task(tutor, verdict.right ? ATTEMPT_DONE : ATTEMPT_OPEN, verdict.right,
                    verdict.reason);
}

void nq_answer_with_line(NqTutor *tutor, int line) {
  const NqCourseProgress *progress = nq_tutor_progress(tutor);
  const NqTask *task = nq_progress_open_task(progress);
  if (!task || task->bug == NQ_BUG_NONE)
    return;
  const NqQuestion question = {.state = state_of(tutor),
                               .program = nq_lesson_player_program(nq_tutor_player(tutor))};
  const NqTask *next_task = task + 1;
  g_auto(NqVerdict) verdict = nq_assess_wrong_line(&question, line);
  if (verdict.right && next_task->prompt)
    nq_tutor_pause(tutor, verdict.reason);
  else
    nq_tutor_set_task(tutor, verdict.right ? progress->task + 1 : progress->task, verdict.right,
                      verdict.reason);
}
