#include "export-dialog.h"

#include "../chooser.h"
#include "../settings.h"
#include "../widgets.h"
#include "coach.h"
#include "outlets.h"
#include "preview.h"
#include "saving.h"

enum {
  SUBJECTS = NQ_SUBJECT_TREE + 1,

  BOARDS_OF_A_LONG_LIST = 100,
  OPTIONS_WIDTH = 320,
  FIRST_PIXEL_STEP = 1200,
  PIXEL_STEP = 200
};

struct _NqExportDialog {
  AdwWindow parent;
  GtkWidget *errands;
  NqExport *offer;
  NqSubject subjects[SUBJECTS]; /* behind the choices of `subject` */
  NqMarkChoices *scene_marks, other_marks;
  gboolean showing; /* the controls are being set, and not by the user */
  guint refresh_source;
  GtkWidget *preview, *save_button;
  GtkWidget *subject, *start, *count, *size, *level, *format, *pixels, *paper, *paper_or_crop,
      *columns, *rows, *separate;
  GtkWidget *conflicts, *attacked, *heat, *level_note;
};

G_DEFINE_FINAL_TYPE(NqExportDialog, nq_export_dialog, ADW_TYPE_WINDOW)

static guint chosen(GtkWidget *choice) {
  return gtk_drop_down_get_selected(GTK_DROP_DOWN(choice));
}

static guint64 number_in(GtkWidget *spin) {
  return (guint64)gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin));
}

static NqSubject chosen_subject(const NqExportDialog *self) {
  return self->subjects[chosen(self->subject)];
}

static gboolean is_run(NqSubject subject) {
  return subject == NQ_SUBJECT_SOLUTIONS || subject == NQ_SUBJECT_BOARDS;
}

static gboolean is_worksheet(NqSubject subject) {
  return subject == NQ_SUBJECT_PUZZLES || subject == NQ_SUBJECT_EMPTY_BOARDS;
}

static gboolean in_separate_files(const NqExportDialog *self) {
  return is_run(chosen_subject(self)) && gtk_switch_get_active(GTK_SWITCH(self->separate));
}

static NqMarkChoices *marks_of_subject(NqExportDialog *self) {
  return chosen_subject(self) == NQ_SUBJECT_SCENE ? self->scene_marks : &self->other_marks;
}

/* The preview, Save, Copy and Print all take this. */
static NqExport *chosen_export(NqExportDialog *self) {
  NqExport *export = nq_export_copy(self->offer);
  export->subject = chosen_subject(self);
  export->separate = in_separate_files(self);
  export->type = is_worksheet(export->subject) ? NQ_PDF : chosen(self->format);
  export->start = is_run(export->subject) ? number_in(self->start) : 1;
  export->limit = number_in(self->count);
  if (is_run(export->subject) && export->start <= self->offer->limit)
    export->limit = MIN(export->limit, self->offer->limit - export->start + 1);
  export->puzzle.size = (int)number_in(self->size);
  export->puzzle.level = chosen(self->level);
  nq_export_apply_choices(export, marks_of_subject(self));
  return export;
}

static void show_option(GtkWidget *control, gboolean shown) {
  gtk_widget_set_visible(gtk_widget_get_parent(control), shown);
}

static gboolean refresh(gpointer data) {
  NqExportDialog *self = data;
  NqExport *export = chosen_export(self);
  const gboolean run = is_run(export->subject);
  const gboolean worksheet = is_worksheet(export->subject);
  const gboolean sheet = nq_export_is_sheet(export);
  show_option(self->start, run);
  show_option(self->count, run || worksheet);
  show_option(self->size, worksheet);
  show_option(self->level, export->subject == NQ_SUBJECT_PUZZLES);
  show_option(self->format, !worksheet);
  show_option(self->pixels, export->type <= NQ_SVG);
  show_option(self->paper, sheet && export->type == NQ_PDF);
  show_option(self->paper_or_crop, !sheet && export->type == NQ_PDF);
  show_option(self->columns, sheet);
  show_option(self->rows, sheet && export->type == NQ_PDF);
  show_option(self->separate, run);
  nq_status_set(self->level_note,
                export->subject == NQ_SUBJECT_PUZZLES
                    ? nq_describe_missing_level(export->puzzle.size, export->puzzle.level)
                    : NULL);
  GtkWidget *const marks[] = {self->conflicts, self->attacked, self->heat};
  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
    show_option(marks[i], export->subject <= NQ_SUBJECT_BOARDS);
  nq_preview_show(NQ_PREVIEW(self->preview), export);
  self->refresh_source = 0;
  return G_SOURCE_REMOVE;
}

