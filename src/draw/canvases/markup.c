#include "draw/canvases/markup.h"

void nq_append_decimal(GString *text, double number) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_ascii_formatd(digits, sizeof digits, "%.3f", number);
  gsize length = strlen(digits);
  while (digits[length - 1] == '0')
    length--;
  if (digits[length - 1] == '.')
    length--;
  g_string_append_len(text, digits, (gssize)length);
}

gboolean nq_queen_colors_add(GArray *known, NqQueenColors colors, guint *index) {
  for (guint i = 0; i < known->len; i++) {
    const NqQueenColors other = g_array_index(known, NqQueenColors, i);
    if (other.body == colors.body && other.edge == colors.edge) {
      *index = i;
      return FALSE;
    }
  }
  *index = known->len;
  g_array_append_val(known, colors);
  return TRUE;
}
