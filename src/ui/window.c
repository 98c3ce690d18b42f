#include "window.h"

#include "confirm.h"
#include "errands.h"
#include "files/autosave.h"
#include "files/file-actions.h"
#include "header.h"
#include "learn/learn-page.h"
#include "play/play-page.h"
#include "settings.h"
#include "shortcuts.h"
#include "solutions/solutions-page.h"
#include "widgets.h"

struct _NqWindow {
  AdwApplicationWindow parent;
  NqSavedState *saved; /* stands in for the pages that have not been built yet */
  NqPage *pages[NQ_PAGES];
  NqPageId in_view;
  NqAutosave autosave;
  char *news; /* about the saved state, until it has been told */
  GtkWidget *stack, *size, *errands;
};

G_DEFINE_FINAL_TYPE(NqWindow, nq_window, ADW_TYPE_APPLICATION_WINDOW)

NqPage *nq_window_page(NqWindow *window) {
  return window->pages[window->in_view];
}

GtkWidget *nq_window_errands(NqWindow *window) {
  return window->errands;
}

static NqPageClass *class_in_view(NqWindow *self) {
  return NQ_PAGE_GET_CLASS(nq_window_page(self));
}

static NqSavedState capture_state(GtkWidget *window) {
  NqWindow *self = NQ_WINDOW(window);
  NqSavedState state = *self->saved;
  state.page = self->in_view;
  for (NqPageId id = 0; id < NQ_PAGES; id++)
    if (self->pages[id])
      NQ_PAGE_GET_CLASS(self->pages[id])->remember(self->pages[id], &state);
  return state;
}

static void set_state(NqWindow *self, const char *action, GVariant *state) {
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)),
                            state);
}

static void on_size_entered(GtkSpinButton *spin, NqWindow *self) {
  g_action_group_activate_action(G_ACTION_GROUP(self), "size",
                                 g_variant_new_int32(gtk_spin_button_get_value_as_int(spin)));
}

static void focus_page(NqWindow *self) {
  gtk_widget_grab_focus(GTK_WIDGET(nq_window_page(self)));
}

/* A button that goes insensitive would take the focus with it. */
static void enable_action(NqWindow *self, const char *name, gboolean enabled) {
  const gboolean had_focus = gtk_window_get_focus(GTK_WINDOW(self)) != NULL;
  nq_enable_action(GTK_WIDGET(self), name, enabled);
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (had_focus && (!focus || !gtk_widget_is_sensitive(focus)))
    focus_page(self);
}

static void enable_moves(NqWindow *self) {
  static const char *const names[] = {
      [NQ_FIRST] = "first", [NQ_PREVIOUS] = "previous", [NQ_NEXT] = "next", [NQ_LAST] = "last"};
  const NqPageClass *class = class_in_view(self);
  for (NqMove move = NQ_FIRST; move <= NQ_LAST; move++)
    enable_action(self, names[move], class->move && class->can_move(nq_window_page(self), move));
}

static void follow_page(NqWindow *self) {
  NqPage *page = nq_window_page(self);
  const NqPageClass *class = class_in_view(self);
  const NqHistory *history = class->history ? class->history(page) : NULL;
  const struct {
    const char *names;
    gboolean enabled;
  } groups[] = {
      {"go-to focus-number run", class->move != NULL},
      {"toggle-queen toggle-mark", class->toggle_square != NULL},
      {"save-list save-list-to", self->in_view == NQ_PAGE_SOLUTIONS},
      {"undo", history && history->cursor > 0},
      {"redo", history && history->cursor + 1 < history->games->len},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(groups); i++) {
    g_auto(GStrv) names = g_strsplit(groups[i].names, " ", -1);
    for (char **name = names; *name; name++)
      enable_action(self, *name, groups[i].enabled);
  }
  enable_moves(self);
  g_signal_handlers_block_by_func(self->size, on_size_entered, self);
  gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->size), 1, nq_page_max_size(self->in_view));
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->size), nq_page_size(page));
  g_signal_handlers_unblock_by_func(self->size, on_size_entered, self);
  set_state(self, "size", g_variant_new_int32(nq_page_size(page)));
  set_state(self, "page", g_variant_new_string(nq_page_name(self->in_view)));
}

static void on_page_changed(NqWindow *self) {
  follow_page(self);
  nq_autosave_touch(&self->autosave);
}

