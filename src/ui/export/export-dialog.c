#include "export-dialog.h"

#include "../chooser.h"
#include "../settings.h"
#include "../widgets.h"
#include "coach.h"
#include "outlets.h"
#include "preview.h"

enum {
  SUBJECTS = NQ_SUBJECT_TREE + 1,

  BOARDS_OF_A_LONG_LIST = 100,
  OPTIONS_WIDTH = 330
};

struct _NqExportDialog {
  AdwWindow parent;
  GtkWidget *errands;
  NqExport *offer;
  NqSubject subjects[SUBJECTS]; /* behind the choices of `subject` */
  guint refresh_source;
  GtkWidget *preview, *save_button;
  GtkWidget *subject, *start, *count, *size, *level, *format, *pixels, *paper, *columns, *rows,
      *separate;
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

static NqExport *chosen_export(const NqExportDialog *self, NqFileType type) {
  NqExport *export = nq_export_copy(self->offer);
  export->subject = chosen_subject(self);
  export->type = is_worksheet(export->subject) ? NQ_PDF : type;
  nq_export_apply_settings(export);
  export->start = is_run(export->subject) ? number_in(self->start) : 1;
  export->limit = number_in(self->count);
  export->puzzle =
      (NqPuzzleCode){(int)number_in(self->size), chosen(self->level), self->offer->puzzle.seed};
  if ((is_run(export->subject) && !in_separate_files(self)) || is_worksheet(export->subject)) {
    export->paper = NQ_A4 + chosen(self->paper);
    export->columns = (int)number_in(self->columns);
    export->rows = export->type != NQ_PDF  ? NQ_MAX_EXPORTED_BOARDS
                   : number_in(self->rows) ? (int)number_in(self->rows)
                                           : export->columns * 4 / 3;
    export->columns =
        export->columns || export->type != NQ_PDF ? export->columns : (export->rows * 3 + 3) / 4;
  }
  return export;
}

static void show_option(GtkWidget *control, gboolean shown) {
  gtk_widget_set_visible(gtk_widget_get_parent(control), shown);
}

static gboolean refresh(gpointer data) {
  NqExportDialog *self = data;
  NqExport *export = chosen_export(self, chosen(self->format));
  const gboolean run = is_run(export->subject);
  const gboolean worksheet = is_worksheet(export->subject);
  const gboolean sheet = export->paper != NQ_NO_PAPER;
  show_option(self->start, run);
  show_option(self->count, run || worksheet);
  show_option(self->size, worksheet);
  show_option(self->level, export->subject == NQ_SUBJECT_PUZZLES);
  show_option(self->format, !worksheet);
  show_option(self->pixels, export->type <= NQ_SVG);
  show_option(self->paper, sheet && export->type == NQ_PDF);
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
  export->limit = in_separate_files(self) ? 1 : export->limit;
  nq_preview_show(NQ_PREVIEW(self->preview), export, self->save_button);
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
  if (subject != NQ_SUBJECT_SCENE)
    gtk_switch_set_active(GTK_SWITCH(self->heat), FALSE);
  /* A long run is meant for pages. */
  if (is_run(subject) && number_in(self->count) > BOARDS_OF_A_LONG_LIST)
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->format), NQ_PDF);
  refresh_soon(self);
}

static void on_file_chosen(gpointer widget, const char *path) {
  NqExportDialog *self = widget;
  NqFileType type = NQ_PNG;
  const gboolean named = nq_file_type_from_name(path, &type, NULL);
  NqExport *export = chosen_export(self, named ? type : chosen(self->format));
  const gboolean matches = named && export->type == type;
  g_autofree char *full =
      g_strconcat(path, matches ? NULL : ".", nq_file_type_extension(export->type), NULL);
  /* The system's dialog asked only about the name as it was typed. */
  if (!matches && g_file_test(full, G_FILE_TEST_EXISTS)) {
    g_autofree char *name = g_filename_display_basename(full);
    nq_toast(widget, _("“%s” exists. Type its whole name to replace it."), name);
    nq_export_free(export);
    return;
  }
  nq_export_to_file(self->errands, export, full);
  gtk_window_destroy(widget);
}

static void save(NqExportDialog *self) {
  const NqSubject subject = chosen_subject(self);
  const char *stem = in_separate_files(self)      ? "board-%d"
                     : subject == NQ_SUBJECT_TREE ? "tree"
                     : is_worksheet(subject)      ? "worksheet"
                                                  : "queens";
  g_autofree char *name = g_strconcat(
      stem, ".", nq_file_type_extension(is_worksheet(subject) ? NQ_PDF : chosen(self->format)),
      NULL);
  nq_choose_file(GTK_WIDGET(self), _("Export"), name, on_file_chosen);
}

