#include "ui/widgets/wrapping-scroller.h"

#include "ui/widgets/wrapping-bin.h"

struct _NqWrappingScroller {
  AdwBin parent;
};

G_DEFINE_FINAL_TYPE(NqWrappingScroller, nq_wrapping_scroller, ADW_TYPE_BIN)

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  GtkWidget *scroller = adw_bin_get_child(ADW_BIN(widget));
  GtkWidget *content = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller));
  gtk_widget_measure(scroller, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0)
    return;
  int least_width = 0;
  int height = 0;
  gtk_widget_measure(content, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure(content, orientation, MAX(for_size, least_width), NULL, &height, NULL, NULL);
  *natural = MAX(*minimum, height);
}

static void nq_wrapping_scroller_class_init(NqWrappingScrollerClass *class) {
}

static void nq_wrapping_scroller_init(NqWrappingScroller *self) {
  gtk_widget_set_layout_manager(GTK_WIDGET(self), nq_wrapping_layout_new(measure));
}
