#include "panels.h"

#include "../widgets.h"
#include "notation.h"

enum { COUNTERS = 4 };

GtkWidget *nq_counters_new(void) {
  const char *const names[COUNTERS] = {_("Tests"), _("Placements"), _("Backtracks"),
                                       _("Solutions")};
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, NULL);
  for (int i = 0; i < COUNTERS; i++) {
    GtkWidget *value = gtk_label_new(NULL);
    gtk_grid_attach(GTK_GRID(grid), nq_expanding(nq_styled(value, "heading numeric")), i, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(grid),
                    nq_styled(g_object_new(GTK_TYPE_LABEL, "label", names[i], NULL), "caption"), i,
                    1, 1, 1);
  }
  GtkWidget *brute_force = nq_label("", "caption numeric");
  g_object_set(brute_force, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "margin-top", 6, NULL);
  gtk_grid_attach(GTK_GRID(grid), brute_force, 0, 2, COUNTERS, 1);
  gtk_widget_set_hexpand(grid, FALSE);
  return nq_styled(grid, "controls");
}

void nq_counters_show(GtkWidget *counters, const NqMoment *moment) {
  const guint32 values[COUNTERS] = {moment->tests, moment->placements, moment->backtracks,
                                    moment->solutions};
  for (int i = 0; i < COUNTERS; i++)
    gtk_label_set_label(GTK_LABEL(gtk_grid_get_child_at(GTK_GRID(counters), i, 0)),
                        nq_count_label(values[i]).text);
  guint64 boards = 1;
  for (int row = 0; row < moment->size; row++)
    boards *= (guint64)moment->size;
  g_autofree char *text =
      g_strdup_printf(ngettext("Brute force would try %d^%d = %s board",
                               "Brute force would try %d^%d = %s boards", nq_plural(boards)),
                      moment->size, moment->size, nq_count_label(boards).text);
  gtk_label_set_label(GTK_LABEL(gtk_grid_get_child_at(GTK_GRID(counters), 0, 2)), text);
}
