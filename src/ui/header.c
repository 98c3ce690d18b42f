#include "header.h"

#include "fitting-label.h"
#include "saved-state.h"
#include "theme.h"
#include "widgets.h"
#include "writer.h"

static void add_choice(GMenu *menu, const char *label, const char *action, const char *value) {
  g_autofree char *detailed = g_strconcat(action, "::", value, NULL);
  g_menu_append(menu, label, detailed);
}

static GMenu *build_menu(void) {
  const char *const formats[NQ_FORMATS] = {_("Columns"), _("Array"),     _("Grid"), _("Textbook"),
                                           "LeetCode",   _("Algebraic"), "FEN",     "JSON"};
  GMenu *copy_as = g_menu_new();
  for (NqFormat format = 0; format < NQ_FORMATS; format++)
    add_choice(copy_as, formats[format], "win.copy-as", nq_format_name(format));
  GMenu *themes = g_menu_new();
  for (NqThemeId theme = 0; theme < NQ_THEMES; theme++)
    add_choice(themes, _(nq_theme(theme)->title), "win.theme", nq_theme(theme)->name);

  GMenu *clipboard = nq_menu(_("Paste and Check"), "win.paste", _("Copy"), "win.copy",
                             _("Copy Image"), "win.copy-image", NULL);
  nq_menu_add_submenu(clipboard, _("Copy As"), copy_as);
  GMenu *looks = g_menu_new();
  nq_menu_add_submenu(looks, _("Notation"),
                      nq_menu(_("From 0"), "win.notation::from-0", _("From 1"),
                              "win.notation::from-1", _("Algebraic"), "win.notation::algebraic",
                              NULL));
  nq_menu_add_submenu(looks, _("Board Theme"), themes);
  GMenu *menu = g_menu_new();
  nq_menu_add_section(menu, NULL,
                      nq_menu(_("Open…"), "win.open", _("Save Position…"), "win.save",
                              _("Save List…"), "win.save-list", _("Print…"), "win.print", NULL));
  nq_menu_add_section(menu, NULL, clipboard);
  nq_menu_add_section(menu, NULL, looks);
  nq_menu_add_section(
      menu, NULL,
      nq_menu(_("Keyboard Shortcuts"), "win.shortcuts", _("About N-Queens"), "win.about", NULL));
  return menu;
}

GtkWidget *nq_header_new(GtkWidget **size) {
  GtkWidget *pages =
      nq_row(2, nq_toggle(_("Solutions"), "win.page::solutions"),
             nq_toggle(_("Play"), "win.page::play"), nq_toggle(_("Learn"), "win.page::learn"));
  for (GtkWidget *button = gtk_widget_get_first_child(pages); button;
       button = gtk_widget_get_next_sibling(button))
    nq_styled(button, "flat");
  AdwHeaderBar *header =
      g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", nq_styled(pages, "page-switch"), NULL);

  GtkWidget *side_panel =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "action-name", "win.side-panel", NULL);
  nq_icon_button_set(side_panel, "sidebar-show-symbolic", _("Side panel"));
  *size = nq_spin(_("Board size"), 1, NQ_MAX_SIZE);
  adw_header_bar_pack_start(header, side_panel);
  adw_header_bar_pack_start(header, nq_fitting_label_new(_("Board size"), "N"));
  adw_header_bar_pack_start(header, *size);

  GtkWidget *menu = nq_menu_button("open-menu-symbolic", _("Main menu"), build_menu());
  gtk_menu_button_set_primary(GTK_MENU_BUTTON(menu), TRUE);
  adw_header_bar_pack_end(header, menu);
  adw_header_bar_pack_end(header, nq_styled(nq_button(_("Export"), "win.export"), "export-button"));
  return GTK_WIDGET(header);
}

void nq_about_show(GtkWidget *parent) {
  GtkWidget *icon = g_object_new(GTK_TYPE_IMAGE, "icon-name", NQ_APP_ID, "pixel-size", 128,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *about = nq_styled(
      nq_column(10, icon, nq_label(_("N-Queens"), "title-1"), nq_label(NQ_VERSION, "numeric"),
                nq_label(_("Browse, play and learn the N-Queens problem"), "heading"),
                nq_label(_("The quadrant counting method is Evgeny Kluev’s idea. Published totals "
                           "come from the OEIS. The Chinese text is model-translated."),
                         ""),
                nq_label(_("Free software, with no warranty, under the GNU General Public License, "
                           "version 3 or later."),
                         "caption")),
      "padded");
  for (GtkWidget *label = gtk_widget_get_next_sibling(icon); label;
       label = gtk_widget_get_next_sibling(label))
    g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 44, NULL);
  AdwWindow *dialog = g_object_new(ADW_TYPE_WINDOW, "resizable", FALSE, NULL);
  nq_dialog_set_up(dialog, parent, _("About N-Queens"), adw_header_bar_new(), about);
  gtk_window_present(GTK_WINDOW(dialog));
}
