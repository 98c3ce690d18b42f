#include "ui/learn/exercise-bar.h"

#include "ui/widgets/widgets.h"

/* The long fillings are in the first column, which takes the room that is left. */
enum { BLANKS_ACROSS = 2, SHORT_FILLING_WIDTH = 7 };

struct _NqExerciseBar {
  NqModelBin parent;
  NqLineInput *lines;
  GtkWidget *line_buttons;
  GtkGrid *blanks;
  struct {
    GtkWidget *title, *button, *filling;
  } fields[NQ_BLANKS];
};

G_DEFINE_FINAL_TYPE(NqExerciseBar, nq_exercise_bar, NQ_TYPE_MODEL_BIN)

static NqLessonPlayer *player_of(NqExerciseBar *self) {
  return nq_tutor_player(nq_model_bin_model(self));
}

static void move_up(NqExerciseBar *self) {
  nq_line_input_move_line(self->lines, -1);
}

static void move_down(NqExerciseBar *self) {
  nq_line_input_move_line(self->lines, 1);
}

static void fill(GtkWidget *bar, const char *action, GVariant *parameter) {
  const NqLessonState *state = nq_lesson_player_state(player_of(NQ_EXERCISE_BAR(bar)));
  NqStartOptions attempt = state->start;
  int blank = 0;
  int filling = 0;
  g_variant_get(parameter, "(ii)", &blank, &filling);
  attempt.choices[blank] = (guint8)filling;
  if (state->lesson == &nq_blanks_lesson)
    nq_change_attempt(nq_model_bin_model(bar), attempt);
}

/* Anew each time, since the language may have changed. */
static void list_fillings(GtkMenuButton *button, gpointer bar) {
  NqExerciseBar *self = bar;
  const NqLanguage language = nq_lesson_player_program(player_of(self)).language;
  g_autoptr(GMenu) menu = g_menu_new();
  int blank = 0;
  while (self->fields[blank].button != GTK_WIDGET(button))
    blank++;
  for (int filling = 1; filling <= NQ_MOST_FILLINGS; filling++) {
    g_autofree char *text = nq_filling_text(blank, filling, language);
    g_autofree char *action = g_strdup_printf("blank.fill((%d, %d))", blank, filling);
    if (text)
      g_menu_append(menu, text, action);
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void show_field(NqExerciseBar *self, int blank) {
  NqLessonPlayer *player = player_of(self);
  const int filling = nq_lesson_player_state(player)->start.choices[blank];
  g_autofree char *title =
      g_strdup_printf(_("Line %d"), nq_line_of_blank(nq_lesson_player_listing(player), blank) + 1);
  g_autofree char *text =
      filling > 0 ? nq_filling_text(blank, filling, nq_lesson_player_program(player).language)
                  : g_strdup(_("Choose"));
  gtk_label_set_label(GTK_LABEL(self->fields[blank].title), title);
  gtk_label_set_label(GTK_LABEL(self->fields[blank].filling), text);
  nq_named(self->fields[blank].button, title);
  nq_named(gtk_widget_get_first_child(self->fields[blank].button), title);
}

static void show_attempt(NqExerciseBar *self) {
  const NqLesson *lesson = nq_lesson_player_state(player_of(self))->lesson;
  gtk_widget_set_visible(GTK_WIDGET(self), nq_is_attempt(lesson));
  gtk_widget_set_visible(self->line_buttons, lesson == &nq_ordering_lesson);
  gtk_widget_set_visible(GTK_WIDGET(self->blanks), lesson == &nq_blanks_lesson);
  for (int blank = 0; lesson == &nq_blanks_lesson && blank < NQ_BLANKS; blank++)
    show_field(self, blank);
}

void nq_exercise_bar_set_up(NqExerciseBar *self, NqTutor *tutor, NqLineInput *lines) {
  self->lines = lines;
  nq_model_bin_set_model(self, tutor);
  g_signal_connect_object(nq_tutor_player(tutor), "view-changed", G_CALLBACK(show_attempt), self,
                          G_CONNECT_SWAPPED);
}

static void nq_exercise_bar_class_init(NqExerciseBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("learn/exercise-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqExerciseBar, line_buttons);
  gtk_widget_class_bind_template_child(widget_class, NqExerciseBar, blanks);
  gtk_widget_class_bind_template_callback(widget_class, move_up);
  gtk_widget_class_bind_template_callback(widget_class, move_down);
  gtk_widget_class_install_action(widget_class, "blank.fill", "(ii)", fill);
}

static void add_field(NqExerciseBar *self, int blank) {
  const int column = 2 * (blank % BLANKS_ACROSS);
  const int row = blank / BLANKS_ACROSS;
  GtkWidget *title = gtk_label_new(NULL);
  GtkWidget *filling =
      g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "xalign", 0.0, "hexpand",
                   TRUE, "width-chars", SHORT_FILLING_WIDTH, "max-width-chars",
                   column == 0 ? -1 : SHORT_FILLING_WIDTH, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", filling, "always-show-arrow",
                                   TRUE, "direction", GTK_ARROW_UP, "hexpand", column == 0, NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), list_fillings, self, NULL);
  gtk_grid_attach(self->blanks, title, column, row, 1, 1);
  gtk_grid_attach(self->blanks, button, column + 1, row, 1, 1);
  self->fields[blank].title = title;
  self->fields[blank].button = button;
  self->fields[blank].filling = filling;
}

static void nq_exercise_bar_init(NqExerciseBar *self) {
  nq_init_template(self);
  for (int blank = 0; blank < NQ_BLANKS; blank++)
    add_field(self, blank);
}
