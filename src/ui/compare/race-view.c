#include "ui/compare/race-view.h"

#include "models/learn/race.h"
#include "ui/board/board-view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/status-label.h"
#include "ui/widgets/widgets.h"

struct _NqRaceView {
  GtkBox parent;
  NqRace *race;
  GtkWidget *lessons[NQ_RUNNERS], *boards[NQ_RUNNERS], *captions[NQ_RUNNERS];
  GtkWidget *size, *run_button;
};

G_DEFINE_FINAL_TYPE(NqRaceView, nq_race_view, GTK_TYPE_BOX)

static void line_up_with(NqRaceView *self, guint32 seed) {
  const NqLesson *lessons[NQ_RUNNERS];
  for (int i = 0; i < NQ_RUNNERS; i++)
    lessons[i] = nq_lessons()[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->lessons[i]))];
  nq_race_line_up(self->race, lessons,
                  gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->size)), seed);
}

static void line_up(NqRaceView *self) {
  line_up_with(self, nq_race_seed(self->race));
}

static void show_race(NqRaceView *self) {
  for (int i = 0; i < NQ_RUNNERS; i++) {
    g_autoptr(NqScene) scene = nq_race_scene(self->race, i);
    g_autofree char *caption = nq_race_caption(self->race, i);
    nq_board_view_show(NQ_BOARD_VIEW(self->boards[i]), scene);
    gtk_label_set_label(GTK_LABEL(self->captions[i]), caption);
  }
}

static void toggle_running(NqRaceView *self) {
  nq_race_toggle_running(self->race);
}

static void choose_lesson(GtkWidget *drop_down, const NqLesson *lesson) {
  for (guint i = 0; i < NQ_LESSONS; i++)
    if (nq_lessons()[i] == lesson)
      gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), i);
}

void nq_race_view_line_up(NqRaceView *self, const NqLessonState *on_show) {
  const gboolean is_textbook =
      g_str_equal(on_show->lesson->name, nq_default_lesson()->name) || on_show->start.bug;
  choose_lesson(self->lessons[0], nq_default_lesson());
  choose_lesson(self->lessons[1],
                is_textbook ? nq_lesson_named("min-conflicts", NULL) : on_show->lesson);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->size), on_show->size);
  line_up_with(self, on_show->start.seed);
  gtk_widget_grab_focus(self->run_button);
}

static void nq_race_view_unmap(GtkWidget *widget) {
  NqRaceView *self = NQ_RACE_VIEW(widget);
  if (nq_race_is_running(self->race))
    nq_race_toggle_running(self->race);
  GTK_WIDGET_CLASS(nq_race_view_parent_class)->unmap(widget);
}

static void bind_pair(GtkWidgetClass *class, const char *name, gssize offset) {
  for (int i = 0; i < NQ_RUNNERS; i++) {
    g_autofree char *id = g_strdup_printf("%s%d", name, i);
    gtk_widget_class_bind_template_child_full(class, id, FALSE,
                                              offset + i * (gssize)sizeof(gpointer));
  }
}

static void nq_race_view_class_init(NqRaceViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->unmap = nq_race_view_unmap;
  g_type_ensure(NQ_TYPE_STATUS_LABEL);
  g_type_ensure(NQ_TYPE_BOARD_VIEW);
  g_type_ensure(NQ_TYPE_RACE);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("compare/race-view.ui"));
  bind_pair(widget_class, "lesson", G_STRUCT_OFFSET(NqRaceView, lessons));
  bind_pair(widget_class, "board", G_STRUCT_OFFSET(NqRaceView, boards));
  bind_pair(widget_class, "caption", G_STRUCT_OFFSET(NqRaceView, captions));
  gtk_widget_class_bind_template_child(widget_class, NqRaceView, race);
  gtk_widget_class_bind_template_child(widget_class, NqRaceView, size);
  gtk_widget_class_bind_template_child(widget_class, NqRaceView, run_button);
  gtk_widget_class_bind_template_callback(widget_class, toggle_running);
  gtk_widget_class_bind_template_callback(widget_class, show_race);
}

static void nq_race_view_init(NqRaceView *self) {
  nq_init_template(self);
  for (int i = 0; i < NQ_RUNNERS; i++) {
    GtkStringList *choices =
        GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->lessons[i])));
    for (int lesson = 0; lesson < NQ_LESSONS; lesson++)
      gtk_string_list_append(choices, _(nq_lessons()[lesson]->title));
    nq_named(self->lessons[i], i == 0 ? _("First algorithm") : _("Second algorithm"));
    g_signal_connect_object(self->lessons[i], "notify::selected", G_CALLBACK(line_up), self,
                            G_CONNECT_SWAPPED);
  }
  nq_spin_set_up(self->size, _("Board size"), 1, NQ_MAX_SIZE);
  g_signal_connect_object(self->size, "value-changed", G_CALLBACK(line_up), self,
                          G_CONNECT_SWAPPED);
}
