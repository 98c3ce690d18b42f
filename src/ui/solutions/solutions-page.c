#include "ui/solutions/solutions-page.h"

#include "models/solutions/browser.h"
#include "ui/board/board-input.h"
#include "ui/board/board-zoom.h"
#include "ui/solutions/family-button.h"
#include "ui/solutions/large-controls.h"
#include "ui/solutions/solution-list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitting-label.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/number-entry.h"
#include "ui/widgets/pointer.h"
#include "ui/widgets/run-button.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/task-bar.h"
#include "ui/widgets/widgets.h"

struct _NqSolutionsPage {
  NqPage parent;
  NqBrowser *browser;
  NqSolutionList *list;
  NqFamilyButton *family;
  NqTaskBar *count_bar, *heat_bar, *jump_bar;
  GtkWidget *all_tab, *distinct_tab;
  GtkWidget *count_button;
  GtkWidget *moves, *entry, *run_button;
  GtkWidget *heat_toggle, *more_button;
  GtkWidget *symmetry_chip, *symmetry_label;
  GMenuModel *more_menu, *heat_section, *heat_menu;
  AdwBin *large_bin;
  NqHeatOptions heat_options;
};

G_DEFINE_FINAL_TYPE(NqSolutionsPage, nq_solutions_page, NQ_TYPE_PAGE)

static NqBrowser *browser_of(gpointer page) {
  return NQ_SOLUTIONS_PAGE(page)->browser;
}

static void show_family(NqSolutionsPage *self) {
  nq_family_button_show(self->family, nq_browser_solution(self->browser));
}

static void show_tab(NqSolutionsPage *self) {
  GtkWidget *tab = nq_browser_query(self->browser)->distinct ? self->distinct_tab : self->all_tab;
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(tab), TRUE);
}

static void disable_moves_if_empty(NqSolutionsPage *self) {
  const gboolean empty = nq_browser_is_empty(self->browser);
  /* An entry that goes insensitive with the focus in it never learns that it has lost it. */
  if (empty && gtk_widget_get_focus_child(self->moves))
    gtk_widget_grab_focus(GTK_WIDGET(nq_page_board(NQ_PAGE(self))));
  gtk_widget_set_sensitive(self->moves, !empty);
}

static gboolean is_large(gpointer page) {
  return nq_browser_is_large(browser_of(page));
}

/* They are built when first wanted, which keeps the start quick. */
static NqLargeControls *large_controls(gpointer page) {
  const NqSolutionsPage *self = page;
  if (!adw_bin_get_child(self->large_bin))
    adw_bin_set_child(self->large_bin,
                      g_object_new(NQ_TYPE_LARGE_CONTROLS, "model", self->browser, NULL));
  return NQ_LARGE_CONTROLS(adw_bin_get_child(self->large_bin));
}

static void prepare_for_size(NqSolutionsPage *self) {
  if (is_large(self))
    large_controls(self);
}

/* The options of the heat map end the menu while the map is on. */
static void show_heat_menu(NqSolutionsPage *self) {
  GMenu *section = G_MENU(self->heat_section);
  g_menu_remove_all(section);
  if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->heat_toggle)))
    g_menu_append_section(section, _("Heat Map"), self->heat_menu);
}

/* The action belongs to the window, which a page does not have at first. */
static void show_symmetry(NqSolutionsPage *self) {
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
  nq_named(self->symmetry_chip, gtk_label_get_text(GTK_LABEL(self->symmetry_label)));
  if (window)
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), "symmetry")),
        g_variant_new_string(nq_turn_name(nq_browser_query(self->browser)->turn)));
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
  nq_browser_set_distinct(browser_of(page), !nq_browser_query(browser_of(page))->distinct);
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
  nq_show_notice(page, "%s",
                 table ? _("Heat map copied") : _("The heat map has not been worked out."));
}

static void set_symmetry(GSimpleAction *action, GVariant *name, gpointer page) {
  NqSymmetry turn = NQ_IDENTITY;
  if (nq_turn_from_name(g_variant_get_string(name, NULL), &turn))
    nq_browser_set_turn(browser_of(page), turn);
  else
    nq_show_notice(page, _("There is no symmetry “%s”."), g_variant_get_string(name, NULL));
}

