#include "ui/widgets/fitting-label.h"

#include "ui/widgets/widgets.h"

struct _NqFittingLabel {
  GtkWidget parent;
  GtkWidget *full, *brief;
};

G_DEFINE_FINAL_TYPE(NqFittingLabel, nq_fitting_label, GTK_TYPE_WIDGET)

enum { PROP_0, PROP_LABEL, PROP_SHORT_LABEL, N_PROPS };
static GParamSpec *properties[N_PROPS];

static void nq_fitting_label_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                     int *minimum, int *natural, int *minimum_baseline,
                                     int *natural_baseline) {
  const NqFittingLabel *self = NQ_FITTING_LABEL(widget);
  const int full = nq_least_size(self->full, orientation);
  const int brief = nq_least_size(self->brief, orientation);
  *natural = MAX(full, brief);
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? brief : *natural;
}

static void nq_fitting_label_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  const NqFittingLabel *self = NQ_FITTING_LABEL(widget);
  const gboolean fits = nq_least_size(self->full, GTK_ORIENTATION_HORIZONTAL) <= width;
  gtk_widget_set_child_visible(self->full, fits);
  gtk_widget_set_child_visible(self->brief, !fits);
  gtk_widget_allocate(fits ? self->full : self->brief, width, height, -1, NULL);
}

static void nq_fitting_label_set_property(GObject *object, guint id, const GValue *value,
                                          GParamSpec *pspec) {
  const NqFittingLabel *self = NQ_FITTING_LABEL(object);
  gtk_label_set_text(GTK_LABEL(id == PROP_LABEL ? self->full : self->brief),
                     g_value_get_string(value));
}

static void nq_fitting_label_dispose(GObject *object) {
  nq_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(nq_fitting_label_parent_class)->dispose(object);
}

static void nq_fitting_label_class_init(NqFittingLabelClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->set_property = nq_fitting_label_set_property;
  object_class->dispose = nq_fitting_label_dispose;
  GTK_WIDGET_CLASS(class)->measure = nq_fitting_label_measure;
  GTK_WIDGET_CLASS(class)->size_allocate = nq_fitting_label_size_allocate;

  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_LABEL] = g_param_spec_string("label", NULL, NULL, NULL, flags);
  properties[PROP_SHORT_LABEL] = g_param_spec_string("short-label", NULL, NULL, NULL, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void nq_fitting_label_init(NqFittingLabel *self) {
  self->full = gtk_label_new("");
  self->brief = gtk_label_new("");
  gtk_widget_set_parent(self->full, GTK_WIDGET(self));
  gtk_widget_set_parent(self->brief, GTK_WIDGET(self));
}
