#include "ui/widgets/settings.h"

#include "files/paths.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* As for the commands. */
enum { EXIT_ERROR = 2 };

GSettings *nq_settings(void) {
  static GSettings *settings;
  if (settings)
    return settings;
  g_autofree char *folder = nq_schema_folder();
  GSettingsSchemaSource *system = g_settings_schema_source_get_default();
  g_autoptr(GSettingsSchemaSource) own =
      folder ? g_settings_schema_source_new_from_directory(folder, system, TRUE, NULL) : NULL;
  g_autoptr(GSettingsSchema) schema =
      own || system ? g_settings_schema_source_lookup(own ? own : system, NQ_APP_ID, TRUE) : NULL;
  if (!schema) {
    g_printerr("nqueens: %s\n", _("The settings schema is not installed"));
    exit(EXIT_ERROR);
  }
  settings = g_settings_new_full(schema, NULL, NULL);
  return settings;
}

NqNotation nq_setting_notation(void) {
  return g_settings_get_enum(nq_settings(), "notation");
}

int nq_setting_base(void) {
  return nq_setting_notation() == NQ_FROM_ONE ? 1 : 0;
}

NqThemeId nq_setting_theme(void) {
  const NqThemeId theme = g_settings_get_enum(nq_settings(), "theme");
  return theme == NQ_THEME_WOOD &&
                 adw_style_manager_get_high_contrast(adw_style_manager_get_default())
             ? NQ_THEME_CONTRAST
             : theme;
}

NqStyle nq_style_for(GtkWidget *widget) {
  GdkRGBA text;
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &text);
  const float channels[] = {text.red, text.green, text.blue, text.alpha};
  NqColor color = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(channels); i++)
    color = color << 8 | (NqColor)(255 * CLAMP(channels[i], 0, 1));
  return (NqStyle){.theme = nq_setting_theme(),
                   .notation = nq_setting_notation(),
                   .labels = TRUE,
                   .label_color = color};
}

void nq_on_style_change(gpointer object, GCallback callback) {
  g_signal_connect_object(nq_settings(), "changed::notation", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object(nq_settings(), "changed::theme", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::high-contrast", callback,
                          object, G_CONNECT_SWAPPED);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", callback, object,
                          G_CONNECT_SWAPPED);
}

void nq_follow_setting(const char *key, void (*follow)(gpointer object), gpointer object) {
  g_autofree char *signal = g_strconcat("changed::", key, NULL);
  g_signal_connect_object(nq_settings(), signal, G_CALLBACK(follow), object, G_CONNECT_SWAPPED);
  follow(object);
}
