#include "gallery.h"

#include "../settings.h"
#include "../thumbnail.h"
#include "../widgets.h"

enum { THUMBNAIL = 80, PER_LINE = 6 };

char *nq_gallery_describe(const NqCollection *collection, int size) {
  int found = 0;
  guint all = 0;
  for (int each = size ? size : NQ_MIN_COLLECTED_SIZE;
       each <= (size ? size : NQ_MAX_COLLECTED_SIZE); each++) {
    g_autoptr(GArray) families = nq_collection_families(each);
    found += nq_count_bits(collection->found[each] & nq_bits_below((int)families->len));
    all += families->len;
  }
  return g_strdup_printf(_("%d of %u"), found, all);
}

static GtkWidget *build_place(const NqSolution *family, gboolean found) {
  GtkWidget *thumbnail = nq_thumbnail_new(THUMBNAIL);
  g_autofree char *columns = nq_solution_label(family, nq_setting_notation());
  const char *name = found ? columns : _("Not found yet");
  nq_thumbnail_set(nq_named(thumbnail, name),
                   found ? nq_position_new_from_solution(family) : nq_position_new(family->size));
  GtkWidget *place = g_object_new(GTK_TYPE_OVERLAY, "child", thumbnail, NULL);
  nq_with_tooltip(place, name);
  if (!found) {
    gtk_widget_set_opacity(thumbnail, 0.22);
    gtk_overlay_add_overlay(GTK_OVERLAY(place), nq_centred(nq_label("?", "title-1")));
  }
  return place;
}

static GtkWidget *build_shelf(const NqCollection *collection, int size) {
  g_autoptr(GArray) families = nq_collection_families(size);
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 8, NULL);
  for (int i = 0; i < (int)families->len; i++)
    gtk_grid_attach(GTK_GRID(grid),
                    build_place(&g_array_index(families, NqSolution, i),
                                nq_has_bit(collection->found[size], i)),
                    i % PER_LINE, i / PER_LINE, 1, 1);
  g_autofree char *score = nq_gallery_describe(collection, size);
  g_autofree char *title = g_strdup_printf("%d×%d · %s", size, size, score);
  return nq_column(6, nq_label(title, "heading"), grid);
}

void nq_gallery_show(GtkWidget *parent, const NqCollection *collection) {
  GtkWidget *about = nq_label(_("Solve a board by yourself to add its family. A turn or a flip of "
                                "a solution is the same family."),
                              "");
  gtk_label_set_max_width_chars(GTK_LABEL(about), 40);
  GtkWidget *small = nq_row(24, build_shelf(collection, 6), build_shelf(collection, 5),
                            build_shelf(collection, 4));
  GtkWidget *shelves =
      nq_styled(nq_column(16, about, build_shelf(collection, 8), build_shelf(collection, 7), small),
                "padded");
  AdwWindow *dialog = g_object_new(ADW_TYPE_WINDOW, "default-height", 580, NULL);
  nq_dialog_set_up(dialog, parent, _("Collection"), adw_header_bar_new(), nq_scrolled(shelves));
  gtk_window_present(GTK_WINDOW(dialog));
}
