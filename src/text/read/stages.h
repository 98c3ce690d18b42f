/* What the reader's stages share. */
#pragma once

#include "../reader.h"

typedef struct {
  const char *start, *end;
} NqSpan;

typedef enum {
  NQ_ITEM_LIST,    /* numbers: a column for each row */
  NQ_ITEM_DIGITS,  /* the same, written as one word */
  NQ_ITEM_SINGLE,  /* a number alone on its line */
  NQ_ITEM_PAIRS,   /* row, column, row, column, … */
  NQ_ITEM_SQUARES, /* algebraic: column from 0, rank from 1, … */
  NQ_ITEM_ROW,     /* one row of a grid; its symbols are in `cells` */
  NQ_ITEM_PLACED,  /* needs no interpreting: size, how many queens, their pairs, blocked pairs */
  NQ_ITEM_STRAY,   /* nearly a board, and so worth a note: how many numbers it has */
} NqItemKind;

/* The values of an NQ_ITEM_PLACED. */
enum { NQ_PLACED_SIZE, NQ_PLACED_QUEEN_COUNT, NQ_PLACED_FIRST_PAIR };

enum {
  /* The smallest board but 1 × 1 that has solutions. Anything shorter could as well be a word, a
   * date or a label, and needs more evidence. */
  NQ_TELLING_SIZE = 4,
  NQ_PAIR = 2, /* values for one square */
  NQ_TELLING_PAIRS_LENGTH = NQ_TELLING_SIZE * NQ_PAIR,
};

/* What lies between an item and the one before. */
typedef enum { NQ_GAP_NONE, NQ_GAP_BLANK, NQ_GAP_TEXT } NqGap;

/* Something found in the text. Its numbers are `values[start]` and on. */
typedef struct {
  guint line, start, length;
  guint8 kind, gap;
  guint16 wording; /* a hash of the words on its line */
  gboolean among_words;
  const char *flaw;
} NqItem;

enum { NQ_MAX_SYMBOLS = 256 };

typedef struct {
  GArray *items;
  GArray *values;     /* gint32 */
  GByteArray *cells;  /* indices into `symbols` */
  GPtrArray *symbols; /* strings */
  GStringChunk *flaws;
  GPtrArray *notes;
  guint line;             /* being scanned */
  NqGap gap;              /* since the last item */
  guint last_joined_line; /* where the last board of several lines ends */
  gboolean has_grids, rows_have_labels;
} NqFindings;

static inline gsize nq_span_length(NqSpan span) {
  return (gsize)(span.end - span.start);
}

static inline NqItem *nq_item_at(const NqFindings *findings, guint index) {
  return &g_array_index(findings->items, NqItem, index);
}

static inline gint32 *nq_item_values(const NqFindings *findings, const NqItem *item) {
  return &g_array_index(findings->values, gint32, item->start);
}

static inline void nq_add_value(NqFindings *findings, gint32 value) {
  g_array_append_val(findings->values, value);
}

/* A blank line does not weaken a gap of text. */
static inline void nq_note_blank_gap(NqFindings *findings) {
  if (findings->gap == NQ_GAP_NONE)
    findings->gap = NQ_GAP_BLANK;
}

/* How many pairs have been added to the placed board whose values begin at `start`. */
static inline gint32 nq_pairs_placed(const NqFindings *findings, guint start) {
  return (gint32)((findings->values->len - start - NQ_PLACED_FIRST_PAIR) / NQ_PAIR);
}

/* Whether pairs are enough to be a board: several, and among words at least a small board's. */
static inline gboolean nq_has_enough_pairs(const NqItem *item) {
  return item->length > NQ_PAIR && (item->length >= NQ_TELLING_PAIRS_LENGTH || !item->among_words);
}

/* Three quarters or more. */
static inline gboolean nq_is_most(guint64 part, guint64 whole) {
  return 4 * part >= 3 * whole;
}

/* Whether the byte is part of a character beyond ASCII. */
static inline gboolean nq_is_multibyte(char c) {
  return (c & 0x80) != 0;
}

static inline gboolean nq_is_one_of(char c, const char *set) {
  return c != '\0' && strchr(set, c);
}

static inline gboolean nq_is_opener(char c) {
  return c == '[' || c == '(' || c == '{';
}

static inline gboolean nq_is_closer(char c) {
  return c == ']' || c == ')' || c == '}';
}

/* scan.c. The pointer to a new item lasts until the next is added. */
NqItem *nq_add_item(NqFindings *findings, NqItemKind kind, guint start, guint length);
const char *nq_add_flaw(NqFindings *findings, const char *format, ...) G_GNUC_PRINTF(2, 3);
void nq_add_note(NqFindings *findings, const char *format, ...) G_GNUC_PRINTF(2, 3);
NqSpan nq_span_trim(NqSpan span);

/* Reads digits, stopping the value at G_MAXINT32, and returns where they end. */
const char *nq_read_digits(const char *at, const char *end, gint32 *value);
gboolean nq_scan(NqSpan text, NqFindings *findings, NqWatch *watch, GError **error);

/* decode.c: to UTF-8 with \n, without colour codes, and with ASCII for its look-alikes. */
GBytes *nq_decode(GBytes *bytes, GError **error);

/* Each of these adds what it finds in a line, and returns whether it found anything. */
gboolean nq_scan_fen(NqSpan line, NqFindings *findings);       /* spelled.c */
gboolean nq_scan_algebraic(NqSpan line, NqFindings *findings); /* spelled.c */
gboolean nq_scan_numbers(NqSpan line, NqFindings *findings);   /* numbers.c */
gboolean nq_scan_rows(NqSpan line, NqFindings *findings);      /* rows.c */

/* spelled.c: a position object at the start of `text`. `*after` stays NULL if there is none. */
gboolean nq_scan_json(NqSpan text, NqFindings *findings, const char **after, GError **error);

/* rows.c */
gboolean nq_is_ruling(NqSpan line);
guint8 nq_intern_symbol(NqFindings *findings, NqSpan symbol);

/* grids.c: replaces the rows by placed boards. */
gboolean nq_assemble_grids(NqFindings *findings, GError **error);

/* gather.c: lists that are really grid rows, before the grids are assembled; and after, boards that
 * are spread over many lines or run together in one. */
void nq_gather_numeric_rows(NqFindings *findings);
void nq_gather_boards(NqFindings *findings, int size);

/* layout.c */
typedef struct {
  int size;          /* 0 where nothing looks like a board */
  guint length;      /* of the lists */
  guint skipped;     /* numbers at the start of a list that are no columns */
  int base;          /* of lists and pairs */
  gint32 empty;      /* stands for an empty row, as −1 always does */
  gboolean digits;   /* the lists are digit strings */
  gboolean numbered; /* the base matters */
} NqLayout;

NqLayout nq_choose_layout(NqFindings *findings, const NqReadHints *hints);

/* Whether most of the numbers could be columns of a board that wide. */
gboolean nq_looks_like_columns(const gint32 *values, guint length, guint size);

/* total.c: looks in the lines above `first` and below `last`. */
typedef struct {
  guint first, last;
  guint boards, sound;
  int size;
} NqExtent;

gboolean nq_find_total(NqSpan text, NqExtent extent, guint64 *total);
