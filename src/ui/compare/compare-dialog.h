/* A race of two algorithms, and a plot and a table of the work of all as the board grows. */
#pragma once

#include "ui/widgets/dialog.h"
#include "ui/widgets/host.h"

#define NQ_TYPE_COMPARE_DIALOG (nq_compare_dialog_get_type())
G_DECLARE_FINAL_TYPE(NqCompareDialog, nq_compare_dialog, NQ, COMPARE_DIALOG, NqDialog)

void nq_compare_dialog_show(NqHost *host, const NqLessonState *on_show);
