/* The virtual list over a browser's loaded rows. */
#pragma once

#include "models/solutions/browser.h"
#include "ui/widgets/model-bin.h"

#define NQ_TYPE_SOLUTION_LIST (nq_solution_list_get_type())
G_DECLARE_FINAL_TYPE(NqSolutionList, nq_solution_list, NQ, SOLUTION_LIST, NqModelBin)

/* The arrows, Home and End move through the solutions. Returns whether the key was one of them. */
gboolean nq_browse_by_key(GtkWidget *widget, guint key);
