/* A chapter's words and task, or Predict's, with the few buttons that they need. */
#pragma once

#include "models/learn/tutor.h"

#include <adwaita.h>

#define NQ_TYPE_TUTOR_BAR (nq_tutor_bar_get_type())
G_DECLARE_FINAL_TYPE(NqTutorBar, nq_tutor_bar, NQ, TUTOR_BAR, GtkBox)

/* Once. The tutor must outlive the bar. */
void nq_tutor_bar_follow(NqTutorBar *self, NqTutor *tutor);
