/* Starts the window, or passes the arguments to one that is already open. */
#pragma once

#include <glib.h>

/* `overview` goes at the head of --help. Returns the exit status. */
int nq_application_run(char **argv, const char *overview);