static void go_to_image(GSimpleAction *action, GVariant *parameter, gpointer page) {
  const int symmetry = g_variant_get_int32(parameter);
  if (symmetry >= 0 && symmetry < NQ_SYMMETRIES)
    nq_browser_go_to_image(browser_of(page), symmetry);
}

static GtkWidget *number_entry(NqPage *page) {
  const NqSolutionsPage *self = NQ_SOLUTIONS_PAGE(page);
  return is_large(page) ? nq_large_controls_square_entry(large_controls(page)) : self->entry;
}

/* A digit starts a number, and the arrows browse, from anywhere that has no use of its own for
 * them. */
static gboolean on_key(NqPage *page, guint key, guint keycode, GdkModifierType state) {
  GtkWidget *entry = number_entry(page);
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

static GtkWidget *main_control(NqPage *page) {
  const NqSolutionsPage *self = NQ_SOLUTIONS_PAGE(page);
  if (is_large(page))
    return nq_large_controls_main_button(large_controls(page));
  return g_settings_get_boolean(nq_settings(), "side-panel") ? GTK_WIDGET(self->list)
                                                             : self->run_button;
}

static void nq_solutions_page_root(GtkWidget *page) {
  GTK_WIDGET_CLASS(nq_solutions_page_parent_class)->root(page);
  show_symmetry(NQ_SOLUTIONS_PAGE(page));
}

static void connect_model(NqModelBin *bin, gpointer model) {
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE(bin);
  self->browser = model;
  NQ_MODEL_BIN_CLASS(nq_solutions_page_parent_class)->connect_model(bin, model);
  nq_model_bin_set_model(self->count_bar, nq_browser_count_task(model));
  nq_model_bin_set_model(self->heat_bar, nq_browser_heat_task(model));
  nq_model_bin_set_model(self->jump_bar, nq_browser_jump_task(model));
  g_signal_connect_object(model, "notify::distinct", G_CALLBACK(show_tab), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "notify::symmetry-label", G_CALLBACK(show_symmetry), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object(model, "selection-changed", G_CALLBACK(show_family), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "notify::large", G_CALLBACK(prepare_for_size), self,
                          G_CONNECT_SWAPPED);
  prepare_for_size(self);
  show_tab(self);
  show_family(self);
}

static void nq_solutions_page_class_init(NqSolutionsPageClass *class) {
  NQ_PAGE_CLASS(class)->main_control = main_control;
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  NQ_PAGE_CLASS(class)->number_entry = number_entry;
  g_type_ensure(NQ_TYPE_RUN_BUTTON);
  g_type_ensure(NQ_TYPE_FAMILY_BUTTON);
  g_type_ensure(NQ_TYPE_FITTING_LABEL);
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
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, count_button);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, moves);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, entry);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, run_button);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, heat_toggle);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, more_button);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, symmetry_chip);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, symmetry_label);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, more_menu);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, heat_section);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, heat_menu);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionsPage, large_bin);
  gtk_widget_class_bind_template_callback(widget_class, on_tab_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_heat_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_count_clicked);
  gtk_widget_class_bind_template_callback(widget_class, show_heat_menu);
  gtk_widget_class_bind_template_callback(widget_class, disable_moves_if_empty);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
  widget_class->root = nq_solutions_page_root;
}

static void nq_solutions_page_init(NqSolutionsPage *self) {
  nq_init_template(self);
  nq_menu_button_set_menu(self->more_button, self->more_menu);
  nq_task_bar_hide_stop(self->count_bar);
  nq_board_view_set_gliding(nq_page_board(NQ_PAGE(self)), TRUE);
  nq_board_input_attach(nq_page_board(NQ_PAGE(self)), (NqBoardHandlers){0});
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
                                           .get_type = nq_solutions_page_get_type,
                                           .actions = ACTIONS,
                                           .action_count = G_N_ELEMENTS(ACTIONS)};
