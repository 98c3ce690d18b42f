#include "ui/solutions/solutions-page.h"

#include "models/solutions/browser.h"
#include "ui/board/board-input.h"
#include "ui/board/board-zoom.h"
#include "ui/solutions/family-button.h"
#include "ui/solutions/large-controls.h"
#include "ui/solutions/solution-list.h"
#include "ui/widgets/bindings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitting-label.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/number-entry.h"
#include "ui/widgets/pointer.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/task-bar.h"
#include "ui/widgets/widgets.h"

struct _NqSolutionsPage {
  NqPage parent;
  NqBrowser *browser;
  NqSolutionList *list;
  NqFamilyButton *family;
  NqTaskBar *count_bar, *heat_bar, *jump_bar;
  GtkWidget *all_tab, *distinct_tab, *nothing, *advice, *heat_button, *clear_button;
  GtkWidget *total, *count_button, *count_time;
  GtkWidget *caption, *moves, *entry, *of_total, *run_button;
  GtkWidget *tabs, *list_box, *no_list, *heat_toggle, *more_button;
  GtkWidget *symmetry_chip, *symmetry_label;
  GMenuModel *more_menu, *heat_section, *heat_menu;
  NqLargeControls *large_controls;
  NqHeatOptions heat_options;
};

G_DEFINE_FINAL_TYPE(NqSolutionsPage, nq_solutions_page, NQ_TYPE_PAGE)

static NqBrowser *browser_of(gpointer page) {
  return NQ_SOLUTIONS_PAGE(page)->browser;
}

static void show_family(NqSolutionsPage *self) {
  nq_family_button_show(self->family, nq_browser_solution(self->browser));
}

static void show_tab(gpointer page) {
  const NqSolutionsPage *self = page;
  GtkWidget *tab =
      nq_published_flag(self->browser, "distinct") ? self->distinct_tab : self->all_tab;
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(tab), TRUE);
}

static void show_emptiness(gpointer page) {
  const NqSolutionsPage *self = page;
  const gboolean empty = nq_published_flag(self->browser, "empty");
  /* An entry that goes insensitive with the focus in it never learns that it has lost it. */
  if (empty && gtk_widget_get_focus_child(self->moves))
    gtk_widget_grab_focus(GTK_WIDGET(nq_page_board(page)));
  gtk_widget_set_visible(self->nothing, empty);
  gtk_widget_set_sensitive(self->moves, !empty);
}

static gboolean is_large(gpointer page) {
  return nq_published_flag(browser_of(page), "large");
}

/* The options of the heat map end the menu while the map is on. */
static void show_heat_menu(NqSolutionsPage *self) {
  GMenu *section = G_MENU(self->heat_section);
  g_menu_remove_all(section);
  if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->heat_toggle)))
    g_menu_append_section(section, _("Heat Map"), self->heat_menu);
}

static void show_list_or_large_board(gpointer page) {
  NqSolutionsPage *self = page;
  GtkRoot *root = gtk_widget_get_root(page);
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  GtkWidget *const of_list[] = {self->tabs,        self->list_box,           self->heat_toggle,
                                self->more_button, GTK_WIDGET(self->family), self->moves};
  gboolean loses_focus =
      focus && !is_large(self) && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->large_controls));
  for (gsize i = 0; i < G_N_ELEMENTS(of_list); i++) {
    loses_focus |= focus && is_large(self) &&
                   (focus == of_list[i] || gtk_widget_is_ancestor(focus, of_list[i]));
    gtk_widget_set_visible(of_list[i], !is_large(self));
  }
  gtk_widget_set_visible(self->no_list, is_large(self));
  gtk_widget_set_visible(GTK_WIDGET(self->large_controls), is_large(self));
  if (loses_focus)
    gtk_widget_grab_focus(page);
}

/* The action belongs to the window, which a page does not have at first. */
static void show_symmetry(gpointer page) {
  const NqSolutionsPage *self = page;
  const char *name = nq_published_text(self->browser, "symmetry");
  GtkRoot *window = gtk_widget_get_root(page);
  GAction *action = window ? g_action_map_lookup_action(G_ACTION_MAP(window), "symmetry") : NULL;
  const char *narrowing = g_str_equal(name, nq_turn_name(NQ_HALF_TURN))
                              ? _("Same after a half turn")
                              : _("Same after a quarter turn");
  gtk_label_set_text(GTK_LABEL(self->symmetry_label), narrowing);
  nq_show_control(nq_named(self->symmetry_chip, narrowing),
                  !is_large(page) && !g_str_equal(name, nq_turn_name(NQ_IDENTITY)));
  if (action)
    g_simple_action_set_state(G_SIMPLE_ACTION(action), g_variant_new_string(name));
}

static void show_count_time(gpointer page) {
  const NqSolutionsPage *self = page;
  const char *text = nq_published_text(self->browser, "count-time");
  g_object_set(self->count_time, "label", text ? text : "", "visible", text != NULL, NULL);
}

static void on_tab_toggled(NqSolutionsPage *self) {
  if (self->browser)
    nq_browser_set_distinct(self->browser,
                            gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->distinct_tab)));
}

