/* The system calls that a sandbox is refused. */
#pragma once

#include <glib.h>

/* Writes the filter for bubblewrap's --seccomp into an empty file, and goes back to its start. */
gboolean nq_write_system_call_filter(int file);
