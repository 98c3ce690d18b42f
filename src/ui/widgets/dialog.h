/* A window over another, which Escape closes. It shows notices of its own. A template gives it the
 * properties "header" and "body". */
#pragma once

#include <adwaita.h>

#define NQ_TYPE_DIALOG (nq_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(NqDialog, nq_dialog, NQ, DIALOG, AdwWindow)

struct _NqDialogClass {
  AdwWindowClass parent;
};

/* Over the window that `parent` is in, and no larger than that. Its size grows with the text. It
 * replaces an open dialog of its type. */
void nq_dialog_present(gpointer dialog, GtkWidget *parent);
