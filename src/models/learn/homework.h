/* The last chapter: the student's file, which is checked each time that it is saved. The result
 * decides the tutor's task, and its case is shown on the board.
 *
 * Nothing runs before nq_homework_check() or nq_homework_start(), which only buttons may call: see
 * check/runner.h. That consent lasts as long as the window, and is used only in the chapter.
 *
 * Signal: "changed". */
#pragma once

#include "grading/homework.h"
#include "models/background-task.h"
#include "models/learn/tutor.h"

#define NQ_TYPE_HOMEWORK (nq_homework_get_type())
G_DECLARE_FINAL_TYPE(NqHomework, nq_homework, NQ, HOMEWORK, GObject)

/* With the file of an earlier start, or NULL, and the stage that it had got to. */
NqHomework *nq_homework_new(NqTutor *tutor, const char *path, int stage);

/* Writes the starter there, and then checks it. */
void nq_homework_start(NqHomework *homework, const char *path, NqLanguage language);

/* Goes on with this file; NULL keeps the one that it has. */
void nq_homework_check(NqHomework *homework, const char *path);

void nq_homework_show_answer(NqHomework *homework);

NqTutor *nq_homework_tutor(NqHomework *homework);
NqBackgroundTask *nq_homework_task(NqHomework *homework);
int nq_homework_stage(NqHomework *homework);
gboolean nq_homework_has_consent(NqHomework *homework);

/* Only after a hint, so that it is not the first thing to hand. */
gboolean nq_homework_offers_answer(NqHomework *homework);

/* Each of these may be NULL. */
const char *nq_homework_path(NqHomework *homework);
char *nq_homework_status(NqHomework *homework);
char *nq_homework_trouble(NqHomework *homework);   /* why a stage fails, or nothing can run */
char *nq_homework_quotation(NqHomework *homework); /* the line or the output that it speaks of */
char *nq_homework_shown_answer(NqHomework *homework);
const char *nq_homework_printed(NqHomework *homework);
