#include "ui/window/shortcuts.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/widgets.h"

/* A row without keys is a heading. One without an action is handled by the widget in focus. */
typedef struct {
  const char *title, *keys, *action;
  gboolean edits;         /* a text field needs the key too */
  gboolean turns_pages;   /* and a list this one, where the action is disabled */
  const char *when_held;  /* the action for the key's repeats, if that is another */
  const char *in_lecture; /* the action that takes its place while that is enabled */
} Shortcut;

enum { DIALOG_WIDTH = 520, DIALOG_HEIGHT = 540 };

static const Shortcut SHORTCUTS[] = {
    {.title = N_("Everywhere")},
    {.title = N_("Solutions"), .keys = "<Alt>1", .action = "win.page::solutions"},
    {.title = N_("Play"), .keys = "<Alt>2", .action = "win.page::play"},
    {.title = N_("Learn"), .keys = "<Alt>3", .action = "win.page::learn"},
    {.title = N_("Check a program’s output"), .keys = "<Alt>4", .action = "win.page::check"},
    {.title = N_("Larger board"),
     .keys = "<Control>plus|<Control>equal|<Control>KP_Add",
     .action = "win.larger"},
    {.title = N_("Smaller board"),
     .keys = "<Control>minus|<Control>KP_Subtract",
     .action = "win.smaller"},
    {.title = N_("Side panel"), .keys = "F9", .action = "win.side-panel"},
    {.title = N_("Full screen"), .keys = "F11", .action = "win.fullscreen"},
    {.title = N_("Main menu"), .keys = "F10"},
    {.title = N_("Dismiss a notice"), .keys = "Escape"},
    {.title = N_("Help"), .keys = "F1", .action = "win.help"},
    {.title = N_("Keyboard Shortcuts"), .keys = "<Control>question", .action = "win.shortcuts"},
    {.title = N_("Quit"), .keys = "<Control>q|<Control>w", .action = "window.close"},
    {.title = N_("On the Board")},
    {.title = N_("Go to the board"), .keys = "<Control>b", .action = "win.focus-board"},
    {.title = N_("Move between squares"), .keys = "Left Right Up Down"},
    {.title = N_("Place, lift or pin a queen"), .keys = "space"},
    {.title = N_("Cross out or block a square"), .keys = "x"},
    {.title = N_("Light a square"), .keys = "l"},
    {.title = N_("Start or end an arrow"), .keys = "a"},
    {.title = N_("Clear the Drawing"), .keys = "Delete"},
    {.title = N_("Undo"),
     .keys = "<Control>z",
     .action = "win.undo",
     .edits = TRUE,
     .when_held = "page.undo-in-round"},
    {.title = N_("Redo"),
     .keys = "<Control><Shift>z|<Control>y",
     .action = "win.redo",
     .edits = TRUE,
     .when_held = "page.redo-in-round"},
    {.title = N_("Hint"), .keys = "<Control>h", .action = "win.hint"},
    {.title = N_("Check So Far"), .keys = "<Control>k", .action = "win.check-puzzle"},
    {.title = N_("Set a Bookmark"), .keys = "<Control>d", .action = "win.bookmark"},
    {.title = N_("Back to the Bookmark"), .keys = "<Alt>Left", .action = "win.back-to-bookmark"},
    {.title = N_("Pause or resume a puzzle"),
     .keys = "p|Pause",
     .action = "win.pause",
     .edits = TRUE},
    {.title = N_("Next Puzzle"), .keys = "<Control>n", .action = "win.next-puzzle"},
    {.title = N_("Today’s Puzzle"), .keys = "<Control>t", .action = "win.today"},
    {.title = N_("On a Board Above Size 32")},
    {.title = N_("Zoom in, out or to the whole"), .keys = "plus minus 0"},
    {.title = N_("Pan"), .keys = "<Shift>Left <Shift>Right"},
    {.title = N_("Move by ten squares"), .keys = "<Control>Left <Control>Right"},
    {.title = N_("Go to a square"), .keys = "<Control>g"},
    {.title = N_("Solutions and Steps")},
    {.title = N_("Next"),
     .keys = "Page_Down",
     .action = "win.next",
     .turns_pages = TRUE,
     .in_lecture = "win.next-file"},
    {.title = N_("Previous"),
     .keys = "Page_Up",
     .action = "win.previous",
     .turns_pages = TRUE,
     .in_lecture = "win.previous-file"},
    {.title = N_("First"), .keys = "<Control>Home", .action = "win.first"},
    {.title = N_("Last"), .keys = "<Control>End", .action = "win.last"},
    {.title = N_("Go to a number"), .keys = "<Control>g", .action = "win.focus-number"},
    {.title = N_("Run or pause"), .keys = "F5", .action = "win.run"},
    {.title = N_("Next solution, in Learn"),
     .keys = "<Shift>Page_Down",
     .action = "win.next-solution"},
    {.title = N_("Previous solution, in Learn"),
     .keys = "<Shift>Page_Up",
     .action = "win.previous-solution"},
    {.title = N_("Next Backtrack"), .keys = "F6", .action = "win.next-backtrack"},
    {.title = N_("Finish This Call"), .keys = "F7", .action = "win.finish-call"},
    {.title = N_("Learn")},
    {.title = N_("One step back or forward"), .keys = "Left Right"},
    {.title = N_("Larger Text"), .keys = "<Control>bracketright", .action = "win.text-larger"},
    {.title = N_("Smaller Text"), .keys = "<Control>bracketleft", .action = "win.text-smaller"},
    {.title = N_("In the tree: zoom in, out or to the whole"), .keys = "plus minus 0"},
    {.title = N_("In the tree: pan"), .keys = "<Shift>Left <Shift>Right"},
    {.title = N_("In a lecture: the previous or next file"), .keys = "Page_Up Page_Down"},

    {.title = N_("Files and Clipboard")},
    {.title = N_("Open"), .keys = "<Control>o", .action = "win.open"},
    {.title = N_("Save the position"), .keys = "<Control>s", .action = "win.save"},
    {.title = N_("Copy as text"), .keys = "<Control>c", .action = "win.copy", .edits = TRUE},
    {.title = N_("Copy Image"), .keys = "<Control><Shift>c", .action = "win.copy-image"},
    {.title = N_("Paste boards"), .keys = "<Control>v", .action = "win.paste", .edits = TRUE},
    {.title = N_("Export"), .keys = "<Control>e", .action = "win.export"},
    {.title = N_("Print"), .keys = "<Control>p", .action = "win.print"},
};

