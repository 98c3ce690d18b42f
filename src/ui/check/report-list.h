/* The invalid, repeated and missing boards of a report, and all of them, under a tab each. */
#pragma once

#include "models/check/checker.h"
#include "ui/widgets/model-bin.h"

#define NQ_TYPE_REPORT_LIST (nq_report_list_get_type())
G_DECLARE_FINAL_TYPE(NqReportList, nq_report_list, NQ, REPORT_LIST, NqModelBin)

GtkWidget *nq_report_list_view(NqReportList *self);
