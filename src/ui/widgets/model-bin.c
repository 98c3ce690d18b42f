#include "ui/widgets/model-bin.h"

typedef struct {
  GObject *model;
} NqModelBinPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(NqModelBin, nq_model_bin, ADW_TYPE_BIN)

enum { PROP_0, PROP_MODEL, N_PROPS };
static GParamSpec *properties[N_PROPS];

gpointer nq_model_bin_model(gpointer bin) {
  const NqModelBinPrivate *private = nq_model_bin_get_instance_private(bin);
  return private->model;
}

void nq_model_bin_set_model(gpointer bin, gpointer model) {
  NqModelBinPrivate *private = nq_model_bin_get_instance_private(bin);
  if (model == private->model)
    return;
  g_return_if_fail(private->model == NULL);
  private->model = g_object_ref(model);
  if (NQ_MODEL_BIN_GET_CLASS(bin)->connect_model)
    NQ_MODEL_BIN_GET_CLASS(bin)->connect_model(bin, model);
  g_object_notify_by_pspec(bin, properties[PROP_MODEL]);
}

static void nq_model_bin_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec) {
  g_value_set_object(value, nq_model_bin_model(object));
}

static void nq_model_bin_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *pspec) {
  nq_model_bin_set_model(object, g_value_get_object(value));
}

/* Not sooner, since the children may look at the model as they go. */
static void nq_model_bin_finalize(GObject *object) {
  NqModelBinPrivate *private = nq_model_bin_get_instance_private(NQ_MODEL_BIN(object));
  g_clear_object(&private->model);
  G_OBJECT_CLASS(nq_model_bin_parent_class)->finalize(object);
}

static void nq_model_bin_class_init(NqModelBinClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_model_bin_get_property;
  G_OBJECT_CLASS(class)->set_property = nq_model_bin_set_property;
  G_OBJECT_CLASS(class)->finalize = nq_model_bin_finalize;

  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  properties[PROP_MODEL] = g_param_spec_object("model", NULL, NULL, G_TYPE_OBJECT, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void nq_model_bin_init(NqModelBin *self) {
}
