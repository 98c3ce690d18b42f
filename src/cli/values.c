#include "cli/values.h"

#include "base/failure.h"
#include "board/notation.h"

#include <glib/gi18n.h>

gboolean nq_parse_number(const char *text, const char *option, guint64 least, guint64 most,
                         guint64 *number, GError **error) {
  if (!text)
    return TRUE;
  if (g_ascii_string_to_unsigned(text, 10, least, most, number, NULL))
    return TRUE;
  return nq_fail(error, NQ_ERROR_INVALID, _("%s takes a whole number from %s to %s, not “%s”"),
                 option, nq_count_label(least).text, nq_count_label(most).text, text);
}

gboolean nq_parse_small_number(const char *text, const char *option, int least, int most,
                               int *number, GError **error) {
  guint64 wide = (guint64)*number;
  if (!nq_parse_number(text, option, (guint64)least, (guint64)most, &wide, error))
    return FALSE;
  *number = (int)wide;
  return TRUE;
}

gboolean nq_parse_size(const char *text, int least, int most, int *size, GError **error) {
  if (nq_parse_small_number(text, "", least, most, size, NULL))
    return TRUE;
  return nq_fail(error, NQ_ERROR_LIMIT,
                 _("The size must be a whole number from %d to %s, not “%s”"), least,
                 nq_count_label((guint64)most).text, text);
}

gboolean nq_parse_choice(const char *text, const char *option, const NqChoice *choices, int *value,
                         GError **error) {
  if (!text)
    return TRUE;
  g_autoptr(GString) names = g_string_new(NULL);
  for (const NqChoice *choice = choices; choice->name; choice++) {
    if (g_ascii_strcasecmp(text, choice->name) == 0) {
      *value = choice->value;
      return TRUE;
    }
    if (names->len > 0)
      g_string_append_c(names, '|');
    g_string_append(names, choice->name);
  }
  return nq_fail(error, NQ_ERROR_INVALID, _("%s takes %s, not “%s”"), option, names->str, text);
}
