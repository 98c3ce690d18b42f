#include "report-dialog.h"

#include "board/thumbnail.h"
#include "export/export-dialog.h"
#include "report-rows.h"
#include "widgets/controls.h"
#include "widgets/notice.h"
#include "widgets/task-bar.h"
#include "widgets/widgets.h"

/* The places of the choices in the template. */
enum { CHOICE_FROM_ZERO, CHOICE_FROM_ONE };
enum { CHOICE_BY_ROW, CHOICE_BY_COLUMN };

enum { ROW_MARGIN = 4 };

static const char *const TAB_TITLES[NQ_ROW_KINDS] = {
    [NQ_ROWS_INVALID] = N_("Invalid %s"),
    [NQ_ROWS_REPEATED] = N_("Repeated %s"),
    [NQ_ROWS_MISSING] = N_("Missing %s"),
    [NQ_ROWS_ALL] = N_("All %s"),
};

struct _NqReportDialog {
  NqDialog parent;
  NqHost *host;
  GBytes *text;
  NqReport *report;
  NqRowKind kind;
  NqBackgroundTask *task;
  gboolean showing; /* the controls are being set, and not by the user */
  GtkSingleSelection *selection;
  NqTaskBar *bar;
  GtkWidget *summary, *verdict, *details, *tab_row, *tabs[NQ_ROW_KINDS], *board, *play_button;
  GtkWidget *size, *base, *order;
};

G_DEFINE_FINAL_TYPE(NqReportDialog, nq_report_dialog, NQ_TYPE_DIALOG)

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
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->tabs[kind])))
      self->kind = kind;
  g_autoptr(GListModel) rows = nq_report_rows_new(self->report, self->kind);
  gtk_single_selection_set_model(self->selection, rows);
  show_selection(self);
}

static char *describe_details(const NqReport *report) {
  g_autofree char *total = nq_report_describe_total(report);
  g_autofree char *expected = nq_report_describe_expected(report);
  g_autofree char *pattern = nq_report_describe_pattern(report);
  const char *const sentences[] = {pattern, nq_report_describe_bug(report), total, expected,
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
  gtk_single_selection_set_model(self->selection, NULL);
  g_clear_pointer(&self->report, nq_report_unref);
  self->report = nq_report_ref(report);
  self->showing = TRUE;
  nq_status_set(self->verdict, nq_report_describe_counts(report));
  nq_set_css_class(self->summary, "good", nq_report_passes(report));
  nq_set_css_class(self->summary, "bad", !nq_report_passes(report));
  nq_status_set(self->details, describe_details(report));
  for (int kind = NQ_ROW_KINDS - 1; kind >= 0; kind--) {
    const guint64 count = nq_report_row_count(report, kind);
    g_autofree char *label = g_strdup_printf(_(TAB_TITLES[kind]), nq_count_label(count).text);
    const gboolean listed =
        kind == NQ_ROWS_MISSING ? report->audit->first_missing->len > 0 : count > 0;
    g_object_set(nq_named(self->tabs[kind], label), "label", label, "visible", listed, NULL);
    if (listed)
      gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->tabs[kind]), TRUE);
  }
  const NqReadHints *taken = &report->reading->taken;
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->size), taken->size);
  g_object_set(self->base, "selected",
               taken->base == NQ_BASE_ONE ? CHOICE_FROM_ONE : CHOICE_FROM_ZERO, "visible",
               taken->base != NQ_BASE_UNKNOWN, NULL);
  g_object_set(self->order, "selected", taken->by_column ? CHOICE_BY_COLUMN : CHOICE_BY_ROW,
               "visible", taken->base != NQ_BASE_UNKNOWN, NULL);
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
  static const NqJobType type = {
      .work = reread_work, .done = reread_done, .free_data = rereading_free};
  if (self->showing || !self->report)
    return;
  Rereading *rereading = g_new0(Rereading, 1);
  NqReadHints *hints = &rereading->hints;
  rereading->text = g_bytes_ref(self->text);
  hints->size = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->size));
  hints->by_column = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->order)) == CHOICE_BY_COLUMN;
  if (control == self->size)
    hints->base = NQ_BASE_UNKNOWN;
  else if (gtk_drop_down_get_selected(GTK_DROP_DOWN(self->base)) == CHOICE_FROM_ONE)
    hints->base = NQ_BASE_ONE;
  else
    hints->base = NQ_BASE_ZERO;
  nq_background_task_start(self->task, _("Reading…"), &type, rereading, self);
}

