#include "shortcuts.h"

#include "keys.h"
#include "widgets.h"

/* A row without keys is a heading. One without an action is handled by the widget in focus. */
typedef struct {
  const char *title, *keys, *action;
  gboolean edits;        /* a text field needs the key too */
  const char *when_held; /* the action for the key's repeats, if that is another */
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
    {N_("Dismiss a notice"), "Escape"},
    {N_("Keyboard Shortcuts"), "<Control>question", "win.shortcuts"},
    {N_("Quit"), "<Control>q|<Control>w", "win.close"},
    {N_("On the Board")},
    {N_("Go to the board"), "<Control>b", "win.focus-board"},
    {N_("Move between squares"), "Left Right Up Down"},
    {N_("Place, lift or pin a queen"), "space"},
    {N_("Cross out or block a square"), "x"},
    {N_("Undo"), "<Control>z", "win.undo", TRUE, "page.undo-in-round"},
    {N_("Redo"), "<Control><Shift>z|<Control>y", "win.redo", TRUE, "page.redo-in-round"},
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

typedef struct {
  GtkWindow *window;
  GtkWidget *exempt;
  guint held_keycode; /* pressed and not yet released; or 0 */
  gboolean repeating; /* the press being handled is a repeat of that key */
} Keyboard;

static gboolean focus_wants_editing_keys(const Keyboard *keyboard) {
  GtkWidget *focus = gtk_window_get_focus(keyboard->window);
  if (GTK_IS_TEXT_VIEW(focus))
    return gtk_text_buffer_get_has_selection(gtk_text_view_get_buffer(GTK_TEXT_VIEW(focus)));
  return GTK_IS_TEXT(focus) && !gtk_widget_is_ancestor(focus, keyboard->exempt);
}

static gboolean activate(GtkWidget *window, GVariant *arguments, gpointer data) {
  const Shortcut *shortcut = data;
  const Keyboard *keyboard = g_object_get_data(G_OBJECT(window), "nq-keyboard");
  const char *action =
      keyboard->repeating && shortcut->when_held ? shortcut->when_held : shortcut->action;
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  if (shortcut->edits && focus_wants_editing_keys(keyboard))
    return FALSE;
  return g_action_parse_detailed_name(action, &name, &target, NULL) &&
         gtk_widget_activate_action_variant(window, name, target);
}

static const Shortcut *find_shortcut(guint keyval, GdkModifierType modifiers) {
  for (gsize i = 0; i < G_N_ELEMENTS(SHORTCUTS); i++) {
    g_auto(GStrv) keys = g_strsplit(SHORTCUTS[i].action ? SHORTCUTS[i].keys : "", "|", -1);
    for (char **key = keys; *key; key++) {
      guint own_keyval = 0;
      GdkModifierType own_modifiers = 0;
      gtk_accelerator_parse(*key, &own_keyval, &own_modifiers);
      if (own_keyval == keyval && own_modifiers == modifiers)
        return &SHORTCUTS[i];
    }
  }
  return NULL;
}

/* Sees each key before the shortcuts do. GTK alone finds no letter's shortcut for someone whose
 * only layout is not Latin. */
static gboolean on_key_pressed(Keyboard *keyboard, guint keyval, guint keycode,
                               GdkModifierType state) {
  GtkWidget *window = GTK_WIDGET(keyboard->window);
  keyboard->repeating = keycode == keyboard->held_keycode;
  keyboard->held_keycode = keycode;
  const guint latin = nq_latin_key(window, keyval, keycode);
  if (latin == gdk_keyval_to_lower(keyval))
    return GDK_EVENT_PROPAGATE;
  const Shortcut *shortcut = find_shortcut(latin, state & gtk_accelerator_get_default_mod_mask());
  return shortcut && activate(window, NULL, (gpointer)shortcut);
}

static void forget_held_key(Keyboard *keyboard) {
  keyboard->held_keycode = 0;
}

static gboolean dismiss_notice(GtkWidget *window, GVariant *arguments, gpointer data) {
  return nq_notice_dismiss(window);
}

static void add_shortcut(GtkEventController *controller, const char *key, GtkShortcutFunc function,
                         gconstpointer data) {
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(controller),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(key),
                       gtk_callback_action_new(function, (gpointer)data, NULL)));
}

void nq_shortcuts_install(GtkWindow *window, GtkWidget *exempt) {
  Keyboard *keyboard = g_new(Keyboard, 1);
  *keyboard = (Keyboard){.window = window, .exempt = exempt};
  g_object_set_data_full(G_OBJECT(window), "nq-keyboard", keyboard, g_free);

  GtkEventController *shortcuts = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(shortcuts, GTK_PHASE_CAPTURE);
  for (gsize i = 0; i < G_N_ELEMENTS(SHORTCUTS); i++) {
    g_auto(GStrv) keys = g_strsplit(SHORTCUTS[i].action ? SHORTCUTS[i].keys : "", "|", -1);
    for (char **key = keys; *key; key++)
      add_shortcut(shortcuts, *key, activate, &SHORTCUTS[i]);
  }
  gtk_widget_add_controller(GTK_WIDGET(window), shortcuts);

  /* An open menu has the first claim to Escape. */
  GtkEventController *escape = gtk_shortcut_controller_new();
  add_shortcut(escape, "Escape", dismiss_notice, NULL);
  gtk_widget_add_controller(GTK_WIDGET(window), escape);

  /* The controller that is added last runs first. */
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), keyboard);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(forget_held_key), keyboard);
  g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(forget_held_key), keyboard);
  gtk_widget_add_controller(GTK_WIDGET(window), keys);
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
