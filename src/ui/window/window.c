#include "ui/window/window.h"

#include "models/play/game-model.h"
#include "ui/check/check-actions.h"
#include "ui/check/check-page.h"
#include "ui/files/file-actions.h"
#include "ui/learn/learn-page.h"
#include "ui/play/play-page.h"
#include "ui/solutions/solutions-page.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/fitting-label.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrapping-bin.h"
#include "ui/window/closing.h"
#include "ui/window/common-actions.h"
#include "ui/window/full-screen.h"
#include "ui/window/lecture-bar.h"
#include "ui/window/main-menu.h"
#include "ui/window/page-switch.h"
#include "ui/window/shortcuts.h"
#include "ui/window/style-choice.h"
#include "ui/window/task-list.h"

static const NqPageKind *const PAGE_KINDS[NQ_PAGES] = {
    [NQ_PAGE_SOLUTIONS] = &nq_solutions_page_kind,
    [NQ_PAGE_PLAY] = &nq_play_page_kind,
    [NQ_PAGE_LEARN] = &nq_learn_page_kind,
    [NQ_PAGE_CHECK] = &nq_check_page_kind,
};

/* Each of these actions is enabled while that property of the model in view is set. */
static const struct {
  const char *action, *flag;
} ACTION_FLAGS[] = {
    {.action = "first", .flag = "has-previous"},
    {.action = "previous", .flag = "has-previous"},
    {.action = "next", .flag = "has-next"},
    {.action = "last", .flag = "has-next"},
    {.action = "undo", .flag = "can-undo"},
    {.action = "redo", .flag = "can-redo"},
    {.action = "clear-drawing", .flag = "has-drawing"},
};

static const char *const ACTIONS_ON_THE_BOARD[] = {
    "export", "export-to", "copy-image",   "print",       "copy", "copy-as",
    "save",   "save-to",   "edit-in-play", "focus-board", "draw"};

struct _NqWindow {
  AdwApplicationWindow parent;
  NqHost host;
  NqPage *pages[NQ_PAGES];
  char *warning;                 /* about the saved state, until it has been told */
  GBindingGroup *model_bindings; /* these two follow the model in view */
  GSignalGroup *model_signals;
  GtkBox *task_list;
  GtkWidget *header, *lecture_bar, *stack, *size, *page_switch, *menu_button;
};

G_DEFINE_FINAL_TYPE(NqWindow, nq_window, ADW_TYPE_APPLICATION_WINDOW)

static NqPageId page_in_view(NqWindow *self) {
  return nq_workspace_page(self->host.workspace);
}

static NqPageModel *model_in_view(NqWindow *self) {
  return nq_workspace_current(self->host.workspace);
}

NqPage *nq_window_page(NqWindow *window) {
  return window->pages[page_in_view(window)];
}

NqHost *nq_window_host(NqWindow *window) {
  return &window->host;
}

static GSimpleAction *action_named(NqWindow *self, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static void on_size_entered(GtkSpinButton *spin, NqWindow *self) {
  g_action_group_activate_action(G_ACTION_GROUP(self), "size",
                                 g_variant_new_int32(gtk_spin_button_get_value_as_int(spin)));
}

static void focus_page(GtkWidget *window, const char *action, GVariant *parameter) {
  nq_page_focus(nq_window_page(NQ_WINDOW(window)));
}

static void enable_action(NqWindow *self, const char *name, gboolean enabled) {
  g_simple_action_set_enabled(action_named(self, name), enabled);
}

static void show_size(NqWindow *self) {
  const int size = nq_page_model_size(model_in_view(self));
  g_signal_handlers_block_by_func(self->size, on_size_entered, self);
  gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->size), 1,
                            nq_page_model_largest_size(model_in_view(self)));
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->size), size);
  g_signal_handlers_unblock_by_func(self->size, on_size_entered, self);
  g_simple_action_set_state(action_named(self, "size"), g_variant_new_int32(size));
}

static void enable_side_panel_action(NqWindow *self) {
  NqPageModel *model = model_in_view(self);
  enable_action(self, "side-panel",
                !NQ_IS_GAME_MODEL(model) || !nq_game_model_is_paused(NQ_GAME_MODEL(model)));
}

static void bind_action(NqWindow *self, const char *action, const char *flag) {
  g_binding_group_bind(self->model_bindings, flag, action_named(self, action), "enabled",
                       G_BINDING_SYNC_CREATE);
}

