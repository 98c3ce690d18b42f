/* Drives the real window from inside its own process. */
#pragma once

#include "job.h"
#include "shell.h"
#include "window.h"

extern NqWindow *window;

/* Runs the main loop until the condition holds. */
#define WAIT_UNTIL(condition)                                                                      \
  for (const gint64 since = g_get_monotonic_time(); !(condition);)                                 \
  driver_turn(since, #condition)

void driver_init(int *argc, char ***argv);
void driver_turn(gint64 since, const char *awaited);
void driver_run_for(int milliseconds);
void driver_draw_frame(void);

/* A fresh window forgets the saved state and the settings. Closing checks that it is really freed.
 */
void driver_open(gboolean fresh);
void driver_close(void);
void driver_close_dialogs(void);

/* A detailed name, such as "size(9)" or "page::play". */
void act(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Waits until no job runs. */
void settle(void);

/* A mapped label with this in its text, in any window; or NULL. */
GtkWidget *label_with(const char *text);
GtkWidget *widget_of_type(GType type);
const NqScene *scene(void);

/* Resident memory, in megabytes. */
double memory_used(void);
