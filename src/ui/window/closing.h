/* A window that is told to close first finishes the files that it is writing. */
#pragma once

#include "ui/widgets/host.h"

/* While a user waits, a dialog says why. If a file fails, the window stays open and says so. */
void nq_closing_attach(NqHost *host);

/* For a script or a signal, where nobody may be looking: the window closes in any case, and a
 * failure goes to standard error. */
void nq_close_unattended(GtkWindow *window);

/* Whether there was such a failure. */
gboolean nq_closing_lost_a_file(GApplication *application);