static void follow_model_in_view(NqWindow *self) {
  self->model_bindings = g_binding_group_new();
  for (gsize i = 0; i < G_N_ELEMENTS(ACTION_FLAGS); i++)
    bind_action(self, ACTION_FLAGS[i].action, ACTION_FLAGS[i].flag);
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS_ON_THE_BOARD); i++)
    bind_action(self, ACTIONS_ON_THE_BOARD[i], "shows-board");
  self->model_signals = g_signal_group_new(NQ_TYPE_PAGE_MODEL);
  g_signal_group_connect_swapped(self->model_signals, "notify::size", G_CALLBACK(show_size), self);
  g_signal_group_connect_swapped(self->model_signals, "notify::largest-size", G_CALLBACK(show_size),
                                 self);
  g_signal_group_connect_swapped(self->model_signals, "notify::shows-board",
                                 G_CALLBACK(enable_side_panel_action), self);
}

static void enable_actions_of_page(NqWindow *self) {
  NqPageModel *model = model_in_view(self);
  for (NqPageId id = 0; id < NQ_PAGES; id++)
    for (gsize i = 0; i < PAGE_KINDS[id]->action_count; i++)
      enable_action(self, PAGE_KINDS[id]->actions[i].name, id == page_in_view(self));
  enable_side_panel_action(self);
  enable_action(self, "go-to", nq_page_model_has_sequence(model));
  enable_action(self, "focus-number", nq_page_model_has_sequence(model));
  enable_action(self, "run", nq_page_model_has_sequence(model));
  enable_action(self, "toggle-queen", nq_page_model_is_editable(model));
  enable_action(self, "toggle-mark", nq_page_model_is_editable(model));
  enable_action(self, "save-list", page_in_view(self) == NQ_PAGE_SOLUTIONS);
  enable_action(self, "save-list-to", page_in_view(self) == NQ_PAGE_SOLUTIONS);
}

/* A page is built when it is first wanted, which keeps the start quick. */
static NqPage *built_page(NqWindow *self, NqPageId id) {
  if (!self->pages[id]) {
    NqPageModel *model = nq_workspace_model(self->host.workspace, id);
    self->pages[id] = g_object_new(PAGE_KINDS[id]->get_type(), NULL);
    nq_model_bin_set_model(self->pages[id], model);
    gtk_stack_add_titled(GTK_STACK(self->stack), GTK_WIDGET(self->pages[id]), nq_page_name(id),
                         _(PAGE_KINDS[id]->title));
  }
  return self->pages[id];
}

static void show_page(NqWindow *self) {
  const NqPageId id = page_in_view(self);
  NqPage *page = built_page(self, id);
  nq_page_take_notices(page);
  gtk_stack_set_visible_child(GTK_STACK(self->stack), GTK_WIDGET(page));
  g_binding_group_set_source(self->model_bindings, model_in_view(self));
  g_signal_group_set_target(self->model_signals, model_in_view(self));
  enable_actions_of_page(self);
  show_size(self);
  g_simple_action_set_state(action_named(self, "page"), g_variant_new_string(nq_page_name(id)));
  nq_page_focus(page);
}

