/* The virtual list over a browser's stretch. */
#pragma once

#include "browser.h"

#include <adwaita.h>

#define NQ_TYPE_SOLUTION_LIST (nq_solution_list_get_type())
G_DECLARE_FINAL_TYPE(NqSolutionList, nq_solution_list, NQ, SOLUTION_LIST, AdwBin)

/* The browser must outlive it. */
GtkWidget *nq_solution_list_new(NqBrowser *browser);

/* Brings the selection and the numbers up to date with the browser. */
void nq_solution_list_refresh(NqSolutionList *list);

/* The arrows, Home and End move through the solutions. Returns whether the key was one of them. */
gboolean nq_browse_by_key(GtkWidget *widget, guint key);
