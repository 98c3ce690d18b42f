/* What people have counted and shared with a release stays true: samples/released holds what it
 * printed. */
#include "shell.h"

/* A table has a line of headings, and then these fields with a tab between. */
enum { ARGUMENTS, PRINTED, FIELDS };

/* The work of these parts is seconds with full optimisation, and minutes under the sanitizers. */
static gboolean is_long(const char *arguments) {
  return g_str_has_prefix(arguments, "count 22 --part") ||
         g_str_has_prefix(arguments, "count 23 --part");
}

static void test_table(gconstpointer name) {
  g_autofree char *path = g_build_filename(g_getenv("SAMPLES"), "released", name, NULL);
  g_autofree char *table = NULL;
  g_assert_true(g_file_get_contents(path, &table, NULL, NULL));
  g_auto(GStrv) lines = g_strsplit(g_strchomp(table), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), >, 20);

  for (char **line = lines + 1; *line; line++) {
    g_auto(GStrv) fields = g_strsplit(*line, "\t", FIELDS);
    if (g_getenv("SANITIZED") && is_long(fields[ARGUMENTS]))
      continue;
    g_test_message("%s", fields[ARGUMENTS]);
    g_autofree char *printed = g_strchomp(g_strdup(shell_ok("nqueens %s", fields[ARGUMENTS])));
    g_assert_cmpstr(printed, ==, fields[PRINTED]);
  }
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_data_func("/released/parts-keep-their-sums", "parts.tsv", test_table);
  g_test_add_data_func("/released/codes-keep-their-puzzles", "puzzles.tsv", test_table);
  g_test_add_data_func("/released/seeds-keep-their-solutions", "find.tsv", test_table);
  return shell_run_tests();
}
