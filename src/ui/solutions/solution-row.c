#include "ui/solutions/solution-row.h"

#include "board/symmetry.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

enum { THUMBNAIL = 48, GAP = 12, PADDING = 4 };

/* Three lines at the usual resolution, which GTK gives in 1024ths of a dot an inch. */
enum { TEXT_HEIGHT = 48, USUAL_DPI = 96 * 1024 };

struct _NqSolutionRow {
  GtkWidget parent;
  NqSolution solution;
  guint64 number;
  gboolean skipped;
};

G_DEFINE_FINAL_TYPE(NqSolutionRow, nq_solution_row, GTK_TYPE_WIDGET)

void nq_solution_row_set(NqSolutionRow *row, const NqSolution *solution, guint64 number) {
  row->solution = *solution;
  row->number = number;
  gtk_widget_queue_draw(GTK_WIDGET(row));
}

void nq_solution_row_scrolled(NqSolutionRow *row) {
  if (row->skipped)
    gtk_widget_queue_draw(GTK_WIDGET(row));
}

static int count_lines(PangoLayout *layout, const char *format, const char *columns) {
  g_autofree char *markup = g_markup_printf_escaped(format, columns);
  pango_layout_set_markup(layout, markup, -1);
  return pango_layout_get_line_count(layout);
}

/* Returns markup for the layout's width: one line, or else two in small print. If even that is too
 * little, the first rows go, since neighbours in the list differ in their last. */
static char *fit_columns(PangoLayout *layout, const char *columns) {
  /* Digits run together with ordinary spaces between them. */
  g_autoptr(GString) roomy = g_string_new(columns);
  g_string_replace(roomy, " ", "\u2002", 0);
  if (count_lines(layout, "%s", roomy->str) == 1)
    return g_markup_escape_text(roomy->str, -1);
  if (count_lines(layout, "<small>%s</small>", roomy->str) <= 2)
    return g_markup_printf_escaped("<small>%s</small>", roomy->str);
  const char *format = "<small>%s</small>";
  while (count_lines(layout, format, columns) > 2 && strchr(columns + 1, ' ')) {
    format = "<small>…%s</small>";
    columns = strchr(columns + 1, ' ');
  }
  return g_markup_printf_escaped(format, columns);
}

static void nq_solution_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  NqSolutionRow *self = NQ_SOLUTION_ROW(widget);
  const NqRect area = nq_widget_area(widget);
  /* GTK 4.8 draws all two hundred rows, in view or not. The list redraws them as it scrolls. */
  GtkWidget *list = gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_VIEW);
  graphene_rect_t bounds;
  self->skipped = gtk_widget_compute_bounds(widget, list, &bounds) &&
                  (bounds.origin.y < -bounds.size.height ||
                   bounds.origin.y > (float)gtk_widget_get_height(list));
  if (self->solution.size == 0 || self->skipped)
    return;
  g_autoptr(NqPosition) position = nq_position_new_from_solution(&self->solution);
  const int top = ((int)area.height - THUMBNAIL) / 2;
  nq_snapshot_thumbnail(widget, snapshot, (NqRect){0, top, THUMBNAIL, THUMBNAIL}, position);

  const gboolean symmetric =
      self->solution.size > 1 && nq_solution_own_turn(&self->solution) != NQ_IDENTITY;
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
  pango_layout_set_width(layout, MAX((int)area.width - THUMBNAIL - GAP, 1) * PANGO_SCALE);
  g_autofree char *label = nq_solution_label(&self->solution, nq_setting_notation());
  g_autofree char *columns = fit_columns(layout, label);
  g_autofree char *heading = g_markup_printf_escaped(
      "<b>%s</b>  <small>%s</small>", self->number ? nq_count_label(self->number).text : "?",
      symmetric ? _("◆ symmetric") : "");
  g_autofree char *markup = g_strconcat(heading, "\n", columns, NULL);
  pango_layout_set_markup(layout, markup, -1);

  int height = 0;
  pango_layout_get_pixel_size(layout, NULL, &height);
  const int text_top = ((int)area.height - height) / 2;
  gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(widget), THUMBNAIL + GAP,
                             text_top, layout);
}

/* Three lines of text, however large the user has made it. */
static void nq_solution_row_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline) {
  int dpi = 0;
  g_object_get(gtk_widget_get_settings(widget), "gtk-xft-dpi", &dpi, NULL);
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? 3 * THUMBNAIL
                            : MAX(THUMBNAIL, TEXT_HEIGHT * dpi / USUAL_DPI) + 2 * PADDING;
}

static void nq_solution_row_class_init(NqSolutionRowClass *class) {
  GTK_WIDGET_CLASS(class)->snapshot = nq_solution_row_snapshot;
  GTK_WIDGET_CLASS(class)->measure = nq_solution_row_measure;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void nq_solution_row_init(NqSolutionRow *self) {
}
