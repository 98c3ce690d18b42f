/* The commands, which need no display. */
#pragma once

#include <glib.h>

gboolean nq_cli_has_command(const char *name);

/* argv[1] names the command. Returns the exit status. */
int nq_cli_run(int argc, char **argv);

/* Answers what is not a command, in a build that has no window. Returns the exit status. */
int nq_cli_run_without_window(char **argv);

/* The list of commands, for --help. */
char *nq_cli_overview(const char *introduction);

/* Makes a failed write of --help or --version an error, which GLib would pass over. */
void nq_cli_check_printing(void);