static void on_tab_toggled(GtkToggleButton *tab, NqReportDialog *self) {
  if (!self->showing && gtk_toggle_button_get_active(tab))
    show_rows(self);
}

static void open_in_play(NqReportDialog *self) {
  g_autoptr(NqPosition) position = selected_position(self);
  NqBoard board;
  if (position && nq_position_to_board(position, &board)) {
    nq_workspace_play(self->host->workspace, &board);
    gtk_window_destroy(GTK_WINDOW(self));
  }
}

static void export_boards(NqReportDialog *self) {
  NqExport *offer = nq_export_new();
  offer->report = nq_report_ref(self->report);
  offer->limit = nq_report_row_count(self->report, NQ_ROWS_ALL);
  offer->style.notation = nq_report_notation(self->report);
  NqHost *host = self->host;
  gtk_window_destroy(GTK_WINDOW(self));
  nq_export_dialog_show(host, offer, NULL);
}

static void set_up_row(NqReportDialog *self, GtkListItem *item) {
  gtk_list_item_set_child(item,
                          g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "margin-top",
                                       ROW_MARGIN, "margin-bottom", ROW_MARGIN, NULL));
}

static void bind_row(NqReportDialog *self, GtkListItem *item) {
  g_autofree char *text =
      nq_report_row_text(self->report, self->kind, gtk_list_item_get_position(item));
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), text);
  nq_named(gtk_widget_get_parent(gtk_list_item_get_child(item)), text);
}

static void add_tabs(NqReportDialog *self) {
  for (NqRowKind kind = 0; kind < NQ_ROW_KINDS; kind++) {
    self->tabs[kind] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "hexpand", TRUE, "group",
                                    gtk_widget_get_first_child(self->tab_row), NULL);
    g_signal_connect(self->tabs[kind], "toggled", G_CALLBACK(on_tab_toggled), self);
    gtk_box_append(GTK_BOX(self->tab_row), self->tabs[kind]);
  }
}

static void nq_report_dialog_dispose(GObject *object) {
  NqReportDialog *self = NQ_REPORT_DIALOG(object);
  g_clear_pointer(&self->task, nq_background_task_release);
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
  g_type_ensure(NQ_TYPE_TASK_BAR);
  g_type_ensure(NQ_TYPE_THUMBNAIL);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("files/report-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqReportDialog, selection);
  gtk_widget_class_bind_template_child(widget_class, NqReportDialog, bar);
  gtk_widget_class_bind_template_child(widget_class, NqReportDialog, summary);
  gtk_widget_class_bind_template_child(widget_class, NqReportDialog, verdict);
  gtk_widget_class_bind_template_child(widget_class, NqReportDialog, details);
  gtk_widget_class_bind_template_child(widget_class, NqReportDialog, tab_row);
  gtk_widget_class_bind_template_child(widget_class, NqReportDialog, board);
  gtk_widget_class_bind_template_child(widget_class, NqReportDialog, play_button);
  gtk_widget_class_bind_template_child(widget_class, NqReportDialog, size);
  gtk_widget_class_bind_template_child(widget_class, NqReportDialog, base);
  gtk_widget_class_bind_template_child(widget_class, NqReportDialog, order);
  gtk_widget_class_bind_template_callback(widget_class, open_in_play);
  gtk_widget_class_bind_template_callback(widget_class, export_boards);
  gtk_widget_class_bind_template_callback(widget_class, show_selection);
  gtk_widget_class_bind_template_callback(widget_class, set_up_row);
  gtk_widget_class_bind_template_callback(widget_class, bind_row);
}

static void nq_report_dialog_init(NqReportDialog *self) {
  nq_init_template(self);
  add_tabs(self);
  self->task = nq_background_task_new();
  nq_task_bar_follow(self->bar, self->task);
  nq_spin_set_up(self->size, _("Board size"), 1, NQ_MAX_LINE_SIZE);
  nq_drop_down_set_up(self->base, _("Numbering"), NULL);
  nq_drop_down_set_up(self->order, _("Order"), NULL);
  g_signal_connect(self->size, "notify::value", G_CALLBACK(reread), self);
  g_signal_connect(self->base, "notify::selected", G_CALLBACK(reread), self);
  g_signal_connect(self->order, "notify::selected", G_CALLBACK(reread), self);
}

void nq_report_dialog_show(NqHost *host, GBytes *text, NqReport *report) {
  NqReportDialog *self = g_object_new(NQ_TYPE_REPORT_DIALOG, NULL);
  self->host = host;
  self->text = g_bytes_ref(text);
  show_report(self, report);
  nq_dialog_present(self, host->window);
}
