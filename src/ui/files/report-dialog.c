#include "report-dialog.h"

#include "../export/export-dialog.h"
#include "../task-bar.h"
#include "../thumbnail.h"
#include "../widgets.h"
#include "report-rows.h"

struct _NqReportDialog {
  AdwWindow parent;
  NqWindow *window;
  GBytes *text;
  NqReport *report;
  NqRowKind kind;
  NqJob *job;
  gboolean showing; /* the controls are being set, and not by the user */
  GtkSingleSelection *selection;
  GtkWidget *verdict, *details, *tabs[NQ_ROW_KINDS], *board, *play_button, *size, *base, *order,
      *bar;
};

G_DEFINE_FINAL_TYPE(NqReportDialog, nq_report_dialog, ADW_TYPE_WINDOW)

static NqPosition *selected_position(NqReportDialog *self) {
  const guint row = gtk_single_selection_get_selected(self->selection);
  return self->report && row != GTK_INVALID_LIST_POSITION
             ? nq_report_row_position(self->report, self->kind, row)
             : NULL;
}

static void show_selection(NqReportDialog *self) {
  NqPosition *position = selected_position(self);
  gtk_widget_set_sensitive(self->play_button, position && position->size <= NQ_MAX_SIZE);
  nq_thumbnail_set(self->board, position);
}

static void show_rows(NqReportDialog *self) {
  gtk_single_selection_set_model(self->selection, NULL);
  for (NqRowKind kind = 0; kind < NQ_ROW_KINDS; kind++)
    self->kind =
        gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->tabs[kind])) ? kind : self->kind;
  g_autoptr(GListModel) rows = nq_report_rows_new(self->report, self->kind);
  gtk_single_selection_set_model(self->selection, rows);
  show_selection(self);
}

static char *describe_details(const NqReport *report) {
  g_autofree char *total = nq_report_describe_total(report);
  g_autofree char *expected = nq_report_describe_expected(report);
  const char *const sentences[] = {nq_report_describe_bug(report), total, expected,
                                   report->reading->taken.size > NQ_MAX_SIZE
                                       ? _("Boards above size 32 cannot be played.")
                                       : NULL};
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (gsize i = 0; i < G_N_ELEMENTS(sentences); i++)
    if (sentences[i])
      g_strv_builder_add(builder, sentences[i]);
  for (guint i = 0; i < report->reading->notes->len; i++)
    g_strv_builder_add(builder, report->reading->notes->pdata[i]);
  g_auto(GStrv) lines = g_strv_builder_end(builder);
  return *lines ? g_strjoinv("\n", lines) : NULL;
}

static void show_report(NqReportDialog *self, NqReport *report) {
  const char *const titles[NQ_ROW_KINDS] = {_("Invalid %s"), _("Repeated %s"), _("Missing %s"),
                                            _("All %s")};
  gtk_single_selection_set_model(self->selection, NULL);
  g_clear_pointer(&self->report, nq_report_unref);
  self->report = nq_report_ref(report);
  self->showing = TRUE;
  nq_status_set(self->verdict, nq_report_describe_counts(report));
  gtk_widget_set_css_classes(
      gtk_widget_get_parent(self->verdict),
      (const char *[]){"note", nq_report_passes(report) ? "good" : "bad", NULL});
  nq_status_set(self->details, describe_details(report));
  for (int kind = NQ_ROW_KINDS - 1; kind >= 0; kind--) {
    const guint64 count = nq_report_row_count(report, kind);
    g_autofree char *label = g_strdup_printf(titles[kind], nq_count_label(count).text);
    const gboolean listed =
        kind == NQ_ROWS_MISSING ? report->audit->first_missing->len > 0 : count > 0;
    g_object_set(nq_named(self->tabs[kind], label), "label", label, "visible", listed, NULL);
    if (listed)
      gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->tabs[kind]), TRUE);
  }
  const NqReadHints *taken = &report->reading->taken;
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->size), taken->size);
  g_object_set(self->base, "selected", (guint)(taken->base == NQ_BASE_ONE), "visible",
               taken->base != NQ_BASE_UNKNOWN, NULL);
  g_object_set(self->order, "selected", (guint)taken->by_column, "visible",
               taken->base != NQ_BASE_UNKNOWN, NULL);
  nq_thumbnail_show_details(self->board, nq_report_notation(report));
  self->showing = FALSE;
  show_rows(self);
}

