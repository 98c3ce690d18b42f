#include "ui/widgets/run-button.h"

#include "ui/widgets/widgets.h"

struct _NqRunButton {
  GtkButton parent;
  char *start_name;
};

G_DEFINE_FINAL_TYPE(NqRunButton, nq_run_button, GTK_TYPE_BUTTON)

enum { PROP_0, PROP_START_NAME, PROP_RUNNING, N_PROPS };
static GParamSpec *properties[N_PROPS];

static void nq_run_button_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *pspec) {
  NqRunButton *self = NQ_RUN_BUTTON(object);
  if (id == PROP_START_NAME)
    self->start_name = g_value_dup_string(value);
  const gboolean running = id == PROP_RUNNING && g_value_get_boolean(value);
  const char *name = running ? _("Pause") : self->start_name;
  gtk_button_set_icon_name(GTK_BUTTON(self), running ? "media-playback-pause-symbolic"
                                                     : "media-playback-start-symbolic");
  nq_with_tooltip(nq_named(GTK_WIDGET(self), name), name);
}

static void nq_run_button_finalize(GObject *object) {
  g_free(NQ_RUN_BUTTON(object)->start_name);
  G_OBJECT_CLASS(nq_run_button_parent_class)->finalize(object);
}

static void nq_run_button_class_init(NqRunButtonClass *class) {
  G_OBJECT_CLASS(class)->set_property = nq_run_button_set_property;
  G_OBJECT_CLASS(class)->finalize = nq_run_button_finalize;

  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_START_NAME] =
      g_param_spec_string("start-name", NULL, NULL, NULL, flags | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_RUNNING] = g_param_spec_boolean("running", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void nq_run_button_init(NqRunButton *self) {
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self), "win.run");
}
