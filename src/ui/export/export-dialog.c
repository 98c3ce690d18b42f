#include "ui/export/export-dialog.h"

#include "ui/export/destinations.h"
#include "ui/export/preview.h"
#include "ui/export/targets.h"
#include "ui/widgets/bindings.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

enum { BOARDS_OF_A_LONG_LIST = 100, FIRST_PIXEL_STEP = 1200, PIXEL_STEP = 200 };
enum { STEPS_OF_A_LONG_SEARCH = 120, DELAY_STEP = 100, LONGEST_TITLE = 200 };

/* A spin button holds a double, which is exact this far. */
static const double LAST_START = 1e15;

/* The places of the choices in the template. */
enum { PAPER_A4, PAPER_LETTER };
enum { SINGLE_CROPPED, SINGLE_A4, SINGLE_LETTER };

struct _NqExportDialog {
  NqDialog parent;
  NqHost *host;
  NqExport *offer;
  GPtrArray *subjects; /* behind the choices of `subject` */
  NqMarkChoices *scene_marks, other_marks;
  gboolean showing; /* the controls are being set, and not by the user */
  guint refresh_source;
  GtkWidget *preview, *save_button, *other_buttons, *details, *looks;
  GtkWidget *subject, *start, *count, *separate, *size, *level, *level_note;
  GtkWidget *first_step, *last_step, *layout, *delay;
  GtkWidget *format, *pixels, *paper, *paper_or_crop, *columns, *rows;
  GtkWidget *title, *theme, *labels, *conflicts, *attacked, *heat, *transparent;
};

G_DEFINE_FINAL_TYPE(NqExportDialog, nq_export_dialog, NQ_TYPE_DIALOG)

static guint chosen(GtkWidget *choice) {
  return adw_combo_row_get_selected(ADW_COMBO_ROW(choice));
}

static guint64 number_in(GtkWidget *spin) {
  return (guint64)gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin));
}

static const NqSubject *chosen_subject(const NqExportDialog *self) {
  return self->subjects->pdata[chosen(self->subject)];
}

static const NqFileFormat *chosen_format(const NqExportDialog *self) {
  return nq_file_formats()[chosen(self->format)];
}

static void choose_format(NqExportDialog *self, const NqFileFormat *format) {
  for (guint i = 0; nq_file_formats()[i]; i++)
    if (nq_file_formats()[i] == format)
      adw_combo_row_set_selected(ADW_COMBO_ROW(self->format), i);
}

static NqMarkChoices *marks_of_subject(NqExportDialog *self) {
  return chosen_subject(self) == &nq_scene_subject ? self->scene_marks : &self->other_marks;
}

static void choose_steps(NqExportDialog *self, NqExport *export) {
  const NqFileFormat *format = export->format;
  const guint64 last = number_in(self->last_step);
  export->start = number_in(self->first_step);
  export->limit = last < export->start ? 0 : last - export->start + 1;
  export->layout = chosen(self->layout);
  export->separate =
      !export->subject->is_sheet && export->limit > 1 && !format->has_pages && !format->is_animated;
}

/* The preview, Save, Copy and Print all take this. */
static NqExport *chosen_export(NqExportDialog *self) {
  const NqSubject *subject = chosen_subject(self);
  NqExport *export = nq_export_copy(self->offer);
  export->subject = subject;
  export->separate = subject->is_run && gtk_switch_get_active(GTK_SWITCH(self->separate));
  export->format = chosen_format(self);
  export->start = subject->is_run ? number_in(self->start) : 1;
  export->limit = number_in(self->count);
  if (subject->is_run && export->start <= self->offer->limit)
    export->limit = MIN(export->limit, self->offer->limit - export->start + 1);
  if (subject->is_steps)
    choose_steps(self, export);
  export->puzzle.size = (int)number_in(self->size);
  export->puzzle.level = chosen(self->level);
  nq_export_apply_choices(export, marks_of_subject(self));
  return export;
}

static void show_option(GtkWidget *control, gboolean shown) {
  gtk_widget_set_visible(nq_row_of(control), shown);
}