typedef struct {
  GBytes *text;
  NqReadHints hints;
  NqReport *report;
} Rereading;

static gboolean reread_work(gpointer data, NqJob *job, GError **error) {
  Rereading *rereading = data;
  rereading->report = nq_report_new(rereading->text, &rereading->hints, NQ_REQUIRE_ALL_IF_SEVERAL,
                                    nq_job_watch(job), error);
  return rereading->report != NULL;
}

static void reread_done(gpointer owner, gpointer data, const GError *error) {
  NqReportDialog *self = owner;
  if (error && !nq_was_stopped(error))
    nq_notify(owner, "%s", error->message);
  g_autoptr(NqReport) report = nq_report_ref(error ? self->report : ((Rereading *)data)->report);
  show_report(self, report);
}

static void rereading_free(gpointer data) {
  Rereading *rereading = data;
  g_bytes_unref(rereading->text);
  g_clear_pointer(&rereading->report, nq_report_unref);
  g_free(rereading);
}

/* A new size may well mean another base, so that is left to the evidence again. */
static void reread(GtkWidget *control, GParamSpec *property, NqReportDialog *self) {
  static const NqJobType type = {reread_work, reread_done, rereading_free};
  if (self->showing || !self->report)
    return;
  const Rereading rereading = {
      g_bytes_ref(self->text),
      {gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->size)),
       control == self->size ? NQ_BASE_UNKNOWN
                             : NQ_BASE_ZERO + gtk_drop_down_get_selected(GTK_DROP_DOWN(self->base)),
       gtk_drop_down_get_selected(GTK_DROP_DOWN(self->order)) == 1}};
  nq_job_start(&self->job, &type, g_memdup2(&rereading, sizeof rereading), self);
  nq_task_bar_follow(self->bar, &self->job, _("Reading…"));
}

static void on_tab_toggled(GtkToggleButton *tab, NqReportDialog *self) {
  if (!self->showing && gtk_toggle_button_get_active(tab))
    show_rows(self);
}

static void open_in_play(NqReportDialog *self) {
  g_autoptr(NqPosition) position = selected_position(self);
  NqBoard board;
  if (position && nq_position_to_board(position, &board)) {
    nq_window_play(self->window, &board);
    gtk_window_destroy(GTK_WINDOW(self));
  }
}

static void export_boards(NqReportDialog *self) {
  NqExport *offer = nq_export_new();
  offer->report = nq_report_ref(self->report);
  offer->limit = nq_report_row_count(self->report, NQ_ROWS_ALL);
  offer->style.notation = nq_report_notation(self->report);
  GtkWidget *errands = nq_window_errands(self->window);
  gtk_window_destroy(GTK_WINDOW(self));
  nq_export_dialog_show(errands, offer, NULL);
}

static void set_up_row(NqReportDialog *self, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE,
                                             "margin-top", 4, "margin-bottom", 4, NULL));
}

static void bind_row(NqReportDialog *self, GtkListItem *item) {
  g_autofree char *text =
      nq_report_row_text(self->report, self->kind, gtk_list_item_get_position(item));
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), text);
  nq_named(gtk_widget_get_parent(gtk_list_item_get_child(item)), text);
}

