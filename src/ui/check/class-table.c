#include "ui/check/class-table.h"

#include "models/blank-list.h"
#include "ui/check/table-row.h"
#include "ui/widgets/scroll-guard.h"
#include "ui/widgets/status-label.h"
#include "ui/widgets/widgets.h"

enum { FILE_NAME, SIZE, BOARDS, VALID, RESULT };

static const NqTableColumn COLUMNS[] = {
    [FILE_NAME] = {.title = N_("File"), .width = 170},
    [SIZE] = {.title = N_("Size"), .width = 40, .is_number = TRUE},
    [BOARDS] = {.title = N_("Boards"), .width = 64, .is_number = TRUE},
    [VALID] = {.title = N_("Valid"), .width = 64, .is_number = TRUE},
    [RESULT] = {.title = N_("Result")},
    {0},
};

struct _NqClassTable {
  NqModelBin parent;
  GPtrArray *results; /* those that the rows show */
  GtkNoSelection *selection;
  GtkWidget *heading, *list;
};

G_DEFINE_FINAL_TYPE(NqClassTable, nq_class_table, NQ_TYPE_MODEL_BIN)

static void set_up_row(NqClassTable *self, GtkListItem *item) {
  gtk_list_item_set_child(item, nq_table_row_new(COLUMNS));
}

static void bind_row(NqClassTable *self, GtkListItem *item) {
  const NqFileResult *result = self->results->pdata[gtk_list_item_get_position(item)];
  GtkWidget *row = gtk_list_item_get_child(item);
  g_autofree char *outcome = g_strjoin("\n", result->verdict, result->gist, NULL);
  const NqCounts *counts = &result->counts;
  const NqLabel size = nq_count_label((guint64)counts->size);
  const NqLabel boards = nq_count_label(counts->sums.boards);
  const NqLabel valid = nq_count_label(counts->sums.valid);
  nq_table_row_set_icon(row, result->passed ? NQ_PASSED : NQ_FAILED);
  nq_table_row_set_cell(row, FILE_NAME, result->name, NULL);
  nq_table_row_set_cell(row, SIZE, counts->size != 0 ? size.text : "", NULL);
  nq_table_row_set_cell(row, BOARDS, counts->is_read ? boards.text : "", NULL);
  nq_table_row_set_cell(row, VALID, counts->is_read ? valid.text : "", NULL);
  nq_table_row_set_cell(row, RESULT, outcome, NULL);
  g_autofree char *name = g_strdup_printf("%s: %s", result->name, outcome);
  nq_named(gtk_widget_get_parent(row), name);
}

static void on_activated(NqClassTable *self, guint position) {
  nq_checker_open_result(nq_model_bin_model(self), position);
}

/* Coming back from a report leaves the rows, and so the place among them, as they were. */
static void show_results(NqClassTable *self) {
  GPtrArray *results = nq_checker_results(nq_model_bin_model(self));
  if (results == self->results)
    return;
  gtk_no_selection_set_model(self->selection, NULL);
  g_clear_pointer(&self->results, g_ptr_array_unref);
  if (!results)
    return;
  self->results = g_ptr_array_ref(results);
  g_autoptr(NqBlankList) rows = nq_blank_list_new(results->len);
  gtk_no_selection_set_model(self->selection, G_LIST_MODEL(rows));
}

GtkWidget *nq_class_table_list(NqClassTable *self) {
  return self->list;
}

static void nq_class_table_finalize(GObject *object) {
  g_clear_pointer(&NQ_CLASS_TABLE(object)->results, g_ptr_array_unref);
  G_OBJECT_CLASS(nq_class_table_parent_class)->finalize(object);
}

static void connect_model(NqModelBin *bin, gpointer model) {
  g_signal_connect_object(model, "view-changed", G_CALLBACK(show_results), bin, G_CONNECT_SWAPPED);
  show_results(NQ_CLASS_TABLE(bin));
}

static void nq_class_table_class_init(NqClassTableClass *class) {
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  G_OBJECT_CLASS(class)->finalize = nq_class_table_finalize;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(NQ_TYPE_CHECKER);
  g_type_ensure(NQ_TYPE_STATUS_LABEL);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("check/class-table.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqClassTable, selection);
  gtk_widget_class_bind_template_child(widget_class, NqClassTable, heading);
  gtk_widget_class_bind_template_child(widget_class, NqClassTable, list);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, set_up_row);
  gtk_widget_class_bind_template_callback(widget_class, bind_row);
}

static void nq_class_table_init(NqClassTable *self) {
  nq_init_template(self);
  nq_guard_scrolling(GTK_LIST_VIEW(self->list));
  gtk_box_append(GTK_BOX(self->heading), nq_table_heading_new(COLUMNS));
}
