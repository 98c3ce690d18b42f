#include "properties.h"

static const char HEARD_KEY[] = "values-last-notified";

static char *describe_value(GObject *model, GParamSpec *pspec) {
  g_auto(GValue) value = G_VALUE_INIT;
  g_object_get_property(model, pspec->name, &value);
  return g_strdup_value_contents(&value);
}

static void note_value(GObject *model, GParamSpec *pspec, GHashTable *heard) {
  g_hash_table_insert(heard, pspec, describe_value(model, pspec));
}

static void start_listening(GObject *model) {
  GHashTable *heard = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  guint count = 0;
  g_autofree GParamSpec **properties =
      g_object_class_list_properties(G_OBJECT_GET_CLASS(model), &count);
  for (guint i = 0; i < count; i++)
    note_value(model, properties[i], heard);
  g_object_set_data_full(model, HEARD_KEY, heard, (GDestroyNotify)g_hash_table_unref);
  g_signal_connect(model, "notify", G_CALLBACK(note_value), heard);
}

static void compare_value(gpointer pspec, gpointer heard, gpointer model) {
  g_autofree char *now = describe_value(model, pspec);
  if (!g_str_equal(now, heard))
    g_error("%s:%s went from %s to %s without a notification", G_OBJECT_TYPE_NAME(model),
            g_param_spec_get_name(pspec), (char *)heard, now);
}

void assert_changes_notified(gpointer model) {
  if (g_object_get_data(model, HEARD_KEY))
    g_hash_table_foreach(g_object_get_data(model, HEARD_KEY), compare_value, model);
  else
    start_listening(model);
}

const char *text_of(gpointer model, const char *property) {
  g_autofree char *text = NULL;
  assert_changes_notified(model);
  g_object_get(model, property, &text, NULL);
  return g_intern_string(text);
}

gboolean flag_of(gpointer model, const char *property) {
  return number_of(model, property);
}

int number_of(gpointer model, const char *property) {
  int number = 0;
  assert_changes_notified(model);
  g_object_get(model, property, &number, NULL);
  return number;
}
