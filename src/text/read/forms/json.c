/* Positions in our own JSON. */
#include "text/read/forms/recognisers.h"
#include "text/writer.h"

#include <glib/gi18n.h>

enum { DEPTH_OF_LIST = 1, DEPTH_OF_ITEM = 2 };

/* A flat object whose values are numbers, strings or lists. Nothing here recurses. */
typedef struct {
  NqSpan version, size, queens, blocked, regions;
} Fields;

static const char *skip_spaces(const char *at, const char *end) {
  while (at < end && g_ascii_isspace(*at))
    at++;
  return at;
}

static const char *skip_string(const char *opening_quote, const char *end) {
  const char *at = opening_quote + 1;
  while (at < end && *at != '"' && *at != '\n') {
    if (*at == '\\' && at + 1 < end)
      at++;
    at++;
  }
  return at < end ? at + 1 : at;
}

static const char *skip_value(const char *at, const char *end) {
  int depth = 0;
  while (at < end && *at != '{' && *at != '}' && (depth > 0 || *at != ',')) {
    if (*at == '[')
      depth++;
    else if (*at == ']')
      depth--;
    at = *at == '"' ? skip_string(at, end) : at + 1;
  }
  return at;
}

/* Returns where the object stops: at its closing brace, if it is whole. */
static const char *find_fields(const char *at, const char *end, Fields *fields) {
  const struct {
    const char *key;
    NqSpan *value;
  } known[] = {
      {.key = "\"version\"", .value = &fields->version},
      {.key = "\"size\"", .value = &fields->size},
      {.key = "\"queens\"", .value = &fields->queens},
      {.key = "\"blocked\"", .value = &fields->blocked},
      {.key = "\"regions\"", .value = &fields->regions},
  };
  do {
    const char *key = skip_spaces(at + 1, end);
    if (key == end || *key != '"')
      return key;
    const char *key_end = skip_string(key, end);
    const char *colon = skip_spaces(key_end, end);
    if (colon == end || *colon != ':')
      return key;
    at = skip_value(colon + 1, end);
    for (gsize i = 0; i < G_N_ELEMENTS(known); i++)
      if ((gsize)(key_end - key) == strlen(known[i].key) &&
          !g_ascii_strncasecmp(key, known[i].key, strlen(known[i].key)))
        *known[i].value = nq_span_trim((NqSpan){colon + 1, at});
  } while (at < end && *at == ',');
  return at;
}

static gboolean read_whole_number(NqSpan span, gint32 *value) {
  if (span.start == span.end)
    return FALSE;
  return nq_read_digits(span.start, span.end, value) == span.end;
}

/* Accepts exactly a list of [row, column]. */
static gboolean read_pairs(NqSpan list, GArray *squares, NqCandidate *candidate) {
  int depth = 0;
  int in_pair = 0;
  gint32 pair[NQ_PAIR] = {0};
  for (const char *at = list.start; at < list.end; at++) {
    const gboolean negative = *at == '-' && at + 1 < list.end;
    const char *digits = negative ? at + 1 : at;
    if (depth == DEPTH_OF_ITEM && in_pair < NQ_PAIR && g_ascii_isdigit(*digits)) {
      gint32 value = 0;
      at = nq_read_digits(digits, list.end, &value) - 1;
      pair[in_pair++] = negative ? -value : value;
    } else if (*at == '[' && depth < DEPTH_OF_ITEM) {
      depth++;
      in_pair = 0;
    } else if (*at == ']' && depth == DEPTH_OF_ITEM && in_pair == NQ_PAIR) {
      nq_add_pair(candidate, squares, pair[0], pair[1], 0);
      depth--;
    } else if (*at == ']' && depth == DEPTH_OF_LIST) {
      depth--;
    } else if (*at != ',' && !g_ascii_isspace(*at)) {
      return FALSE;
    }
  }
  return depth == 0;
}

