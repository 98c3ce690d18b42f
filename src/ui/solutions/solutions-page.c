#include "solutions-page.h"

#include "board/board-input.h"
#include "browser.h"
#include "family-strip.h"
#include "solution-list.h"
#include "widgets/bindings.h"
#include "widgets/fitting-label.h"
#include "widgets/number-entry.h"
#include "widgets/settings.h"
#include "widgets/task-bar.h"
#include "widgets/widgets.h"

struct _NqSolutionsPage {
  NqPage parent;
  NqBrowser *browser;
  NqSolutionList *list;
  NqFamilyStrip *family;
  NqTaskBar *count_bar, *heat_bar, *jump_bar;
  GtkWidget *all_tab, *distinct_tab, *nothing, *advice, *heat_button, *clear_button;
  GtkWidget *total, *count_button, *count_time;
  GtkWidget *caption, *moves, *entry, *of_total, *run_button;
};

G_DEFINE_FINAL_TYPE(NqSolutionsPage, nq_solutions_page, NQ_TYPE_PAGE)

static NqBrowser *browser_of(gpointer page) {
  return NQ_SOLUTIONS_PAGE(page)->browser;
}

static void show_family(NqSolutionsPage *self) {
  nq_family_strip_show(self->family, nq_browser_solution(self->browser));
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

static void go_to_image(GSimpleAction *action, GVariant *parameter, gpointer page) {
  const int symmetry = g_variant_get_int32(parameter);
  if (symmetry >= 0 && symmetry < NQ_SYMMETRIES)
    nq_browser_go_to_image(browser_of(page), symmetry);
}

/* A digit starts a number, and the arrows browse, from anywhere that has no use of its own for
 * them. */
static gboolean on_key(NqPage *page, guint key, guint keycode, GdkModifierType state) {
  GtkWidget *entry = NQ_SOLUTIONS_PAGE(page)->entry;
  const int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || gtk_widget_get_focus_child(entry))
    return GDK_EVENT_PROPAGATE;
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
  return gtk_widget_grab_focus(g_settings_get_boolean(nq_settings(), "side-panel")
                                   ? GTK_WIDGET(self->list)
                                   : self->run_button);
}

static void focus_number(NqPage *page) {
  gtk_widget_grab_focus(NQ_SOLUTIONS_PAGE(page)->entry);
}

static void nq_solutions_page_class_init(NqSolutionsPageClass *class) {
  NQ_PAGE_CLASS(class)->focus_number = focus_number;
  g_type_ensure(NQ_TYPE_FAMILY_STRIP);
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
  gtk_widget_class_bind_template_callback(widget_class, on_tab_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_heat_clicked);
  widget_class->grab_focus = nq_solutions_page_grab_focus;
}

static void nq_solutions_page_init(NqSolutionsPage *self) {
  nq_init_template(self);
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
  nq_solution_list_follow(self->list, browser);
  nq_bind(browser, "advice", self->advice, "label");
  nq_bind(browser, "can-find-heat", self->heat_button, "visible");
  nq_bind(browser, "has-pins", self->clear_button, "visible");
  nq_bind_status(browser, "total", self->total);
  nq_bind_button_label(browser, "count-label", self->count_button);
  nq_bind(browser, "can-count", self->count_button, "visible");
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
    {.name = "go-to-image", .activate = go_to_image, .parameter_type = "i"},
};

const NqPageKind nq_solutions_page_kind = {.title = N_("Solutions"),
                                           .build = build,
                                           .actions = ACTIONS,
                                           .action_count = G_N_ELEMENTS(ACTIONS)};
