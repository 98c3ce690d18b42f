/* The window: three pages under one header, and the actions that act on the page in view. */
#pragma once

#include "page.h"

#define NQ_TYPE_WINDOW (nq_window_get_type())
G_DECLARE_FINAL_TYPE(NqWindow, nq_window, NQ, WINDOW, AdwApplicationWindow)

/* Opens as it was last left. */
NqWindow *nq_window_new(GtkApplication *application);

NqPage *nq_window_page(NqWindow *window);

/* See errands.h. NULL once the window has closed. */
GtkWidget *nq_window_errands(NqWindow *window);

/* Shows the board in Play, as a step that can be undone. */
void nq_window_play(NqWindow *window, const NqBoard *board);
