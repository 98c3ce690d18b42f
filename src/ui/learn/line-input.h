/* Lets the lines of a listing be chosen in the course: to be put in order, or named as the bug. */
#pragma once

#include "models/learn/exercises.h"
#include "ui/learn/listing-view.h"

typedef struct NqLineInput NqLineInput;

/* It belongs to the view, which must not outlive the tutor. */
NqLineInput *nq_line_input_attach(NqListingView *view, NqTutor *tutor);

/* Moves the chosen line up, for −1, or down. */
void nq_line_input_move_line(NqLineInput *input, int by);
