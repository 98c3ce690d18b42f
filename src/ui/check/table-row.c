#include "ui/check/table-row.h"

#include "ui/widgets/widgets.h"
#include "ui/widgets/wrapping-bin.h"

enum { SPACING = 12, ICON_WIDTH = 16, DIM_ALPHA = G_MAXUINT16 * 2 / 3 };

/* Without the bin, the row would widen a column rather than wrap its text. */
static GtkWidget *new_cell(const NqTableColumn *column) {
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "xalign", column->is_number ? 1.0 : 0.0, "wrap", TRUE,
                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
  return g_object_new(NQ_TYPE_WRAPPING_BIN, "child", label, "width-request", column->width,
                      "hexpand", column->width == 0, "margin-start",
                      column->width == 0 ? SPACING : 0, NULL);
}

GtkWidget *nq_table_row_new(const NqTableColumn *columns) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING);
  gtk_box_append(GTK_BOX(row),
                 g_object_new(GTK_TYPE_IMAGE, "width-request", ICON_WIDTH, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  for (const NqTableColumn *column = columns; column->title; column++)
    gtk_box_append(GTK_BOX(row), new_cell(column));
  return row;
}

GtkWidget *nq_table_heading_new(const NqTableColumn *columns) {
  GtkWidget *heading = nq_table_row_new(columns);
  for (int column = 0; columns[column].title; column++)
    nq_table_row_set_cell(heading, column, _(columns[column].title), NULL);
  return heading;
}

void nq_table_row_set_cell(GtkWidget *row, int column, const char *text, const char *remark) {
  GtkWidget *cell = gtk_widget_get_first_child(row);
  for (int i = 0; i <= column; i++)
    cell = gtk_widget_get_next_sibling(cell);
  g_autofree char *both = g_strjoin("\n", text, remark, NULL);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  PangoAttribute *dim = pango_attr_foreground_alpha_new(DIM_ALPHA);
  dim->start_index = (guint)strlen(text);
  pango_attr_list_insert(attributes, dim);
  /* A hyphen that is put into a file's name would be taken for part of it. */
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  GtkLabel *label = GTK_LABEL(gtk_widget_get_first_child(cell));
  gtk_label_set_text(label, both);
  gtk_label_set_attributes(label, attributes);
}

void nq_table_row_set_icon(GtkWidget *row, NqGradeKind kind) {
  GtkWidget *icon = gtk_widget_get_first_child(row);
  gtk_image_set_from_icon_name(GTK_IMAGE(icon), nq_icon_of_grade(kind));
  nq_set_css_class(icon, "success", kind == NQ_PASSED);
  nq_set_css_class(icon, "error", kind == NQ_FAILED);
}

const char *nq_icon_of_grade(NqGradeKind kind) {
  static const char *const ICONS[] = {[NQ_PENDING] = NULL,
                                      [NQ_UNCLEAR] = "dialog-question-symbolic",
                                      [NQ_PASSED] = "emblem-ok-symbolic",
                                      [NQ_FAILED] = "dialog-warning-symbolic"};
  return ICONS[kind];
}
