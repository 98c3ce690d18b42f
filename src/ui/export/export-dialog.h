/* Chooses what to export and how, beside a live preview. */
#pragma once

#include "choices.h"

#include <adwaita.h>

#define NQ_TYPE_EXPORT_DIALOG (nq_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(NqExportDialog, nq_export_dialog, NQ, EXPORT_DIALOG, AdwWindow)

/* Takes `offer`, whose filled fields say which subjects there are; its limit is the length of its
 * list. The work itself runs among `errands`, so the dialog need not stay. `marks` are the
 * page's choices for its scene, which the dialog changes; NULL where there is no scene. */
void nq_export_dialog_show(GtkWidget *errands, NqExport *offer, NqMarkChoices *marks);
