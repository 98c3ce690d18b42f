/* Below the listing, in the two chapters of lessons/attempt.h: what changes the attempt. Its model
 * is the NqTutor. */
#pragma once

#include "ui/learn/line-input.h"
#include "ui/widgets/model-bin.h"

#define NQ_TYPE_EXERCISE_BAR (nq_exercise_bar_get_type())
G_DECLARE_FINAL_TYPE(NqExerciseBar, nq_exercise_bar, NQ, EXERCISE_BAR, NqModelBin)

void nq_exercise_bar_set_up(NqExerciseBar *self, NqTutor *tutor, NqLineInput *lines);
