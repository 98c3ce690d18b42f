/* The report on a text: what is wrong with its boards, and how it was read, which can be changed.
 */
#pragma once

#include "report.h"
#include "widgets/dialog.h"
#include "widgets/host.h"

#define NQ_TYPE_REPORT_DIALOG (nq_report_dialog_get_type())
G_DECLARE_FINAL_TYPE(NqReportDialog, nq_report_dialog, NQ, REPORT_DIALOG, NqDialog)

void nq_report_dialog_show(NqHost *host, GBytes *text, NqReport *report);
