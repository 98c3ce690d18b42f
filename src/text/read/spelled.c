/* The forms that spell out their squares: FEN, algebraic squares and our own JSON. */
#include "../writer.h"
#include "failure.h"
#include "notation.h"
#include "stages.h"

#include <glib/gi18n.h>

enum {
  FEWEST_SEPARATORS = NQ_TELLING_SIZE - 1, /* slashes in a FEN, or empty squares in a grid's row */
  MOST_SQUARES_BY_CHANCE = 2,
  DEPTH_OF_LIST = 1,
  DEPTH_OF_PAIR = 2,
};

static gboolean is_fen_character(char c) {
  return g_ascii_isdigit(c) || c == 'Q' || c == 'q' || c == '/';
}

static void read_fen(NqSpan fen, int size, NqFindings *findings) {
  const guint start = findings->values->len;
  const char *flaw = NULL;
  nq_add_value(findings, size);
  nq_add_value(findings, 0);
  int row = 0;
  gint64 column = 0;
  const char *at = fen.start;
  while (row < size) {
    if (at == fen.end || *at == '/') {
      if (column != size && !flaw)
        flaw = nq_add_flaw(findings, _("rank %d has %s squares, not %d"), size - row,
                           nq_count_label((guint64)column).text, size);
      row++;
      column = 0;
      if (at < fen.end)
        at++;
    } else if (g_ascii_isdigit(*at)) {
      gint32 empty = 0;
      at = nq_read_digits(at, fen.end, &empty);
      column += empty;
    } else {
      nq_add_value(findings, row);
      nq_add_value(findings, (gint32)MIN(column, G_MAXINT32));
      column++;
      at++;
    }
  }
  NqItem *item = nq_add_item(findings, NQ_ITEM_PLACED, start, findings->values->len - start);
  item->flaw = flaw;
  nq_item_values(findings, item)[NQ_PLACED_QUEEN_COUNT] = nq_pairs_placed(findings, start);
}

/* Whether the side to move follows, as it does in a whole FEN. */
static gboolean names_side_to_move(NqSpan rest) {
  const gsize length = strlen(" w -");
  return nq_span_length(rest) >= length &&
         (memcmp(rest.start, " w -", length) == 0 || memcmp(rest.start, " b -", length) == 0);
}

gboolean nq_scan_fen(NqSpan line, NqFindings *findings) {
  for (const char *at = line.start; at < line.end; at++) {
    NqSpan field = {at, at};
    int slashes = 0;
    gboolean queen = FALSE;
    for (; field.end < line.end && is_fen_character(*field.end); field.end++) {
      slashes += *field.end == '/';
      queen |= g_ascii_isalpha(*field.end);
    }
    const gboolean side_to_move =
        field.end > at && names_side_to_move((NqSpan){field.end, line.end});
    if (side_to_move || (queen && slashes >= FEWEST_SEPARATORS)) {
      read_fen(field, slashes + 1, findings);
      return TRUE;
    }
    at = MAX(at, field.end - 1);
  }
  return FALSE;
}

/* "Qa8" could be the square qa8, but only on a board over 400 wide. */
static gboolean all_name_the_queen(NqSpan line) {
  for (const char *at = line.start; at + 2 < line.end; at++) {
    const gboolean starts_word =
        g_ascii_isalpha(*at) && (at == line.start || !g_ascii_isalnum(at[-1]));
    if (starts_word &&
        (g_ascii_isdigit(at[1]) || (g_ascii_isdigit(at[2]) && g_ascii_toupper(*at) != 'Q')))
      return FALSE;
  }
  return TRUE;
}

