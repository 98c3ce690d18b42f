/* Chooses what to export and how, beside a live preview. */
#pragma once

#include "ui/export/defaults.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/host.h"

#define NQ_TYPE_EXPORT_DIALOG (nq_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(NqExportDialog, nq_export_dialog, NQ, EXPORT_DIALOG, NqDialog)

/* `offer` and `marks` are as for nq_export_model_new(). The work itself runs among the host's
 * tasks, so the dialog need not stay. */
void nq_export_dialog_show(NqHost *host, NqExport *offer, NqMarkChoices *marks);