static gboolean read_position(const Fields *fields, NqCandidate *candidate) {
  gint32 size = 0;
  return read_whole_number(fields->size, &size) && size > 0 && fields->queens.start &&
         nq_begin_board(candidate, size) &&
         read_pairs(fields->queens, candidate->position->queens, candidate) &&
         read_pairs(fields->blocked, candidate->position->blocked, candidate);
}

/* Accepts exactly a list of `size` rows of `size` numbers, in which each region occurs. */
static gboolean read_regions(NqSpan list, NqPosition *position) {
  NqRegions regions = {.size = position->size};
  NqSquare next = {0, 0};
  int depth = 0;
  if (regions.size > NQ_MAX_REGION_SIZE)
    return FALSE;
  for (const char *at = list.start; at < list.end; at++) {
    if (depth == DEPTH_OF_ITEM && g_ascii_isdigit(*at) && nq_square_on_board(next, regions.size)) {
      gint32 number = 0;
      at = nq_read_digits(at, list.end, &number) - 1;
      regions.of[next.row][next.column++] = (guint8)MIN(number, regions.size);
    } else if (*at == '[' && depth < DEPTH_OF_ITEM) {
      depth++;
    } else if (*at == ']' && depth == DEPTH_OF_ITEM && next.column == regions.size) {
      next = (NqSquare){next.row + 1, 0};
      depth--;
    } else if (*at == ']' && depth == DEPTH_OF_LIST) {
      depth--;
    } else if (*at != ',' && !g_ascii_isspace(*at)) {
      return FALSE;
    }
  }
  if (depth != 0 || next.row != regions.size || !nq_regions_are_complete(&regions))
    return FALSE;
  nq_position_set_regions(position, &regions);
  return TRUE;
}

static gboolean says_none(NqSpan value) {
  return nq_span_equals(value, "null") || nq_span_equals(value, "[]");
}

/* Reads the object that opens `text`, which is on the line `number`. Returns where it stops. */
static const char *read_object(NqSpan text, guint number, NqCandidate *candidate) {
  Fields fields = {0};
  const char *end = find_fields(text.start, text.end, &fields);
  gint32 version = NQ_JSON_VERSION;
  if (read_whole_number(fields.version, &version) && version > NQ_JSON_VERSION) {
    nq_fail(&candidate->refusal, NQ_ERROR_NEWER,
            _("Line %u: this position has format version %d, from a newer N-Queens"), number,
            version);
  } else if (end < text.end && *end == '}' && read_position(&fields, candidate)) {
    if (fields.regions.start && !says_none(fields.regions) &&
        !read_regions(fields.regions, candidate->position)) {
      nq_fail(&candidate->refusal, NQ_ERROR_INVALID,
              _("Line %u: “regions” must be N rows of N numbers that use each of 0 to N − 1, for a "
                "size N up to %d"),
              number, NQ_MAX_REGION_SIZE);
      return end;
    }
    const NqSpan object = {text.start, end};
    const NqLineRange lines = {.first = number,
                               .last = number + nq_span_count_breaks(object),
                               .bytes = nq_span_length(object) + strlen("}\n")};
    nq_end_board(candidate, lines, number);
  } else if (fields.version.start && fields.size.start && !candidate->refusal) {
    /* Without a version it is someone else's JSON, in which another form may find boards. */
    nq_fail(&candidate->refusal, NQ_ERROR_INVALID,
            _("Line %u: this position is cut short, or lacks a size and lists of [row, column]"),
            number);
  }
  return end;
}

void nq_recognise_json(const NqReaderInput *input, guint variant, NqCandidate *candidate) {
  NqSpan rest = input->text;
  guint number = input->first_line;
  const char *brace = NULL;
  while (!candidate->refusal && !nq_watch_stopped(input->watch) &&
         (brace = memchr(rest.start, '{', nq_span_length(rest)))) {
    number += nq_span_count_breaks((NqSpan){rest.start, brace});
    rest.start = brace + 1;
    if (!nq_line_set_has(input->taken, number))
      rest.start = read_object((NqSpan){brace, rest.end}, number, candidate);
    number += nq_span_count_breaks((NqSpan){brace, rest.start});
  }
}
