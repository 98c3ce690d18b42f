/* Runs a listing in its own language, with probes in it. A probe prints one line: "@", a letter,
 * its report, "|" and the array. */
#pragma once

#include "runs.h"
#include "shell.h"

static const struct {
  const char *tool, *file, *command;
} WAYS_TO_RUN[NQ_LANGUAGES] = {
    [NQ_LANGUAGE_C] = {.tool = "cc",
                       .file = "queens.c",
                       .command = "cc -Wall -Werror queens.c -lm && ./a.out"},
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

/* probe() returns false, so that it can stand in a loop's condition. */
static const struct {
  const char *prologue, *epilogue;
} PROBES[NQ_LANGUAGES] = {
    [NQ_LANGUAGE_C] = {.prologue = "#include <stdarg.h>\n"
                                   "int probe(char kind, const char *format, ...);\n",
                       .epilogue = "int probe(char kind, const char *format, ...) {\n"
                                   "  va_list values;\n"
                                   "  va_start(values, format);\n"
                                   "  printf(\"@%c\", kind);\n"
                                   "  vprintf(format, values);\n"
                                   "  va_end(values);\n"
                                   "  printf(\" |\");\n"
                                   "  for (size_t i = 0; i < sizeof ARRAY / sizeof(int); i++)\n"
                                   "    printf(\" %d\", ARRAY[i]);\n"
                                   "  printf(\"\\n\");\n"
                                   "  return 0;\n"
                                   "}\n"},
    [NQ_LANGUAGE_JAVA] =
        {.prologue = "",
         .epilogue = "class Probe {\n"
                     "  static boolean probe(char kind, String form, Object... values) {\n"
                     "    String line = \"@\" + kind + String.format(form, values) + \" |\";\n"
                     "    for (int entry : Queens.ARRAY)\n"
                     "      line += \" \" + entry;\n"
                     "    System.out.println(line);\n"
                     "    return false;\n"
                     "  }\n"
                     "}\n"},
    [NQ_LANGUAGE_PYTHON] = {.prologue = "def probe(kind, form, *values):\n"
                                        "    print('@' + kind + form % values, '|', *ARRAY)\n",
                            .epilogue = ""},
};

typedef struct {
  NqLanguage language;
  const NqCodeListing *listing;
  GStrv lines;
} Draft;

static inline char *probe_call(const Draft *draft, char kind, const char *report) {
  return g_strdup_printf("%sprobe('%c', %s)", draft->language == NQ_LANGUAGE_JAVA ? "Probe." : "",
                         kind, report);
}

typedef enum { BEFORE, AFTER } Side;

/* A statement that is the whole body of an `if` needs braces around it and its probe. */
static inline void add_probe(Draft *draft, Side side, const char *tag, char kind,
                             const char *report) {
  const int number = nq_code_listing_find(draft->listing, tag);
  if (number < 0)
    return;
  g_autofree char *line = draft->lines[number];
  g_autofree char *call = probe_call(draft, kind, report);
  const int indent = (int)strspn(line, " ");
  const gboolean is_whole = strstr(line, "; //") || g_str_has_suffix(line, ";") || line[0] == '{';
  const gboolean declares = g_str_has_prefix(line + indent, "int ");
  const gboolean braced = is_whole && !declares && draft->language != NQ_LANGUAGE_PYTHON;
  g_autofree char *probe = g_strdup_printf("%*s%s;", indent, "", call);
  draft->lines[number] =
      g_strdup_printf(braced ? "{\n%s\n%s\n}" : "%s\n%s", side == BEFORE ? probe : line,
                      side == BEFORE ? line : probe);
}

static inline char *finish_draft(const Draft *draft, const char *array) {
  g_autofree char *body = g_strjoinv("\n", draft->lines);
  GString *source = g_string_new(PROBES[draft->language].prologue);
  g_string_append_printf(source, "%s%s", body, PROBES[draft->language].epilogue);
  g_string_replace(source, "ARRAY", array, 0);
  return g_string_free(source, FALSE);
}

static inline void add_for_each_language(const char *path, GTestDataFunc test) {
  for (NqLanguage language = 0; language < NQ_LANGUAGES; language++) {
    g_autofree char *full = g_strdup_printf("%s/%s", path, nq_language_title(language));
    g_test_add_data_func(full, GINT_TO_POINTER(language), test);
  }
}
