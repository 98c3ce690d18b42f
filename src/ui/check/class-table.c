#include "ui/check/class-table.h"

#include "models/blank-list.h"
#include "ui/widgets/scroll-guard.h"
#include "ui/widgets/status-label.h"
#include "ui/widgets/widgets.h"

enum { FILE_NAME, SIZE, BOARDS, VALID, RESULT, COLUMNS };
enum { SPACING = 12, ICON_WIDTH = 16 };

static const struct {
  const char *title;
  int width;
  gboolean is_number;
} COLUMN_KINDS[COLUMNS] = {
    [FILE_NAME] = {.title = N_("File"), .width = 170},
    [SIZE] = {.title = N_("Size"), .width = 40, .is_number = TRUE},
    [BOARDS] = {.title = N_("Boards"), .width = 64, .is_number = TRUE},
    [VALID] = {.title = N_("Valid"), .width = 64, .is_number = TRUE},
    [RESULT] = {.title = N_("Result")},
};

struct _NqClassTable {
  NqModelBin parent;
  GPtrArray *results; /* those that the rows show */
  GtkNoSelection *selection;
  GtkWidget *heading, *list;
};

G_DEFINE_FINAL_TYPE(NqClassTable, nq_class_table, NQ_TYPE_MODEL_BIN)

/* An icon, and then a label for each column. Long text wraps, and leaves the columns in line. */
static GtkWidget *new_row(void) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING);
  gtk_box_append(GTK_BOX(row),
                 g_object_new(GTK_TYPE_IMAGE, "width-request", ICON_WIDTH, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  for (int column = 0; column < COLUMNS; column++)
    gtk_box_append(
        GTK_BOX(row),
        g_object_new(GTK_TYPE_LABEL, "xalign", COLUMN_KINDS[column].is_number ? 1.0 : 0.0, "wrap",
                     TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "width-request",
                     COLUMN_KINDS[column].width, "hexpand", column == RESULT, "margin-start",
                     column == RESULT ? SPACING : 0, NULL));
  return row;
}

static void fill_row(GtkWidget *row, const char *const *texts) {
  GtkWidget *cell = gtk_widget_get_first_child(row);
  for (int column = 0; column < COLUMNS; column++) {
    cell = gtk_widget_get_next_sibling(cell);
    gtk_label_set_text(GTK_LABEL(cell), texts[column]);
  }
}

static void set_up_row(NqClassTable *self, GtkListItem *item) {
  gtk_list_item_set_child(item, new_row());
}

static void bind_row(NqClassTable *self, GtkListItem *item) {
  const NqFileResult *result = self->results->pdata[gtk_list_item_get_position(item)];
  GtkWidget *row = gtk_list_item_get_child(item);
  GtkWidget *icon = gtk_widget_get_first_child(row);
  g_autofree char *outcome = g_strjoin("\n", result->verdict, result->gist, NULL);
  const NqLabel size = nq_count_label((guint64)result->counts.size);
  const NqLabel boards = nq_count_label(result->counts.sums.boards);
  const NqLabel valid = nq_count_label(result->counts.sums.valid);
  fill_row(row, (const char *[COLUMNS]){[FILE_NAME] = result->name,
                                        [SIZE] = result->counts.size != 0 ? size.text : "",
                                        [BOARDS] = result->counts.is_read ? boards.text : "",
                                        [VALID] = result->counts.is_read ? valid.text : "",
                                        [RESULT] = outcome});
  gtk_image_set_from_icon_name(GTK_IMAGE(icon),
                               result->passed ? "emblem-ok-symbolic" : "dialog-warning-symbolic");
  nq_set_css_class(icon, "success", result->passed);
  nq_set_css_class(icon, "error", !result->passed);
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
  const char *titles[COLUMNS];
  for (int column = 0; column < COLUMNS; column++)
    titles[column] = _(COLUMN_KINDS[column].title);
  GtkWidget *heading = new_row();
  fill_row(heading, titles);
  gtk_box_append(GTK_BOX(self->heading), heading);
}