static void show_options_for(NqExportDialog *self, const NqExport *export) {
  const NqSubject *subject = export->subject;
  const gboolean sheet = nq_export_is_sheet(export);
  const gboolean pages = export->format->has_pages;
  show_option(self->start, subject->is_run);
  show_option(self->count, subject->is_run || subject->usual_boards > 0);
  show_option(self->separate, subject->is_run);
  show_option(self->first_step, subject->is_steps);
  show_option(self->last_step, subject->is_steps);
  show_option(self->layout, subject->is_steps);
  show_option(self->delay, nq_export_is_slideshow(export) ||
                               (subject == &nq_steps_subject && export->format->is_animated));
  show_option(self->transparent, !export->format->is_animated);
  show_option(self->theme, subject != &nq_growth_subject);
  show_option(self->labels, subject != &nq_growth_subject);
  show_option(self->size, subject->is_worksheet);
  show_option(self->level, subject->has_level);
  gtk_widget_set_sensitive(self->format, !subject->is_worksheet);
  show_option(self->pixels, export->format->in_pixels);
  show_option(self->paper, nq_export_needs_paper(export) && pages);
  show_option(self->paper_or_crop, !nq_export_needs_paper(export) && pages);
  show_option(self->columns, sheet);
  show_option(self->rows, sheet && pages);
  show_option(self->conflicts,
              subject->has_marks ||
                  (subject->is_steps && nq_lesson_is_random(export->lesson_state->lesson)));
  show_option(self->attacked, subject->has_marks);
  show_option(self->heat, nq_export_can_have_heat(export));
  nq_show_if_it_has_rows(self->details);
  nq_status_set(self->level_note,
                subject->has_level
                    ? nq_describe_missing_level(export->puzzle.size, export->puzzle.level)
                    : NULL);
}

static gboolean refresh(gpointer data) {
  NqExportDialog *self = data;
  NqExport *export = chosen_export(self);
  show_options_for(self, export);
  nq_preview_show(NQ_PREVIEW(self->preview), export);
  self->refresh_source = 0;
  return G_SOURCE_REMOVE;
}

static void refresh_soon(NqExportDialog *self) {
  if (!self->refresh_source && self->offer)
    self->refresh_source = g_idle_add(refresh, self);
}

static void offer_count(NqExportDialog *self, const NqSubject *subject) {
  GtkSpinButton *count = GTK_SPIN_BUTTON(self->count);
  const guint64 length = self->offer->limit;
  if (subject->is_worksheet) {
    gtk_spin_button_set_range(count, 1, NQ_MAX_WORKSHEET_BOARDS);
    gtk_spin_button_set_value(count, subject->usual_boards);
  } else {
    gtk_spin_button_set_range(count, 1, NQ_MAX_EXPORTED_BOARDS);
    gtk_spin_button_set_value(count, length <= NQ_MAX_EXPORTED_BOARDS ? (double)length
                                                                      : BOARDS_OF_A_LONG_LIST);
  }
}

/* That of the board on show, as far as the worksheet has it. */
static void offer_size(NqExportDialog *self, const NqSubject *subject) {
  GtkSpinButton *size = GTK_SPIN_BUTTON(self->size);
  if (!subject->is_worksheet)
    return;
  gtk_spin_button_set_range(size, subject->smallest_size, subject->largest_size);
  if (self->offer->scene)
    gtk_spin_button_set_value(size, self->offer->scene->position->size);
}

static void on_subject_changed(NqExportDialog *self) {
  const NqSubject *subject = chosen_subject(self);
  offer_count(self, subject);
  offer_size(self, subject);
  const NqMarkChoices *marks = marks_of_subject(self);
  const gboolean is_long_run = subject->is_run && number_in(self->count) > BOARDS_OF_A_LONG_LIST;
  const gboolean meant_for_pages = is_long_run || subject->is_worksheet ||
                                   (subject->is_steps && !nq_chosen_file_format()->is_animated);
  self->showing = TRUE;
  gtk_switch_set_active(GTK_SWITCH(self->conflicts), marks->conflicts.chosen);
  gtk_switch_set_active(GTK_SWITCH(self->attacked), marks->attacked.chosen);
  gtk_switch_set_active(GTK_SWITCH(self->heat), marks->heat.chosen);
  choose_format(self, meant_for_pages ? &nq_pdf_format : nq_chosen_file_format());
  self->showing = FALSE;
  refresh_soon(self);
}

