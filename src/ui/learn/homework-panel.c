#include "ui/learn/homework-panel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/status-label.h"
#include "ui/widgets/task-bar.h"
#include "ui/widgets/widgets.h"

enum { STAGES_ACROSS = 3 };

struct _NqHomeworkPanel {
  NqModelBin parent;
  NqHomework *homework;
  GtkWidget *file_name, *editor_button, *check_button, *menu_button, *task_bar;
  GtkWidget *stages, *start_box, *languages, *start_button, *answer_button;
  NqStatusLabel *status, *trouble;
  GtkWidget *quotation, *answer_box, *answer, *printed_box, *printed;
  GMenu *menu, *starter_items;
};

G_DEFINE_FINAL_TYPE(NqHomeworkPanel, nq_homework_panel, NQ_TYPE_MODEL_BIN)

GtkWidget *nq_homework_panel_main_control(NqHomeworkPanel *self) {
  return nq_homework_path(self->homework) ? self->check_button : self->start_button;
}

static void start_with(gpointer panel, const char *path) {
  nq_homework_start(NQ_HOMEWORK_PANEL(panel)->homework, path,
                    g_settings_get_uint(nq_settings(), "learn-language"));
}

static void go_on_with(gpointer panel, const char *path) {
  nq_homework_check(NQ_HOMEWORK_PANEL(panel)->homework, path);
}

static void save_starter(GtkWidget *panel) {
  const NqLanguage language = g_settings_get_uint(nq_settings(), "learn-language");
  g_auto(GStrv) name = g_strsplit(nq_starter_name(language), ".", 2);
  nq_choose_file_to_save(panel, _("Save the Starter File"), name[0], name[1],
                         (NqFileCallback){.for_one = start_with, .data = panel});
}

static void start_action(GtkWidget *panel, const char *action, GVariant *language) {
  g_settings_set_value(nq_settings(), "learn-language", language);
  save_starter(panel);
}

static void open_action(GtkWidget *panel, const char *action, GVariant *parameter) {
  nq_choose_file_to_open(panel, _("Choose the Program to Run and Check"),
                         (NqFileCallback){.for_one = go_on_with, .data = panel});
}

static void check(NqHomeworkPanel *self) {
  nq_homework_check(self->homework, NULL);
}

static void show_answer(NqHomeworkPanel *self) {
  nq_homework_show_answer(self->homework);
}

