/* What people have counted and shared with a release stays true: samples/released holds what each
 * one printed and stored. */
#include "shell.h"

/* A table has a line of headings, and then these fields with a tab between. */
enum { ARGUMENTS, PRINTED, FIELDS };

/* The work of these parts is seconds with full optimisation, and minutes under the sanitizers. */
static gboolean is_long(const char *arguments) {
  return g_str_has_prefix(arguments, "count 22 --part") ||
         g_str_has_prefix(arguments, "count 23 --part");
}

/* Under emulation, even the parts of smaller boards add up to minutes. */
static gboolean is_long_when_emulated(const char *arguments) {
  return g_regex_match_simple("^count (19|2[0-9]) --(part|distinct)", arguments, 0, 0);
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
    if (g_getenv("EMULATED") && is_long_when_emulated(fields[ARGUMENTS]))
      continue;
    g_test_message("%s", fields[ARGUMENTS]);
    g_autofree char *printed = g_strchomp(g_strdup(shell_ok("nqueens %s", fields[ARGUMENTS])));
    /* A later algorithm adds its row below those of the release. */
    char *later_rows =
        g_str_has_prefix(fields[ARGUMENTS], "compare") ? strstr(printed, " genetic,") : NULL;
    if (later_rows)
      *later_rows = '\0';
    g_assert_cmpstr(printed, ==, fields[PRINTED]);
  }
}

/* Each was stopped part of the way through. */
static void test_checkpoints_resume(void) {
  static const struct {
    const char *method, *arguments, *total;
  } counts[] = {
      {.method = "backtrack", .arguments = "15", .total = "2279184\n"},
      {.method = "quadrants", .arguments = "17", .total = "95815104\n"},
      {.method = "halves", .arguments = "16 --blocked c4", .total = "13825079\n"},
      {.method = "symmetric", .arguments = "22 --symmetry half", .total = "1250692\n"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
    shell_ok("cp $SAMPLES/released/1daba9b/%s.checkpoint old", counts[i].method);
    assert_contains(shell("nqueens sum old")->err, "Unfinished");
    g_assert_cmpstr(shell_ok("nqueens count %s --checkpoint old", counts[i].arguments), ==,
                    counts[i].total);
  }
}

static void test_old_parts_add_up_with_a_new_one(void) {
  shell_ok("cp -r $SAMPLES/released/1daba9b/parts . && rm parts/2.checkpoint && nqueens count 14 "
           "--blocked c4 --method halves --part 2/3 --checkpoint parts/2.checkpoint");
  g_assert_cmpstr(shell_ok("nqueens sum parts"), ==, "338786\n");
}

static void test_every_place_names_the_same_version(void) {
  g_assert_cmpstr(shell_ok("nqueens --version"), ==, "nqueens " NQ_VERSION "\n");
  g_assert_cmpstr(shell_ok("grep -m1 '^## ' $MANUAL/changelog.md"), ==, "## " NQ_VERSION "\n");
  assert_contains(shell_ok("grep -m1 '<release ' $MANUAL/../*.metainfo.xml.in"),
                  "version=\"" NQ_VERSION "\"");
  assert_contains(shell_ok("head -1 $MANUAL/../nqueens.6"), "N-Queens " NQ_VERSION);
}

int main(int argc, char **argv) {
  static const char *const TABLES[] = {"10fa02a/parts.tsv",         "10fa02a/puzzles.tsv",
                                       "10fa02a/find.tsv",          "1daba9b/parts.tsv",
                                       "1daba9b/regions.tsv",       "1daba9b/completions.tsv",
                                       "1daba9b/local-searches.tsv"};
  shell_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(TABLES); i++) {
    g_autofree char *name = g_strconcat("/released/", TABLES[i], NULL);
    g_test_add_data_func(name, TABLES[i], test_table);
  }
  g_test_add_func("/released/checkpoints-resume", test_checkpoints_resume);
  g_test_add_func("/released/old-parts-add-up-with-a-new-one",
                  test_old_parts_add_up_with_a_new_one);
  g_test_add_func("/released/every-place-names-the-same-version",
                  test_every_place_names_the_same_version);
  return shell_run_tests();
}