static void on_mark_switched(NqExportDialog *self) {
  if (self->showing)
    return;
  NqMarkChoices *marks = marks_of_subject(self);
  const gboolean conflicts = gtk_switch_get_active(GTK_SWITCH(self->conflicts));
  if (marks == self->scene_marks && conflicts != marks->conflicts.chosen)
    g_settings_set_boolean(nq_settings(), "export-conflicts", conflicts);
  marks->conflicts.chosen = conflicts;
  marks->attacked.chosen = gtk_switch_get_active(GTK_SWITCH(self->attacked));
  marks->heat.chosen = gtk_switch_get_active(GTK_SWITCH(self->heat));
}

static void on_format_chosen(NqExportDialog *self) {
  if (!self->showing)
    g_settings_set_uint(nq_settings(), "export-format", chosen_format(self)->setting);
}

/* A sheet has the choice `paper`, and a single picture `paper_or_crop`. */
static void show_paper(NqExportDialog *self) {
  const gboolean letter = nq_chosen_paper() == NQ_LETTER;
  guint single = letter ? SINGLE_LETTER : SINGLE_A4;
  if (g_settings_get_boolean(nq_settings(), "export-cropped"))
    single = SINGLE_CROPPED;
  self->showing = TRUE;
  adw_combo_row_set_selected(ADW_COMBO_ROW(self->paper), letter ? PAPER_LETTER : PAPER_A4);
  adw_combo_row_set_selected(ADW_COMBO_ROW(self->paper_or_crop), single);
  self->showing = FALSE;
}

static void on_paper_chosen(NqExportDialog *self) {
  if (self->showing)
    return;
  nq_choose_paper(chosen(self->paper) == PAPER_LETTER ? NQ_LETTER : NQ_A4);
  show_paper(self);
}

static void on_paper_or_crop_chosen(NqExportDialog *self) {
  const guint choice = chosen(self->paper_or_crop);
  if (self->showing)
    return;
  g_settings_set_boolean(nq_settings(), "export-cropped", choice == SINGLE_CROPPED);
  if (choice != SINGLE_CROPPED)
    nq_choose_paper(choice == SINGLE_LETTER ? NQ_LETTER : NQ_A4);
  show_paper(self);
}

/* An ending that names another format chooses it. Where that would lay the boards out anew, the
 * user sees the preview first. */
static void on_file_chosen(gpointer widget, const char *path) {
  NqExportDialog *self = widget;
  g_autoptr(NqExport) previewed = chosen_export(self);
  const NqFileFormat *named = nq_file_format_for_name(path, NULL);
  if (named && !previewed->subject->is_worksheet)
    choose_format(self, named);
  g_autoptr(NqExport) export = chosen_export(self);
  if (export->paper != previewed->paper || export->separate != previewed->separate ||
      nq_export_is_slideshow(export) != nq_export_is_slideshow(previewed))
    nq_notify_failure(widget,
                      _("Nothing is saved yet: as .%s it looks like this. Save again to keep it."),
                      export->format->extension);
  else
    nq_save_as_file(widget, self->host, g_steal_pointer(&export), path);
}

static void on_folder_chosen(gpointer widget, const char *folder) {
  NqExportDialog *self = widget;
  nq_save_into_folder(widget, self->host, chosen_export(self), folder);
}

static void save(NqExportDialog *self) {
  g_autoptr(NqExport) export = chosen_export(self);
  g_autofree char *name = nq_export_suggest_name(export);
  nq_notice_dismiss(GTK_WIDGET(self));
  if (export->separate)
    nq_choose_folder(GTK_WIDGET(self), _("Choose a Folder for the Files"),
                     (NqChosen){.callback = on_folder_chosen, .data = self});
  else
    nq_choose_file_to_save(GTK_WIDGET(self), _("Export"), name, export->format->extension,
                           (NqChosen){.callback = on_file_chosen, .data = self});
}

static void copy(NqExportDialog *self) {
  nq_export_to_clipboard(self->host, chosen_export(self),
                         nq_preview_page(NQ_PREVIEW(self->preview)));
  gtk_window_destroy(GTK_WINDOW(self));
}

static void print(NqExportDialog *self) {
  nq_export_to_printer(self->host, chosen_export(self));
  gtk_window_destroy(GTK_WINDOW(self));
}

