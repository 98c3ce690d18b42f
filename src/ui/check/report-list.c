#include "ui/check/report-list.h"

#include "models/blank-list.h"
#include "ui/widgets/scroll-guard.h"
#include "ui/widgets/widgets.h"

enum { ROW_MARGIN = 4 };

/* GTK lays out two hundred rows, in view or not, which is too much text for one frame. So a new
 * list gets its text from the top, a screenful in each frame. A blank row is one line high. */
enum { ROWS_FILLED_IN_A_FRAME = 32 };

static const char *const TAB_TITLES[NQ_ROW_KINDS] = {
    [NQ_ROWS_INVALID] = N_("Invalid %s"),
    [NQ_ROWS_REPEATED] = N_("Repeated %s"),
    [NQ_ROWS_MISSING] = N_("Missing %s"),
    [NQ_ROWS_ALL] = N_("All %s"),
};

struct _NqReportList {
  NqModelBin parent;
  NqChecker *checker;
  GtkSingleSelection *selection;
  GtkWidget *tab_row, *tabs[NQ_ROW_KINDS], *list;
  GPtrArray *blank_items; /* GtkListItem, which wait for their text */
  guint fill_tick;
};

G_DEFINE_FINAL_TYPE(NqReportList, nq_report_list, NQ_TYPE_MODEL_BIN)

static void fill_row(const NqReportList *self, GtkListItem *item) {
  if (!gtk_list_item_get_child(item))
    gtk_list_item_set_child(item,
                            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "margin-top",
                                         ROW_MARGIN, "margin-bottom", ROW_MARGIN, NULL));
  GtkWidget *label = gtk_list_item_get_child(item);
  g_autofree char *text =
      nq_report_row_text(nq_checker_report(self->checker), nq_checker_row_kind(self->checker),
                         gtk_list_item_get_position(item));
  gtk_label_set_text(GTK_LABEL(label), text);
  nq_named(gtk_widget_get_parent(label), text);
}

static gboolean fill_some_rows(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  NqReportList *self = NQ_REPORT_LIST(widget);
  const guint count = MIN(self->blank_items->len, ROWS_FILLED_IN_A_FRAME);
  for (guint i = 0; i < count; i++)
    fill_row(self, self->blank_items->pdata[i]);
  g_ptr_array_remove_range(self->blank_items, 0, count);
  if (self->blank_items->len > 0)
    return G_SOURCE_CONTINUE;
  self->fill_tick = 0;
  return G_SOURCE_REMOVE;
}

static void show_rows(NqReportList *self) {
  const NqReport *report = nq_checker_report(self->checker);
  const NqRowKind shown = nq_checker_row_kind(self->checker);
  gtk_single_selection_set_model(self->selection, NULL);
  if (!report)
    return;
  for (NqRowKind kind = 0; kind < NQ_ROW_KINDS; kind++) {
    g_autofree char *label = g_strdup_printf(
        _(TAB_TITLES[kind]), nq_count_label(nq_report_row_count(report, kind)).text);
    gtk_button_set_label(GTK_BUTTON(nq_named(self->tabs[kind], label)), label);
    gtk_widget_set_visible(self->tabs[kind], nq_report_rows_listed(report, kind) > 0);
  }
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->tabs[shown]), TRUE);
  if (!self->fill_tick)
    self->fill_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), fill_some_rows, NULL, NULL);
  g_autoptr(NqBlankList) rows = nq_blank_list_new(nq_report_rows_listed(report, shown));
  gtk_single_selection_set_model(self->selection, G_LIST_MODEL(rows));
}

static void on_tab_toggled(GtkToggleButton *tab, NqReportList *self) {
  for (NqRowKind kind = 0; kind < NQ_ROW_KINDS; kind++)
    if (self->tabs[kind] == GTK_WIDGET(tab) && gtk_toggle_button_get_active(tab) &&
        kind != nq_checker_row_kind(self->checker))
      nq_checker_show_rows(self->checker, kind);
}

static void on_selected(NqReportList *self) {
  nq_checker_select(self->checker, gtk_single_selection_get_selected(self->selection));
}

static void bind_row(NqReportList *self, GtkListItem *item) {
  if (self->fill_tick) {
    gtk_list_item_set_child(item, NULL);
    g_ptr_array_add(self->blank_items, item);
  } else {
    fill_row(self, item);
  }
}

static void unbind_row(NqReportList *self, GtkListItem *item) {
  g_ptr_array_remove(self->blank_items, item);
}

GtkWidget *nq_report_list_view(NqReportList *self) {
  return self->list;
}

static void connect_model(NqModelBin *bin, gpointer model) {
  NqReportList *self = NQ_REPORT_LIST(bin);
  self->checker = model;
  g_signal_connect_object(model, "rows-changed", G_CALLBACK(show_rows), self, G_CONNECT_SWAPPED);
  show_rows(self);
}

static void nq_report_list_finalize(GObject *object) {
  g_ptr_array_unref(NQ_REPORT_LIST(object)->blank_items);
  G_OBJECT_CLASS(nq_report_list_parent_class)->finalize(object);
}

static void nq_report_list_class_init(NqReportListClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_report_list_finalize;
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("check/report-list.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqReportList, selection);
  gtk_widget_class_bind_template_child(widget_class, NqReportList, tab_row);
  gtk_widget_class_bind_template_child(widget_class, NqReportList, list);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
  gtk_widget_class_bind_template_callback(widget_class, bind_row);
  gtk_widget_class_bind_template_callback(widget_class, unbind_row);
}

static void nq_report_list_init(NqReportList *self) {
  self->blank_items = g_ptr_array_new();
  nq_init_template(self);
  nq_guard_scrolling(GTK_LIST_VIEW(self->list));
  for (NqRowKind kind = 0; kind < NQ_ROW_KINDS; kind++) {
    self->tabs[kind] =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "group", kind > 0 ? self->tabs[0] : NULL, NULL);
    g_signal_connect(self->tabs[kind], "toggled", G_CALLBACK(on_tab_toggled), self);
    gtk_box_append(GTK_BOX(self->tab_row), self->tabs[kind]);
  }
}
