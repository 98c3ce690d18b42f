#include "shortcuts.h"

#include "widgets.h"

/* A row without keys is a heading. One without an action is handled by the widget in focus. */
typedef struct {
  const char *title, *keys, *action;
  gboolean edits; /* a text field needs the key too */
} Shortcut;

static const Shortcut SHORTCUTS[] = {
    {N_("Everywhere")},
    {N_("Solutions"), "<Alt>1", "win.page::solutions"},
    {N_("Play"), "<Alt>2", "win.page::play"},
    {N_("Learn"), "<Alt>3", "win.page::learn"},
    {N_("Larger board"), "<Control>plus|<Control>equal|<Control>KP_Add", "win.larger"},
    {N_("Smaller board"), "<Control>minus|<Control>KP_Subtract", "win.smaller"},
    {N_("Side panel"), "F9", "win.side-panel"},
    {N_("Full screen"), "F11", "win.fullscreen"},
    {N_("Main menu"), "F10"},
    {N_("Keyboard Shortcuts"), "<Control>question", "win.shortcuts"},
    {N_("Quit"), "<Control>q|<Control>w", "win.close"},
    {N_("On the Board")},
    {N_("Go to the board"), "<Control>b", "win.focus-board"},
    {N_("Move between squares"), "Left Right Up Down"},
    {N_("Place, lift or pin a queen"), "space"},
    {N_("Cross out or block a square"), "x"},
    {N_("Undo"), "<Control>z", "win.undo", TRUE},
    {N_("Redo"), "<Control><Shift>z|<Control>y", "win.redo", TRUE},
    {N_("Hint"), "<Control>h", "win.hint"},
    {N_("New Puzzle"), "<Control>n", "win.new-puzzle"},
    {N_("Solutions and Steps")},
    {N_("Next"), "Page_Down", "win.next"},
    {N_("Previous"), "Page_Up", "win.previous"},
    {N_("First"), "<Control>Home", "win.first"},
    {N_("Last"), "<Control>End", "win.last"},
    {N_("Go to a number"), "<Control>g", "win.focus-number"},
    {N_("Run or pause"), "F5", "win.run"},
    {N_("Next solution, in Learn"), "<Shift>Page_Down", "win.next-solution"},
    {N_("Previous solution, in Learn"), "<Shift>Page_Up", "win.previous-solution"},
    {N_("Next Backtrack"), "F6", "win.next-backtrack"},
    {N_("Finish This Call"), "F7", "win.finish-call"},
    {N_("Files and Clipboard")},
    {N_("Open"), "<Control>o", "win.open"},
    {N_("Save the position"), "<Control>s", "win.save"},
    {N_("Copy as text"), "<Control>c", "win.copy", TRUE},
    {N_("Copy Image"), "<Control><Shift>c", "win.copy-image"},
    {N_("Paste boards"), "<Control>v", "win.paste", TRUE},
    {N_("Export"), "<Control>e", "win.export"},
    {N_("Print"), "<Control>p", "win.print"},
};

static gboolean focus_wants_editing_keys(GtkWidget *window) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
  if (GTK_IS_TEXT_VIEW(focus))
    return gtk_text_buffer_get_has_selection(gtk_text_view_get_buffer(GTK_TEXT_VIEW(focus)));
  return GTK_IS_TEXT(focus) &&
         !gtk_widget_is_ancestor(focus, g_object_get_data(G_OBJECT(window), "nq-exempt"));
}

static gboolean activate(GtkWidget *window, GVariant *arguments, gpointer data) {
  const Shortcut *shortcut = data;
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  if (shortcut->edits && focus_wants_editing_keys(window))
    return FALSE;
  return g_action_parse_detailed_name(shortcut->action, &name, &target, NULL) &&
         gtk_widget_activate_action_variant(window, name, target);
}

void nq_shortcuts_install(GtkWindow *window, GtkWidget *exempt) {
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  for (gsize i = 0; i < G_N_ELEMENTS(SHORTCUTS); i++) {
    g_auto(GStrv) keys = g_strsplit(SHORTCUTS[i].action ? SHORTCUTS[i].keys : "", "|", -1);
    for (char **key = keys; *key; key++)
      gtk_shortcut_controller_add_shortcut(
          GTK_SHORTCUT_CONTROLLER(controller),
          gtk_shortcut_new(gtk_shortcut_trigger_parse_string(*key),
                           gtk_callback_action_new(activate, (gpointer)&SHORTCUTS[i], NULL)));
  }
  g_object_set_data(G_OBJECT(window), "nq-exempt", exempt);
  gtk_widget_add_controller(GTK_WIDGET(window), controller);
}

static char *first_key(const Shortcut *shortcut) {
  return g_strndup(shortcut->keys, strcspn(shortcut->keys, "|"));
}

char *nq_shortcut_for(const char *action) {
  for (gsize i = 0; i < G_N_ELEMENTS(SHORTCUTS); i++)
    if (g_strcmp0(SHORTCUTS[i].action, action) == 0)
      return first_key(&SHORTCUTS[i]);
  return NULL;
}

void nq_shortcuts_show(GtkWidget *parent) {
  GtkWidget *page = adw_preferences_page_new();
  AdwPreferencesGroup *group = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(SHORTCUTS); i++) {
    const Shortcut *shortcut = &SHORTCUTS[i];
    if (!shortcut->keys) {
      group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(shortcut->title), NULL);
      adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), group);
      continue;
    }
    g_autofree char *key = first_key(shortcut);
    GtkWidget *row = nq_named(g_object_new(ADW_TYPE_ACTION_ROW, "title", _(shortcut->title), NULL),
                              _(shortcut->title));
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), nq_centred(gtk_shortcut_label_new(key)));
    adw_preferences_group_add(group, row);
  }
  AdwWindow *dialog =
      g_object_new(ADW_TYPE_WINDOW, "default-width", 520, "default-height", 540, NULL);
  nq_dialog_set_up(dialog, parent, _("Keyboard Shortcuts"), adw_header_bar_new(), page);
  gtk_window_present(GTK_WINDOW(dialog));
}
