/* Sample programs, as a student would have them. They end in .txt so that no linter takes them for
 * the project's own. */
#pragma once

#include "shell.h"

/* Puts a sample into the scratch folder, changed by a sed script, which must change it unless it is
 * empty. */
static inline void write_program(const char *name, const char *edit) {
  g_autofree char *script = g_shell_quote(edit);
  shell_ok("sed %s \"$SAMPLES/programs/%s.txt\" >%s", script, name, name);
  if (*edit)
    g_assert_cmpint(shell("cmp \"$SAMPLES/programs/%s.txt\" %s", name, name)->status, ==, 1);
}

#define GRID_FORGETS_TO_UNDO "/= \"\\.\"$/d"
#define JAVA_MISSES_A_DIAGONAL "s/Math.abs(columns\\[above\\] - column)/column - columns[above]/"

/* Puts NAME.zip into the scratch folder, as tests/samples/make-downloads.py has it. */
static inline void write_download(const char *name) {
  shell_ok("python3 \"$SAMPLES/make-downloads.py\" %s", name);
}
