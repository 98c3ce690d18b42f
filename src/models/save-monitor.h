/* Tells when an editor has saved a file. */
#pragma once

#include <glib.h>

typedef struct NqSaveMonitor NqSaveMonitor;

/* NULL where the file cannot be watched. */
NqSaveMonitor *nq_save_monitor_new(const char *path, void (*saved)(gpointer owner), gpointer owner);
void nq_save_monitor_free(NqSaveMonitor *monitor);
