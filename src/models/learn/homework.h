/* The last chapter: the student's file, which is checked each time that it is saved. The result
 * decides the tutor's task, and its case is shown on the board.
 *
 * Nothing runs before nq_homework_check() or nq_homework_start(), which only buttons may call: see
 * check/runner.h. Leaving the chapter ends that consent.
 *
 * Signal: "changed". */
#pragma once

#include "grading/homework.h"
#include "models/background-task.h"
#include "models/learn/tutor.h"

#define NQ_TYPE_HOMEWORK (nq_homework_get_type())
G_DECLARE_FINAL_TYPE(NqHomework, nq_homework, NQ, HOMEWORK, GObject)

/* `path` is the file of an earlier start; or NULL. */
NqHomework *nq_homework_new(NqTutor *tutor, const char *path);

/* Writes the starter there, in the language on show, and then checks it. */
void nq_homework_start(NqHomework *homework, const char *path);

/* Goes on with this file; NULL keeps the one that it has. */
void nq_homework_check(NqHomework *homework, const char *path);

void nq_homework_show_answer(NqHomework *homework);

NqTutor *nq_homework_tutor(NqHomework *homework);
NqBackgroundTask *nq_homework_task(NqHomework *homework);
gboolean nq_homework_is_watching(NqHomework *homework);

/* That of the file, or else the one on show. */
NqLanguage nq_homework_language_in_use(NqHomework *homework);

/* Each of these may be NULL. */
const char *nq_homework_path(NqHomework *homework);
char *nq_homework_status(NqHomework *homework);
char *nq_homework_trouble(NqHomework *homework);     /* why a stage fails, or nothing can run */
char *nq_homework_blamed_line(NqHomework *homework); /* with its number */
char *nq_homework_shown_answer(NqHomework *homework);
const char *nq_homework_printed(NqHomework *homework);
