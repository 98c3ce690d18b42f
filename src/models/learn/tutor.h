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
#include "models/learn/course-place.h"
#include "models/learn/lesson-player.h"

#define NQ_TYPE_TUTOR (nq_tutor_get_type())
G_DECLARE_FINAL_TYPE(NqTutor, nq_tutor, NQ, TUTOR, GObject)

typedef enum { NQ_FREE_STEPPING, NQ_IN_CHAPTER, NQ_PREDICTING } NqTutorMode;

NqTutor *nq_tutor_new(NqLessonPlayer *player, int finished);

NqLessonPlayer *nq_tutor_player(NqTutor *tutor);
NqTutorMode nq_tutor_mode(NqTutor *tutor);
const NqCoursePlace *nq_tutor_place(NqTutor *tutor);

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

/* In a hunt for a bug. The line is from 0. */
void nq_tutor_answer_with_line(NqTutor *tutor, int line);

/* In the chapters of lessons/attempt.h. The first shows other choices, and the second runs them. */
void nq_tutor_change_attempt(NqTutor *tutor, NqStartOptions attempt);
void nq_tutor_try_attempt(NqTutor *tutor);

/* In the homework, whose program decides which task is open. */
void nq_tutor_set_task(NqTutor *tutor, int task, const char *praise);
