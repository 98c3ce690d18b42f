/* The window: four pages under one header, over one workspace. */
#pragma once

#include "ui/page/page.h"
#include "ui/widgets/host.h"

#define NQ_TYPE_WINDOW (nq_window_get_type())
G_DECLARE_FINAL_TYPE(NqWindow, nq_window, NQ, WINDOW, AdwApplicationWindow)

/* Opens as it was last left. */
NqWindow *nq_window_new(GtkApplication *application);

/* The one in view. */
NqPage *nq_window_page(NqWindow *window);
NqHost *nq_window_host(NqWindow *window);
