#include "state/run-lengths.h"

static int index_of(const GArray *squares, guint place, int size) {
  const NqSquare square = g_array_index(squares, NqSquare, place);
  return square.row * size + square.column;
}

char *nq_run_lengths_write(const GArray *squares, int size) {
  GString *text = g_string_new(NULL);
  int passed = 0;
  for (guint place = 0; place < squares->len;) {
    const int first = index_of(squares, place, size);
    int length = 0;
    for (; place < squares->len && index_of(squares, place, size) == first + length; place++)
      length++;
    g_string_append_printf(text, text->len > 0 ? " %d %d" : "%d %d", first - passed, length);
    passed = first + length;
  }
  return g_string_free(text, FALSE);
}

static gboolean read_length(const char **text, int most, int *length) {
  char *end = NULL;
  if (!g_ascii_isdigit(**text))
    return FALSE;
  const guint64 number = g_ascii_strtoull(*text, &end, 10);
  if (number > (guint64)most)
    return FALSE;
  *length = (int)number;
  *text = *end == ' ' ? end + 1 : end;
  return TRUE;
}

gboolean nq_run_lengths_read(const char *text, int size, GArray *squares) {
  for (int index = 0; *text;) {
    int gap = 0;
    int length = 0;
    if (!read_length(&text, size * size - index, &gap) ||
        !read_length(&text, size * size - index - gap, &length))
      return FALSE;
    for (index += gap; length > 0; length--, index++)
      g_array_append_vals(squares, &(NqSquare){index / size, index % size}, 1);
  }
  return TRUE;
}
