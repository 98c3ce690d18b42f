#include "export/steps/pages.h"

#include "base/failure.h"
#include "export/sheet/grid.h"
#include "export/slide/slide.h"
#include "export/steps/steps.h"

#include <glib/gi18n.h>
#include <math.h>

/* What to take when nothing is asked for. */
static const struct {
  double pixels, points; /* the width of one step */
  int columns;           /* on a sheet */
} USUAL[] = {
    [NQ_LAYOUT_BOARD] = {.pixels = 800, .points = 340, .columns = 3},
    [NQ_LAYOUT_TREE] = {.pixels = 1280, .points = 480, .columns = 2},
    [NQ_LAYOUT_SLIDE] = {.pixels = 1280, .points = NQ_SLIDE_POINTS, .columns = 1},
};

/* As shares of the page's width. */
static const double MARGIN = 0.05;
static const double TITLE_HEIGHT = 0.06;
static const double TITLE_SIZE = 0.028;

static const double SHARE_OF_A_CELL = 0.96;
static const double STEP_WIDTH_ON_A_SHEET = 0.6; /* as a share of its usual one */

typedef struct {
  NqDocument parent;
  const NqExport *export;
  NqLessonState *first;
  guint steps;
  double aspect; /* of one step */
  NqGrid grid;
} Pages;

static void paint_step(const Pages *self, NqCanvas *canvas, const NqLessonState *state,
                       guint cell) {
  const double share = nq_steps_share_a_sheet(self->export) ? SHARE_OF_A_CELL : 1;
  const double width = share * nq_grid_fit(&self->grid, (NqPoint){1, self->aspect});
  const double height = width * self->aspect;
  const NqPoint centre = nq_grid_centre(&self->grid, cell);
  const NqRect area = {centre.x - width / 2, centre.y - height / 2, width, height};
  if (self->export->lesson.layout == NQ_LAYOUT_SLIDE)
    nq_paint_slide(canvas, self->export, state, area);
  else
    nq_paint_captioned_step(canvas, self->export, state, area);
}

static void paint_heading(const Pages *self, NqCanvas *canvas) {
  const double width = self->parent.width;
  const NqRect body = self->grid.area;
  const NqRect above = {body.x, body.y - TITLE_HEIGHT * width, body.width, TITLE_HEIGHT * width};
  g_autofree char *run = nq_lesson_describe_run(self->first);
  nq_paint_text_in(canvas, nq_export_has_title(self->export) ? self->export->page.title : run,
                   above, TITLE_SIZE * width, TRUE);
}

static void paint_page(const NqDocument *document, NqCanvas *canvas, int page, NqWatch *watch) {
  const Pages *self = (const Pages *)document;
  const guint first = (guint)page * nq_grid_cells(&self->grid);
  const guint end = MIN(first + nq_grid_cells(&self->grid), self->steps);
  if (nq_steps_share_a_sheet(self->export))
    paint_heading(self, canvas);
  g_autoptr(NqLessonState) state = nq_lesson_state_copy(self->first);
  for (guint i = 0; i < end && !nq_watch_stopped(watch); i++) {
    if (i >= first) {
      paint_step(self, canvas, state, i - first);
      nq_watch_report(watch, (double)i / self->steps);
    }
    nq_lesson_advance(state);
  }
}

static void clear_pages(NqDocument *document) {
  nq_lesson_state_free(((Pages *)document)->first);
}

/* The grid stands within the margins. */
static void set_page_size(Pages *self, NqPoint size) {
  const double margin = MARGIN * size.x;
  const double top = margin + (nq_steps_share_a_sheet(self->export) ? TITLE_HEIGHT * size.x : 0);
  self->parent.width = size.x;
  self->parent.height = size.y;
  self->grid.area = (NqRect){margin, top, size.x - 2 * margin, size.y - top - margin};
}

/* The width that was asked for, or else so many times the usual width of a step. */
static double image_width(const NqExport *export, double steps_across) {
  const NqStepLayout layout = export->lesson.layout;
  return nq_export_width(export, round(steps_across * USUAL[layout].pixels),
                         round(steps_across * USUAL[layout].points));
}

static void lay_out_single_steps(Pages *self) {
  self->grid = (NqGrid){.columns = 1, .rows = 1};
  self->parent.on_paper = nq_export_is_on_paper(self->export);
  if (self->parent.on_paper) {
    const NqPoint paper = nq_export_paper_size(self->export);
    set_page_size(self, self->aspect < 1 ? (NqPoint){paper.y, paper.x} : paper);
    return;
  }
  self->parent.width = image_width(self->export, 1);
  self->parent.height = ceil(self->parent.width * self->aspect);
  self->grid.area = (NqRect){0, 0, self->parent.width, self->parent.height};
}

static void lay_out_sheets(Pages *self) {
  const NqExport *export = self->export;
  const gboolean was_asked_for = export->page.columns > 0;
  NqGrid *grid = &self->grid;
  grid->columns = was_asked_for ? export->page.columns : USUAL[export->lesson.layout].columns;
  self->parent.on_paper = export->format->has_pages;
  if (self->parent.on_paper) {
    set_page_size(self, nq_export_paper_size(export));
    const double step_height = self->aspect * grid->area.width / grid->columns;
    grid->rows =
        was_asked_for ? export->page.rows : (int)MAX(lround(grid->area.height / step_height), 1);
    return;
  }
  /* An image grows to hold all its rows. */
  const double width = image_width(export, grid->columns * STEP_WIDTH_ON_A_SHEET);
  grid->rows = nq_grid_rows_needed(grid, self->steps);
  set_page_size(self, (NqPoint){width, 0});
  const double height = grid->rows * self->aspect * grid->area.width / grid->columns;
  set_page_size(self, (NqPoint){width, ceil(grid->area.y + height + grid->area.x)});
}

static gboolean check_room(const NqExport *export, guint steps, int size, GError **error) {
  const NqFileFormat *format = export->format;
  if (nq_grid_overflows(export, steps))
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("%s steps do not fit a grid of %d×%d, and only a PDF has more pages"),
                   nq_count_label(steps).text, export->page.columns, export->page.rows);
  return !format->check_queens || format->check_queens((guint64)steps * (guint64)size, error);
}

NqDocument *nq_lay_out_steps(const NqExport *export, const NqLessonState *first, guint steps,
                             GError **error) {
  if (nq_steps_share_a_sheet(export) && !check_room(export, steps, first->size, error))
    return NULL;
  Pages *self = g_new(Pages, 1);
  *self = (Pages){.parent = {.paint = paint_page, .clear = clear_pages},
                  .export = export,
                  .first = nq_lesson_state_copy(first),
                  .steps = steps,
                  .aspect = export->lesson.layout == NQ_LAYOUT_SLIDE
                                ? NQ_SLIDE_ASPECT
                                : nq_captioned_step_aspect(export, first)};
  if (nq_steps_share_a_sheet(export))
    lay_out_sheets(self);
  else
    lay_out_single_steps(self);
  self->parent.pages = nq_grid_pages_needed(&self->grid, steps);
  return &self->parent;
}
