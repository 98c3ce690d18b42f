#include "lessons/calculation.h"

NqTerm nq_term(NqTermKind kind, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const NqTerm term = {.kind = kind, .text = g_strdup_vprintf(format, arguments)};
  va_end(arguments);
  return term;
}

void nq_calculation_add(NqCalculation *calculation, NqTerm left, const char *sign, NqTerm right) {
  g_assert(calculation->count < NQ_MAX_CALCULATION_LINES);
  calculation->lines[calculation->count++] =
      (NqCalculationLine){.left = left, .sign = sign, .right = right};
}

char *nq_calculation_text(const NqCalculation *calculation) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < calculation->count; i++) {
    const NqCalculationLine *line = &calculation->lines[i];
    g_string_append_printf(text, "%s%s %s %s", i ? "\n" : "", line->left.text, line->sign,
                           line->right.text);
  }
  return g_string_free(text, FALSE);
}

void nq_calculation_clear(NqCalculation *calculation) {
  for (guint i = 0; i < calculation->count; i++) {
    g_free(calculation->lines[i].left.text);
    g_free(calculation->lines[i].right.text);
  }
  *calculation = (NqCalculation){0};
}
