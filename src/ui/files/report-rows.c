#include "report-rows.h"

#include <glib/gi18n.h>

/* Far below the 2³¹ pixels at which GtkListView breaks. */
enum { MOST_ROWS = 100000, LARGEST_DESCRIBED = 100000 };

G_DECLARE_FINAL_TYPE(NqBlankRows, nq_blank_rows, NQ, BLANK_ROWS, GObject)
struct _NqBlankRows {
  GObject parent;
  guint count;
};

static guint get_n_items(GListModel *model) {
  return NQ_BLANK_ROWS(model)->count;
}

static gpointer get_item(GListModel *model, guint index) {
  return index < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static GType get_item_type(GListModel *model) {
  return G_TYPE_OBJECT;
}

static void list_model_init(GListModelInterface *interface) {
  *interface = (GListModelInterface){interface->g_iface, get_item_type, get_n_items, get_item};
}

G_DEFINE_FINAL_TYPE_WITH_CODE(NqBlankRows, nq_blank_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void nq_blank_rows_class_init(NqBlankRowsClass *class) {
}

static void nq_blank_rows_init(NqBlankRows *self) {
}

guint64 nq_report_row_count(const NqReport *report, NqRowKind kind) {
  const NqAudit *audit = report->audit;
  return (const guint64[]){audit->invalid->len, audit->repeats->len, audit->missing,
                           nq_board_list_length(report->reading->boards)}[kind];
}

GListModel *nq_report_rows_new(const NqReport *report, NqRowKind kind) {
  NqBlankRows *rows = g_object_new(nq_blank_rows_get_type(), NULL);
  rows->count = kind == NQ_ROWS_MISSING ? report->audit->first_missing->len
                                        : (guint)MIN(nq_report_row_count(report, kind), MOST_ROWS);
  return G_LIST_MODEL(rows);
}

static guint board_index(const NqReport *report, NqRowKind kind, guint row) {
  if (kind == NQ_ROWS_ALL)
    return row;
  return kind == NQ_ROWS_INVALID ? g_array_index(report->audit->invalid, guint, row)
                                 : g_array_index(report->audit->repeats, NqRepeat, row).index;
}

NqPosition *nq_report_row_position(const NqReport *report, NqRowKind kind, guint row) {
  if (kind == NQ_ROWS_MISSING)
    return nq_position_new_from_solution(
        &g_array_index(report->audit->first_missing, NqSolution, row));
  NqPosition *position = nq_position_new(report->reading->taken.size);
  if (position->size <= NQ_MAX_GRID_SIZE)
    nq_board_list_get(report->reading->boards, board_index(report, kind, row), position);
  return position;
}

char *nq_report_row_text(const NqReport *report, NqRowKind kind, guint row) {
  /* Finding the attacking pair of a huge board again would hold up the window. */
  if (kind == NQ_ROWS_INVALID && report->reading->taken.size <= LARGEST_DESCRIBED)
    return nq_report_describe_invalid(report, board_index(report, kind, row));
  if (kind == NQ_ROWS_REPEATED)
    return nq_report_describe_repeat(report, g_array_index(report->audit->repeats, NqRepeat, row));
  if (kind == NQ_ROWS_MISSING)
    return nq_solution_label(&g_array_index(report->audit->first_missing, NqSolution, row),
                             nq_report_notation(report));
  return g_strdup_printf(
      _("The board on line %u"),
      nq_board_list_line(report->reading->boards, board_index(report, kind, row)));
}