static const GActionEntry *find_page_action(NqWindow *self, GSimpleAction *action, NqPage **page) {
  for (NqPageId id = 0; id < NQ_PAGES; id++) {
    for (gsize i = 0; i < PAGE_KINDS[id]->action_count; i++) {
      if (g_str_equal(PAGE_KINDS[id]->actions[i].name, g_action_get_name(G_ACTION(action)))) {
        *page = built_page(self, id);
        return &PAGE_KINDS[id]->actions[i];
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

/* The actions of a page exist before it does, so that scripts see one fixed set. */
static void add_page_actions(NqWindow *self, const NqPageKind *kind) {
  for (gsize i = 0; i < kind->action_count; i++) {
    GActionEntry entry = kind->actions[i];
    entry.activate = entry.activate ? on_page_action : NULL;
    entry.change_state = entry.change_state ? on_page_action_state : NULL;
    g_action_map_add_action_entries(G_ACTION_MAP(self), &entry, 1, self);
  }
}

static void focus_number(GSimpleAction *action, GVariant *parameter, gpointer window) {
  NqPage *page = nq_window_page(window);
  gtk_widget_grab_focus(NQ_PAGE_GET_CLASS(page)->number_entry(page));
}

static void focus_board(GSimpleAction *action, GVariant *parameter, gpointer window) {
  NqPage *page = nq_window_page(window);
  GtkWidget *board = GTK_WIDGET(nq_page_board(page));
  /* A covered board must not take keys. */
  if (gtk_widget_get_mapped(board))
    gtk_widget_grab_focus(board);
  else
    nq_page_focus(page);
}

static void zoom(NqWindow *self, double factor) {
  NqPage *page = nq_window_page(self);
  nq_notice_expire(GTK_WIDGET(self));
  NQ_PAGE_GET_CLASS(page)->zoom(page, factor);
}

static void zoom_in(GSimpleAction *action, GVariant *parameter, gpointer window) {
  zoom(window, NQ_ZOOM_STEP);
}

static void zoom_out(GSimpleAction *action, GVariant *parameter, gpointer window) {
  zoom(window, 1 / NQ_ZOOM_STEP);
}

static void zoom_to_fit(GSimpleAction *action, GVariant *parameter, gpointer window) {
  zoom(window, NQ_ZOOM_TO_FIT);
}

static void toggle_fullscreen(GSimpleAction *action, GVariant *parameter, gpointer window) {
  if (gtk_window_is_fullscreen(window))
    gtk_window_unfullscreen(window);
  else
    gtk_window_fullscreen(window);
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer window) {
  nq_shortcuts_show(window);
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer window) {
  g_type_ensure(NQ_TYPE_DIALOG);
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(NQ_TEMPLATE("window/about-dialog.ui"));
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "version")), NQ_VERSION);
  nq_dialog_present(gtk_builder_get_object(builder, "dialog"), window);
}

static void close_window(GSimpleAction *action, GVariant *parameter, gpointer window) {
  nq_close_unattended(window);
}

static void add_actions(NqWindow *self) {
  static const GActionEntry actions[] = {
      {.name = "focus-number", .activate = focus_number},
      {.name = "focus-board", .activate = focus_board},
      {.name = "zoom-in", .activate = zoom_in},
      {.name = "zoom-out", .activate = zoom_out},
      {.name = "zoom-to-fit", .activate = zoom_to_fit},
      {.name = "fullscreen", .activate = toggle_fullscreen},
      {.name = "shortcuts", .activate = show_shortcuts},
      {.name = "about", .activate = show_about},
      {.name = "close", .activate = close_window},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  for (NqPageId id = 0; id < NQ_PAGES; id++)
    add_page_actions(self, PAGE_KINDS[id]);
  nq_add_common_actions(&self->host);
  nq_add_file_actions(&self->host);
  nq_add_check_actions(&self->host);
  nq_add_lecture_actions(&self->host);
}

/* A held key stops where the puzzle or the size changes. A fresh press goes on. */
static void undo_in_round(GtkWidget *window, const char *action, GVariant *parameter) {
  if (nq_page_model_can_undo_in_round(model_in_view(NQ_WINDOW(window))))
    g_action_group_activate_action(G_ACTION_GROUP(window), "undo", NULL);
}

static void redo_in_round(GtkWidget *window, const char *action, GVariant *parameter) {
  if (nq_page_model_can_redo_in_round(model_in_view(NQ_WINDOW(window))))
    g_action_group_activate_action(G_ACTION_GROUP(window), "redo", NULL);
}

static void on_failure(GtkWidget *window, const char *text) {
  nq_show_failure_notice(window, "%s", text);
}

/* Not before the first frame: there GTK 4.8 drops the request on X11, and on Wayland can answer it
 * with a protocol error. */
static void maximize_once(GdkFrameClock *clock, GtkWindow *window) {
  g_signal_handlers_disconnect_by_func(clock, maximize_once, window);
  gtk_window_maximize(window);
}

static void nq_window_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(nq_window_parent_class)->map(widget);
  if (g_settings_get_boolean(nq_settings(), "window-maximized"))
    g_signal_connect_object(gtk_widget_get_frame_clock(widget), "after-paint",
                            G_CALLBACK(maximize_once), widget, 0);
  g_autofree char *warning = g_steal_pointer(&NQ_WINDOW(widget)->warning);
  if (warning)
    nq_inform(widget, _("Your Saved Game"), warning);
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

/* The actions point at pages and settings, and the session bus may hold on to them a while. */
static void remove_actions(NqWindow *self) {
  g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(self));
  for (char **name = names; *name; name++)
    g_action_map_remove_action(G_ACTION_MAP(self), *name);
}

/* A gesture of GTK's own may still hold the widget that was clicked last. If that outlived its
 * page, GTK 4.8 would warn as it undid the widget's bindings. */
static void reset_controllers(GtkWidget *window) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(window);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    gtk_event_controller_reset(GTK_EVENT_CONTROLLER(controller));
  }
}