static void refresh_soon(NqExportDialog *self) {
  if (!self->refresh_source && self->offer)
    self->refresh_source = g_idle_add(refresh, self);
}

static void on_subject_changed(NqExportDialog *self) {
  const NqSubject subject = chosen_subject(self);
  const guint64 length = self->offer->limit;
  gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->count), 1,
                            is_worksheet(subject) ? NQ_MAX_WORKSHEET_BOARDS
                                                  : NQ_MAX_EXPORTED_BOARDS);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->count),
                            is_worksheet(subject)              ? NQ_USUAL_WORKSHEET_BOARDS
                            : length <= NQ_MAX_EXPORTED_BOARDS ? (double)length
                                                               : BOARDS_OF_A_LONG_LIST);
  const NqMarkChoices *marks = marks_of_subject(self);
  const gboolean meant_for_pages =
      is_run(subject) && number_in(self->count) > BOARDS_OF_A_LONG_LIST;
  self->showing = TRUE;
  gtk_switch_set_active(GTK_SWITCH(self->conflicts), marks->conflicts.chosen);
  gtk_switch_set_active(GTK_SWITCH(self->attacked), marks->attacked.chosen);
  gtk_switch_set_active(GTK_SWITCH(self->heat), marks->heat.chosen);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->format),
                             meant_for_pages ? NQ_PDF : nq_chosen_file_type());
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
    g_settings_set_uint(nq_settings(), "export-format", chosen(self->format));
}

/* `paper` offers A4 and Letter, and `paper_or_crop` has Cropped before them. */
static void show_paper(NqExportDialog *self) {
  const guint paper = nq_chosen_paper() == NQ_LETTER;
  const gboolean cropped = g_settings_get_boolean(nq_settings(), "export-cropped");
  self->showing = TRUE;
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->paper), paper);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->paper_or_crop), cropped ? 0 : 1 + paper);
  self->showing = FALSE;
}

static void on_paper_chosen(GtkWidget *choice, GParamSpec *property, NqExportDialog *self) {
  if (self->showing)
    return;
  if (choice == self->paper) {
    g_settings_set_uint(nq_settings(), "export-paper", chosen(choice));
  } else {
    g_settings_set_boolean(nq_settings(), "export-cropped", chosen(choice) == 0);
    if (chosen(choice) > 0)
      g_settings_set_uint(nq_settings(), "export-paper", chosen(choice) - 1);
  }
  show_paper(self);
}

/* An ending that names another format chooses it. Where that would lay the boards out anew, the
 * user sees the preview first. */
static void on_file_chosen(gpointer widget, const char *path) {
  NqExportDialog *self = widget;
  g_autoptr(NqExport) previewed = chosen_export(self);
  NqFileType type = NQ_PNG;
  if (nq_file_type_from_name(path, &type, NULL) && !is_worksheet(previewed->subject))
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->format), type);
  g_autoptr(NqExport) export = chosen_export(self);
  if (export->paper != previewed->paper)
    nq_notify_failure(widget,
                      _("Nothing is saved yet: as .%s it looks like this. Save again to keep it."),
                      nq_file_type_extension(type));
  else
    nq_save_as_file(widget, self->errands, g_steal_pointer(&export), path);
}

static void on_folder_chosen(gpointer widget, const char *folder) {
  NqExportDialog *self = widget;
  nq_save_into_folder(widget, self->errands, chosen_export(self), folder);
}

static void save(NqExportDialog *self) {
  g_autoptr(NqExport) export = chosen_export(self);
  g_autofree char *name = nq_export_suggest_name(export);
  nq_notice_dismiss(GTK_WIDGET(self));
  if (export->separate)
    nq_choose_folder(GTK_WIDGET(self), _("Choose a Folder for the Files"), on_folder_chosen);
  else
    nq_choose_file_to_save(GTK_WIDGET(self), _("Export"), name,
                           nq_file_type_extension(export->type), on_file_chosen);
}

static void copy(NqExportDialog *self) {
  nq_export_to_clipboard(self->errands, chosen_export(self),
                         nq_preview_page(NQ_PREVIEW(self->preview)));
  gtk_window_destroy(GTK_WINDOW(self));
}

static void print(NqExportDialog *self) {
  nq_export_to_printer(self->errands, chosen_export(self));
  gtk_window_destroy(GTK_WINDOW(self));
}

/* Adds a line to the options. The control's `property` refreshes the preview, and is kept under
 * `key` unless that is NULL. */
