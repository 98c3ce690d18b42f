/* Where everything on a sheet goes. layout.c works it out, and page.c paints it.
 *
 *   +---------------------------+
 *   |           title           |
 *   | +-------+-------+-------+ |
 *   | | board | board | board | |   Each cell of the grid holds a board, its caption,
 *   | |caption|caption|caption| |   and its share of the gutters.
 *   | +-------+-------+-------+ |
 *   |         footnote          |
 *   |           1 / 2           |
 *   +---------------------------+
 */
#pragma once

#include "draw/paragraph.h"
#include "export/sheet/grid.h"
#include "export/sheet/sheet.h"

typedef struct {
  const NqExport *export;
  const NqSheet *sheet;
  const NqFigure *figures; /* the part of the sheet's that is laid out */
  guint count;

  NqPoint size; /* of a page */
  gboolean on_paper;
  int pages;
  int question_pages; /* the answers follow on pages of their own */
  NqParagraph title, footnote;
  double title_top;
  NqGrid grid;
  double side;         /* of a board */
  double board_height; /* with its legend */
  gboolean has_captions, short_captions;
  double caption_height; /* 0 without captions */
  double caption_size;
} NqSheetLayout;

/* Of `count` figures, from `first`. The export and the sheet must outlive it. */
NqSheetLayout nq_sheet_layout(const NqExport *export, const NqSheet *sheet, guint first,
                              guint count);
void nq_sheet_layout_clear(NqSheetLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqSheetLayout, nq_sheet_layout_clear)

void nq_paint_sheet_page(const NqSheetLayout *layout, NqCanvas *canvas, int page, NqWatch *watch);
