/* Reads boards as people and their programs write them. data/manual/reading.md lists the forms.
 *
 * The stages are in read/: decode makes plain UTF-8; scan finds what each line holds; grids and
 * gather join lines into boards; layout decides the size and the base once, from all of them. */
#pragma once

#include "board-list.h"
#include "watch.h"

typedef enum { NQ_BASE_UNKNOWN, NQ_BASE_ZERO, NQ_BASE_ONE } NqBase;

/* What the user says about the text. All zeros leaves everything to the evidence. */
typedef struct {
  int size;
  NqBase base;
  gboolean by_column; /* a list gives each column's row, and a pair starts with its column */
} NqReadHints;

typedef struct {
  NqBoardList *boards; /* empty only where the text reports a total of 0 */
  NqReadHints taken;   /* the base is unknown where the text has no numbered squares */
  gboolean has_total;
  guint64 total;    /* as the text prints it */
  GPtrArray *notes; /* sentences: choices between two readings, and lines that were left out */
} NqReading;

/* Fails, with the line and the cause, unless at least one board is free of flaws. */
NqReading *nq_read(GBytes *bytes, const NqReadHints *hints, NqWatch *watch, GError **error);
void nq_reading_free(NqReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqReading, nq_reading_free)

/* "Line 3: …", for the board at `index`. NULL if it has no flaw. */
char *nq_reading_flaw(const NqReading *reading, guint index);
