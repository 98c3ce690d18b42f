/* A chapter's words and task, or Predict's, with the few buttons that they need. */
#pragma once

#include "models/learn/tutor.h"
#include "ui/widgets/model-bin.h"

#define NQ_TYPE_TUTOR_BAR (nq_tutor_bar_get_type())
G_DECLARE_FINAL_TYPE(NqTutorBar, nq_tutor_bar, NQ, TUTOR_BAR, NqModelBin)

/* The button that goes on, or else the one that steps. */
GtkWidget *nq_tutor_bar_main_control(NqTutorBar *self);