static NqPageClass *class_of(NqPageId id) {
  return g_type_class_ref(
      (const GType[]){NQ_TYPE_SOLUTIONS_PAGE, NQ_TYPE_PLAY_PAGE, NQ_TYPE_LEARN_PAGE}[id]);
}

/* A page is built when it is first wanted, which keeps the start quick. */
static NqPage *built_page(NqWindow *self, NqPageId id) {
  static NqPage *(*const build[NQ_PAGES])(const NqSavedState *) = {
      nq_solutions_page_new, nq_play_page_new, nq_learn_page_new};
  if (!self->pages[id]) {
    self->pages[id] = build[id](self->saved);
    gtk_stack_add_titled(GTK_STACK(self->stack), GTK_WIDGET(self->pages[id]), nq_page_name(id),
                         (const char *[]){_("Solutions"), _("Play"), _("Learn")}[id]);
    g_signal_connect_swapped(self->pages[id], "changed", G_CALLBACK(on_page_changed), self);
    g_signal_connect_swapped(self->pages[id], "moved", G_CALLBACK(enable_moves), self);
  }
  return self->pages[id];
}

static void show_page(NqWindow *self, NqPageId id) {
  NqPage *page = built_page(self, id);
  self->in_view = id;
  nq_page_take_notices(page);
  gtk_stack_set_visible_child(GTK_STACK(self->stack), GTK_WIDGET(page));
  for (NqPageId each = 0; each < NQ_PAGES; each++)
    for (int i = 0; i < class_of(each)->action_count; i++)
      nq_enable_action(GTK_WIDGET(self), class_of(each)->actions[i].name, each == id);
  follow_page(self);
  focus_page(self);
}

/* The actions of a page exist before it does, so that scripts see one fixed set. */
static const GActionEntry *find_page_action(NqWindow *self, GSimpleAction *action, NqPage **page) {
  for (NqPageId id = 0; id < NQ_PAGES; id++) {
    for (int i = 0; i < class_of(id)->action_count; i++) {
      if (g_str_equal(class_of(id)->actions[i].name, g_action_get_name(G_ACTION(action)))) {
        *page = built_page(self, id);
        return &class_of(id)->actions[i];
      }
    }
  }
  g_assert_not_reached();
}

static void on_page_action(GSimpleAction *action, GVariant *parameter, gpointer window) {
  NqPage *page = NULL;
  const GActionEntry *entry = find_page_action(window, action, &page);
  nq_notice_expire(window);
  entry->activate(action, parameter, page);
}

static void on_page_action_state(GSimpleAction *action, GVariant *state, gpointer window) {
  NqPage *page = NULL;
  const GActionEntry *entry = find_page_action(window, action, &page);
  entry->change_state(action, state, page);
}

static void add_page_actions(NqWindow *self, const NqPageClass *class) {
  for (int i = 0; i < class->action_count; i++) {
    GActionEntry entry = class->actions[i];
    entry.activate = entry.activate ? on_page_action : NULL;
    entry.change_state = entry.change_state ? on_page_action_state : NULL;
    g_action_map_add_action_entries(G_ACTION_MAP(self), &entry, 1, self);
  }
}

void nq_window_play(NqWindow *window, const NqBoard *board) {
  const NqBoard copy = *board;
  show_page(window, NQ_PAGE_PLAY);
  nq_play_page_open(NQ_PLAY_PAGE(nq_window_page(window)), &copy);
  nq_autosave_touch(&window->autosave);
}

static gboolean is_named(GSimpleAction *action, const char *name) {
  return g_str_equal(g_action_get_name(G_ACTION(action)), name);
}

static void on_page(GSimpleAction *action, GVariant *name, gpointer window) {
  NqPageId id = NQ_PAGE_SOLUTIONS;
  if (nq_page_parse(g_variant_get_string(name, NULL), &id)) {
    show_page(window, id);
    nq_autosave_touch(&NQ_WINDOW(window)->autosave);
  } else {
    nq_notify(window, _("There is no page “%s”."), g_variant_get_string(name, NULL));
  }
}

static void on_size(GSimpleAction *action, GVariant *parameter, gpointer window) {
  NqPage *page = nq_window_page(window);
  const int most = nq_page_max_size(NQ_WINDOW(window)->in_view);
  const int size = parameter ? g_variant_get_int32(parameter)
                             : nq_page_size(page) + (is_named(action, "larger") ? 1 : -1);
  if (size < 1 || size > most)
    nq_notify(window, _("This page takes sizes from 1 to %d"), most);
  else if (size != nq_page_size(page))
    class_in_view(window)->set_size(page, size);
}

