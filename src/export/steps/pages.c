#include "export/steps/pages.h"

#include "base/failure.h"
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
    [NQ_LAYOUT_SLIDE] = {.pixels = 1280, .points = 720, .columns = 1},
};

/* As shares of the page's width. */
static const double MARGIN = 0.05;
static const double TITLE_HEIGHT = 0.06;
static const double TITLE_SIZE = 0.028;

static const double SHARE_OF_A_SLOT = 0.96;
static const double STEP_WIDTH_ON_A_SHEET = 0.6; /* as a share of its usual one */

typedef struct {
  NqDocument parent;
  const NqExport *export;
  const NqContent *content;
  double aspect;
  NqRect body;
  int columns, rows;
} Pages;

static NqRect area_of(const Pages *self, int slot) {
  const int row = slot / self->columns;
  const NqPoint room = {self->body.width / self->columns, self->body.height / self->rows};
  const double share = self->export->subject->is_sheet ? SHARE_OF_A_SLOT : 1;
  const double width = share * MIN(room.x, room.y / self->aspect);
  return (NqRect){self->body.x + (slot % self->columns + 0.5) * room.x - width / 2,
                  self->body.y + (row + 0.5) * room.y - width * self->aspect / 2, width,
                  width * self->aspect};
}

static void paint_heading(const Pages *self, NqCanvas *canvas) {
  const double width = self->parent.width;
  const NqRect above = {self->body.x, self->body.y - TITLE_HEIGHT * width, self->body.width,
                        TITLE_HEIGHT * width};
  g_autofree char *run = nq_lesson_describe_run(self->content->first_step);
  nq_paint_text_in(canvas, nq_export_has_title(self->export) ? self->export->title : run, above,
                   TITLE_SIZE * width, TRUE);
}

static void paint_page(const NqDocument *document, NqCanvas *canvas, int page, NqWatch *watch) {
  const Pages *self = (const Pages *)document;
  const guint slots = (guint)(self->columns * self->rows);
  const guint first = (guint)page * slots;
  if (self->export->subject->is_sheet)
    paint_heading(self, canvas);
  g_autoptr(NqLessonState) state = nq_lesson_state_copy(self->content->first_step);
  for (guint i = 0; i < MIN(first + slots, self->content->steps) && !nq_watch_stopped(watch); i++) {
    if (i >= first) {
      nq_paint_step(canvas, self->export, state, area_of(self, (int)(i - first)));
      nq_watch_report(watch, (double)i / self->content->steps);
    }
    nq_lesson_advance(state);
  }
}

static void free_pages(NqDocument *document) {
  g_free(document);
}

static Pages *pages_new(const NqExport *export, const NqContent *content) {
  Pages *self = g_new(Pages, 1);
  *self = (Pages){.parent = {.title = export->title, .paint = paint_page, .free = free_pages},
                  .export = export,
                  .content = content,
                  .aspect = nq_step_aspect(export, content->first_step),
                  .columns = 1,
                  .rows = 1};
  return self;
}

static double usual_width(const NqExport *export) {
  return export->format->in_pixels ? USUAL[export->layout].pixels : USUAL[export->layout].points;
}

/* Within its margins. */
static void set_page_size(Pages *self, NqPoint size) {
  const double margin = MARGIN * size.x;
  const double top = margin + (self->export->subject->is_sheet ? TITLE_HEIGHT * size.x : 0);
  self->parent.width = size.x;
  self->parent.height = size.y;
  self->body = (NqRect){margin, top, size.x - 2 * margin, size.y - top - margin};
}

NqDocument *nq_lay_out_a_page_for_each_step(const NqExport *export, const NqContent *content,
                                            GError **error) {
  Pages *self = pages_new(export, content);
  self->parent.pages = (int)content->steps;
  self->parent.on_paper = export->format->has_pages && export->paper != NQ_NO_PAPER;
  if (self->parent.on_paper) {
    const NqPoint paper = nq_paper_size(export->paper);
    set_page_size(self, self->aspect < 1 ? (NqPoint){paper.y, paper.x} : paper);
    return &self->parent;
  }
  self->parent.width = export->pixels ? export->pixels : usual_width(export);
  self->parent.height = ceil(self->parent.width * self->aspect);
  self->body = (NqRect){0, 0, self->parent.width, self->parent.height};
  return &self->parent;
}

/* An image grows to hold all its rows. */
static void fit_image_to_steps(Pages *self) {
  const NqExport *export = self->export;
  const double width = export->pixels
                           ? export->pixels
                           : round(self->columns * STEP_WIDTH_ON_A_SHEET * usual_width(export));
  self->rows = (int)(self->content->steps + (guint)self->columns - 1) / self->columns;
  set_page_size(self, (NqPoint){width, 0});
  const double height = self->rows * self->aspect * self->body.width / self->columns;
  set_page_size(self, (NqPoint){width, ceil(self->body.y + height + self->body.x)});
}

NqDocument *nq_lay_out_sheet_of_steps(const NqExport *export, const NqContent *content,
                                      GError **error) {
  const gboolean on_paper = export->format->has_pages;
  if (!on_paper && export->columns > 0 &&
      content->steps > (guint)(export->columns * export->rows)) {
    nq_fail(error, NQ_ERROR_LIMIT,
            _("%s steps do not fit a grid of %d×%d, and only a PDF has more pages"),
            nq_count_label(content->steps).text, export->columns, export->rows);
    return NULL;
  }
  Pages *self = pages_new(export, content);
  self->columns = export->columns ? export->columns : USUAL[export->layout].columns;
  self->parent.on_paper = on_paper;
  if (on_paper) {
    set_page_size(self, nq_paper_size(export->paper == NQ_NO_PAPER ? NQ_A4 : export->paper));
    const double step_height = self->aspect * self->body.width / self->columns;
    self->rows =
        export->columns ? export->rows : (int)MAX(lround(self->body.height / step_height), 1);
  } else {
    fit_image_to_steps(self);
  }
  const guint slots = (guint)(self->columns * self->rows);
  self->parent.pages = (int)((content->steps + slots - 1) / slots);
  return &self->parent;
}
