#include "base/file-names.h"

#include "base/patterns.h"

void nq_set_up_file_names(void) {
  /* Latin-1 takes any bytes, so no name is left with replacement characters. */
  g_setenv("G_FILENAME_ENCODING", "UTF-8,@locale,GB18030,ISO-8859-1", FALSE);
}

char *nq_display_path(const char *path) {
  g_auto(GStrv) parts = g_strsplit(path, G_DIR_SEPARATOR_S, -1);
  for (char **part = parts; *part; part++) {
    g_autofree char *bytes = *part;
    *part = g_filename_display_name(bytes);
  }
  return g_strjoinv(G_DIR_SEPARATOR_S, parts);
}

int nq_compare_file_names(const char *one, const char *other) {
  const char *first = one;
  const char *second = other;
  for (; *first && *second; first++, second++) {
    const gsize first_digits = strspn(first, "0123456789");
    const gsize second_digits = strspn(second, "0123456789");
    if (first_digits > 0 && second_digits > 0 && first_digits != second_digits)
      return first_digits < second_digits ? -1 : 1;
    if (g_ascii_tolower(*first) != g_ascii_tolower(*second))
      return (guchar)g_ascii_tolower(*first) - (guchar)g_ascii_tolower(*second);
  }
  return *first || *second ? (guchar)*first - (guchar)*second : strcmp(one, other);
}

char *nq_as_one_line(const char *text) {
  GString *line = g_string_new(NULL);
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);
    g_string_append_unichar(line, g_unichar_iscntrl(character) ? ' ' : character);
  }
  return g_string_free(line, FALSE);
}

gboolean nq_name_matches(const char *pattern, const char *name) {
  static GHashTable *compiled;
  G_LOCK_DEFINE_STATIC(compiled);
  G_LOCK(compiled);
  if (!compiled)
    compiled = g_hash_table_new(NULL, NULL);
  GRegex *regex = g_hash_table_lookup(compiled, pattern);
  if (!regex) {
    regex = g_regex_new(pattern, NQ_REGEX_BYTES | G_REGEX_CASELESS, 0, NULL);
    g_hash_table_insert(compiled, (gpointer)pattern, regex);
  }
  G_UNLOCK(compiled);
  return g_regex_match(regex, name, 0, NULL);
}
