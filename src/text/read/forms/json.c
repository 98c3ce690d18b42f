/* Positions in our own JSON. */
#include "text/read/walk.h"
#include "text/writer.h"

#include <glib/gi18n.h>

enum { DEPTH_OF_ITEM = 2, MOST_PASSES = 8 };

/* Other fields are skipped. Nothing here recurses. */
enum { VERSION, SIZE, QUEENS, BLOCKED, REGIONS, FIELDS };

#define SPACES " \t\n"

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

/* Returns where the object stops: at its closing brace, if it is whole. */
static const char *find_fields(const char *at, const char *end, NqSpan *fields) {
  static const char *const keys[FIELDS] = {"version", "size", "queens", "blocked", "regions"};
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
    for (gsize i = 0; i < FIELDS && !nq_span_equals(value, "null"); i++)
      if ((gsize)(key_end - key) == strlen(keys[i]) + 2 &&
          !g_ascii_strncasecmp(key + 1, keys[i], strlen(keys[i])))
        fields[i] = value;
  } while (at < end && *at == ',');
  return at;
}

static gboolean read_whole_number(NqSpan span, gint32 *value) {
  return span.start < span.end && nq_read_digits(span.start, span.end, value) == span.end;
}

/* Accepts exactly a list of lists of `width` numbers. */
static gboolean read_rows(NqSpan list, guint width, NqValues *numbers) {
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

static gboolean read_squares(NqWalk *walk, NqSpan list, GArray *squares) {
  const gboolean is_read = read_rows(list, NQ_PAIR, &walk->loose);
  for (guint i = 0; is_read && i < walk->loose.length; i += NQ_PAIR)
    nq_draft_add(&walk->draft, squares, walk->loose.values[i], walk->loose.values[i + 1], 0);
  return is_read;
}

static gboolean read_position(const NqSpan *fields, NqWalk *walk) {
  NqPosition *position = walk->draft.position;
  gint32 size = 0;
  if (!read_whole_number(fields[SIZE], &size) || size == 0 || !fields[QUEENS].start ||
      !nq_check_board_size(size, &walk->refusal))
    return FALSE;
  nq_draft_begin(&walk->draft, size);
  return read_squares(walk, fields[QUEENS], position->queens) &&
         read_squares(walk, fields[BLOCKED], position->blocked);
}

/* Each region must occur. */
static gboolean read_regions(NqSpan list, NqWalk *walk) {
  const guint size = (guint)walk->draft.position->size;
  NqRegions regions = {.size = (int)size};
  if (size > NQ_MAX_REGION_SIZE || !read_rows(list, size, &walk->loose) ||
      walk->loose.length != size * size)
    return FALSE;
  for (guint i = 0; i < size * size; i++)
    regions.of[i / size][i % size] = (guint8)MIN((guint)walk->loose.values[i], size);
  nq_position_set_regions(walk->draft.position, &regions);
  return nq_regions_are_complete(&regions);
}

/* Returns where the position stops; or NULL, if the object is none. */
static const char *read_object(NqWalk *walk, const char *brace) {
  const guint line = walk->line.last_number;
  NqSpan fields[FIELDS] = {0};
  const char *end = find_fields(brace, walk->text->span.end, fields);
  walk->bytes_tried_as_json += (gsize)(end - brace);
  gint32 version = NQ_JSON_VERSION;
  if (read_whole_number(fields[VERSION], &version) && version > NQ_JSON_VERSION) {
    nq_fail(&walk->refusal, NQ_ERROR_NEWER,
            _("Line %u: this position has format version %d, from a newer N-Queens"), line,
            version);
  } else if (end < walk->text->span.end && *end == '}' && read_position(fields, walk)) {
    if (!fields[REGIONS].start || nq_span_equals(fields[REGIONS], "[]") ||
        read_regions(fields[REGIONS], walk))
      return end;
    nq_fail(&walk->refusal, NQ_ERROR_INVALID,
            _("Line %u: “regions” must be N rows of N numbers that use each of 0 to N − 1, for a "
              "size N up to %d"),
            line, NQ_MAX_REGION_SIZE);
  } else if (fields[VERSION].start && fields[SIZE].start && !walk->refusal) {
    /* Without a version it is someone else's JSON, in which another form may find boards. */
    nq_fail(&walk->refusal, NQ_ERROR_INVALID,
            _("Line %u: this position is cut short, or lacks a size and lists of [row, column]"),
            line);
  }
  return NULL;
}

gboolean nq_read_json(NqWalk *walk) {
  gboolean found = FALSE;
  const char *at = walk->line.span.start;
  /* Each brace is tried, also within another object. The limit keeps the time linear. */
  while (!walk->refusal &&
         walk->bytes_tried_as_json / MOST_PASSES <= nq_span_length(walk->text->span) &&
         (at = memchr(at, '{', (gsize)(walk->line.span.end - at)))) {
    const char *end = read_object(walk, at);
    if (end)
      nq_walk_report_file(walk, end);
    found |= end != NULL;
    at = end ? end : at + 1;
  }
  return found;
}
