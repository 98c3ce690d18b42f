/* Tries a student's print() and judge() by themselves, before there is a search that calls them. */
#pragma once

#include "follow/run.h"
#include "grading/homework.h"

typedef enum { NQ_FUNCTIONS_PASS, NQ_FUNCTIONS_FAIL, NQ_FUNCTIONS_NOT_FOUND } NqFunctionsOutcome;

/* Fills in `result` where they fail. */
gboolean nq_try_functions(const NqSource *source, NqFunctionsOutcome *outcome,
                          NqHomeworkResult *result, NqWatch *watch, GError **error);

/* The start of an output, fit to be shown. */
char *nq_excerpt_of_output(const char *text, gsize length);
