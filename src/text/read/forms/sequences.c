#include "text/read/forms/sequences.h"

NqCollector nq_collector_new(NqSequenceVisit visit, gpointer data, guint fewest) {
  return (NqCollector){.visit = visit,
                       .data = data,
                       .fewest = fewest,
                       .values = g_array_new(FALSE, FALSE, sizeof(gint32))};
}

void nq_collect(NqCollector *collector, const gint32 *values, guint length,
                const NqTextLine *line) {
  g_array_append_vals(collector->values, values, length);
  nq_line_range_extend(&collector->lines, line);
}

void nq_collector_flush(NqCollector *collector) {
  if (collector->values->len == 0)
    return;
  const NqSequence sequence = {.values = (const gint32 *)collector->values->data,
                               .length = collector->values->len,
                               .lines = collector->lines,
                               .words_hash = collector->words_hash};
  if (sequence.length >= collector->fewest)
    collector->visit(&sequence, collector->data);
  g_array_set_size(collector->values, 0);
  collector->lines = (NqLineRange){0};
}

void nq_collector_finish(NqCollector *collector) {
  nq_collector_flush(collector);
  g_array_unref(collector->values);
}

gboolean nq_is_permutation(const gint32 *values, guint length) {
  enum { BITS = 64 };
  guint64 one_word = 0;
  g_autofree guint64 *words = length < BITS ? NULL : g_new0(guint64, length / BITS + 1);
  guint64 *seen = words ? words : &one_word;
  for (guint i = 0; i < length; i++) {
    const guint value = (guint)values[i];
    if (value > length || (seen[value / BITS] >> value % BITS & 1))
      return FALSE;
    seen[value / BITS] |= (guint64)1 << value % BITS;
  }
  const gboolean has_zero = seen[0] & 1;
  const gboolean has_top = seen[length / BITS] >> length % BITS & 1;
  return !(has_zero && has_top);
}
