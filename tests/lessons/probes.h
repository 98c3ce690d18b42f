/* Runs a listing in its own language, with probes in it. A probe prints one line: "@", a letter,
 * its report, "|" and the array. */
#pragma once

#include "lesson-helpers.h"
#include "shell.h"

/* Each program has a folder of its own, $p. One javac compiles them all, since it takes most of a
 * second to start; the folder is the program's package. */
static const struct {
  const char *tool, *file, *compile_all, *run;
} WAYS_TO_RUN[NQ_LANGUAGES] = {
    [NQ_LANGUAGE_C] = {.tool = "cc",
                       .file = "queens.c",
                       .compile_all = "true",
                       .run = "cc -Wall -Werror $p/queens.c -lm && ./a.out"},
    [NQ_LANGUAGE_JAVA] = {.tool = "javac",
                          .file = "Queens.java",
                          .compile_all = "javac -J-XX:TieredStopAtLevel=1 */Queens.java",
                          .run = "java -XX:TieredStopAtLevel=1 $p.Queens"},
    [NQ_LANGUAGE_PYTHON] = {.tool = "python3",
                            .file = "queens.py",
                            .compile_all = "true",
                            .run = "python3 $p/queens.py"},
};

/* Skips the test if it cannot. */
static inline gboolean can_run(NqLanguage language) {
  return needs_program(WAYS_TO_RUN[language].tool);
}

/* What each of these sources printed. */
static inline GStrv run_programs(const GPtrArray *sources, NqLanguage language) {
  shell_ok("rm -rf program* && mkdir program{0..%u}", sources->len - 1);
  for (guint i = 0; i < sources->len; i++) {
    g_autofree char *path = g_strdup_printf("program%u/%s", i, WAYS_TO_RUN[language].file);
    g_autofree char *package = g_strdup_printf("package program%u;", i);
    g_autofree char *source =
        g_strconcat(language == NQ_LANGUAGE_JAVA ? package : "", sources->pdata[i], NULL);
    g_assert_true(g_file_set_contents(path, source, -1, NULL));
  }
  shell_ok("%s", WAYS_TO_RUN[language].compile_all);
  GStrv outputs = g_new0(char *, sources->len + 1);
  for (guint i = 0; i < sources->len; i++)
    outputs[i] = g_strdup(shell_ok("p=program%u; %s", i, WAYS_TO_RUN[language].run));
  return outputs;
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
} ProbedListing;

static inline char *probe_call(const ProbedListing *probed, char kind, const char *report) {
  return g_strdup_printf("%sprobe('%c', %s)", probed->language == NQ_LANGUAGE_JAVA ? "Probe." : "",
                         kind, report);
}

typedef enum { BEFORE, AFTER } Side;

/* A statement that is the whole body of an `if` needs braces around it and its probe. */
static inline void add_probe(ProbedListing *probed, Side side, const char *tag, char kind,
                             const char *report) {
  const int number = nq_code_listing_find(probed->listing, tag);
  if (number < 0)
    return;
  g_autofree char *line = probed->lines[number];
  g_autofree char *call = probe_call(probed, kind, report);
  const int indent = (int)strspn(line, " ");
  const gboolean is_whole = strstr(line, "; //") || g_str_has_suffix(line, ";") || line[0] == '{';
  const gboolean declares = g_str_has_prefix(line + indent, "int ");
  const gboolean braced = is_whole && !declares && probed->language != NQ_LANGUAGE_PYTHON;
  g_autofree char *probe = g_strdup_printf("%*s%s;", indent, "", call);
  probed->lines[number] =
      g_strdup_printf(braced ? "{\n%s\n%s\n}" : "%s\n%s", side == BEFORE ? probe : line,
                      side == BEFORE ? line : probe);
}

static inline char *probed_source(const ProbedListing *probed, const char *array) {
  g_autofree char *body = g_strjoinv("\n", probed->lines);
  GString *source = g_string_new(PROBES[probed->language].prologue);
  g_string_append_printf(source, "%s%s", body, PROBES[probed->language].epilogue);
  g_string_replace(source, "ARRAY", array, 0);
  return g_string_free(source, FALSE);
}

static inline void add_for_each_language(const char *path, GTestDataFunc test) {
  for (NqLanguage language = 0; language < NQ_LANGUAGES; language++) {
    g_autofree char *full = g_strdup_printf("%s/%s", path, nq_language_title(language));
    g_test_add_data_func(full, GINT_TO_POINTER(language), test);
  }
}
