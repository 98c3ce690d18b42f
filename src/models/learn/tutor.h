/* Asks the student questions about a lesson that is being played: in a chapter of the course, or
 * freely, in Predict. Of its properties:
 *   "active"              in a chapter or in Predict
 *   "finished-chapters"   a set, with bit 0 for chapter 1
 *   "task"                of the chapter, from 0
 *   "prompt"              what to do next, or the chapter's conclusion
 *   "way-on"              what the button for nq_tutor_go_on() says; NULL until it is time
 *   "left-question"       the student has stepped away from the chapter's question
 *   "feedback"            on the last answer; or NULL
 *   "shows-wrong-answer"  the board shows that answer, and not the step */
#pragma once

#include "lessons/attempt.h"
#include "models/learn/course-progress.h"
#include "models/learn/lesson-player.h"

#define NQ_TYPE_TUTOR (nq_tutor_get_type())
G_DECLARE_FINAL_TYPE(NqTutor, nq_tutor, NQ, TUTOR, GObject)

typedef enum { NQ_FREE_STEPPING, NQ_IN_CHAPTER, NQ_PREDICTING } NqTutorMode;

NqTutor *nq_tutor_new(NqLessonPlayer *player, int finished);

NqLessonPlayer *nq_tutor_player(NqTutor *tutor);
NqTutorMode nq_tutor_mode(NqTutor *tutor);
const NqCourseProgress *nq_tutor_progress(NqTutor *tutor);

/* From 1; or 0 outside the course. */
int nq_tutor_chapter(NqTutor *tutor);
gboolean nq_tutor_has_finished(NqTutor *tutor, int chapter);

/* The first that is not finished; or else 1. */
int nq_tutor_chapter_to_resume(NqTutor *tutor);

void nq_tutor_open_chapter(NqTutor *tutor, int number);
void nq_tutor_start_predicting(NqTutor *tutor);

/* Opens the chapter to resume, though nobody has asked for it. Until the student takes it up, any
 * action closes it again and gets the search, so scripts work as if it were not there. */
void nq_tutor_offer_course(NqTutor *tutor);
void nq_tutor_take_up_course(NqTutor *tutor);

/* A step of the search stays, for free stepping. Anything else gives way to the search's start. */
void nq_tutor_leave(NqTutor *tutor);

void nq_tutor_return_to_question(NqTutor *tutor);
void nq_tutor_answer(NqTutor *tutor, NqGuess guess);
void nq_tutor_give_hint(NqTutor *tutor);
void nq_tutor_go_on(NqTutor *tutor);

/* The rest is for the chapters that are answered elsewhere: see exercises.h and homework.h. */

/* Shows a step of the chapter's own lesson, with other choices or at another size. */
void nq_tutor_show_attempt(NqTutor *tutor, NqStartOptions attempt, int size, guint32 step);

/* With feedback, which may be NULL. One past the last task finishes the chapter. */
void nq_tutor_set_task(NqTutor *tutor, int task, gboolean was_right, const char *feedback);

/* The open task is answered, and stays on show until nq_tutor_go_on(). */
void nq_tutor_pause(NqTutor *tutor, const char *feedback);
