#include "export/sheet/grid.h"

static int divide_up(guint count, guint by) {
  return (int)((count + by - 1) / by);
}

int nq_grid_rows_needed(const NqGrid *grid, guint count) {
  return divide_up(count, (guint)grid->columns);
}

int nq_grid_pages_needed(const NqGrid *grid, guint count) {
  return divide_up(count, nq_grid_cells(grid));
}

double nq_grid_fit(const NqGrid *grid, NqPoint shape) {
  return MIN(grid->area.width / grid->columns / shape.x, grid->area.height / grid->rows / shape.y);
}

NqRect nq_grid_cell(const NqGrid *grid, guint index) {
  const NqRect area = grid->area;
  const int row = (int)index / grid->columns;
  const int column = (int)index % grid->columns;
  return (NqRect){area.x + area.width * column / grid->columns,
                  area.y + area.height * row / grid->rows, area.width / grid->columns,
                  area.height / grid->rows};
}

NqPoint nq_grid_centre(const NqGrid *grid, guint index) {
  const NqRect cell = nq_grid_cell(grid, index);
  const int row = (int)index / grid->columns;
  const int column = (int)index % grid->columns;
  return (NqPoint){grid->area.x + (column + 0.5) * cell.width,
                   grid->area.y + (row + 0.5) * cell.height};
}

gboolean nq_grid_overflows(const NqExport *export, guint count) {
  return !export->format->has_pages && export->page.columns > 0 &&
         count > (guint)(export->page.columns * export->page.rows);
}
