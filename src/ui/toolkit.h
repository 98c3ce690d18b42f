/* Starts GTK and libadwaita without the work that they would do twice. */
#pragma once

/* In place of adw_init(), and before GtkApplication starts up. Also loads our style sheet. */
void nq_toolkit_init(void);
