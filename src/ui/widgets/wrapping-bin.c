#include "ui/widgets/wrapping-bin.h"

struct _NqWrappingBin {
  AdwBin parent;
};

G_DEFINE_FINAL_TYPE(NqWrappingBin, nq_wrapping_bin, ADW_TYPE_BIN)

static GtkSizeRequestMode request_mode(GtkWidget *bin) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  GtkWidget *child = gtk_widget_get_first_child(bin);
  gtk_widget_measure(child, orientation, orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1,
                     minimum, natural, NULL, NULL);
  /* The least height for any width must not exceed that for a given one, as a grid's would. */
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size < 0)
    gtk_widget_measure(child, orientation, G_MAXINT16, minimum, NULL, NULL, NULL);
  *natural = MAX(*natural, *minimum);
}

static void allocate(GtkWidget *bin, int width, int height, int baseline) {
  gtk_widget_allocate(gtk_widget_get_first_child(bin), width, height, -1, NULL);
}

GtkLayoutManager *nq_wrapping_layout_new(GtkCustomMeasureFunc own_measure) {
  return gtk_custom_layout_new(request_mode, own_measure ? own_measure : measure, allocate);
}

static void nq_wrapping_bin_class_init(NqWrappingBinClass *class) {
}

static void nq_wrapping_bin_init(NqWrappingBin *self) {
  gtk_widget_set_layout_manager(GTK_WIDGET(self), nq_wrapping_layout_new(NULL));
}
