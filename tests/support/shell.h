/* Runs commands as a user would, in the test's own scratch folder. `nqueens` is the built program,
 * $SAMPLES the folder of samples, and $MANUAL the manual's. */
#pragma once

#include <glib.h>

typedef struct {
  int status;
  char *out, *err;
} Result;

/* Also calls g_test_init(). */
void shell_init(int *argc, char ***argv);

/* The result lasts until the next call. */
const Result *shell(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Runs a command that must succeed, and returns what it printed. */
const char *shell_ok(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Put before a command, this defines `forge FILE SED-SCRIPT`, which changes a checksummed file and
 * makes its last line fit again. */
#define FORGE                                                                                      \
  "forge() { sed -i -e '$d' -e \"$2\" $1; "                                                        \
  "echo \"# sha256 $(sha256sum <$1 | cut -c-64)\" >>$1; }; "

void assert_contains(const char *text, const char *part);

/* Skips the test if the program is not installed. */
gboolean needs_program(const char *name);

/* Makes NAME.UTF-8 in the scratch folder, for LOCPATH. Skips the test if the system cannot. */
gboolean needs_locale(const char *name);

void shell_clean_up(void);

/* Runs the tests, and cleans up. */
int shell_run_tests(void);
