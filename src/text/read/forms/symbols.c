#include "text/read/forms/rows.h"

enum { BITS_PER_BYTE = 8, BYTE = 0xff };

NqSymbol nq_symbol(NqSpan text) {
  NqSymbol symbol = 0;
  for (gsize i = 0; i < MIN(nq_span_length(text), sizeof symbol); i++)
    symbol |= (NqSymbol)(guchar)text.start[i] << (BITS_PER_BYTE * i);
  return symbol;
}

typedef struct {
  char text[sizeof(NqSymbol) + 1];
} Spelling;

static Spelling spell(NqSymbol symbol) {
  Spelling spelling = {0};
  for (gsize i = 0; i < sizeof symbol; i++)
    spelling.text[i] = (char)(symbol >> (BITS_PER_BYTE * i) & BYTE);
  return spelling;
}

gunichar nq_symbol_character(NqSymbol symbol) {
  return g_utf8_get_char(spell(symbol).text);
}

gboolean nq_symbol_names_queen(NqSymbol symbol) {
  static const char *const names[] = {"♛",    "♕",    "👑",    "👸",    "皇", "后",
                                      "皇后", "true", "True", "TRUE", "#t", NULL};
  if (symbol <= BYTE)
    return symbol == 'Q' || symbol == 'q';
  return g_strv_contains(names, spell(symbol).text);
}
