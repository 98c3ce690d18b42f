/* Positions in our own JSON. */
#include "text/read/json-fields.h"
#include "text/read/walk.h"
#include "text/writer.h"

#include <glib/gi18n.h>

enum { MOST_PASSES = 8 };

/* Other fields are skipped. */
enum { VERSION, SIZE, QUEENS, BLOCKED, REGIONS, FIELDS };
static const char *const KEYS[] = {"version", "size", "queens", "blocked", "regions", NULL};

static gboolean read_whole_number(NqSpan span, gint32 *value) {
  return span.start < span.end && nq_read_digits(span.start, span.end, value) == span.end;
}

static gboolean read_squares(NqWalk *walk, NqSpan list, GArray *squares) {
  const gboolean is_read = nq_read_json_rows(list, NQ_PAIR, &walk->loose);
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
  if (size > NQ_MAX_REGION_SIZE || !nq_read_json_rows(list, size, &walk->loose) ||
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
  const char *end = nq_find_json_fields((NqSpan){brace, walk->text->span.end}, KEYS, fields);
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
