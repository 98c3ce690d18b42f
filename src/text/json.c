#include "text/json.h"

#include "text/read/json-fields.h"

char *nq_json_field(const char *object, const char *key) {
  const char *brace = strchr(object, '{');
  NqSpan value = {0};
  if (brace)
    nq_find_json_fields((NqSpan){brace, brace + strlen(brace)}, (const char *[]){key, NULL},
                        &value);
  if (nq_span_length(value) >= strlen("\"\"") && *value.start == '"' && value.end[-1] == '"')
    value = (NqSpan){value.start + 1, value.end - 1};
  return value.start ? g_strndup(value.start, nq_span_length(value)) : NULL;
}

GArray *nq_json_rows(const char *list, guint width) {
  NqValues numbers = {0};
  GArray *rows = NULL;
  if (nq_read_json_rows((NqSpan){list, list + strlen(list)}, width, &numbers))
    rows = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(gint32)), numbers.values,
                               numbers.length);
  g_free(numbers.values);
  return rows;
}
