/* The controls for free stepping, below the board. Their model is the NqLessonPlayer. */
#pragma once

#include "ui/widgets/model-bin.h"

#define NQ_TYPE_STEP_CONTROLS (nq_step_controls_get_type())
G_DECLARE_FINAL_TYPE(NqStepControls, nq_step_controls, NQ, STEP_CONTROLS, NqModelBin)

GtkWidget *nq_step_controls_run_button(NqStepControls *self);
GtkWidget *nq_step_controls_entry(NqStepControls *self);
