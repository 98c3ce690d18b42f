/* Names what is being checked, with the way back and the options for reading it. */
#pragma once

#include "models/check/checker.h"
#include "ui/widgets/model-bin.h"

#define NQ_TYPE_REPORT_HEADER (nq_report_header_get_type())
G_DECLARE_FINAL_TYPE(NqReportHeader, nq_report_header, NQ, REPORT_HEADER, NqModelBin)
