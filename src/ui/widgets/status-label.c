#include "ui/widgets/status-label.h"

#include "draw/text-layout.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrapping-bin.h"

struct _NqStatusLabel {
  AdwBin parent;
  GtkWidget *child;
  char *label;
};

G_DEFINE_FINAL_TYPE(NqStatusLabel, nq_status_label, ADW_TYPE_BIN)

enum { PROP_0, PROP_LABEL, PROP_XALIGN, PROP_JUSTIFY, PROP_WRAP, PROP_WRAP_MODE, N_PROPS };
static GParamSpec *properties[N_PROPS];

void nq_status_label_set_label(NqStatusLabel *self, const char *label) {
  if (g_strcmp0(label, self->label) == 0)
    return;
  g_free(self->label);
  self->label = g_strdup(label);
  const char *text = label ? label : "";
  g_autofree char *shown = nq_text_keep_formulas_whole(text);
  gtk_label_set_text(GTK_LABEL(nq_named(self->child, text)), shown);
  gtk_widget_set_visible(GTK_WIDGET(self), label != NULL);
  if (*text && gtk_widget_get_mapped(self->child))
    nq_announce(self->child, text);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_LABEL]);
}

static void nq_status_label_get_property(GObject *object, guint id, GValue *value,
                                         GParamSpec *pspec) {
  const NqStatusLabel *self = NQ_STATUS_LABEL(object);
  if (id == PROP_LABEL)
    g_value_set_string(value, self->label);
  else
    g_object_get_property(G_OBJECT(self->child), pspec->name, value);
}

static void nq_status_label_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *pspec) {
  NqStatusLabel *self = NQ_STATUS_LABEL(object);
  if (id == PROP_LABEL)
    nq_status_label_set_label(self, g_value_get_string(value));
  else
    g_object_set_property(G_OBJECT(self->child), pspec->name, value);
}

static void nq_status_label_finalize(GObject *object) {
  g_free(NQ_STATUS_LABEL(object)->label);
  G_OBJECT_CLASS(nq_status_label_parent_class)->finalize(object);
}

static void nq_status_label_class_init(NqStatusLabelClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_status_label_get_property;
  G_OBJECT_CLASS(class)->set_property = nq_status_label_set_property;
  G_OBJECT_CLASS(class)->finalize = nq_status_label_finalize;

  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  properties[PROP_LABEL] =
      g_param_spec_string("label", NULL, NULL, NULL, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_XALIGN] = g_param_spec_float("xalign", NULL, NULL, 0, 1, 0, flags);
  properties[PROP_JUSTIFY] =
      g_param_spec_enum("justify", NULL, NULL, GTK_TYPE_JUSTIFICATION, GTK_JUSTIFY_LEFT, flags);
  properties[PROP_WRAP] = g_param_spec_boolean("wrap", NULL, NULL, TRUE, flags);
  properties[PROP_WRAP_MODE] =
      g_param_spec_enum("wrap-mode", NULL, NULL, PANGO_TYPE_WRAP_MODE, PANGO_WRAP_WORD, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void nq_status_label_init(NqStatusLabel *self) {
  self->child = g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, "wrap",
                             TRUE, "xalign", 0.0, NULL);
  adw_bin_set_child(ADW_BIN(self), self->child);
  gtk_widget_set_layout_manager(GTK_WIDGET(self), nq_wrapping_layout_new(NULL));
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