gboolean nq_scan_algebraic(NqSpan line, NqFindings *findings) {
  int fillers = 0;
  for (const char *at = line.start; at < line.end; at++) {
    fillers += *at == '.' || *at == '*';
    if (*at == ':')
      line.start = at + 1;
  }
  if (fillers >= FEWEST_SEPARATORS)
    return FALSE;
  const guint start = findings->values->len;
  const gboolean prefixed = all_name_the_queen(line);
  guint words = 0;
  int farthest = 0;
  gboolean one_file = TRUE;
  const char *at = line.start;
  while (at < line.end) {
    const char *word = at;
    while (at < line.end && g_ascii_isalnum(*at))
      at++;
    if (at == word) {
      at++;
      continue;
    }
    if (prefixed && (gsize)(at - word) >= strlen("Qa8") && g_ascii_toupper(*word) == 'Q')
      word++;
    int column = 0;
    int rank = 0;
    if (!nq_parse_algebraic(word, (gsize)(at - word), &column, &rank) || rank <= 0) {
      words++;
      continue;
    }
    g_array_append_vals(findings->values, (gint32[NQ_PAIR]){column, rank}, NQ_PAIR);
    one_file &= column == g_array_index(findings->values, gint32, start);
    farthest = MAX(farthest, column);
  }
  /* Names such as "row1 row2" and "x86" parse as squares too, far off any board that they fill. */
  const guint squares = (findings->values->len - start) / NQ_PAIR;
  if (squares == 0 || (words > 0 && squares <= MAX(words, MOST_SQUARES_BY_CHANCE)) ||
      (one_file && squares > MOST_SQUARES_BY_CHANCE) ||
      farthest >= MAX(NQ_MAX_SIZE, 2 * (gint64)squares)) {
    g_array_set_size(findings->values, start);
    return FALSE;
  }
  nq_add_item(findings, NQ_ITEM_SQUARES, start, NQ_PAIR * squares);
  return TRUE;
}

/* A flat object whose values are numbers, strings or lists. Nothing here recurses. */
typedef struct {
  NqSpan version, size, queens, blocked;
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
static gboolean read_pairs(NqSpan list, NqFindings *findings) {
  int depth = 0;
  int in_pair = 0;
  for (const char *at = list.start; at < list.end; at++) {
    const gboolean negative = *at == '-' && at + 1 < list.end;
    const char *digits = negative ? at + 1 : at;
    if (depth == DEPTH_OF_PAIR && g_ascii_isdigit(*digits)) {
      gint32 value = 0;
      at = nq_read_digits(digits, list.end, &value) - 1;
      nq_add_value(findings, negative ? -value : value);
      in_pair++;
    } else if (*at == '[' && depth < DEPTH_OF_PAIR) {
      depth++;
      in_pair = 0;
    } else if (*at == ']' && (depth == DEPTH_OF_LIST || in_pair == NQ_PAIR)) {
      depth--;
    } else if (*at != ',' && !g_ascii_isspace(*at)) {
      return FALSE;
    }
  }
  return depth == 0;
}

/* Adds the values of a placed board. FALSE, with some added, where the fields are not sound. */
static gboolean read_position(const Fields *fields, NqFindings *findings) {
  const guint start = findings->values->len;
  gint32 size = 0;
  if (!read_whole_number(fields->size, &size) || size == 0 || !fields->queens.start)
    return FALSE;
  nq_add_value(findings, size);
  nq_add_value(findings, 0);
  if (!read_pairs(fields->queens, findings))
    return FALSE;
  g_array_index(findings->values, gint32, start + NQ_PLACED_QUEEN_COUNT) =
      nq_pairs_placed(findings, start);
  return read_pairs(fields->blocked, findings);
}

gboolean nq_scan_json(NqSpan text, NqFindings *findings, const char **after, GError **error) {
  const char *at = text.start;
  while (at < text.end && nq_is_one_of(*at, " \t[,"))
    at++;
  if (at == text.end || *at != '{')
    return TRUE;
  Fields fields = {0};
  at = find_fields(at, text.end, &fields);
  gint32 version = NQ_JSON_VERSION;
  if (read_whole_number(fields.version, &version) && version > NQ_JSON_VERSION)
    return nq_fail(error, NQ_ERROR_NEWER,
                   _("Line %u: this position has format version %d, from a newer N-Queens"),
                   findings->line, version);
  if (!fields.size.start || (!fields.queens.start && !fields.version.start))
    return TRUE;

  const guint start = findings->values->len;
  gboolean sound = at < text.end && *at == '}';
  if (sound)
    sound = read_position(&fields, findings);
  if (sound) {
    nq_add_item(findings, NQ_ITEM_PLACED, start, findings->values->len - start);
    *after = at + 1;
    return TRUE;
  }
  /* Without a version it is someone else's JSON, in which the other scanners may find boards. */
  g_array_set_size(findings->values, start);
  if (!fields.version.start)
    return TRUE;
  return nq_fail(
      error, NQ_ERROR_INVALID,
      _("Line %u: this position is cut short, or lacks a size and lists of [row, column]"),
      findings->line);
}
