#include "ui/learn/tutor-bar.h"

#include "models/learn/exercises.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/run-button.h"
#include "ui/widgets/status-label.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrapping-bin.h"

struct _NqTutorBar {
  NqModelBin parent;
  NqTutor *tutor;
  GMenu *chapters;
  GtkWidget *body, *columns;
  GtkWidget *chapters_button, *feedback_icon;
  GtkWidget *next_button, *step_buttons, *forward_button, *run_button, *mistake_button, *try_button;
};

G_DEFINE_FINAL_TYPE(NqTutorBar, nq_tutor_bar, NQ_TYPE_MODEL_BIN)

static void go_back(NqTutorBar *self) {
  nq_tutor_answer(self->tutor, (NqGuess){.go_back = TRUE});
}

static void return_to_question(NqTutorBar *self) {
  nq_tutor_return_to_question(self->tutor);
}

static void leave(NqTutorBar *self) {
  nq_tutor_leave(self->tutor);
}

static void go_on(NqTutorBar *self) {
  nq_tutor_go_on(self->tutor);
}

static void give_hint(NqTutorBar *self) {
  nq_tutor_give_hint(self->tutor);
}

static void try_attempt(NqTutorBar *self) {
  nq_try_attempt(self->tutor);
}

GtkWidget *nq_tutor_bar_main_control(NqTutorBar *self) {
  return gtk_widget_get_visible(self->next_button) ? self->next_button : self->forward_button;
}

static void list_chapters(NqTutorBar *self) {
  g_menu_remove_all(self->chapters);
  for (int number = 1; number <= NQ_CHAPTERS; number++) {
    g_autofree char *label =
        g_strdup_printf("%d. %s%s", number, _(nq_chapter(number)->title),
                        nq_tutor_has_finished(self->tutor, number) ? "  ✓" : "");
    g_autofree char *action = g_strdup_printf("win.chapter(%d)", number);
    g_menu_append(self->chapters, label, action);
  }
}

static void show_buttons(NqTutorBar *self) {
  const NqCourseProgress *progress = nq_tutor_progress(self->tutor);
  const char *way_on = nq_progress_way_on(progress);
  const gboolean is_attempt =
      nq_is_attempt(nq_lesson_player_state(nq_tutor_player(self->tutor))->lesson);
  const gboolean is_hunt = nq_progress_is_in(progress, NQ_CHAPTER_BUGS);
  gtk_widget_set_visible(self->chapters_button, progress->chapter > 0);
  gtk_widget_set_visible(self->step_buttons,
                         progress->chapter == 0 ||
                             nq_chapter_has_steps(nq_chapter(progress->chapter)));
  gtk_widget_set_visible(self->run_button, is_attempt || is_hunt);
  gtk_widget_set_visible(self->mistake_button, is_hunt && !way_on);
  gtk_widget_set_visible(self->try_button, is_attempt && !way_on);
  if (way_on)
    gtk_button_set_label(GTK_BUTTON(self->next_button), way_on);
  gtk_widget_set_visible(self->next_button, way_on != NULL);
}

static void show_feedback_icon(NqTutorBar *self) {
  gboolean right = FALSE;
  g_object_get(self->tutor, "was-right", &right, NULL);
  gtk_image_set_from_icon_name(GTK_IMAGE(self->feedback_icon),
                               right ? "object-select-symbolic" : "dialog-warning-symbolic");
  nq_set_css_class(self->feedback_icon, "success", right);
  nq_set_css_class(self->feedback_icon, "error", !right);
}

/* Four lines, so that what is above holds still from one answer to the next, or more if the text
 * needs them. Where there is no room, it scrolls. */
static void measure_body(GtkWidget *body, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline) {
  const NqTutorBar *self = NQ_TUTOR_BAR(gtk_widget_get_ancestor(body, NQ_TYPE_TUTOR_BAR));
  gtk_widget_measure(gtk_widget_get_first_child(body), orientation, -1, minimum, natural, NULL,
                     NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  g_autoptr(PangoLayout) four_lines = gtk_widget_create_pango_layout(body, "\n\n\n");
  int lines_height = 0;
  pango_layout_get_pixel_size(four_lines, NULL, &lines_height);
  gtk_widget_measure(self->columns, orientation, for_size, NULL, natural, NULL, NULL);
  *natural = MAX(*natural, MAX(*minimum, lines_height));
}

static void connect_model(NqModelBin *bin, gpointer model) {
  NqTutorBar *self = NQ_TUTOR_BAR(bin);
  self->tutor = model;
  g_signal_connect_object(model, "notify::finished-chapters", G_CALLBACK(list_chapters), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "notify::way-on", G_CALLBACK(show_buttons), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "notify::was-right", G_CALLBACK(show_feedback_icon), self,
                          G_CONNECT_SWAPPED);
  list_chapters(self);
  show_buttons(self);
  g_object_bind_property(nq_tutor_player(model), "running", self->run_button, "running",
                         G_BINDING_SYNC_CREATE);
}

static void nq_tutor_bar_class_init(NqTutorBarClass *class) {
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  g_type_ensure(NQ_TYPE_TUTOR);
  g_type_ensure(NQ_TYPE_RUN_BUTTON);
  g_type_ensure(NQ_TYPE_STATUS_LABEL);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("learn/tutor-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, body);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, columns);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, chapters);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, chapters_button);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, feedback_icon);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, next_button);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, step_buttons);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, forward_button);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, run_button);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, mistake_button);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, try_button);
  gtk_widget_class_bind_template_callback(widget_class, give_hint);
  gtk_widget_class_bind_template_callback(widget_class, try_attempt);
  gtk_widget_class_bind_template_callback(widget_class, go_back);
  gtk_widget_class_bind_template_callback(widget_class, return_to_question);
  gtk_widget_class_bind_template_callback(widget_class, go_on);
  gtk_widget_class_bind_template_callback(widget_class, leave);
  gtk_widget_class_bind_template_callback(widget_class, gtk_widget_grab_focus);
}

static void nq_tutor_bar_init(NqTutorBar *self) {
  nq_init_template(self);
  gtk_widget_set_layout_manager(self->body, nq_wrapping_layout_new(measure_body));
  nq_set_left_to_right(self->step_buttons);
  nq_menu_button_set_menu(self->chapters_button, G_MENU_MODEL(self->chapters));
}