/* "Auto" is 0, and the first step up from it must not shrink the picture. */
static void set_pixel_steps(GtkSpinButton *spin) {
  const double step = gtk_spin_button_get_value(spin) == 0 ? FIRST_PIXEL_STEP : PIXEL_STEP;
  gtk_spin_button_set_increments(spin, step, FIRST_PIXEL_STEP);
}

static const char *title_of(GtkWidget *control) {
  return adw_preferences_row_get_title(ADW_PREFERENCES_ROW(nq_row_of(control)));
}

/* GTK may hold on to a control for longer than the dialog lives, and a setting can then change it.
 */
static void connect_control(NqExportDialog *self, GtkWidget *control, const char *signal,
                            void (*callback)(NqExportDialog *self)) {
  g_signal_connect_object(control, signal, G_CALLBACK(callback), self, G_CONNECT_SWAPPED);
}

/* The control's `property` refreshes the preview, and is kept under `key` unless that is NULL. */
static void watch_option(NqExportDialog *self, GtkWidget *control, const char *property,
                         const char *key) {
  g_autofree char *signal = g_strconcat("notify::", property, NULL);
  if (key)
    g_settings_bind(nq_settings(), key, control, property, G_SETTINGS_BIND_DEFAULT);
  connect_control(self, control, signal, refresh_soon);
}

static void set_up_choice(NqExportDialog *self, GtkWidget *control, const char *key) {
  nq_combo_row_set_up(control);
  watch_option(self, control, "selected", key);
}

static void set_up_switch(NqExportDialog *self, GtkWidget *control, const char *key) {
  watch_option(self, nq_named(control, title_of(control)), "active", key);
}

static void set_up_mark(NqExportDialog *self, GtkWidget *control) {
  set_up_switch(self, control, NULL);
  connect_control(self, control, "notify::active", on_mark_switched);
}

static void set_up_number(NqExportDialog *self, GtkWidget *control, double least, double most,
                          const char *key) {
  nq_spin_set_up(control, title_of(control), least, most);
  watch_option(self, control, "value", key);
}

static void set_up_subjects(NqExportDialog *self) {
  for (const NqSubject *const *subject = nq_subjects(); *subject; subject++) {
    if ((*subject)->is_offered(self->offer)) {
      g_ptr_array_add(self->subjects, (gpointer)*subject);
      nq_combo_row_append(self->subject, _((*subject)->title));
    }
  }
  nq_combo_row_set_up(self->subject);
  connect_control(self, self->subject, "notify::selected", on_subject_changed);
  set_up_number(self, self->start, 1, LAST_START, NULL);
  set_up_number(self, self->count, 1, NQ_MAX_EXPORTED_BOARDS, NULL);
  set_up_switch(self, self->separate, NULL);
  set_up_number(self, self->size, NQ_MIN_PUZZLE_SIZE, NQ_MAX_PUZZLE_SIZE, NULL);
  for (NqLevel level = 0; level < NQ_LEVELS; level++)
    nq_combo_row_append(self->level, nq_level_title(level));
  set_up_choice(self, self->level, "puzzle-level");
}

/* From the step on show, unless that is the last. */
static void set_up_steps(NqExportDialog *self) {
  const NqLessonState *state = self->offer->lesson_state;
  const double last = self->offer->last_step;
  const double first = state && state->event != NQ_EVENT_END ? state->step : 0;
  set_up_number(self, self->first_step, 0, last, NULL);
  set_up_number(self, self->last_step, 0, last, NULL);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->first_step), first);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->last_step), first + STEPS_OF_A_LONG_SEARCH - 1);
  nq_combo_row_append(self->layout, _("The board"));
  nq_combo_row_append(self->layout, _("The tree"));
  nq_combo_row_append(self->layout, _("A slide"));
  set_up_choice(self, self->layout, "export-layout");
  set_up_number(self, self->delay, NQ_SHORTEST_DELAY, NQ_LONGEST_DELAY, "export-delay");
  gtk_spin_button_set_increments(GTK_SPIN_BUTTON(self->delay), DELAY_STEP, NQ_USUAL_DELAY);
}