static void on_move(GSimpleAction *action, GVariant *parameter, gpointer window) {
  const NqMove move = is_named(action, "first")      ? NQ_FIRST
                      : is_named(action, "previous") ? NQ_PREVIOUS
                      : is_named(action, "next")     ? NQ_NEXT
                                                     : NQ_LAST;
  nq_notice_expire(window);
  class_in_view(window)->move(nq_window_page(window), move);
}

static void on_go_to(GSimpleAction *action, GVariant *number, gpointer window) {
  nq_notice_expire(window);
  class_in_view(window)->go_to(nq_window_page(window), g_variant_get_uint64(number));
}

static void on_focus_number(GSimpleAction *action, GVariant *parameter, gpointer window) {
  class_in_view(window)->focus_number(nq_window_page(window));
}

static void on_focus_board(GSimpleAction *action, GVariant *parameter, gpointer window) {
  gtk_widget_grab_focus(GTK_WIDGET(nq_page_board(nq_window_page(window))));
}

static void on_run(GSimpleAction *action, GVariant *parameter, gpointer window) {
  nq_notice_expire(window);
  class_in_view(window)->toggle_running(nq_window_page(window));
}

static void on_toggle(GSimpleAction *action, GVariant *place, gpointer window) {
  NqSquare square;
  g_variant_get(place, "(ii)", &square.row, &square.column);
  nq_notice_expire(window);
  if (nq_square_on_board(square, nq_page_size(nq_window_page(window))))
    class_in_view(window)->toggle_square(nq_window_page(window), square,
                                         is_named(action, "toggle-mark"));
}

static void on_travel(GSimpleAction *action, GVariant *parameter, gpointer window) {
  NqPage *page = nq_window_page(window);
  nq_notice_expire(window);
  if ((is_named(action, "undo") ? nq_history_undo
                                : nq_history_redo)(class_in_view(window)->history(page)))
    class_in_view(window)->history_moved(page);
}

/* A held key stops where the puzzle or the size changes. A fresh press goes on. */
static void travel_in_round(GtkWidget *window, const char *action, GVariant *parameter) {
  NqWindow *self = NQ_WINDOW(window);
  if (!class_in_view(self)->history)
    return;
  const NqHistory *history = class_in_view(self)->history(nq_window_page(self));
  const gboolean back = g_str_equal(action, "page.undo-in-round");
  if (back ? history->cursor == 0 : history->cursor + 1 == history->games->len)
    return;
  const NqGame *next = nq_history_at(history, back ? history->cursor - 1 : history->cursor + 1);
  if (nq_game_is_same_round(next, nq_history_current(history)))
    g_action_group_activate_action(G_ACTION_GROUP(window), back ? "undo" : "redo", NULL);
}

/* The panel may have had the focus. */
static void on_side_panel_toggled(NqWindow *self) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (!focus || !gtk_widget_get_mapped(focus))
    focus_page(self);
}

static void on_focus_page(GtkWidget *window, const char *action, GVariant *parameter) {
  focus_page(NQ_WINDOW(window));
}

static void on_edit_in_play(GSimpleAction *action, GVariant *parameter, gpointer window) {
  const NqBoard *shown = &nq_board_view_scene(nq_page_board(nq_window_page(window)))->board;
  if (NQ_WINDOW(window)->in_view != NQ_PAGE_PLAY)
    nq_window_play(window, shown);
}

static void on_fullscreen(GSimpleAction *action, GVariant *parameter, gpointer window) {
  (gtk_window_is_fullscreen(window) ? gtk_window_unfullscreen : gtk_window_fullscreen)(window);
}

static void on_help(GSimpleAction *action, GVariant *parameter, gpointer window) {
  (is_named(action, "about") ? nq_about_show : nq_shortcuts_show)(window);
}

static void on_close(GSimpleAction *action, GVariant *parameter, gpointer window) {
  gtk_window_close(window);
}

