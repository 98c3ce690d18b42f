/* A label that is never cut short: where its text does not fit, a shorter one stands in. */
#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_FITTING_LABEL (nq_fitting_label_get_type())
G_DECLARE_FINAL_TYPE(NqFittingLabel, nq_fitting_label, NQ, FITTING_LABEL, GtkWidget)

/* The shorter text may be empty. They are the properties "label" and "short-label". */
GtkWidget *nq_fitting_label_new(const char *label, const char *short_label);