static void nq_window_dispose(GObject *object) {
  NqWindow *self = NQ_WINDOW(object);
  if (nq_workspace_is_open(self->host.workspace)) {
    reset_controllers(GTK_WIDGET(self));
    g_clear_object(&self->model_bindings);
    g_clear_object(&self->model_signals);
    nq_workspace_close(self->host.workspace);
    remove_actions(self);
  }
  G_OBJECT_CLASS(nq_window_parent_class)->dispose(object);
}

static void nq_window_finalize(GObject *object) {
  NqWindow *self = NQ_WINDOW(object);
  g_object_unref(self->host.workspace);
  g_free(self->warning);
  G_OBJECT_CLASS(nq_window_parent_class)->finalize(object);
}

static void nq_window_class_init(NqWindowClass *class) {
  G_OBJECT_CLASS(class)->dispose = nq_window_dispose;
  G_OBJECT_CLASS(class)->finalize = nq_window_finalize;
  g_type_ensure(NQ_TYPE_FITTING_LABEL);
  g_type_ensure(NQ_TYPE_LECTURE_BAR);
  g_type_ensure(NQ_TYPE_WRAPPING_BIN);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("window/window.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqWindow, task_list);
  gtk_widget_class_bind_template_child(widget_class, NqWindow, header);
  gtk_widget_class_bind_template_child(widget_class, NqWindow, lecture_bar);
  gtk_widget_class_bind_template_child(widget_class, NqWindow, stack);
  gtk_widget_class_bind_template_child(widget_class, NqWindow, size);
  gtk_widget_class_bind_template_child(widget_class, NqWindow, page_switch);
  gtk_widget_class_bind_template_child(widget_class, NqWindow, menu_button);
  widget_class->map = nq_window_map;
  widget_class->unmap = nq_window_unmap;
  /* These are for the window's own widgets and keys. Scripts do not see them. */
  gtk_widget_class_install_action(widget_class, "page.focus", NULL, focus_page);
  gtk_widget_class_install_action(widget_class, "page.undo-in-round", NULL, undo_in_round);
  gtk_widget_class_install_action(widget_class, "page.redo-in-round", NULL, redo_in_round);
}

static void set_up_header(NqWindow *self) {
  nq_main_menu_set_up(self->menu_button);
  nq_hide_header_in_full_screen(GTK_WINDOW(self), self->header, GTK_MENU_BUTTON(self->menu_button));
  nq_page_switch_lay_out(self->page_switch);
  nq_spin_set_up(self->size, _("Board size"), 1, NQ_MAX_SIZE);
  nq_spin_leave_focus_to_page(self->size);
  g_signal_connect(self->size, "value-changed", G_CALLBACK(on_size_entered), self);
}

static void nq_window_init(NqWindow *self) {
  GSettings *settings = nq_settings();
  NqWorkspace *workspace = nq_workspace_open(&self->warning);
  self->host = (NqHost){.window = GTK_WIDGET(self), .workspace = workspace};
  nq_style_follow_setting(GTK_WINDOW(self));
  nq_closing_attach(&self->host);
  nq_keep_focus_in_sight(GTK_WINDOW(self));
  add_actions(self);
  follow_model_in_view(self);
  nq_init_template(self);
  nq_shortcuts_install(GTK_WINDOW(self), self->size);
  set_up_header(self);
  nq_model_bin_set_model(self->lecture_bar, nq_workspace_lecture(workspace));
  nq_task_list_follow(self->task_list, nq_workspace_tasks(workspace));
  g_signal_connect_object(workspace, "page-shown", G_CALLBACK(show_page), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(workspace, "failure", G_CALLBACK(on_failure), self, G_CONNECT_SWAPPED);
  gtk_window_set_default_size(GTK_WINDOW(self), g_settings_get_int(settings, "window-width"),
                              g_settings_get_int(settings, "window-height"));
}

NqWindow *nq_window_new(GtkApplication *application) {
  NqWindow *self = g_object_new(NQ_TYPE_WINDOW, "application", application, NULL);
  show_page(self);
  return self;
}
