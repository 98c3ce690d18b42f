/* The moments of a lecture, a slide for each. */
#include "export/slide/slide.h"

#include "base/failure.h"
#include "draw/painter.h"
#include "export/sheet/paper.h"

#include <glib/gi18n.h>
#include <math.h>

enum { USUAL_PIXELS = 1280, STEPS_BETWEEN_LOOKS_AT_THE_WATCH = 65536 };

typedef struct {
  NqDocument parent;
  const NqExport *export;
  GPtrArray *states; /* each moment's run at its step; NULL for a plain position */
} Deck;

static gboolean is_available(const NqExport *export) {
  return export->lecture != NULL;
}

static char *suggest_name(const NqExport *export) {
  return g_strdup("queens-lecture");
}

/* The searches differ, so the dialog has no one list of panes to offer. */
static NqExportOptions needless_options(const NqExport *export) {
  return NQ_EXPORT_SLIDE | NQ_EXPORT_PAPER_OR_CROP;
}

static gboolean check(const NqExport *export, GError **error) {
  return export->format->has_pages || export->format->is_animated || export->range.separate ||
         nq_fail(error, NQ_ERROR_INVALID,
                 _("A lecture has several slides, so it must be a PDF or a GIF"));
}

static void paint_position(const NqExport *export, const NqMoment *moment, NqCanvas *canvas,
                           NqRect area) {
  const NqMarks marks = {.conflicts = export->marks.conflicts, .drawing = moment->drawing};
  nq_paint_board(&(NqPainter){
      .canvas = canvas,
      .geometry = nq_geometry_fit(area, moment->position->size, export->style.labels, 0, 0),
      .style = &export->style,
      .position = moment->position,
      .marks = &marks});
}

/* The export's panes are taken where the search has them all. */
static void paint_step(const NqExport *export, const NqMoment *moment, const NqLessonState *state,
                       NqCanvas *canvas, NqRect area) {
  NqExport own = *export; /* only borrows what that points to */
  own.drawings = nq_drawings_new();
  nq_drawings_set(own.drawings, moment->position, moment->drawing);
  own.lesson.program = nq_moment_program(moment);
  own.style.notation = own.lesson.program.variant->notation;
  if (!nq_check_slide_panes(own.lesson.panes, state, NULL))
    own.lesson.panes = nq_usual_slide_panes(state);
  nq_paint_slide(canvas, &own, state, area);
  nq_drawings_free(own.drawings);
}

static void paint_page(const NqDocument *document, NqCanvas *canvas, int page, NqWatch *watch) {
  const Deck *self = (const Deck *)document;
  const NqMoment *moment = self->export->lecture->pdata[page];
  const NqRect area = {0, 0, document->width, document->width * NQ_SLIDE_ASPECT};
  if (moment->run)
    paint_step(self->export, moment, self->states->pdata[page], canvas, area);
  else
    paint_position(self->export, moment, canvas, area);
}

static void clear_deck(NqDocument *document) {
  g_ptr_array_unref(((Deck *)document)->states);
}

/* A step past the end gives the last, as in the window. */
static NqLessonState *state_at(const NqMoment *moment, NqWatch *watch) {
  NqLessonState *state = nq_lesson_state_copy(moment->run);
  while (state->step < moment->step && nq_lesson_advance(state))
    if (state->step % STEPS_BETWEEN_LOOKS_AT_THE_WATCH == 0 && nq_watch_stopped(watch))
      break;
  nq_lesson_go_to_substep(state, moment->substep);
  return state;
}

static NqDocument *lay_out(const NqExport *export, NqWatch *watch, GError **error) {
  g_autoptr(GPtrArray) states =
      g_ptr_array_new_with_free_func((GDestroyNotify)nq_lesson_state_free);
  for (guint i = 0; i < export->lecture->len; i++) {
    const NqMoment *moment = export->lecture->pdata[i];
    g_ptr_array_add(states, moment->run ? state_at(moment, watch) : NULL);
    nq_watch_report(watch, (double)i / export->lecture->len);
    if (nq_watch_stopped(watch)) {
      nq_fail_stopped(error);
      return NULL;
    }
  }
  const double width = nq_export_width(export, USUAL_PIXELS, NQ_SLIDE_POINTS);
  Deck *self = g_new(Deck, 1);
  *self = (Deck){.parent = {.pages = (int)states->len,
                            .width = width,
                            .height = ceil(width * NQ_SLIDE_ASPECT),
                            .paint = paint_page,
                            .clear = clear_deck},
                 .export = export,
                 .states = g_ptr_array_ref(states)};
  return &self->parent;
}

const NqExportSubject nq_lecture_subject = {
    .title = N_("The lecture, as slides"),
    .options = NQ_EXPORT_FILE_PATTERN | NQ_EXPORT_CONFLICTS | NQ_EXPORT_SLIDE,
    .needless_options = needless_options,
    .is_available = is_available,
    .suggest_name = suggest_name,
    .check = check,
    .lay_out = lay_out,
};
