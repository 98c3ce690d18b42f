/* The version, the credits and the licence. */
#pragma once

#include "ui/widgets/dialog.h"

#define NQ_TYPE_ABOUT_DIALOG (nq_about_dialog_get_type())
G_DECLARE_FINAL_TYPE(NqAboutDialog, nq_about_dialog, NQ, ABOUT_DIALOG, NqDialog)

void nq_about_dialog_show(GtkWidget *parent);
