/* Keeps what is chosen on the Learn page in the settings: the algorithm, its program, the speed and
 * the looks of the tree. */
#pragma once

#include "models/learn/homework.h"

/* For as long as the player lives. */
void nq_keep_choices_in_settings(NqLessonPlayer *player);

/* With the progress in the settings, which they keep up to date. */
NqTutor *nq_tutor_new_from_settings(NqLessonPlayer *player);
NqHomework *nq_homework_new_from_settings(NqTutor *tutor);

/* Offers the course on the first visit, and on each later one until it has been left. */
void nq_offer_course_to_newcomer(NqTutor *tutor);

/* As if the user had chosen it above the listing. */
void nq_set_program_in_settings(const NqLesson *lesson, NqProgram program);
