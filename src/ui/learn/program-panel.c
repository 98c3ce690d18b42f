#include "ui/learn/panels.h"

#include "ui/learn/algorithm-button.h"
#include "ui/learn/exercise-bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

/* Enough for the usual board, where the window is high. */
enum { MOST_PRINTED_LINES = 9, FEWEST_PRINTED_LINES = 3, PIXELS_FOR_EACH_PRINTED_LINE = 120 };

/* For a lesson, most of which print a line for each board. */
enum { FEWEST_LINES_IN_A_LESSON = 2, PIXELS_FOR_EACH_LINE_IN_A_LESSON = 220 };

struct _NqProgramPanel {
  GtkBox parent;
  GtkWidget *menu_button, *scroller, *file_name, *printed_box, *printed;
  NqAlgorithmButton *algorithm_button;
  NqListingView *view;
  NqExerciseBar *exercise_bar;
  gboolean in_course, shows_printed;
  GMenu *menu, *languages, *variants;
  GSimpleActionGroup *actions; /* "program" */
  const NqLesson *lesson;      /* whose variants the menu has */
};

G_DEFINE_FINAL_TYPE(NqProgramPanel, nq_program_panel, GTK_TYPE_BOX)

static void copy_program(GSimpleAction *action, GVariant *parameter, gpointer panel) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(panel),
                         nq_listing_view_source(NQ_PROGRAM_PANEL(panel)->view));
  nq_show_notice(panel, "%s", _("Program copied"));
}

static void add_choice(GMenu *section, const char *title, const char *action, guint index) {
  g_autoptr(GMenuItem) item = g_menu_item_new(title, NULL);
  g_menu_item_set_action_and_target(item, action, "u", index);
  g_menu_append_item(section, item);
}

static void offer_variants(NqProgramPanel *self, const NqLesson *lesson) {
  self->lesson = lesson;
  nq_algorithm_button_show(self->algorithm_button, lesson);
  g_menu_remove_all(self->variants);
  for (guint i = 0; i < lesson->variant_count && lesson->variant_count > 1; i++)
    add_choice(self->variants, _(lesson->variants[i].title), "program.learn-test", i);
}

static void add_setting_action(NqProgramPanel *self, const char *key) {
  g_autoptr(GAction) action = g_settings_create_action(nq_settings(), key);
  g_action_map_add_action(G_ACTION_MAP(self->actions), action);
}

void nq_program_panel_set_tutor(NqProgramPanel *self, NqTutor *tutor) {
  nq_exercise_bar_set_up(self->exercise_bar, tutor, nq_line_input_attach(self->view, tutor));
}

void nq_program_panel_set_panes(NqProgramPanel *self, gboolean in_course, NqPanes panes) {
  self->in_course = in_course;
  self->shows_printed = (panes & NQ_PANE_PRINTED) != 0;
  if (in_course)
    g_action_map_remove_action(G_ACTION_MAP(self->actions), "learn-test");
  else
    add_setting_action(self, "learn-test");
}

GtkWidget *nq_program_panel_main_control(NqProgramPanel *self) {
  return gtk_widget_get_focusable(GTK_WIDGET(self->view)) ? GTK_WIDGET(self->view)
                                                          : GTK_WIDGET(self->exercise_bar);
}

/* An attempt's two solutions and its count must be in view together. */
static int printed_lines(NqProgramPanel *self, const NqLesson *lesson) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
  const int height = window ? gtk_widget_get_height(window) : 0;
  if (lesson->is_users_own)
    return MAX(height / PIXELS_FOR_EACH_PRINTED_LINE, FEWEST_PRINTED_LINES);
  return MAX(height / PIXELS_FOR_EACH_LINE_IN_A_LESSON,
             nq_is_attempt(lesson) ? FEWEST_PRINTED_LINES : FEWEST_LINES_IN_A_LESSON);
}

/* Blank lines keep its height, so that the listing holds still. */
static void show_printed(NqProgramPanel *self, NqLessonPlayer *player) {
  const NqFollowing *following = nq_lesson_player_following(player);
  const gboolean shown = following ? following->trace->printed->len > 0 : self->shows_printed;
  const int lines = printed_lines(self, nq_lesson_player_state(player)->lesson);
  g_autofree char *printed =
      shown ? nq_lesson_player_printed(player, (guint)MIN(lines, MOST_PRINTED_LINES)) : NULL;
  gtk_widget_set_visible(self->printed_box, shown);
  nq_set_css_class(self->printed, "small", following != NULL);
  gtk_label_set_label(GTK_LABEL(self->printed), printed ? printed : "");
}

static void show_bar(NqProgramPanel *self, const NqFollowing *following) {
  gtk_widget_set_visible(GTK_WIDGET(self->algorithm_button), !following && !self->in_course);
  gtk_widget_set_visible(self->menu_button, !following);
  gtk_widget_set_visible(self->file_name, following != NULL);
  if (following)
    gtk_label_set_label(GTK_LABEL(self->file_name), following->run->source->name);
}

void nq_program_panel_show(NqProgramPanel *self, NqLessonPlayer *player,
                           const NqCodeListing *listing, const NqProgramMemory *memory) {
  const NqLessonState *state = nq_lesson_player_state(player);
  const NqLanguage language = nq_lesson_player_program(player).language;
  GtkMenuButton *button = GTK_MENU_BUTTON(self->menu_button);
  show_bar(self, nq_lesson_player_following(player));
  show_printed(self, player);
  if (state->lesson != self->lesson && !state->lesson->is_users_own)
    offer_variants(self, state->lesson);
  gtk_label_set_label(GTK_LABEL(gtk_menu_button_get_child(button)), nq_language_title(language));
  nq_listing_view_show(self->view, listing, language, nq_lesson_player_line(player), memory);
}

static void nq_program_panel_finalize(GObject *object) {
  g_object_unref(NQ_PROGRAM_PANEL(object)->actions);
  G_OBJECT_CLASS(nq_program_panel_parent_class)->finalize(object);
}

static void nq_program_panel_class_init(NqProgramPanelClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_program_panel_finalize;
  g_type_ensure(NQ_TYPE_ALGORITHM_BUTTON);
  g_type_ensure(NQ_TYPE_EXERCISE_BAR);
  g_type_ensure(NQ_TYPE_LISTING_VIEW);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("learn/program-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, menu_button);
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, view);
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, file_name);
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, printed_box);
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, printed);
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, exercise_bar);
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, scroller);
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, algorithm_button);
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, menu);
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, languages);
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, variants);
}

static void nq_program_panel_init(NqProgramPanel *self) {
  static const GActionEntry copy = {.name = "copy", .activate = copy_program};
  nq_init_template(self);
  gtk_widget_set_direction(self->scroller, GTK_TEXT_DIR_LTR);
  GtkWidget *viewport = gtk_widget_get_parent(GTK_WIDGET(self->view));
  gtk_widget_set_direction(viewport, GTK_TEXT_DIR_LTR);
  /* Or a click on a line would move the listing from under the pointer. */
  gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), FALSE);
  for (NqLanguage language = 0; language < NQ_LANGUAGES; language++)
    add_choice(self->languages, nq_language_title(language), "program.learn-language", language);
  nq_menu_button_set_menu(self->menu_button, G_MENU_MODEL(self->menu));

  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), &copy, 1, self);
  add_setting_action(self, "learn-language");
  add_setting_action(self, "learn-test");
  gtk_widget_insert_action_group(GTK_WIDGET(self), "program", G_ACTION_GROUP(self->actions));
}
