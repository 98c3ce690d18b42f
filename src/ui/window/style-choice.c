#include "ui/window/style-choice.h"

#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

/* In the order of the setting's values. A name is also the class that colours its button. */
static const struct {
  const char *name, *title;
  AdwColorScheme scheme;
} STYLES[] = {
    {.name = "system",
     .title = N_("Follow the system’s style"),
     .scheme = ADW_COLOR_SCHEME_DEFAULT},
    {.name = "light", .title = N_("Light style"), .scheme = ADW_COLOR_SCHEME_FORCE_LIGHT},
    {.name = "dark", .title = N_("Dark style"), .scheme = ADW_COLOR_SCHEME_FORCE_DARK},
};

GtkWidget *nq_style_choice_new(void) {
  GtkWidget *box = nq_styled(g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL), "style-choice");
  for (gsize i = 0; i < G_N_ELEMENTS(STYLES); i++) {
    GtkWidget *button = g_object_new(
        GTK_TYPE_TOGGLE_BUTTON, "child", nq_tick_new(), "halign", GTK_ALIGN_CENTER, "action-target",
        g_variant_new_string(STYLES[i].name), "action-name", "win.style", NULL);
    nq_with_tooltip(nq_named(button, _(STYLES[i].title)), _(STYLES[i].title));
    gtk_box_append(GTK_BOX(box), nq_styled(button, STYLES[i].name));
  }
  return box;
}

static void apply_style(gpointer window) {
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                     STYLES[g_settings_get_enum(nq_settings(), "style")].scheme);
}

void nq_style_follow_setting(GtkWindow *window) {
  nq_follow_setting("style", apply_style, window);
}