static void copy(NqExportDialog *self) {
  nq_export_to_clipboard(self->errands, chosen_export(self, NQ_PNG));
  gtk_window_destroy(GTK_WINDOW(self));
}

static void print(NqExportDialog *self) {
  nq_export_to_printer(self->errands, chosen_export(self, NQ_PDF));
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

static gboolean show_zero_as_automatic(GtkSpinButton *spin) {
  const gboolean automatic = gtk_spin_button_get_value(spin) == 0;
  if (automatic)
    gtk_editable_set_text(GTK_EDITABLE(spin), _("Auto"));
  return automatic;
}

static int read_automatic_as_zero(GtkSpinButton *spin, double *value) {
  *value = g_ascii_strtod(gtk_editable_get_text(GTK_EDITABLE(spin)), NULL);
  return TRUE;
}

static GtkWidget *add_number(NqExportDialog *self, GtkWidget *options, const char *title,
                             double least, double most, const char *key) {
  GtkWidget *spin = nq_spin(title, least, most);
  g_object_set(spin, "width-chars", 6, "max-width-chars", 6, "numeric", least > 0, NULL);
  if (least == 0) {
    g_signal_connect(spin, "output", G_CALLBACK(show_zero_as_automatic), NULL);
    g_signal_connect(spin, "input", G_CALLBACK(read_automatic_as_zero), NULL);
  }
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

static GtkWidget *build_options(NqExportDialog *self) {
  GtkWidget *options = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  add_subjects(self, options);
  self->format =
      add_choice(self, options, _("Format"),
                 (const char *[]){"PNG", "SVG", "PDF", "LaTeX (TikZ)", NULL}, "export-format");
  self->pixels = add_number(self, options, _("Width in pixels"), 0, NQ_MAX_PIXELS, "export-pixels");
  gtk_spin_button_set_increments(GTK_SPIN_BUTTON(self->pixels), 200, 1000);
  self->paper = add_choice(self, options, _("Paper"), (const char *[]){"A4", _("Letter"), NULL},
                           "export-paper");
  self->columns =
      add_number(self, options, _("Boards across"), 0, NQ_MAX_BOARDS_ACROSS, "export-columns");
  self->rows = add_number(self, options, _("Boards down"), 0, NQ_MAX_BOARDS_ACROSS, "export-rows");
  self->separate = add_switch(self, options, _("A file for each board"), NULL);
  add_option(self, options, _("Title"),
             nq_named(g_object_new(GTK_TYPE_ENTRY, "max-length", 200, "max-width-chars", 24, NULL),
                      _("Title")),
             "text", "export-title");
  const char *themes[NQ_THEMES + 2] = {_("As in the window")};
  for (NqThemeId theme = 0; theme < NQ_THEMES; theme++)
    themes[theme + 1] = _(nq_theme(theme)->title);
  add_choice(self, options, _("Board Theme"), themes, "export-theme");
  add_switch(self, options, _("Labels"), "export-labels");
  self->conflicts = add_switch(self, options, _("Conflict lines"), "export-conflicts");
  self->attacked = add_switch(self, options, _("Attacked squares"), "export-attacked");
  self->heat = add_switch(self, options, _("Heat Map"), "export-heat");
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
  gtk_window_set_default_size(GTK_WINDOW(self), 880, 580);
}

void nq_export_dialog_show(GtkWidget *errands, NqExport *offer) {
  NqExportDialog *self = g_object_new(NQ_TYPE_EXPORT_DIALOG, NULL);
  self->errands = errands;
  self->offer = offer;
  offer->puzzle.seed = nq_puzzle_fresh_seed();
  /* What the board shows is what the user expects to get. */
  g_settings_set_boolean(nq_settings(), "export-heat", offer->scene.marks.has_heat);
  if (offer->scene.marks.attacked)
    g_settings_set_boolean(nq_settings(), "export-attacked", TRUE);
  self->preview = nq_preview_new();
  self->save_button =
      nq_styled(header_button(self, _("Save…"), G_CALLBACK(save)), "suggested-action");
  AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                      "show-end-title-buttons", FALSE, NULL);
  adw_header_bar_pack_start(header, nq_button(_("Cancel"), "window.close"));
  adw_header_bar_pack_end(header, nq_row(6, header_button(self, _("Copy Image"), G_CALLBACK(copy)),
                                         header_button(self, _("Print…"), G_CALLBACK(print)),
                                         self->save_button));
  nq_dialog_set_up(ADW_WINDOW(self), errands, _("Export"), GTK_WIDGET(header),
                   nq_row(0, self->preview, build_options(self)));
  on_subject_changed(self);
  g_clear_handle_id(&self->refresh_source, g_source_remove);
  refresh(self);
  gtk_window_set_focus(GTK_WINDOW(self), self->save_button);
  gtk_window_present(GTK_WINDOW(self));
}
