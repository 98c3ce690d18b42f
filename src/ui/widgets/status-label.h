/* A label whose changes a screen reader reads out. It is hidden while its "label" is NULL, and no
 * line of it ends inside a formula. "xalign", "justify", "wrap" and "wrap-mode" are as in GtkLabel,
 * but it wraps and aligns to the start unless told otherwise. */
#pragma once

#include <adwaita.h>

#define NQ_TYPE_STATUS_LABEL (nq_status_label_get_type())
G_DECLARE_FINAL_TYPE(NqStatusLabel, nq_status_label, NQ, STATUS_LABEL, AdwBin)

void nq_status_label_set_label(NqStatusLabel *self, const char *label);
