#include "models/published-values.h"

/* Each value is kept as the object's data, under the name of its property. */
static GParamSpec *property_named(gpointer model, const char *name) {
  GParamSpec *property = g_object_class_find_property(G_OBJECT_GET_CLASS(model), name);
  g_assert(property);
  return property;
}

static gpointer stored(gpointer model, GParamSpec *property) {
  return g_object_get_qdata(model, g_param_spec_get_name_quark(property));
}

static void get_property(GObject *model, guint id, GValue *value, GParamSpec *property) {
  if (G_VALUE_HOLDS_STRING(value))
    g_value_set_string(value, stored(model, property));
  else if (G_VALUE_HOLDS_BOOLEAN(value))
    g_value_set_boolean(value, GPOINTER_TO_INT(stored(model, property)));
  else
    g_value_set_int(value, GPOINTER_TO_INT(stored(model, property)));
}

static GParamSpec *new_property(GType type, const char *name) {
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  if (type == G_TYPE_STRING)
    return g_param_spec_string(name, NULL, NULL, NULL, flags);
  if (type == G_TYPE_BOOLEAN)
    return g_param_spec_boolean(name, NULL, NULL, FALSE, flags);
  return g_param_spec_int(name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);
}

void nq_declare_published(gpointer class, GType type, const char *const *names) {
  const guint unused_id = 1; /* get_property() goes by name */
  G_OBJECT_CLASS(class)->get_property = get_property;
  for (const char *const *name = names; *name; name++)
    g_object_class_install_property(class, unused_id, new_property(type, *name));
}

void nq_publish_text(gpointer model, const char *name, char *text) {
  GParamSpec *property = property_named(model, name);
  if (g_strcmp0(stored(model, property), text) == 0) {
    g_free(text);
    return;
  }
  g_object_set_qdata_full(model, g_param_spec_get_name_quark(property), text, text ? g_free : NULL);
  g_object_notify_by_pspec(model, property);
}

void nq_publish_int(gpointer model, const char *name, int number) {
  GParamSpec *property = property_named(model, name);
  if (GPOINTER_TO_INT(stored(model, property)) == number)
    return;
  g_object_set_qdata(model, g_param_spec_get_name_quark(property), GINT_TO_POINTER(number));
  g_object_notify_by_pspec(model, property);
}

void nq_publish_flag(gpointer model, const char *name, gboolean flag) {
  nq_publish_int(model, name, flag != FALSE);
}

const char *nq_published_text(gpointer model, const char *name) {
  return stored(model, property_named(model, name));
}

int nq_published_int(gpointer model, const char *name) {
  return GPOINTER_TO_INT(stored(model, property_named(model, name)));
}

gboolean nq_published_flag(gpointer model, const char *name) {
  return nq_published_int(model, name);
}

void nq_declare_signal(gpointer class, const char *name, GType argument) {
  const guint argument_count = argument == G_TYPE_NONE ? 0 : 1;
  g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               argument_count, argument);
}
