#include "ui/widgets/keys.h"

/* On X11 and Wayland alike, the keys of a row have consecutive codes. */
static const struct {
  guint first_keycode;
  const char *letters;
} QWERTY[] = {{24, "qwertyuiop"}, {38, "asdfghjkl"}, {52, "zxcvbnm"}};

static gboolean is_of_another_script(guint keyval) {
  const GUnicodeScript script = g_unichar_get_script(gdk_keyval_to_unicode(keyval));
  return script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON;
}

guint nq_latin_key(GtkWidget *widget, guint keyval, guint keycode) {
  if (!is_of_another_script(keyval))
    return gdk_keyval_to_lower(keyval);
  g_autofree guint *keyvals = NULL;
  int count = 0;
  gdk_display_map_keycode(gtk_widget_get_display(widget), keycode, NULL, &keyvals, &count);
  for (int i = 0; i < count; i++)
    if (keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
      return keyvals[i];
  for (gsize row = 0; row < G_N_ELEMENTS(QWERTY); row++) {
    const guint first = QWERTY[row].first_keycode;
    if (keycode >= first && keycode - first < strlen(QWERTY[row].letters))
      return (guint)QWERTY[row].letters[keycode - first];
  }
  return keyval;
}