static void set_up_file_options(NqExportDialog *self) {
  for (const NqFileFormat *const *format = nq_file_formats(); *format; format++)
    nq_combo_row_append(self->format, (*format)->title);
  set_up_choice(self, self->format, NULL);
  connect_control(self, self->format, "notify::selected", on_format_chosen);
  set_up_number(self, self->pixels, 0, NQ_MAX_PIXELS, "export-pixels");
  g_signal_connect(self->pixels, "value-changed", G_CALLBACK(set_pixel_steps), NULL);
  set_pixel_steps(GTK_SPIN_BUTTON(self->pixels));
  set_up_choice(self, self->paper, NULL);
  set_up_choice(self, self->paper_or_crop, NULL);
  show_paper(self);
  connect_control(self, self->paper, "notify::selected", on_paper_chosen);
  connect_control(self, self->paper_or_crop, "notify::selected", on_paper_or_crop_chosen);
  set_up_number(self, self->columns, 0, NQ_MAX_BOARDS_ACROSS, "export-columns");
  set_up_number(self, self->rows, 0, NQ_MAX_BOARDS_ACROSS, "export-rows");
  nq_spin_show_zero_as_auto(self->pixels);
  nq_spin_show_zero_as_auto(self->columns);
  nq_spin_show_zero_as_auto(self->rows);
}

static void set_up_looks(NqExportDialog *self) {
  g_settings_bind(nq_settings(), "export-looks-open", self->looks, "expanded",
                  G_SETTINGS_BIND_DEFAULT);
  gtk_text_set_max_length(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(self->title))),
                          LONGEST_TITLE);
  watch_option(self, self->title, "text", "export-title");
  for (NqThemeId theme = 0; theme < NQ_THEMES; theme++)
    nq_combo_row_append(self->theme, _(nq_theme(theme)->title));
  set_up_choice(self, self->theme, "export-theme");
  set_up_switch(self, self->labels, "export-labels");
  set_up_mark(self, self->conflicts);
  set_up_mark(self, self->attacked);
  set_up_mark(self, self->heat);
  set_up_switch(self, self->transparent, "export-transparent");
}

static void nq_export_dialog_dispose(GObject *object) {
  NqExportDialog *self = NQ_EXPORT_DIALOG(object);
  g_clear_handle_id(&self->refresh_source, g_source_remove);
  g_clear_pointer(&self->offer, nq_export_free);
  g_clear_pointer(&self->subjects, g_ptr_array_unref);
  G_OBJECT_CLASS(nq_export_dialog_parent_class)->dispose(object);
}

static void nq_export_dialog_class_init(NqExportDialogClass *class) {
  G_OBJECT_CLASS(class)->dispose = nq_export_dialog_dispose;
  g_type_ensure(NQ_TYPE_PREVIEW);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("export/export-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, save_button);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, other_buttons);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, details);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, looks);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, subject);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, start);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, count);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, separate);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, size);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, level);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, level_note);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, first_step);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, last_step);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, layout);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, delay);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, format);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, pixels);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, paper);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, paper_or_crop);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, columns);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, rows);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, title);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, theme);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, labels);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, conflicts);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, attacked);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, heat);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, transparent);
  gtk_widget_class_bind_template_callback(widget_class, save);
  gtk_widget_class_bind_template_callback(widget_class, copy);
  gtk_widget_class_bind_template_callback(widget_class, print);
}

static void nq_export_dialog_init(NqExportDialog *self) {
  nq_init_template(self);
  self->subjects = g_ptr_array_new();
  self->other_marks.conflicts.chosen = TRUE;
  nq_bind(self->preview, "exportable", self->save_button, "sensitive");
  nq_bind(self->preview, "exportable", self->other_buttons, "sensitive");
}

void nq_export_dialog_show(NqHost *host, NqExport *offer, NqMarkChoices *marks) {
  NqExportDialog *self = g_object_new(NQ_TYPE_EXPORT_DIALOG, NULL);
  self->host = host;
  self->offer = offer;
  self->scene_marks = marks;
  offer->puzzle.seed = nq_puzzle_fresh_seed();
  set_up_subjects(self);
  set_up_steps(self);
  set_up_file_options(self);
  set_up_looks(self);
  on_subject_changed(self);
  g_clear_handle_id(&self->refresh_source, g_source_remove);
  refresh(self);
  gtk_window_set_focus(GTK_WINDOW(self), self->save_button);
  nq_dialog_present(self, host->window);
}