/* Count and Stop are one button, which so keeps its place and the focus. */
static void on_count_clicked(NqSolutionsPage *self) {
  NqBackgroundTask *task = nq_browser_count_task(self->browser);
  nq_ignore_second_click(self->count_button);
  nq_notice_expire(GTK_WIDGET(self));
  if (nq_background_task_is_running(task))
    nq_background_task_stop(task);
  else
    nq_browser_count(self->browser);
}

static void on_heat_clicked(NqSolutionsPage *self) {
  nq_browser_want_heat(self->browser, TRUE);
}

static void toggle_distinct(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_browser_set_distinct(browser_of(page), !nq_published_flag(browser_of(page), "distinct"));
}

static void clear_pins(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_browser_clear_pins(browser_of(page));
}

static void count(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_browser_count(browser_of(page));
}

static void set_heat(GSimpleAction *action, GVariant *state, gpointer page) {
  g_simple_action_set_state(action, state);
  nq_browser_want_heat(browser_of(page), g_variant_get_boolean(state));
}

static void set_heat_alone(GSimpleAction *action, GVariant *state, gpointer page) {
  NqSolutionsPage *self = page;
  g_simple_action_set_state(action, state);
  self->heat_options.alone = g_variant_get_boolean(state);
  nq_browser_set_heat_options(self->browser, self->heat_options);
}

static void set_heat_scaled(GSimpleAction *action, GVariant *state, gpointer page) {
  NqSolutionsPage *self = page;
  g_simple_action_set_state(action, state);
  self->heat_options.scaled = g_variant_get_boolean(state);
  nq_browser_set_heat_options(self->browser, self->heat_options);
}

static void copy_heat(GSimpleAction *action, GVariant *parameter, gpointer page) {
  g_autofree char *table = nq_browser_heat_table(browser_of(page));
  if (table)
    gdk_clipboard_set_text(gtk_widget_get_clipboard(page), table);
  nq_notify(page, "%s", table ? _("Heat map copied") : _("The heat map has not been worked out."));
}

static void set_symmetry(GSimpleAction *action, GVariant *name, gpointer page) {
  NqSymmetry turn = NQ_IDENTITY;
  if (nq_turn_from_name(g_variant_get_string(name, NULL), &turn))
    nq_browser_set_turn(browser_of(page), turn);
  else
    nq_notify(page, _("There is no symmetry “%s”."), g_variant_get_string(name, NULL));
}

static void go_to_image(GSimpleAction *action, GVariant *parameter, gpointer page) {
  const int symmetry = g_variant_get_int32(parameter);
  if (symmetry >= 0 && symmetry < NQ_SYMMETRIES)
    nq_browser_go_to_image(browser_of(page), symmetry);
}

static GtkWidget *entry_on_show(NqPage *page) {
  const NqSolutionsPage *self = NQ_SOLUTIONS_PAGE(page);
  return is_large(page) ? nq_large_controls_square_entry(self->large_controls) : self->entry;
}

/* A digit starts a number, and the arrows browse, from anywhere that has no use of its own for
 * them. */
static gboolean on_key(NqPage *page, guint key, guint keycode, GdkModifierType state) {
  GtkWidget *entry = entry_on_show(page);
  const int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || gtk_widget_get_focus_child(entry))
    return GDK_EVENT_PROPAGATE;
  if (is_large(page))
    return nq_zoom_action_for_key(key) &&
           gtk_widget_activate_action(GTK_WIDGET(page), nq_zoom_action_for_key(key), NULL);
  if (digit >= 0 && gtk_widget_grab_focus(entry)) {
    gtk_editable_set_text(GTK_EDITABLE(entry), nq_count_label((guint64)digit).text);
    gtk_editable_set_position(GTK_EDITABLE(entry), -1);
    return GDK_EVENT_STOP;
  }
  if (gtk_widget_get_focus_child(GTK_WIDGET(nq_page_board(page))))
    return GDK_EVENT_PROPAGATE;
  return nq_browse_by_key(GTK_WIDGET(page), key);
}

static gboolean nq_solutions_page_grab_focus(GtkWidget *widget) {
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE(widget);
  if (is_large(self))
    return gtk_widget_grab_focus(GTK_WIDGET(self->large_controls));
  return gtk_widget_grab_focus(g_settings_get_boolean(nq_settings(), "side-panel")
                                   ? GTK_WIDGET(self->list)
                                   : self->run_button);
}

static void focus_number(NqPage *page) {
  gtk_widget_grab_focus(entry_on_show(page));
}

static void nq_solutions_page_root(GtkWidget *page) {
  GTK_WIDGET_CLASS(nq_solutions_page_parent_class)->root(page);
  show_symmetry(page);
}

