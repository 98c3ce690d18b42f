/* Asks the student questions about a lesson that is being played: in a chapter of the course, or
 * freely, in Predict.
 *
 * Texts: "title", "text", "task", and "feedback" on the last answer, which may be NULL.
 * Flags:
 *   "active"      in a chapter or in Predict
 *   "predicting"
 *   "right"       the last answer was
 *   "supposing"   the board shows a wrong answer, and not the step
 *   "takes-go-back"
 *   "strayed"     the student has stepped away from the chapter's question
 *   "done"        with the chapter, whose conclusion is now the "task"
 * Numbers: "chapter" from 1, or 0 for none; and "finished", with bit 0 for chapter 1. */
#pragma once

#include "lessons/course.h"
#include "models/learn/lesson-player.h"

#define NQ_TYPE_TUTOR (nq_tutor_get_type())
G_DECLARE_FINAL_TYPE(NqTutor, nq_tutor, NQ, TUTOR, GObject)

NqTutor *nq_tutor_new(NqLessonPlayer *player, int finished);

/* The first that is not finished; or else 1. */
int nq_tutor_chapter_to_resume(NqTutor *tutor);

void nq_tutor_open_chapter(NqTutor *tutor, int number);
void nq_tutor_start_predicting(NqTutor *tutor);

/* The search stays at its step, for free stepping. */
void nq_tutor_leave(NqTutor *tutor);

void nq_tutor_return_to_question(NqTutor *tutor);
void nq_tutor_answer(NqTutor *tutor, NqGuess guess);
