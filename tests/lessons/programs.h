/* Runs a listing in its own language. */
#pragma once

#include "code-listing.h"
#include "shell.h"

static const struct {
  const char *tool, *file, *command;
} WAYS_TO_RUN[NQ_LANGUAGES] = {
    [NQ_LANGUAGE_C] = {.tool = "cc",
                       .file = "queens.c",
                       .command = "cc -Wall -Werror queens.c && ./a.out"},
    [NQ_LANGUAGE_JAVA] = {.tool = "javac", .file = "Queens.java", .command = "java Queens.java"},
    [NQ_LANGUAGE_PYTHON] = {.tool = "python3", .file = "queens.py", .command = "python3 queens.py"},
};

/* Skips the test if it cannot. */
static inline gboolean can_run(NqLanguage language) {
  return needs_program(WAYS_TO_RUN[language].tool);
}

/* What it printed. */
static inline char *run_program(const char *source, NqLanguage language) {
  g_assert_true(g_file_set_contents(WAYS_TO_RUN[language].file, source, -1, NULL));
  return g_strdup(shell_ok("%s", WAYS_TO_RUN[language].command));
}

static inline void add_for_each_language(const char *path, GTestDataFunc test) {
  for (NqLanguage language = 0; language < NQ_LANGUAGES; language++) {
    g_autofree char *full = g_strdup_printf("%s/%s", path, nq_language_title(language));
    g_test_add_data_func(full, GINT_TO_POINTER(language), test);
  }
}
