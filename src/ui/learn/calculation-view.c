#include "ui/learn/panels.h"

#include "draw/text-layout.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

#include <math.h>

static const double MARGIN = 0.5; /* in ems */
static const double NOTE_SIZE = 0.92;

struct _NqCalculationView {
  GtkWidget parent;
  NqLessonPlayer *player;
  char *note;
};

G_DEFINE_FINAL_TYPE(NqCalculationView, nq_calculation_view, GTK_TYPE_WIDGET)

static void nq_calculation_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const NqCalculationView *self = NQ_CALCULATION_VIEW(widget);
  const NqStyle style = nq_style_for(widget);
  const double em = nq_widget_em(widget);
  NqRect area = nq_widget_area(widget);
  g_auto(NqPainting) painting = nq_painting_begin(widget, snapshot, area);
  area.height -= MARGIN * em;
  if (!self->note) {
    nq_paint_calculation(painting.canvas, nq_lesson_player_calculation(self->player), area, &style,
                         nq_is_dark());
    return;
  }
  const double size = NOTE_SIZE * MIN(em, area.width / nq_text_width(self->note, 1, FALSE));
  nq_canvas_centred_text(painting.canvas, self->note,
                         (NqPoint){area.width / 2, NQ_CALCULATION_LINE_HEIGHT * em / 2}, size,
                         style.label_color);
}

/* Always as high as the longest calculation, so that the board holds still. */
static void nq_calculation_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                        int *minimum, int *natural, int *minimum_baseline,
                                        int *natural_baseline) {
  const double ems = NQ_MAX_CALCULATION_LINES * NQ_CALCULATION_LINE_HEIGHT + MARGIN;
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? (int)ceil(ems * nq_widget_em(widget)) : 0;
  *natural = *minimum;
}

static void nq_calculation_view_finalize(GObject *object) {
  g_free(NQ_CALCULATION_VIEW(object)->note);
  G_OBJECT_CLASS(nq_calculation_view_parent_class)->finalize(object);
}

static void nq_calculation_view_class_init(NqCalculationViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = nq_calculation_view_finalize;
  widget_class->snapshot = nq_calculation_view_snapshot;
  widget_class->measure = nq_calculation_view_measure;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void nq_calculation_view_init(NqCalculationView *self) {
  nq_on_style_change(self, G_CALLBACK(gtk_widget_queue_draw));
}

void nq_calculation_view_show(NqCalculationView *self, NqLessonPlayer *player) {
  const NqLessonState *state = nq_lesson_player_state(player);
  self->player = player;
  gtk_widget_set_visible(GTK_WIDGET(self), state->lesson->calculation != NULL);
  g_clear_pointer(&self->note, g_free);
  if (state->event == NQ_EVENT_END && state->lesson->counters_note)
    self->note = state->lesson->counters_note(state);
  g_autofree char *text = nq_calculation_text(nq_lesson_player_calculation(player));
  nq_named(GTK_WIDGET(self), self->note ? self->note : text);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