/* The editor of plain text, since the program for a script's own type may run it. */
static void open_editor(NqHomeworkPanel *self) {
  g_autoptr(GAppInfo) editor = g_app_info_get_default_for_type("text/plain", FALSE);
  g_autoptr(GFile) file = g_file_new_for_path(nq_homework_path(self->homework));
  g_autoptr(GList) files = g_list_append(NULL, file);
  g_autoptr(GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context(gtk_widget_get_display(GTK_WIDGET(self)));
  if (editor && g_app_info_launch(editor, files, G_APP_LAUNCH_CONTEXT(context), NULL))
    return;
  g_autofree char *name = g_file_get_parse_name(file);
  nq_show_failure_notice(GTK_WIDGET(self),
                         _("No editor could be started. Open “%s” in any editor."), name);
}

static void show_stages(NqHomeworkPanel *self) {
  const int current = nq_homework_stage(self->homework);
  GtkWidget *label = gtk_widget_get_first_child(self->stages);
  for (int stage = 0; label; stage++, label = gtk_widget_get_next_sibling(label)) {
    g_autofree char *text = g_strdup_printf("%d. %s%s", stage + 1, nq_homework_stage_title(stage),
                                            stage < current ? "\u00a0✓" : "");
    gtk_label_set_label(GTK_LABEL(label), text);
    nq_set_css_class(label, "current", stage == current);
  }
}

static void show_file(NqHomeworkPanel *self) {
  const char *path = nq_homework_path(self->homework);
  g_autofree char *name = path ? g_filename_display_basename(path) : g_strdup(_("Your program"));
  g_autofree char *whole_name = path ? g_filename_display_name(path) : NULL;
  gtk_label_set_label(GTK_LABEL(self->file_name), name);
  gtk_widget_set_tooltip_text(self->file_name, whole_name);
  gtk_widget_set_visible(self->start_box, path == NULL);
  gtk_widget_set_visible(self->editor_button, path != NULL);
  gtk_widget_set_visible(self->check_button, path != NULL);
  const gboolean has_consent = nq_homework_has_consent(self->homework);
  nq_set_css_class(self->check_button, "suggested-action", !has_consent);
  nq_set_css_class(GTK_WIDGET(self->status), "dim-label", has_consent);
  nq_set_css_class(GTK_WIDGET(self->status), "heading", !has_consent);
}

/* Hides `box` for no text. A label that keeps its text keeps its selection. */
static void show_code(GtkWidget *box, GtkWidget *label, const char *text) {
  gtk_widget_set_visible(box, text && *text);
  if (text && !g_str_equal(text, gtk_label_get_label(GTK_LABEL(label))))
    gtk_label_set_label(GTK_LABEL(label), text);
}

static void show_homework(NqHomeworkPanel *self) {
  const NqCourseProgress *progress = nq_tutor_progress(nq_homework_tutor(self->homework));
  if (!nq_progress_is_in(progress, NQ_CHAPTER_HOMEWORK))
    return;
  g_autofree char *status = nq_homework_status(self->homework);
  g_autofree char *trouble = nq_homework_trouble(self->homework);
  g_autofree char *line = nq_homework_quotation(self->homework);
  g_autofree char *answer = nq_homework_shown_answer(self->homework);
  show_file(self);
  show_stages(self);
  nq_status_label_set_label(self->status, status);
  nq_status_label_set_label(self->trouble, trouble);
  show_code(self->quotation, self->quotation, line);
  show_code(self->answer_box, self->answer, answer);
  show_code(self->printed_box, self->printed, nq_homework_printed(self->homework));
  gtk_widget_set_visible(self->answer_button, nq_homework_offers_answer(self->homework));
}

static void connect_model(NqModelBin *bin, gpointer model) {
  NqHomeworkPanel *self = NQ_HOMEWORK_PANEL(bin);
  self->homework = model;
  nq_model_bin_set_model(self->task_bar, nq_homework_task(model));
  g_signal_connect_object(model, "changed", G_CALLBACK(show_homework), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(nq_homework_tutor(model), "notify::text", G_CALLBACK(show_homework), self,
                          G_CONNECT_SWAPPED);
  /* After the player has heard of it. */
  g_signal_connect_object(nq_settings(), "changed::learn-language", G_CALLBACK(show_homework), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void nq_homework_panel_class_init(NqHomeworkPanelClass *class) {
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  g_type_ensure(NQ_TYPE_STATUS_LABEL);
  g_type_ensure(NQ_TYPE_TASK_BAR);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("learn/homework-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, file_name);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, editor_button);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, check_button);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, menu_button);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, task_bar);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, stages);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, start_box);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, languages);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, start_button);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, answer_button);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, status);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, trouble);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, quotation);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, answer_box);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, answer);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, printed_box);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, printed);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, menu);
  gtk_widget_class_bind_template_child(widget_class, NqHomeworkPanel, starter_items);
  gtk_widget_class_bind_template_callback(widget_class, save_starter);
  gtk_widget_class_bind_template_callback(widget_class, check);
  gtk_widget_class_bind_template_callback(widget_class, show_answer);
  gtk_widget_class_bind_template_callback(widget_class, open_editor);
  gtk_widget_class_install_action(widget_class, "homework.start", "u", start_action);
  gtk_widget_class_install_action(widget_class, "homework.open", NULL, open_action);
}

static void offer_languages(NqHomeworkPanel *self) {
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GAction) setting = g_settings_create_action(nq_settings(), "learn-language");
  g_action_map_add_action(G_ACTION_MAP(actions), setting);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "starter", G_ACTION_GROUP(actions));
  for (NqLanguage language = 0; language < NQ_LANGUAGES; language++) {
    g_autofree char *action = g_strdup_printf("starter.learn-language(uint32 %u)", language);
    GtkWidget *button = gtk_toggle_button_new_with_label(nq_language_title(language));
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    gtk_box_append(GTK_BOX(self->languages), nq_named(button, nq_language_title(language)));
    g_autofree char *title =
        g_strdup_printf(_("Save a New Starter in %s…"), nq_language_title(language));
    g_autofree char *start = g_strdup_printf("homework.start(uint32 %u)", language);
    g_menu_append(self->starter_items, title, start);
  }
}

static void nq_homework_panel_init(NqHomeworkPanel *self) {
  nq_init_template(self);
  offer_languages(self);
  nq_menu_button_set_menu(self->menu_button, G_MENU_MODEL(self->menu));
  for (int stage = 0; stage < NQ_HOMEWORK_STAGES; stage++)
    gtk_grid_attach(
        GTK_GRID(self->stages),
        nq_styled(g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL), "stage"),
        stage % STAGES_ACROSS, stage / STAGES_ACROSS, 1, 1);
}
