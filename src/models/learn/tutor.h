/* Asks the student questions about a lesson that is being played: in a chapter of the course, or
 * freely, in Predict. Of its properties:
 *   "active"              in a chapter or in Predict
 *   "finished-chapters"   a set, with bit 0 for chapter 1
 *   "prompt"              what to do next; once "chapter-done", the chapter's conclusion
 *   "left-question"       the student has stepped away from the chapter's question
 *   "feedback"            on the last answer; or NULL
 *   "shows-wrong-answer"  the board shows that answer, and not the step */
#pragma once

#include "lessons/course.h"
#include "models/learn/lesson-player.h"

#define NQ_TYPE_TUTOR (nq_tutor_get_type())
G_DECLARE_FINAL_TYPE(NqTutor, nq_tutor, NQ, TUTOR, GObject)

typedef enum { NQ_FREE_STEPPING, NQ_IN_CHAPTER, NQ_PREDICTING } NqTutorMode;

NqTutor *nq_tutor_new(NqLessonPlayer *player, int finished);

NqTutorMode nq_tutor_mode(NqTutor *tutor);

/* From 1; or 0 outside the course. */
int nq_tutor_chapter(NqTutor *tutor);
gboolean nq_tutor_has_finished(NqTutor *tutor, int chapter);

/* The first that is not finished; or else 1. */
int nq_tutor_chapter_to_resume(NqTutor *tutor);

void nq_tutor_open_chapter(NqTutor *tutor, int number);
void nq_tutor_start_predicting(NqTutor *tutor);

/* The search stays at its step, for free stepping. */
void nq_tutor_leave(NqTutor *tutor);

void nq_tutor_return_to_question(NqTutor *tutor);
void nq_tutor_answer(NqTutor *tutor, NqGuess guess);
