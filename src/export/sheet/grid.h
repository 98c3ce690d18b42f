/* Equal cells in reading order, for the boards or the steps on a page. */
#pragma once

#include "export/export.h"

typedef struct {
  NqRect area;
  int columns, rows;
} NqGrid;

static inline guint nq_grid_cells(const NqGrid *grid) {
  return (guint)(grid->columns * grid->rows);
}

/* For so many pictures. The first needs only the grid's columns. */
int nq_grid_rows_needed(const NqGrid *grid, guint count);
int nq_grid_pages_needed(const NqGrid *grid, guint count);

/* The largest multiple of that width and height that a cell holds. */
double nq_grid_fit(const NqGrid *grid, NqPoint shape);

NqRect nq_grid_cell(const NqGrid *grid, guint index);
NqPoint nq_grid_centre(const NqGrid *grid, guint index);

/* Whether the grid that was asked for is too small, in a format that has only one page. */
gboolean nq_grid_overflows(const NqExport *export, guint count);
