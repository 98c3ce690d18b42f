#include "ui/play/collection-dialog.h"

#include "models/play/game-model.h"
#include "ui/board/thumbnail.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

enum { THUMBNAIL = 80, GAP = 8, TITLE_GAP = 6, PER_LINE = 6, LARGEST_ON_A_SHARED_LINE = 6 };
static const double GAP_OPACITY = 0.22;

struct _NqCollectionDialog {
  NqDialog parent;
  GtkBox *large_shelves, *small_shelves;
};

G_DEFINE_FINAL_TYPE(NqCollectionDialog, nq_collection_dialog, NQ_TYPE_DIALOG)

static GtkWidget *build_place(const NqSolution *family, gboolean found) {
  GtkWidget *thumbnail = nq_thumbnail_new(THUMBNAIL);
  g_autofree char *columns = nq_solution_label(family, nq_setting_notation());
  const char *name = found ? columns : _("Not found yet");
  nq_thumbnail_set(nq_named(thumbnail, name),
                   found ? nq_position_new_from_solution(family) : nq_position_new(family->size));
  GtkWidget *place = g_object_new(GTK_TYPE_OVERLAY, "child", thumbnail, NULL);
  nq_with_tooltip(place, name);
  if (!found) {
    gtk_widget_set_opacity(thumbnail, GAP_OPACITY);
    gtk_overlay_add_overlay(GTK_OVERLAY(place), nq_styled(gtk_label_new("?"), "title-1"));
  }
  return place;
}

static GtkWidget *build_shelf(const NqCollection *collection, int size) {
  g_autoptr(GArray) families = nq_collection_families(size);
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", GAP, "column-spacing", GAP, NULL);
  for (int i = 0; i < (int)families->len; i++)
    gtk_grid_attach(GTK_GRID(grid),
                    build_place(&g_array_index(families, NqSolution, i),
                                nq_has_bit(collection->found[size], i)),
                    i % PER_LINE, i / PER_LINE, 1, 1);
  g_autofree char *score = nq_describe_collection(collection, size);
  g_autofree char *title = g_strdup_printf("%d×%d · %s", size, size, score);
  GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
  GtkWidget *shelf = gtk_box_new(GTK_ORIENTATION_VERTICAL, TITLE_GAP);
  gtk_box_append(GTK_BOX(shelf), nq_styled(heading, "heading"));
  gtk_box_append(GTK_BOX(shelf), grid);
  return shelf;
}

static void nq_collection_dialog_class_init(NqCollectionDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              NQ_TEMPLATE("play/collection-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqCollectionDialog, large_shelves);
  gtk_widget_class_bind_template_child(widget_class, NqCollectionDialog, small_shelves);
}

static void nq_collection_dialog_init(NqCollectionDialog *self) {
  nq_init_template(self);
}

void nq_collection_dialog_show(GtkWidget *parent, const NqCollection *collection) {
  NqCollectionDialog *self = g_object_new(NQ_TYPE_COLLECTION_DIALOG, NULL);
  for (int size = NQ_MAX_COLLECTED_SIZE; size >= NQ_MIN_COLLECTED_SIZE; size--)
    gtk_box_append(size > LARGEST_ON_A_SHARED_LINE ? self->large_shelves : self->small_shelves,
                   build_shelf(collection, size));
  nq_dialog_present(self, parent);
}
