/* Where everything on a sheet goes. sheet-layout.c works it out, and sheet-page.c paints it.
 *
 *   +---------------------------+
 *   |           title           |
 *   | +-------+-------+-------+ |
 *   | | board | board | board | |   The body is a grid of slots. Each holds a board, its
 *   | |caption|caption|caption| |   caption, and its share of the gutters.
 *   | +-------+-------+-------+ |
 *   |         footnote          |
 *   |           1 / 2           |
 *   +---------------------------+
 */
#pragma once

#include "draw/paragraph.h"
#include "draw/sheet.h"

/* Of a title on paper. */
static const double NQ_TITLE_POINTS = 16;
static const double NQ_PAGE_MARGIN = 36;

typedef struct {
  NqDocument parent;
  NqSheet sheet;
  NqParagraph title, footnote;
  double title_top;
  NqRect body;
  int columns, rows;
  int question_pages;    /* the answers follow on pages of their own */
  double side;           /* of a board */
  double board_height;   /* with its legend */
  double caption_height; /* 0 without captions */
  double caption_size;
  gboolean short_captions;
} NqSheetLayout;

/* The `paint` of a document that is an NqSheetLayout. */
void nq_paint_sheet_page(const NqDocument *document, NqCanvas *canvas, int page, NqWatch *watch);
