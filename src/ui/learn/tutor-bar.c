#include "ui/learn/tutor-bar.h"

#include "ui/widgets/bindings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/steady-bin.h"
#include "ui/widgets/widgets.h"

struct _NqTutorBar {
  GtkBox parent;
  NqTutor *tutor;
  GMenu *chapters;
  GtkWidget *body, *columns;
  GtkWidget *chapters_button, *title, *text, *task, *feedback_box, *feedback_icon, *feedback;
  GtkWidget *go_back_button, *return_button, *next_button, *step_buttons;
};

G_DEFINE_FINAL_TYPE(NqTutorBar, nq_tutor_bar, GTK_TYPE_BOX)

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
  const int chapter = nq_published_int(self->tutor, "chapter");
  gtk_widget_activate_action(GTK_WIDGET(self), "win.chapter", "i",
                             chapter < NQ_CHAPTERS ? chapter + 1 : 0);
}

static void list_chapters(gpointer bar) {
  NqTutorBar *self = bar;
  const guint32 finished = (guint32)nq_published_int(self->tutor, "finished");
  g_menu_remove_all(self->chapters);
  for (int number = 1; number <= NQ_CHAPTERS; number++) {
    g_autofree char *label = g_strdup_printf("%d. %s%s", number, _(nq_chapter(number)->title),
                                             nq_has_bit(finished, number - 1) ? "  ✓" : "");
    g_autofree char *action = g_strdup_printf("win.chapter(%d)", number);
    g_menu_append(self->chapters, label, action);
  }
}

static void show_chapter(gpointer bar) {
  NqTutorBar *self = bar;
  const int number = nq_published_int(self->tutor, "chapter");
  gtk_widget_set_visible(self->chapters_button, number > 0);
  gtk_widget_set_visible(self->step_buttons,
                         number == 0 || nq_chapter(number)->stage != NQ_STAGE_BOARD);
  nq_button_set_label(self->next_button,
                      number < NQ_CHAPTERS ? _("Next Chapter") : _("Finish the Course"));
}

static void show_feedback(gpointer bar) {
  NqTutorBar *self = bar;
  const char *text = nq_published_text(self->tutor, "feedback");
  const gboolean right = nq_published_flag(self->tutor, "right");
  gtk_widget_set_visible(self->feedback_box, text != NULL);
  gtk_image_set_from_icon_name(GTK_IMAGE(self->feedback_icon),
                               right ? "object-select-symbolic" : "dialog-warning-symbolic");
  nq_set_css_class(self->feedback_icon, "success", right);
  nq_set_css_class(self->feedback_icon, "error", !right);
  nq_status_set(self->feedback, g_strdup(text));
}

static void show_done(gpointer bar) {
  NqTutorBar *self = bar;
  const gboolean done = nq_published_flag(self->tutor, "done");
  gtk_widget_set_visible(self->next_button, done);
  if (done)
    gtk_widget_grab_focus(self->next_button);
}

static void show_button(NqTutorBar *self, GtkWidget *button, const char *flag) {
  nq_show_control(button, nq_published_flag(self->tutor, flag));
}

static void show_buttons(gpointer bar) {
  NqTutorBar *self = bar;
  show_button(self, self->go_back_button, "takes-go-back");
  show_button(self, self->return_button, "strayed");
}

void nq_tutor_bar_follow(NqTutorBar *self, NqTutor *tutor) {
  self->tutor = tutor;
  nq_bind_status(tutor, "title", self->title);
  nq_bind_status(tutor, "text", self->text);
  nq_bind_status(tutor, "task", self->task);
  nq_bind_callback(tutor, "finished", list_chapters, self);
  nq_bind_callback(tutor, "chapter", show_chapter, self);
  nq_bind_callback(tutor, "feedback", show_feedback, self);
  nq_bind_callback(tutor, "done", show_done, self);
  nq_bind_callback(tutor, "takes-go-back", show_buttons, self);
  nq_bind_callback(tutor, "strayed", show_buttons, self);
}

static GtkSizeRequestMode body_request_mode(GtkWidget *body) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Five lines, so that what is above holds still from one answer to the next, or more if the text
 * needs them. Where there is no room, it scrolls. */
static void measure_body(GtkWidget *body, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline) {
  const NqTutorBar *self = NQ_TUTOR_BAR(gtk_widget_get_parent(body));
  gtk_widget_measure(gtk_widget_get_first_child(body), orientation, -1, minimum, natural, NULL,
                     NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  g_autoptr(PangoLayout) five_lines = gtk_widget_create_pango_layout(body, "\n\n\n\n");
  int lines_height = 0;
  pango_layout_get_pixel_size(five_lines, NULL, &lines_height);
  gtk_widget_measure(self->columns, orientation, for_size, NULL, natural, NULL, NULL);
  *natural = MAX(*natural, MAX(*minimum, lines_height));
}

static void allocate_body(GtkWidget *body, int width, int height, int baseline) {
  gtk_widget_allocate(gtk_widget_get_first_child(body), width, height, -1, NULL);
}

static void nq_tutor_bar_class_init(NqTutorBarClass *class) {
  g_type_ensure(NQ_TYPE_STEADY_BIN);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("learn/tutor-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, body);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, columns);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, chapters);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, chapters_button);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, title);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, text);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, task);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, feedback_box);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, feedback_icon);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, feedback);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, go_back_button);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, return_button);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, next_button);
  gtk_widget_class_bind_template_child(widget_class, NqTutorBar, step_buttons);
  gtk_widget_class_bind_template_callback(widget_class, go_back);
  gtk_widget_class_bind_template_callback(widget_class, return_to_question);
  gtk_widget_class_bind_template_callback(widget_class, go_on);
  gtk_widget_class_bind_template_callback(widget_class, leave);
}

static void nq_tutor_bar_init(NqTutorBar *self) {
  nq_init_template(self);
  gtk_widget_set_layout_manager(
      self->body, gtk_custom_layout_new(body_request_mode, measure_body, allocate_body));
  nq_set_left_to_right(self->step_buttons);
  nq_menu_button_set_up(self->chapters_button, _("Chapters"), G_MENU_MODEL(self->chapters));
}
