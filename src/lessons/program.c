#include "program.h"

#include "notation.h"
#include "programs-resource.h"

NqProgram *nq_program_new(NqLanguage language, NqTest test, int size) {
  g_autofree char *path =
      g_strdup_printf("/programs/%s-%s.txt", test == NQ_TEST_SUMS ? "sums" : "distances",
                      (const char *[]){"c", "java", "python"}[language]);
  g_autoptr(GBytes) bytes =
      g_resource_lookup_data(nq_programs_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr(GString) tagged = g_string_new(g_bytes_get_data(bytes, NULL));
  g_string_replace(tagged, "@N@", nq_count_label((guint64)size).text, 0);

  NqProgram *program = g_new(NqProgram, 1);
  program->lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_auto(GStrv) lines = g_strsplit(tagged->str, "\n", -1);
  for (int line = 0; lines[line]; line++) {
    for (char *tag = strrchr(lines[line], '@'); tag; tag = strrchr(lines[line], '@')) {
      g_hash_table_insert(program->lines, g_strdup(tag + 1), GINT_TO_POINTER(line));
      tag[-1] = '\0';
    }
  }
  program->source = g_strjoinv("\n", lines);
  return program;
}

void nq_program_free(NqProgram *program) {
  g_free(program->source);
  g_hash_table_unref(program->lines);
  g_free(program);
}

int nq_program_line(const NqProgram *program, const NqMoment *moment) {
  const char *tag =
      (const char *[]){"call", "", "place", "solution", "exhausted", "lift", "end"}[moment->kind];
  if (moment->kind == NQ_STEP_REJECT) {
    const int apart = moment->calls[moment->row].column - moment->calls[moment->attacker].column;
    tag = apart == 0 ? "column" : apart > 0 ? "falling" : "rising";
  }
  return GPOINTER_TO_INT(g_hash_table_lookup(program->lines, tag));
}
