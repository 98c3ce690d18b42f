#include "ui/window/main-menu.h"

#include "draw/theme.h"
#include "text/writer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/widgets.h"
#include "ui/window/shortcuts.h"
#include "ui/window/style-choice.h"

static void add_choice(GMenu *menu, const char *label, const char *action, const char *value) {
  g_autofree char *detailed = g_strconcat(action, "::", value, NULL);
  g_menu_append(menu, label, detailed);
}

/* An item cannot be changed where it stands, so it is replaced. */
static void add_key(GMenu *menu, int index) {
  g_autoptr(GMenuItem) item = g_menu_item_new_from_model(G_MENU_MODEL(menu), index);
  g_autofree char *action = NULL;
  g_menu_item_get_attribute(item, G_MENU_ATTRIBUTE_ACTION, "s", &action);
  g_autofree char *key = action ? nq_shortcut_for(action) : NULL;
  if (!key)
    return;
  g_menu_item_set_attribute(item, "accel", "s", key);
  g_menu_remove(menu, index);
  g_menu_insert_item(menu, index, item);
}

static void add_keys(GMenuModel *menu) {
  for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
    g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);
    if (section)
      add_keys(section);
    else
      add_key(G_MENU(menu), i);
  }
}

static GMenuModel *new_menu(void) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(NQ_TEMPLATE("window/main-menu.ui"));
  GMenu *formats = G_MENU(gtk_builder_get_object(builder, "formats"));
  for (NqTextFormat format = 0; format < NQ_TEXT_FORMATS; format++)
    add_choice(formats, nq_text_format_title(format), "win.copy-as", nq_text_format_name(format));
  GMenu *themes = G_MENU(gtk_builder_get_object(builder, "themes"));
  for (NqThemeId theme = 0; theme < NQ_THEMES; theme++)
    add_choice(themes, _(nq_theme(theme)->title), "win.theme", nq_theme(theme)->name);
  GMenuModel *menu = G_MENU_MODEL(gtk_builder_get_object(builder, "menu"));
  add_keys(menu);
  return g_object_ref(menu);
}

static void add_style_choice(GtkMenuButton *button) {
  GtkPopover *popover = gtk_menu_button_get_popover(button);
  if (popover)
    gtk_popover_menu_add_child(GTK_POPOVER_MENU(popover), nq_style_choice_new(), "style");
}

void nq_main_menu_set_up(GtkWidget *button) {
  g_autoptr(GMenuModel) menu = new_menu();
  nq_menu_button_set_menu(button, menu);
  g_signal_connect(button, "notify::popover", G_CALLBACK(add_style_choice), NULL);
}
