#include "lessons/working.h"

NqPart nq_part(NqPartKind kind, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const NqPart part = {.kind = kind, .text = g_strdup_vprintf(format, arguments)};
  va_end(arguments);
  return part;
}

void nq_working_add(NqWorking *working, NqPart left, const char *sign, NqPart right) {
  g_assert(working->count < NQ_MAX_WORKING_LINES);
  working->lines[working->count++] = (NqWorkingLine){.left = left, .sign = sign, .right = right};
}

char *nq_working_text(const NqWorking *working) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < working->count; i++) {
    const NqWorkingLine *line = &working->lines[i];
    g_string_append_printf(text, "%s%s %s %s", i ? "\n" : "", line->left.text, line->sign,
                           line->right.text);
  }
  return g_string_free(text, FALSE);
}

void nq_working_clear(NqWorking *working) {
  for (guint i = 0; i < working->count; i++) {
    g_free(working->lines[i].left.text);
    g_free(working->lines[i].right.text);
  }
  *working = (NqWorking){0};
}
