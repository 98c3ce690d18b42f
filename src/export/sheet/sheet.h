/* The document of the subjects that are boards: one alone, many in a grid, or one on each page. */
#pragma once

#include "export/export.h"

typedef struct {
  NqPosition *position;
  char *caption;       /* or NULL */
  char *short_caption; /* for when the other is too long; or NULL */
  GArray *pinned;      /* a reference to a list of NqSquare in reading order; or NULL */
} NqFigure;

/* What a subject's `fill_sheet` fills. It owns all that it points to. */
struct NqSheet {
  GArray *figures;     /* NqFigure, all of one size */
  guint answers;       /* how many of the last figures are a key, which has pages of its own */
  NqMarks marks;       /* for every board */
  char *footnote;      /* or NULL */
  char *answers_title; /* NULL for the usual one */
};

NqDocument *nq_sheet_lay_out(const NqExport *export, NqWatch *watch, GError **error);

/* These take what the figures point to. */
void nq_sheet_add(NqSheet *sheet, NqFigure figure);
void nq_sheet_add_question(NqSheet *sheet, NqFigure question, NqFigure answer);

/* Adds the solutions, captioned with their numbers and columns, and with the pins and blocked
 * squares of their list. It stops at the first board past NQ_MAX_EXPORTED_BOARDS. */
void nq_sheet_add_solutions(NqSheet *sheet, const NqSolutionRange *range, NqNotation notation,
                            NqWatch *watch);

/* How many boards the export's range takes from a list of `total`. */
guint64 nq_export_range_length(const NqExport *export, guint64 total);

/* Fails where they are too many for one export. */
gboolean nq_check_board_count(guint64 boards, GError **error);
