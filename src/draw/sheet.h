/* Lays boards out: one alone, or many in a grid with captions, on one image or on pages. */
#pragma once

#include "board/position.h"
#include "draw/document.h"
#include "draw/scene.h"

typedef enum { NQ_NO_PAPER, NQ_A4, NQ_LETTER } NqPaper;

typedef struct {
  NqPosition *position;
  char *caption;       /* or NULL */
  char *short_caption; /* for when the other is too long; or NULL */
  GArray *pinned;      /* a reference to a list of NqSquare in reading order; or NULL */
} NqFigure;

/* For a GArray of figures. */
void nq_figure_clear(gpointer figure);

/* The boards must be of one size. */
typedef struct {
  const NqFigure *figures;
  guint count;
  guint answers; /* how many of the last figures are a key, which has pages of its own */
  gboolean captions;
  gboolean to_write_on; /* a worksheet, whose boards must be large */
  gboolean to_hand_in;  /* it has a line for a name, and labels on every board */
  const NqMarks *marks; /* for every board; or NULL */
  NqStyle style;
  const char *title, *footnote; /* or NULL */
  int columns, rows;            /* 0 to choose */
  NqPaper paper;
  double width; /* without paper */
} NqSheet;

/* In points. */
NqPoint nq_paper_size(NqPaper paper);

/* How many boards an image has side by side. */
int nq_sheet_columns(const NqSheet *sheet);

/* How many squares a side each board is given room for. A small board gets more than it has. */
int nq_sheet_squares_of_room(const NqSheet *sheet);

/* What the sheet points to must outlive the document. */
NqDocument *nq_sheet_lay_out(const NqSheet *sheet);
