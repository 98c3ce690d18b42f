#include "ui/learn/panels.h"

#include "ui/widgets/widgets.h"

enum { VALUE_ROW, TITLE_ROW };

struct _NqCounters {
  GtkGrid parent;
  GtkWidget *values[NQ_MAX_COUNTERS], *titles[NQ_MAX_COUNTERS];
};

G_DEFINE_FINAL_TYPE(NqCounters, nq_counters, GTK_TYPE_GRID)

static void nq_counters_class_init(NqCountersClass *class) {
}

static void nq_counters_init(NqCounters *self) {
  GtkGrid *grid = GTK_GRID(self);
  for (int i = 0; i < NQ_MAX_COUNTERS; i++) {
    self->values[i] = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, NULL);
    self->titles[i] = gtk_label_new(NULL);
    gtk_grid_attach(grid, nq_styled(self->values[i], "heading numeric"), i, VALUE_ROW, 1, 1);
    gtk_grid_attach(grid, nq_styled(self->titles[i], "caption"), i, TITLE_ROW, 1, 1);
  }
}

/* Hidden for NULL. */
static void show_text(GtkWidget *label, const char *text) {
  gtk_widget_set_visible(label, text != NULL);
  if (text)
    gtk_label_set_label(GTK_LABEL(label), text);
}

void nq_counters_show(NqCounters *self, NqLessonPlayer *player) {
  const NqLessonState *state = nq_lesson_player_state(player);
  const NqLesson *lesson = state->lesson;
  NqCounter counters[NQ_MAX_COUNTERS] = {0};
  const guint count = lesson->counters(state, counters);
  for (guint i = 0; i < NQ_MAX_COUNTERS; i++) {
    const NqLabel value = nq_count_label(counters[i].value);
    show_text(self->values[i], i < count ? value.text : NULL);
    show_text(self->titles[i], i < count ? counters[i].title : NULL);
  }
}
