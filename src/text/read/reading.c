#include "text/read/stages.h"

#include <glib/gi18n.h>

enum { MOST_NOTES = 6 };

NqReading *nq_reading_new(void) {
  NqReading *reading = g_new0(NqReading, 1);
  reading->boards = nq_board_list_new();
  reading->sections = g_array_new(FALSE, FALSE, sizeof(NqSection));
  reading->notes = g_ptr_array_new_with_free_func(g_free);
  return reading;
}

void nq_reading_free(NqReading *reading) {
  if (!reading)
    return;
  nq_board_list_unref(reading->boards);
  g_array_unref(reading->sections);
  g_free(reading->crash.message);
  g_free(reading->crash.place);
  g_ptr_array_unref(reading->notes);
  g_free(reading->doubt_about_boards.sentence);
  g_free(reading->doubt_about_total.sentence);
  g_free(reading);
}

NqSection *nq_section_for(GArray *sections, int size) {
  guint index = 0;
  while (index < sections->len && nq_section_at(sections, index)->size < size)
    index++;
  if (index < sections->len && nq_section_at(sections, index)->size == size)
    return nq_section_at(sections, index);
  if (sections->len == NQ_MAX_SECTIONS)
    return NULL;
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
