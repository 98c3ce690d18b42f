#include "panels.h"

#include "../widgets.h"

enum { SLOTS = NQ_MAX_TRACE_SIZE + 1 };

typedef struct {
  GtkWidget *indices[SLOTS], *values[SLOTS], *calls[SLOTS];
} Panel;

GtkWidget *nq_stack_panel_new(void) {
  Panel *panel = g_new(Panel, 1);
  GtkWidget *array =
      g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 2, NULL);
  GtkWidget *stack = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  for (int i = 0; i < SLOTS; i++) {
    g_autofree char *index = g_strdup_printf("%d", i);
    panel->indices[i] = nq_styled(gtk_label_new(index), "caption numeric");
    panel->values[i] = nq_styled(gtk_label_new(""), "slot numeric");
    panel->calls[i] = nq_styled(g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                             PANGO_ELLIPSIZE_END, "margin-start", 6 * i, NULL),
                                "call numeric");
    gtk_grid_attach(GTK_GRID(array), panel->indices[i], i, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(array), panel->values[i], i, 1, 1, 1);
    gtk_box_append(GTK_BOX(stack), panel->calls[i]);
  }
  GtkWidget *widget =
      nq_scrolled(nq_styled(nq_column(8, nq_label(_("The array: queens[row] = column"), "heading"),
                                      array, nq_label(_("The call stack"), "heading"), stack),
                            "controls"));
  g_object_set_data_full(G_OBJECT(widget), "panel", panel, g_free);
  return widget;
}

static void show_label(GtkWidget *label, const char *text, gboolean current) {
  gtk_widget_set_visible(label, text != NULL);
  if (text && !g_str_equal(text, gtk_label_get_text(GTK_LABEL(label))))
    gtk_label_set_text(GTK_LABEL(label), text);
  (current ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(label, "current");
}

/* The program that lifts its queens resets a slot to 0; in the other, an old value means nothing.
 */
static char *describe_slot(const NqMoment *moment, int row, int base) {
  if (row < 0)
    return g_strdup("−1");
  return row < nq_moment_queens(moment) ? g_strdup_printf("%d", moment->calls[row].column + base)
                                        : g_strdup(base ? "0" : "·");
}

static char *describe_call(const NqMoment *moment, int row, int base) {
  const int column = moment->calls[row].column;
  if (row == moment->size)
    return g_strdup_printf(_("place(%d) prints the solution"), row + base);
  if (column < 0 || column == moment->size)
    return g_strdup_printf(column < 0 ? _("place(%d) begins") : _("place(%d) has no columns left"),
                           row + base);
  return g_strdup_printf(row < moment->row ? _("place(%d) waits at column %d")
                                           : _("place(%d) is at column %d"),
                         row + base, column + base);
}

void nq_stack_panel_show(GtkWidget *panel, const NqMoment *moment, NqTest test) {
  const Panel *self = g_object_get_data(G_OBJECT(panel), "panel");
  const int base = test == NQ_TEST_SUMS;
  const gboolean running = moment->kind != NQ_STEP_END;
  for (int i = 0; i < SLOTS; i++) {
    g_autofree char *value = i - base < moment->size ? describe_slot(moment, i - base, base) : NULL;
    g_autofree char *call = running && i <= moment->row ? describe_call(moment, i, base) : NULL;
    gtk_widget_set_visible(self->indices[i], value != NULL);
    show_label(self->values[i], value, running && i - base == moment->row);
    show_label(self->calls[i], call, i == moment->row);
  }
}