typedef struct {
  GtkWindow *window;
  GtkWidget *exempt;
  guint held_keycode; /* pressed and not yet released; or 0 */
  gboolean repeating; /* the press being handled is a repeat of that key */
} Keyboard;

static gboolean focus_wants_editing_keys(const Keyboard *keyboard) {
  GtkWidget *focus = gtk_window_get_focus(keyboard->window);
  return GTK_IS_TEXT(focus) && !gtk_widget_is_ancestor(focus, keyboard->exempt);
}

static gboolean focus_is_in_a_list(const Keyboard *keyboard) {
  GtkWidget *focus = gtk_window_get_focus(keyboard->window);
  return focus && gtk_widget_get_ancestor(focus, GTK_TYPE_LIST_VIEW);
}

static gboolean is_enabled(const Keyboard *keyboard, const char *action) {
  return g_action_group_get_action_enabled(G_ACTION_GROUP(keyboard->window),
                                           action + strlen("win."));
}

static const char *action_for(const Shortcut *shortcut, const Keyboard *keyboard) {
  if (shortcut->in_lecture && is_enabled(keyboard, shortcut->in_lecture))
    return shortcut->in_lecture;
  return keyboard->repeating && shortcut->when_held ? shortcut->when_held : shortcut->action;
}

static gboolean activate(GtkWidget *window, GVariant *arguments, gpointer data) {
  const Shortcut *shortcut = data;
  const Keyboard *keyboard = g_object_get_data(G_OBJECT(window), "nq-keyboard");
  const char *action = action_for(shortcut, keyboard);
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  if (shortcut->edits && focus_wants_editing_keys(keyboard))
    return FALSE;
  if (shortcut->turns_pages && !is_enabled(keyboard, action) && focus_is_in_a_list(keyboard))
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

static gboolean clear_drawing(GtkWidget *window, GVariant *arguments, gpointer data) {
  return gtk_widget_activate_action(window, "win.clear-drawing", NULL);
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

  /* An open menu has the first claim to Escape, and a field to Delete. */
  GtkEventController *unclaimed = gtk_shortcut_controller_new();
  add_shortcut(unclaimed, "Escape", dismiss_notice, NULL);
  add_shortcut(unclaimed, "Delete", clear_drawing, NULL);
  gtk_widget_add_controller(GTK_WIDGET(window), unclaimed);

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
    GtkWidget *keys = gtk_shortcut_label_new(key);
    gtk_widget_set_valign(keys, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), keys);
    adw_preferences_group_add(group, row);
  }
  NqDialog *dialog = g_object_new(NQ_TYPE_DIALOG, "title", _("Keyboard Shortcuts"), "default-width",
                                  DIALOG_WIDTH, "default-height", DIALOG_HEIGHT, "header",
                                  adw_header_bar_new(), "body", page, NULL);
  nq_dialog_present(dialog, parent);
}