static void add_actions(NqWindow *self) {
  static const GActionEntry actions[] = {
      {"page", on_page, "s", "'solutions'", on_page},
      {"size", on_size, "i", "8", on_size},
      {"larger", on_size},
      {"smaller", on_size},
      {"first", on_move},
      {"previous", on_move},
      {"next", on_move},
      {"last", on_move},
      {"go-to", on_go_to, "t"},
      {"focus-number", on_focus_number},
      {"focus-board", on_focus_board},
      {"run", on_run},
      {"toggle-queen", on_toggle, "(ii)"},
      {"toggle-mark", on_toggle, "(ii)"},
      {"undo", on_travel},
      {"redo", on_travel},
      {"edit-in-play", on_edit_in_play},
      {"fullscreen", on_fullscreen},
      {"shortcuts", on_help},
      {"about", on_help},
      {"close", on_close},
  };
  static const char *const settings[] = {"notation",      "theme",         "side-panel",
                                         "aid-conflicts", "aid-spotlight", "aid-attacked",
                                         "aid-starved",   "aid-outlook",   "aid-heat"};
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
    g_autoptr(GAction) action = g_settings_create_action(nq_settings(), settings[i]);
    g_action_map_add_action(G_ACTION_MAP(self), action);
  }
  for (NqPageId id = 0; id < NQ_PAGES; id++)
    add_page_actions(self, class_of(id));
  nq_add_file_actions(self);
}

static void nq_window_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(nq_window_parent_class)->map(widget);
  g_autofree char *news = g_steal_pointer(&NQ_WINDOW(widget)->news);
  if (news)
    nq_inform(widget, _("Your Saved Game"), news);
}

static void nq_window_unmap(GtkWidget *widget) {
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(GTK_WINDOW(widget), &width, &height);
  g_settings_set_int(nq_settings(), "window-width", width);
  g_settings_set_int(nq_settings(), "window-height", height);
  g_settings_set_boolean(nq_settings(), "window-maximized",
                         gtk_window_is_maximized(GTK_WINDOW(widget)));
  GTK_WIDGET_CLASS(nq_window_parent_class)->unmap(widget);
}

static void nq_window_dispose(GObject *object) {
  NqWindow *self = NQ_WINDOW(object);
  nq_autosave_finish(&self->autosave);
  g_clear_pointer(&self->news, g_free);
  g_clear_pointer(&self->saved, nq_saved_state_free);
  /* The actions point at pages and settings, and the session bus may hold on to them a while. */
  g_auto(GStrv) actions = self->errands ? g_action_group_list_actions(G_ACTION_GROUP(self)) : NULL;
  for (char **name = actions; name && *name; name++)
    g_action_map_remove_action(G_ACTION_MAP(self), *name);
  self->errands = NULL;
  G_OBJECT_CLASS(nq_window_parent_class)->dispose(object);
}

static void nq_window_class_init(NqWindowClass *class) {
  G_OBJECT_CLASS(class)->dispose = nq_window_dispose;
  GTK_WIDGET_CLASS(class)->map = nq_window_map;
  GTK_WIDGET_CLASS(class)->unmap = nq_window_unmap;
  /* These are for the window's own widgets and keys. Scripts do not see them. */
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "page.focus", NULL, on_focus_page);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "page.undo-in-round", NULL,
                                  travel_in_round);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "page.redo-in-round", NULL,
                                  travel_in_round);
}

static void nq_window_init(NqWindow *self) {
  GSettings *settings = nq_settings();
  self->autosave = (NqAutosave){GTK_WIDGET(self), capture_state};
  self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, "vhomogeneous",
                             FALSE, NULL);
  self->errands = nq_errands_new();
  add_actions(self);
  GtkWidget *header = nq_header_new(&self->size);
  g_signal_connect(self->size, "value-changed", G_CALLBACK(on_size_entered), self);
  g_signal_connect_data(gtk_editable_get_delegate(GTK_EDITABLE(self->size)), "activate",
                        G_CALLBACK(focus_page), self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object(settings, "changed::side-panel", G_CALLBACK(on_side_panel_toggled), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  nq_shortcuts_install(GTK_WINDOW(self), self->size);
  g_object_set(self, "title", _("N-Queens"), "default-width",
               g_settings_get_int(settings, "window-width"), "default-height",
               g_settings_get_int(settings, "window-height"), "maximized",
               g_settings_get_boolean(settings, "window-maximized"), "content",
               nq_column(0, header, self->stack, self->errands), NULL);
}

NqWindow *nq_window_new(GtkApplication *application) {
  NqWindow *self = g_object_new(NQ_TYPE_WINDOW, "application", application, NULL);
  self->saved = nq_autosave_load(&self->autosave, &self->news);
  show_page(self, self->saved->page);
  return self;
}
