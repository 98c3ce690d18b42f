#include "files/file-pattern.h"

/* The length of the %d or %0Nd at `text`, or 0. */
static gsize number_field_length(const char *text, int *digits) {
  if (g_str_has_prefix(text, "%d")) {
    *digits = 1;
    return strlen("%d");
  }
  if (g_str_has_prefix(text, "%0") && g_ascii_isdigit(text[2]) && text[3] == 'd') {
    *digits = MAX(g_ascii_digit_value(text[2]), 1);
    return strlen("%0Nd");
  }
  return 0;
}

NqFilePattern nq_file_pattern_parse(const char *path) {
  const char *slash = strrchr(path, G_DIR_SEPARATOR);
  const char *at = slash ? slash + 1 : path;
  GString *before = g_string_new_len(path, at - path);
  GString *after = g_string_new(NULL);
  int digits = 0;
  while (*at) {
    /* Only the first number field is one. */
    if (digits == 0) {
      const gsize field = number_field_length(at, &digits);
      at += field;
      if (field > 0)
        continue;
    }
    g_string_append_c(digits > 0 ? after : before, *at);
    at += g_str_has_prefix(at, "%%") ? strlen("%%") : 1;
  }
  return (NqFilePattern){.before = g_string_free(before, FALSE),
                         .after = g_string_free(after, FALSE),
                         .digits = digits};
}

void nq_file_pattern_clear(NqFilePattern *pattern) {
  g_clear_pointer(&pattern->before, g_free);
  g_clear_pointer(&pattern->after, g_free);
}

char *nq_file_pattern_path(const NqFilePattern *pattern, guint64 number) {
  return g_strdup_printf("%s%0*" G_GUINT64_FORMAT "%s", pattern->before, pattern->digits, number,
                         pattern->after);
}
