/* The invalid, repeated and missing boards of a report, and all of them, under a tab each. */
#pragma once

#include "models/check/checker.h"

#include <gtk/gtk.h>

#define NQ_TYPE_REPORT_LIST (nq_report_list_get_type())
G_DECLARE_FINAL_TYPE(NqReportList, nq_report_list, NQ, REPORT_LIST, GtkBox)

void nq_report_list_follow(NqReportList *self, NqChecker *checker);
