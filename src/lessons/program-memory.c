#include "lessons/program-memory.h"

#include <glib/gi18n.h>

void nq_memory_clear(NqProgramMemory *memory) {
  for (guint i = 0; i < memory->frame_count; i++)
    g_free(memory->frames[i].activity);
  for (guint i = 0; i < memory->highlight_count; i++)
    g_free(memory->highlights[i].note);
  g_free(memory->returned);
  *memory = (NqProgramMemory){0};
}

NqStackFrame *nq_memory_push(NqProgramMemory *memory, const char *function) {
  g_assert(memory->frame_count < NQ_MAX_FRAMES);
  NqStackFrame *frame = &memory->frames[memory->frame_count++];
  frame->function = function;
  return frame;
}

NqStackFrame *nq_memory_push_main(NqProgramMemory *memory, gboolean is_script) {
  return nq_memory_push(memory, is_script ? NULL : "main");
}

void nq_memory_highlight(NqProgramMemory *memory, NqHighlight highlight) {
  g_assert(memory->highlight_count < NQ_MAX_HIGHLIGHTS);
  memory->highlights[memory->highlight_count++] = highlight;
}

void nq_frame_add_local(NqStackFrame *frame, const char *name, int value, const char *tag) {
  g_assert(frame->variable_count < NQ_MAX_VARIABLES);
  frame->variables[frame->variable_count++] =
      (NqVariable){.name = name, .value = value, .tag = tag};
}

void nq_frame_add_parameter(NqStackFrame *frame, const char *name, int value, const char *tag) {
  nq_frame_add_local(frame, name, value, tag);
  frame->variables[frame->variable_count - 1].is_parameter = TRUE;
}

void nq_memory_hide_where_it_returns(NqProgramMemory *memory) {
  guint kept = 0;
  for (guint i = 0; i < memory->highlight_count; i++) {
    const NqHighlight highlight = memory->highlights[i];
    if (highlight.kind == NQ_HIGHLIGHT_RESUMES || highlight.kind == NQ_HIGHLIGHT_GOES_ON)
      g_free(highlight.note);
    else
      memory->highlights[kept++] = highlight;
  }
  memory->highlight_count = kept;
}

char *nq_memory_array_title(const NqProgramMemory *memory) {
  /* Translators: %s is the name of an array in a program. */
  switch (memory->meaning) {
  case NQ_ROW_OF_EACH_COLUMN:
    return g_strdup_printf(_("%s[column] = row"), memory->array);
  case NQ_DIGITS:
    return g_strdup_printf(_("%s: the fittest board"), memory->array);
  default:
    return g_strdup_printf(_("%s[row] = column"), memory->array);
  }
}

char *nq_memory_array_text(const NqProgramMemory *memory, const char *separator) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < memory->entry_count; i++)
    g_string_append_printf(text, "%s%d", i > 0 ? separator : "", memory->entries[i].value);
  return g_string_free(text, FALSE);
}

char *nq_in_binary(guint32 mask, int bits) {
  GString *digits = g_string_new(NULL);
  for (int bit = bits - 1; bit >= 0; bit--)
    g_string_append_c(digits, nq_has_bit(mask, bit) ? '1' : '0');
  return g_string_free(digits, FALSE);
}

static void append_value(GString *text, const NqVariable *variable) {
  g_autofree char *value = variable->bits > 0
                               ? nq_in_binary((guint32)variable->value, variable->bits)
                               : g_strdup_printf("%d", variable->value);
  g_string_append(text, value);
}

char *nq_frame_call(const NqStackFrame *frame) {
  if (!frame->function)
    return g_strdup(_("top level"));
  g_autoptr(GString) arguments = g_string_new(NULL);
  for (guint i = 0; i < frame->variable_count && frame->variables[i].is_parameter; i++) {
    g_string_append(arguments, i > 0 ? ", " : "");
    append_value(arguments, &frame->variables[i]);
  }
  return g_strdup_printf("%s(%s)", frame->function, arguments->str);
}

static void append_variable(GString *text, const NqVariable *variable) {
  g_string_append_printf(text, "%s%s = ", text->len ? ", " : "", variable->name);
  append_value(text, variable);
}

char *nq_frame_locals(const NqStackFrame *frame) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < frame->variable_count; i++)
    if (!frame->variables[i].is_parameter)
      append_variable(text, &frame->variables[i]);
  return g_string_free(text, FALSE);
}

static gboolean is_newest_of_its_function(const NqProgramMemory *memory, guint index) {
  return index + 1 == memory->frame_count ||
         g_strcmp0(memory->frames[index].function, memory->frames[index + 1].function) != 0;
}

char *nq_memory_values_at(const NqProgramMemory *memory, const char *tag) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < memory->frame_count; i++) {
    const NqStackFrame *frame = &memory->frames[i];
    for (guint v = 0; v < frame->variable_count && is_newest_of_its_function(memory, i); v++)
      if (g_strcmp0(frame->variables[v].tag, tag) == 0)
        append_variable(text, &frame->variables[v]);
  }
  return g_string_free(text, text->len == 0);
}

static gboolean has_highlight(const NqProgramMemory *memory, NqHighlightKind kind) {
  for (guint i = 0; i < memory->highlight_count; i++)
    if (memory->highlights[i].kind == kind)
      return TRUE;
  return FALSE;
}

NqHighlightKind nq_memory_highlight_of_call(const NqProgramMemory *memory, guint index) {
  const guint newest = memory->returned ? memory->frame_count : memory->frame_count - 1;
  if (index == newest)
    return has_highlight(memory, NQ_HIGHLIGHT_RETURNS) ? NQ_HIGHLIGHT_RETURNS : NQ_HIGHLIGHT_RUNS;
  if (index + 1 == newest && has_highlight(memory, NQ_HIGHLIGHT_RESUMES))
    return NQ_HIGHLIGHT_GOES_ON;
  return NQ_HIGHLIGHT_NONE;
}