static GtkWidget *add_option(NqExportDialog *self, GtkWidget *options, const char *title,
                             GtkWidget *control, const char *property, const char *key) {
  g_autofree char *signal = g_strconcat("notify::", property, NULL);
  if (key)
    g_settings_bind(nq_settings(), key, control, property, G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_swapped(control, signal, G_CALLBACK(refresh_soon), self);
  gtk_box_append(GTK_BOX(options), nq_row(8, nq_expanding(nq_label(title, "")), control));
  return control;
}

static GtkWidget *add_choice(NqExportDialog *self, GtkWidget *options, const char *title,
                             const char *const *choices, const char *key) {
  return add_option(self, options, title, nq_choice(title, choices, NULL), "selected", key);
}

static GtkWidget *add_switch(NqExportDialog *self, GtkWidget *options, const char *title,
                             const char *key) {
  return add_option(self, options, title, nq_named(nq_centred(gtk_switch_new()), title), "active",
                    key);
}

static GtkWidget *add_mark(NqExportDialog *self, GtkWidget *options, const char *title) {
  GtkWidget *mark = add_switch(self, options, title, NULL);
  g_signal_connect_swapped(mark, "notify::active", G_CALLBACK(on_mark_switched), self);
  return mark;
}

static GtkWidget *add_number(NqExportDialog *self, GtkWidget *options, const char *title,
                             double least, double most, const char *key) {
  GtkWidget *spin = nq_spin(title, least, most);
  g_object_set(spin, "width-chars", 6, "max-width-chars", 6, NULL);
  return add_option(self, options, title, spin, "value", key);
}

static void add_subjects(NqExportDialog *self, GtkWidget *options) {
  const NqExport *offer = self->offer;
  const char *const titles[SUBJECTS] = {_("The board on show"),         _("The list of solutions"),
                                        _("The boards that were read"), _("Worksheet of puzzles"),
                                        _("Worksheet of empty boards"), _("The search tree")};
  const gboolean offered[SUBJECTS] = {!offer->report,        offer->numbering != NULL,
                                      offer->report != NULL, !offer->report,
                                      !offer->report,        offer->moment.size > 0};
  const char *choices[SUBJECTS + 1] = {0};
  for (int subject = 0, count = 0; subject < SUBJECTS; subject++) {
    if (offered[subject]) {
      self->subjects[count] = subject;
      choices[count++] = titles[subject];
    }
  }
  self->subject = nq_choice(_("What to export"), choices, NULL);
  gtk_box_append(GTK_BOX(options), self->subject);
  self->start = add_number(self, options, _("From number"), 1, 1e15, NULL);
  self->count = add_number(self, options, _("Boards"), 1, NQ_MAX_EXPORTED_BOARDS, NULL);
  self->separate = add_switch(self, options, _("A file for each board"), NULL);
  self->size =
      add_number(self, options, _("Board size"), NQ_MIN_PUZZLE_SIZE, NQ_MAX_PUZZLE_SIZE, NULL);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->size), offer->scene.board.size);
  self->level = add_choice(self, options, _("Puzzle level"),
                           (const char *[]){nq_level_title(NQ_EASY), nq_level_title(NQ_MEDIUM),
                                            nq_level_title(NQ_HARD), NULL},
                           "puzzle-level");
  self->level_note = nq_status("note");
  gtk_box_append(GTK_BOX(options), self->level_note);
  g_signal_connect_swapped(self->subject, "notify::selected", G_CALLBACK(on_subject_changed), self);
}

/* "Auto" is 0, and the first step up from it must not shrink the picture. */
static void set_pixel_steps(GtkSpinButton *spin) {
  const double step = gtk_spin_button_get_value(spin) == 0 ? FIRST_PIXEL_STEP : PIXEL_STEP;
  gtk_spin_button_set_increments(spin, step, FIRST_PIXEL_STEP);
}

