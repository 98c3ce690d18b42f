#include "models/check/run-fields.h"

static char *replace(const char *text, const char *old, const char *new) {
  GString *result = g_string_new(text);
  g_string_replace(result, old, new, 0);
  return g_string_free(result, FALSE);
}

char *nq_input_from_field(const char *field) {
  return *field ? replace(field, "\\n", "\n") : NULL;
}

char *nq_input_to_field(const char *input) {
  return replace(input, "\n", "\\n");
}

gboolean nq_arguments_from_field(const char *field, GStrv *arguments, GError **error) {
  *arguments = NULL;
  return !field[strspn(field, " \t")] || g_shell_parse_argv(field, NULL, arguments, error);
}

char *nq_arguments_to_field(const char *const *arguments) {
  GString *field = g_string_new(NULL);
  for (const char *const *word = arguments; word && *word; word++) {
    const gboolean is_plain = g_regex_match_simple("^[-\\w=.]+$", *word, 0, 0);
    g_autofree char *quoted = is_plain ? g_strdup(*word) : g_shell_quote(*word);
    g_string_append_printf(field, "%s%s", field->len > 0 ? " " : "", quoted);
  }
  return g_string_free(field, FALSE);
}
