/* Chooses what to export and how, beside a live preview. */
#pragma once

#include "ui/export/choices.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/host.h"

#define NQ_TYPE_EXPORT_DIALOG (nq_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(NqExportDialog, nq_export_dialog, NQ, EXPORT_DIALOG, NqDialog)

/* Takes `offer`, whose filled fields say which subjects there are; its limit is the length of its
 * list. The work itself runs among the host's tasks, so the dialog need not stay. `marks` are the
 * page's choices for its scene, which the dialog changes; NULL where there is no scene. */
void nq_export_dialog_show(NqHost *host, NqExport *offer, NqMarkChoices *marks);