static GtkWidget *build_options(NqExportDialog *self) {
  GtkWidget *options = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  add_subjects(self, options);
  self->format = add_choice(self, options, _("Format"),
                            (const char *[]){"PNG", "SVG", "PDF", "LaTeX (TikZ)", NULL}, NULL);
  self->pixels = add_number(self, options, _("Width in pixels"), 0, NQ_MAX_PIXELS, "export-pixels");
  g_signal_connect(self->pixels, "value-changed", G_CALLBACK(set_pixel_steps), NULL);
  set_pixel_steps(GTK_SPIN_BUTTON(self->pixels));
  self->paper =
      add_choice(self, options, _("Paper"), (const char *[]){"A4", _("Letter"), NULL}, NULL);
  self->paper_or_crop = add_choice(self, options, _("Paper"),
                                   (const char *[]){_("Cropped"), "A4", _("Letter"), NULL}, NULL);
  show_paper(self);
  g_signal_connect(self->paper, "notify::selected", G_CALLBACK(on_paper_chosen), self);
  g_signal_connect(self->paper_or_crop, "notify::selected", G_CALLBACK(on_paper_chosen), self);
  g_signal_connect_swapped(self->format, "notify::selected", G_CALLBACK(on_format_chosen), self);
  self->columns =
      add_number(self, options, _("Boards across"), 0, NQ_MAX_BOARDS_ACROSS, "export-columns");
  self->rows = add_number(self, options, _("Boards down"), 0, NQ_MAX_BOARDS_ACROSS, "export-rows");
  add_option(self, options, _("Title"),
             nq_named(g_object_new(GTK_TYPE_ENTRY, "max-length", 200, "max-width-chars", 24, NULL),
                      _("Title")),
             "text", "export-title");
  const char *themes[NQ_THEMES + 2] = {_("As in the window")};
  for (NqThemeId theme = 0; theme < NQ_THEMES; theme++)
    themes[theme + 1] = _(nq_theme(theme)->title);
  add_choice(self, options, _("Board theme"), themes, "export-theme");
  add_switch(self, options, _("Labels"), "export-labels");
  self->conflicts = add_mark(self, options, _("Conflict lines"));
  self->attacked = add_mark(self, options, _("Attacked squares"));
  self->heat = add_mark(self, options, _("Heat map"));
  add_switch(self, options, _("Transparent background"), "export-transparent");
  GtkWidget *scrolled = nq_scrolled(nq_styled(options, "padded"));
  g_object_set(scrolled, "width-request", OPTIONS_WIDTH, "hexpand", FALSE, NULL);
  return scrolled;
}

static GtkWidget *header_button(NqExportDialog *self, const char *label, GCallback clicked) {
  GtkWidget *button = nq_button(label, NULL);
  g_signal_connect_swapped(button, "clicked", clicked, self);
  return button;
}

static void nq_export_dialog_dispose(GObject *object) {
  NqExportDialog *self = NQ_EXPORT_DIALOG(object);
  g_clear_handle_id(&self->refresh_source, g_source_remove);
  g_clear_pointer(&self->offer, nq_export_free);
  G_OBJECT_CLASS(nq_export_dialog_parent_class)->dispose(object);
}

static void nq_export_dialog_class_init(NqExportDialogClass *class) {
  G_OBJECT_CLASS(class)->dispose = nq_export_dialog_dispose;
}

static void nq_export_dialog_init(NqExportDialog *self) {
  gtk_window_set_default_size(GTK_WINDOW(self), 880, 660);
}

void nq_export_dialog_show(GtkWidget *errands, NqExport *offer, NqMarkChoices *marks) {
  NqExportDialog *self = g_object_new(NQ_TYPE_EXPORT_DIALOG, NULL);
  self->errands = errands;
  self->offer = offer;
  offer->puzzle.seed = nq_puzzle_fresh_seed();
  self->scene_marks = marks;
  self->other_marks.conflicts.chosen = TRUE;
  self->preview = nq_preview_new();
  self->save_button =
      nq_styled(header_button(self, _("Save…"), G_CALLBACK(save)), "suggested-action");
  AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                      "show-end-title-buttons", FALSE, NULL);
  adw_header_bar_pack_start(header, nq_button(_("Cancel"), "window.close"));
  adw_header_bar_pack_end(header, self->save_button);
  GtkWidget *others = nq_styled(nq_row(8, header_button(self, _("Copy Image"), G_CALLBACK(copy)),
                                       header_button(self, _("Print…"), G_CALLBACK(print))),
                                "padded");
  gtk_box_set_homogeneous(GTK_BOX(others), TRUE);
  g_object_bind_property(self->preview, "exportable", self->save_button, "sensitive",
                         G_BINDING_DEFAULT);
  g_object_bind_property(self->preview, "exportable", others, "sensitive", G_BINDING_DEFAULT);
  nq_dialog_set_up(ADW_WINDOW(self), errands, _("Export"), GTK_WIDGET(header),
                   nq_row(0, self->preview,
                          nq_column(0, build_options(self),
                                    gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), others)));
  on_subject_changed(self);
  g_clear_handle_id(&self->refresh_source, g_source_remove);
  refresh(self);
  gtk_window_set_focus(GTK_WINDOW(self), self->save_button);
  gtk_window_present(GTK_WINDOW(self));
}
