/* The answers that are given on the listing: an order, fillings, or the line of a bug. */
#pragma once

#include "models/learn/tutor.h"

/* In the chapters of lessons/attempt.h. The first shows other choices, and the second runs them. */
void nq_change_attempt(NqTutor *tutor, NqStartOptions attempt);
void nq_try_attempt(NqTutor *tutor);

/* Does nothing unless a bug is to be found. The line is from 0. */
void nq_answer_with_line(NqTutor *tutor, int line);
