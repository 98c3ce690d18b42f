/* Names what is being checked, with the way back and the options for reading it. */
#pragma once

#include "models/check/checker.h"
#include "ui/widgets/model-bin.h"

#define NQ_TYPE_TITLE_BAR (nq_title_bar_get_type())
G_DECLARE_FINAL_TYPE(NqTitleBar, nq_title_bar, NQ, TITLE_BAR, NqModelBin)
