#include "text/read/json-fields.h"

enum { DEPTH_OF_ITEM = 2 };

#define SPACES " \t\r\n"

static const char *skip_string(const char *opening_quote, const char *end) {
  const char *at = opening_quote + 1;
  while (at < end && *at != '"' && *at != '\n')
    at += *at == '\\' && at + 1 < end ? 2 : 1;
  return at < end ? at + 1 : at;
}

static const char *skip_value(const char *at, const char *end) {
  int lists = 0;
  int objects = 0;
  while (at < end && (objects > 0 || (*at != '}' && (lists > 0 || *at != ',')))) {
    lists += (*at == '[') - (*at == ']');
    objects += (*at == '{') - (*at == '}');
    at = *at == '"' ? skip_string(at, end) : at + 1;
  }
  return at;
}

const char *nq_find_json_fields(NqSpan object, const char *const *keys, NqSpan *values) {
  const char *at = object.start;
  const char *end = object.end;
  do {
    const char *key = nq_skip_any(at + 1, end, SPACES);
    if (key == end || *key != '"')
      return key;
    const char *key_end = skip_string(key, end);
    const char *colon = nq_skip_any(key_end, end, SPACES);
    if (colon == end || *colon != ':')
      return key;
    at = skip_value(colon + 1, end);
    const NqSpan value = nq_span_trim((NqSpan){colon + 1, at});
    for (gsize i = 0; keys[i] && !nq_span_equals(value, "null"); i++)
      if ((gsize)(key_end - key) == strlen(keys[i]) + 2 &&
          !g_ascii_strncasecmp(key + 1, keys[i], strlen(keys[i])))
        values[i] = value;
  } while (at < end && *at == ',');
  return at;
}

gboolean nq_read_json_rows(NqSpan list, guint width, NqValues *numbers) {
  int depth = 0;
  guint rows = 0;
  numbers->length = 0;
  for (const char *at = list.start; at < list.end; at++) {
    const char *digits = *at == '-' && at + 1 < list.end ? at + 1 : at;
    gint32 value = 0;
    if (depth == DEPTH_OF_ITEM && g_ascii_isdigit(*digits)) {
      const gboolean is_negative = digits > at;
      at = nq_read_digits(digits, list.end, &value) - 1;
      nq_values_add(numbers, is_negative ? -value : value);
    } else if (*at == '[' && depth < DEPTH_OF_ITEM) {
      depth++;
    } else if (*at == ']' && depth > 0) {
      if (depth-- == DEPTH_OF_ITEM && numbers->length != ++rows * width)
        return FALSE;
    } else if (*at != ',' && !g_ascii_isspace(*at)) {
      return FALSE;
    }
  }
  return depth == 0;
}
