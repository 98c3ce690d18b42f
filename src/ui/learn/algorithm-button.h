/* Names the algorithm on show, and opens the list of all. A choice activates win.algorithm. */
#pragma once

#include "lessons/lesson.h"

#include <adwaita.h>

#define NQ_TYPE_ALGORITHM_BUTTON (nq_algorithm_button_get_type())
G_DECLARE_FINAL_TYPE(NqAlgorithmButton, nq_algorithm_button, NQ, ALGORITHM_BUTTON, AdwBin)

void nq_algorithm_button_show(NqAlgorithmButton *self, const NqLesson *lesson);
