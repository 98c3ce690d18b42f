#include "ui/toolkit.h"

#include "ui/blank-theme-resource.h"

#include <adwaita.h>

/* GTK parses its own theme as it starts, for over 10 ms, and libadwaita then throws that away,
 * unless GTK_THEME is set. So a blank one stands in, since the resource registered last wins. */
static void init_without_default_theme(void) {
  nq_blank_theme_register_resource();
  adw_init();
  nq_blank_theme_unregister_resource();
}

static void load_style_sheet(void) {
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
  gtk_css_provider_load_from_resource(provider, "/org/nqueens/NQueens/style.css");
  gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                             GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void nq_toolkit_init(void) {
  if (g_getenv("GTK_THEME"))
    adw_init();
  else
    init_without_default_theme();
  load_style_sheet();
}
