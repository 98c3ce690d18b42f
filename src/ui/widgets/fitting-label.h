/* A label that is never cut short: where its text does not fit, a shorter one stands in. They are
 * the properties "label" and "short-label", which may be empty. */
#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_FITTING_LABEL (nq_fitting_label_get_type())
G_DECLARE_FINAL_TYPE(NqFittingLabel, nq_fitting_label, NQ, FITTING_LABEL, GtkWidget)
