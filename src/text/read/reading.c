#include "text/read/census.h"

#include <glib/gi18n.h>

enum { MOST_NOTES = 6 };

NqSection *nq_section_for(GArray *sections, int size) {
  guint index = 0;
  while (index < sections->len && nq_section_at(sections, index)->size < size)
    index++;
  const gboolean is_new = index == sections->len || nq_section_at(sections, index)->size != size;
  if (is_new && sections->len == NQ_MAX_SECTIONS)
    return NULL;
  if (is_new)
    g_array_insert_vals(sections, index, &(NqSection){.size = size}, 1);
  return nq_section_at(sections, index);
}

void nq_add_note(NqReading *reading, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (reading->notes->len < MOST_NOTES)
    g_ptr_array_add(reading->notes, g_strdup_vprintf(format, arguments));
  else if (reading->notes->len == MOST_NOTES)
    g_ptr_array_add(reading->notes, g_strdup(_("More lines like these were left out.")));
  va_end(arguments);
}

void nq_raise_doubt(NqDoubt *doubt, const char *format, guint line, NqSpan text) {
  g_autofree char *quote = nq_span_quote(text);
  if (doubt->line == 0)
    *doubt = (NqDoubt){.line = line, .sentence = g_strdup_printf(format, line, quote)};
}
