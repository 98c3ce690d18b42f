#include "ui/window/page-switch.h"

#include "state/saved-state.h"
#include "ui/widgets/widgets.h"

enum { SPARE_WIDTH_PER_BUTTON = 16 };

static void measure(GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  const gboolean is_width = orientation == GTK_ORIENTATION_HORIZONTAL;
  *minimum = 0;
  for (GtkWidget *button = gtk_widget_get_first_child(box); button;
       button = gtk_widget_get_next_sibling(button)) {
    const int least = nq_least_size(button, orientation);
    *minimum = is_width ? *minimum + least : MAX(*minimum, least);
  }
  *natural = *minimum + (is_width ? NQ_PAGES * SPARE_WIDTH_PER_BUTTON : 0);
}

static void allocate(GtkWidget *box, int width, int height, int baseline) {
  const int spare = (width - nq_least_size(box, GTK_ORIENTATION_HORIZONTAL)) / NQ_PAGES;
  GtkAllocation place = {.height = height};
  for (GtkWidget *button = gtk_widget_get_first_child(box); button;
       button = gtk_widget_get_next_sibling(button)) {
    place.width = nq_least_size(button, GTK_ORIENTATION_HORIZONTAL) + spare;
    gtk_widget_size_allocate(button, &place, -1);
    place.x += place.width;
  }
}

void nq_page_switch_lay_out(GtkWidget *box) {
  gtk_widget_set_layout_manager(box, gtk_custom_layout_new(NULL, measure, allocate));
}