static void nq_solutions_page_class_init(NqSolutionsPageClass *class) {
  NQ_PAGE_CLASS(class)->focus_number = focus_number;
  g_type_ensure(NQ_TYPE_FAMILY_BUTTON);
  g_type_ensure(NQ_TYPE_FITTING_LABEL);
  g_type_ensure(NQ_TYPE_LARGE_CONTROLS);
  g_type_ensure(NQ_TYPE_NUMBER_ENTRY);
  g_type_ensure(NQ_TYPE_SOLUTION_LIST);
  g_type_ensure(NQ_TYPE_TASK_BAR);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              NQ_TEMPLATE("solutions/solutions-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, list);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, family);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, count_bar);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, heat_bar);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, jump_bar);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, all_tab);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, distinct_tab);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, nothing);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, advice);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, heat_button);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, clear_button);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, total);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, count_button);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, count_time);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, caption);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, moves);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, entry);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, of_total);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, run_button);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, tabs);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, list_box);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, no_list);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, heat_toggle);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, more_button);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, symmetry_chip);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, symmetry_label);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, more_menu);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, heat_section);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, heat_menu);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, large_controls);
  gtk_widget_class_bind_template_callback(widget_class, on_tab_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_heat_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_count_clicked);
  widget_class->root = nq_solutions_page_root;
  widget_class->grab_focus = nq_solutions_page_grab_focus;
}

static void nq_solutions_page_init(NqSolutionsPage *self) {
  nq_init_template(self);
  nq_menu_button_set_up(self->more_button, _("More"), self->more_menu);
  nq_task_bar_hide_stop(self->count_bar);
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  nq_board_view_set_gliding(nq_page_board(NQ_PAGE(self)), TRUE);
  nq_board_input_attach(nq_page_board(NQ_PAGE(self)), (NqBoardHandlers){0});
}

static void bind_side(NqSolutionsPage *self, NqBrowser *browser) {
  nq_bind_button_label(browser, "all-label", self->all_tab);
  nq_bind_button_label(browser, "distinct-label", self->distinct_tab);
  nq_bind_callback(browser, "distinct", show_tab, self);
  nq_bind(browser, "large-title", self->no_list, "title");
  nq_bind(browser, "large-description", self->no_list, "description");
  nq_bind_callback(browser, "symmetry", show_symmetry, self);
  nq_bind_callback(browser, "large", show_symmetry, self);
  nq_solution_list_follow(self->list, browser);
  nq_bind(browser, "advice", self->advice, "label");
  nq_bind_shown(browser, "can-find-heat", self->heat_button);
  nq_bind_shown(browser, "has-pins", self->clear_button);
  nq_bind_status(browser, "total", self->total);
  nq_bind_button_label(browser, "count-label", self->count_button);
  nq_bind_shown(browser, "can-count", self->count_button);
  nq_bind_callback(browser, "count-time", show_count_time, self);
  nq_task_bar_follow(self->count_bar, nq_browser_count_task(browser));
  nq_task_bar_follow(self->heat_bar, nq_browser_heat_task(browser));
}

static void bind_controls(NqSolutionsPage *self, NqBrowser *browser) {
  nq_bind_status(browser, "caption", self->caption);
  nq_bind(browser, "number", self->entry, "number");
  nq_bind(browser, "of-total", self->of_total, "label");
  nq_bind_run_button(browser, self->run_button);
  nq_bind_callback(browser, "empty", show_emptiness, self);
  nq_task_bar_follow(self->jump_bar, nq_browser_jump_task(browser));
  g_signal_connect_object(browser, "selection-changed", G_CALLBACK(show_family), self,
                          G_CONNECT_SWAPPED);
  show_family(self);
  nq_large_controls_follow(self->large_controls, browser, nq_page_board(NQ_PAGE(self)));
  nq_bind_callback(browser, "large", show_list_or_large_board, self);
  g_signal_connect_object(self->heat_toggle, "toggled", G_CALLBACK(show_heat_menu), self,
                          G_CONNECT_SWAPPED);
}

static NqPage *build(NqPageModel *model) {
  NqSolutionsPage *self = g_object_new(NQ_TYPE_SOLUTIONS_PAGE, NULL);
  self->browser = NQ_BROWSER(model);
  nq_page_set_model(NQ_PAGE(self), model);
  bind_side(self, self->browser);
  bind_controls(self, self->browser);
  return NQ_PAGE(self);
}

static const GActionEntry ACTIONS[] = {
    {.name = "distinct", .activate = toggle_distinct},
    {.name = "clear-pins", .activate = clear_pins},
    {.name = "count", .activate = count},
    {.name = "heat-map", .state = "false", .change_state = set_heat},
    {.name = "heat-alone", .state = "false", .change_state = set_heat_alone},
    {.name = "heat-scaled", .state = "false", .change_state = set_heat_scaled},
    {.name = "copy-heat", .activate = copy_heat},
    {.name = "symmetry", .parameter_type = "s", .state = "'none'", .change_state = set_symmetry},
    {.name = "go-to-image", .activate = go_to_image, .parameter_type = "i"},
};

const NqPageKind nq_solutions_page_kind = {.title = N_("Solutions"),
                                           .build = build,
                                           .actions = ACTIONS,
                                           .action_count = G_N_ELEMENTS(ACTIONS)};
