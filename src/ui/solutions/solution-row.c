#include "solution-row.h"

#include "../screen.h"
#include "../settings.h"
#include "../widgets.h"
#include "symmetry.h"

enum { THUMBNAIL = 48, GAP = 12, PADDING = 4, ROOMY_LABEL = 20 };

struct _NqSolutionRow {
  GtkWidget parent;
  NqSolution solution;
  guint64 number;
  gboolean skipped;
};

G_DEFINE_FINAL_TYPE(NqSolutionRow, nq_solution_row, GTK_TYPE_WIDGET)

char *nq_describe_solution(const NqSolution *solution, guint64 number) {
  g_autofree char *columns = nq_solution_label(solution, nq_setting_notation());
  return number ? g_strdup_printf(_("Solution %s: %s"), nq_count_label(number).text, columns)
                : g_strdup_printf(_("Solution: %s"), columns);
}

void nq_solution_row_set(NqSolutionRow *row, const NqSolution *solution, guint64 number) {
  row->solution = *solution;
  row->number = number;
  g_autofree char *name = nq_describe_solution(solution, number);
  nq_named(gtk_widget_get_parent(GTK_WIDGET(row)), name);
  gtk_widget_queue_draw(GTK_WIDGET(row));
}

void nq_solution_row_scrolled(NqSolutionRow *row) {
  if (row->skipped)
    gtk_widget_queue_draw(GTK_WIDGET(row));
}

/* Neighbours in the list differ in their last rows, so the first go, and only as whole numbers. */
static void shorten_to_fit(GString *columns, PangoLayout *layout, int room) {
  int width = 0;
  pango_layout_set_text(layout, columns->str, -1);
  pango_layout_get_pixel_size(layout, &width, NULL);
  if (width > room && g_string_replace(columns, "\u2002", " ", 0) > 0) {
    shorten_to_fit(columns, layout, room);
    return;
  }
  const gsize kept = columns->len * (gsize)MAX(room - 2 * GAP, 0) / (gsize)MAX(width, 1);
  const char *space = width > room ? strchr(columns->str + columns->len - kept, ' ') : NULL;
  if (space)
    g_string_prepend(g_string_erase(columns, 0, space - columns->str), "…");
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

  g_autoptr(GString) columns = g_string_new(NULL);
  g_autofree char *label = nq_solution_label(&self->solution, nq_setting_notation());
  /* Single digits run together with ordinary spaces between them. */
  g_string_replace(g_string_append(columns, label), " ",
                   strlen(label) < ROOMY_LABEL ? "\u2002" : " ", 0);
  const gboolean symmetric =
      self->solution.size > 1 && nq_solution_own_turn(&self->solution) != NQ_IDENTITY;
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
  shorten_to_fit(columns, layout, (int)area.width - THUMBNAIL - GAP);
  g_autofree char *markup = g_markup_printf_escaped(
      "<b>%s</b>  <small>%s</small>\n%s", self->number ? nq_count_label(self->number).text : "?",
      symmetric ? _("◆ symmetric") : "", columns->str);
  pango_layout_set_markup(layout, markup, -1);
  pango_layout_set_width(layout, MAX((int)area.width - THUMBNAIL - GAP, 1) * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);

  int height = 0;
  pango_layout_get_pixel_size(layout, NULL, &height);
  const int text_top = ((int)area.height - height) / 2;
  gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(widget), THUMBNAIL + GAP,
                             text_top, layout);
}

/* Two lines of text, however large the user has made it. */
static void nq_solution_row_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline) {
  int dpi = 0;
  g_object_get(gtk_widget_get_settings(widget), "gtk-xft-dpi", &dpi, NULL);
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? 3 * THUMBNAIL
                            : MAX(THUMBNAIL, 44 * dpi / (96 * 1024)) + 2 * PADDING;
}

static void nq_solution_row_class_init(NqSolutionRowClass *class) {
  GTK_WIDGET_CLASS(class)->snapshot = nq_solution_row_snapshot;
  GTK_WIDGET_CLASS(class)->measure = nq_solution_row_measure;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void nq_solution_row_init(NqSolutionRow *self) {
}