static GtkWidget *build_lists(NqReportDialog *self) {
  GtkWidget *tabs = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  for (int kind = 0; kind < NQ_ROW_KINDS; kind++) {
    self->tabs[kind] = nq_expanding(nq_toggle("", NULL));
    g_object_set(self->tabs[kind], "group", gtk_widget_get_first_child(tabs), NULL);
    g_signal_connect(self->tabs[kind], "toggled", G_CALLBACK(on_tab_toggled), self);
    gtk_box_append(GTK_BOX(tabs), self->tabs[kind]);
  }
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_row), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_row), self);
  self->selection = gtk_single_selection_new(NULL);
  g_signal_connect_swapped(self->selection, "selection-changed", G_CALLBACK(show_selection), self);
  GtkWidget *list =
      nq_named(nq_styled(gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory),
                         "navigation-sidebar numeric"),
               _("Boards"));
  return nq_column(6, nq_styled(tabs, "linked"), nq_scrolled(list));
}

static GtkWidget *build_reading(NqReportDialog *self) {
  self->size = nq_spin(_("Board size"), 1, NQ_MAX_LINE_SIZE);
  self->base = nq_choice(_("Numbering"), (const char *[]){_("From 0"), _("From 1"), NULL}, NULL);
  self->order = nq_choice(_("Order"), (const char *[]){_("By row"), _("By column"), NULL}, NULL);
  g_signal_connect(self->size, "notify::value", G_CALLBACK(reread), self);
  g_signal_connect(self->base, "notify::selected", G_CALLBACK(reread), self);
  g_signal_connect(self->order, "notify::selected", G_CALLBACK(reread), self);
  return nq_row(8, gtk_label_new(_("Read as size")), self->size, self->base, self->order);
}

static void nq_report_dialog_dispose(GObject *object) {
  NqReportDialog *self = NQ_REPORT_DIALOG(object);
  nq_job_cancel(&self->job);
  if (self->report) {
    g_signal_handlers_disconnect_by_data(self->selection, self);
    gtk_single_selection_set_model(self->selection, NULL);
  }
  g_clear_pointer(&self->report, nq_report_unref);
  g_clear_pointer(&self->text, g_bytes_unref);
  G_OBJECT_CLASS(nq_report_dialog_parent_class)->dispose(object);
}

static void nq_report_dialog_class_init(NqReportDialogClass *class) {
  G_OBJECT_CLASS(class)->dispose = nq_report_dialog_dispose;
}

static void nq_report_dialog_init(NqReportDialog *self) {
  gtk_window_set_default_size(GTK_WINDOW(self), 820, 570);
}

void nq_report_dialog_show(NqWindow *window, GBytes *text, NqReport *report) {
  NqReportDialog *self = g_object_new(NQ_TYPE_REPORT_DIALOG, NULL);
  self->window = window;
  self->text = g_bytes_ref(text);
  self->verdict = nq_status("heading");
  self->details = nq_status("");
  self->board = nq_named(nq_expanding(nq_thumbnail_new(220)), _("The selected board"));
  self->bar = nq_task_bar_new();
  self->play_button = nq_button(_("Edit in Play"), NULL);
  GtkWidget *export = nq_button(_("Export"), NULL);
  g_signal_connect_swapped(self->play_button, "clicked", G_CALLBACK(open_in_play), self);
  g_signal_connect_swapped(export, "clicked", G_CALLBACK(export_boards), self);
  GtkWidget *header = adw_header_bar_new();
  adw_header_bar_pack_start(ADW_HEADER_BAR(header), nq_row(6, self->play_button, export));

  GtkWidget *summary =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", nq_column(4, self->verdict, self->details),
                   "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                   "max-content-height", 150, NULL);
  GtkWidget *middle = nq_row(12, build_lists(self), self->board);
  gtk_box_set_homogeneous(GTK_BOX(middle), TRUE);
  nq_dialog_set_up(
      ADW_WINDOW(self), GTK_WIDGET(window), _("Report"), header,
      nq_styled(nq_column(12, summary, middle, self->bar, build_reading(self)), "padded"));
  show_report(self, report);
  gtk_window_present(GTK_WINDOW(self));
}
