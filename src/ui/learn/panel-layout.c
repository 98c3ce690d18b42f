#include "ui/learn/panel-layout.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

/* In pixels, and as shares of the page. */
enum { NARROWEST_PAGE_FOR_TWO_COLUMNS = 900, NARROWEST = 320 };
static const double SHARE_FOR_TWO_COLUMNS = 0.64;
static const double SHARE_FOR_ONE_COLUMN = 0.585;
static const double SHARE_WITH_A_SHORT_STACK = 0.5;
static const double TALLEST_STACK_BELOW = 0.4;
static const double PROGRAMS_SHARE_ON_TOP = 0.57;
static const double STACKS_SHARE_BELOW = 0.56;
static const double PROGRAMS_SHARE = 0.665;

/* In ems. */
static const double NARROWEST_FOR_TWO_COLUMNS = 32;
static const double NARROWEST_PROJECTED_PROGRAM = 36;
static const double WIDEST_PROGRAM = 38;
static const double LOWEST_TREE = 16;
static const double LOWEST_VARIABLES = 30;
static const double HIGHEST_VARIABLES = 36;
static const double LOWEST_SQUEEZED_TREE = 14;    /* under a stack whose lines wrap */
static const double ROOM_FOR_WRAPPED_LINES = 2.2; /* in the stack */

struct _NqPanelLayout {
  GtkWidget parent;
  GtkWidget *program, *stack, *variables, *tree, *tree_switch, *panel_switch, *between_columns,
      *above_tree;
  NqTreeView *tree_view;
  GtkWidget *tree_menu_button;
  GMenuModel *tree_menu;
  GtkWidget *other_panel_button, *panel_menu_button, *panel_name;
  GMenu *panel_menu;
  GSimpleActionGroup *tree_actions; /* "tree" */
  char *panel;
  NqPanes panes;        /* that the chapter allows */
  gboolean needs_stack; /* beside the program, or else below it */
  gboolean has_short_stack;
  gboolean has_tree;
};

G_DEFINE_FINAL_TYPE(NqPanelLayout, nq_panel_layout, GTK_TYPE_WIDGET)

enum { PROP_0, PROP_PANEL, N_PROPS };
static GParamSpec *properties[N_PROPS];

int nq_panel_layout_wanted_width(NqPanelLayout *self, int page_width) {
  if (!(self->panes & NQ_PANE_CODE))
    return NARROWEST;
  const gboolean two_columns = page_width >= NARROWEST_PAGE_FOR_TWO_COLUMNS;
  if (two_columns && self->has_short_stack)
    return (int)(page_width * SHARE_WITH_A_SHORT_STACK);
  return (int)(page_width * (two_columns ? SHARE_FOR_TWO_COLUMNS : SHARE_FOR_ONE_COLUMN));
}

gboolean nq_panel_layout_set_short_stack(NqPanelLayout *self, gboolean is_short) {
  const gboolean is_a_change = is_short != self->has_short_stack;
  self->has_short_stack = is_short;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  return is_a_change;
}

/* A part with no width is not shown. */
typedef struct {
  GdkRectangle program, stack, tree;
  GtkWidget *switcher; /* or NULL */
} Arrangement;

static int natural_size(GtkWidget *widget, GtkOrientation orientation) {
  int natural = 0;
  gtk_widget_measure(widget, orientation, -1, NULL, &natural, NULL, NULL);
  return natural;
}

static int least_width(GtkWidget *widget) {
  return nq_least_size(widget, GTK_ORIENTATION_HORIZONTAL);
}

/* The one of the two that is in use. */
static GtkWidget *memory_panel(NqPanelLayout *self) {
  return gtk_widget_get_visible(self->variables) ? self->variables : self->stack;
}

static Arrangement arrange_in_one_column(NqPanelLayout *self, GdkRectangle all) {
  const int switch_height = natural_size(self->panel_switch, GTK_ORIENTATION_VERTICAL);
  Arrangement arrangement = {.switcher = self->panel_switch};
  if (g_str_equal(self->panel, "tree"))
    arrangement.tree = all;
  else if (g_str_equal(self->panel, "stack"))
    arrangement.stack = (GdkRectangle){0, switch_height, all.width, all.height - switch_height};
  else
    arrangement.program = all;
  if (arrangement.program.width > 0 && self->needs_stack) {
    const int stack_height =
        MIN(nq_stack_panel_bare_height(NQ_STACK_PANEL(self->stack)), all.height / 2);
    arrangement.program.height -= stack_height;
    arrangement.stack = (GdkRectangle){0, arrangement.program.height, all.width, stack_height};
  }
  return arrangement;
}

static Arrangement arrange_stack_below(NqPanelLayout *self, GdkRectangle all) {
  const int wanted = nq_stack_panel_wanted_height(NQ_STACK_PANEL(self->stack), all.width);
  if (wanted > all.height * TALLEST_STACK_BELOW)
    return arrange_in_one_column(self, all);
  return (Arrangement){.program = {0, 0, all.width, all.height - wanted},
                       .stack = {0, all.height - wanted, all.width, wanted}};
}

/* A person's variables may be any number, so the tree only joins them in a high window. */
static Arrangement share_with_variables(NqPanelLayout *self, Arrangement arrangement, double em) {
  const int tree_height =
      MAX((int)(LOWEST_TREE * em), arrangement.stack.height - (int)(HIGHEST_VARIABLES * em));
  if (arrangement.stack.height - tree_height < LOWEST_VARIABLES * em) {
    arrangement.switcher = self->tree_switch;
    return arrangement;
  }
  arrangement.stack.height -= tree_height;
  arrangement.tree = (GdkRectangle){arrangement.stack.x, arrangement.stack.height,
                                    arrangement.stack.width, tree_height};
  return arrangement;
}

/* In a column beside the stack, the program would be too small to read from the back. */
static gboolean wants_all_the_width(NqPanelLayout *self, int width, double em) {
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
  return gtk_window_is_fullscreen(GTK_WINDOW(window)) && self->panes == NQ_ALL_PANES &&
         memory_panel(self) == self->stack &&
         PROGRAMS_SHARE * width < NARROWEST_PROJECTED_PROGRAM * em;
}

static Arrangement arrange_program_on_top(GdkRectangle all) {
  const int top = (int)(PROGRAMS_SHARE_ON_TOP * all.height);
  const int left = (int)(STACKS_SHARE_BELOW * all.width);
  return (Arrangement){.program = {0, 0, all.width, top},
                       .stack = {0, top, left, all.height - top},
                       .tree = {left, top, all.width - left, all.height - top}};
}

static Arrangement arrange(NqPanelLayout *self, GdkRectangle all) {
  const double em = nq_widget_em(GTK_WIDGET(self));
  const int narrowest_program = least_width(self->program);
  const int widest_program = all.width - least_width(memory_panel(self));
  if (!(self->panes & NQ_PANE_CODE))
    return (Arrangement){.stack = all};
  if (self->has_short_stack)
    return arrange_stack_below(self, all);
  if (all.width < NARROWEST_FOR_TWO_COLUMNS * em || narrowest_program > widest_program)
    return arrange_in_one_column(self, all);
  if (self->has_tree && g_str_equal(self->panel, "tree"))
    return (Arrangement){.tree = all, .switcher = self->tree_switch};

  if (wants_all_the_width(self, all.width, em))
    return arrange_program_on_top(all);
  const int wanted_split = (int)MIN(PROGRAMS_SHARE * all.width, WIDEST_PROGRAM * em);
  const int split = CLAMP(wanted_split, narrowest_program, widest_program);
  Arrangement arrangement = {.program = {0, 0, split, all.height},
                             .stack = {split, 0, all.width - split, all.height}};
  if (!self->has_tree)
    return arrangement;
  if (memory_panel(self) == self->variables)
    return share_with_variables(self, arrangement, em);
  NqStackPanel *stack = NQ_STACK_PANEL(self->stack);
  const int lowest_stack = nq_stack_panel_bare_height(stack) + (int)(ROOM_FOR_WRAPPED_LINES * em);
  if (all.height - lowest_stack < LOWEST_TREE * em) {
    arrangement.switcher = self->tree_switch;
    return arrangement;
  }
  const int wanted_height = nq_stack_panel_wanted_height(stack, all.width - split);
  const int stack_height =
      CLAMP(wanted_height, lowest_stack, all.height - (int)(LOWEST_SQUEEZED_TREE * em));
  arrangement.stack.height = stack_height;
  arrangement.tree =
      (GdkRectangle){split, stack_height, all.width - split, all.height - stack_height};
  return arrangement;
}

/* A part that needs more than its place overflows, and is clipped. */
static void place(NqPanelLayout *self, GtkWidget *part, GdkRectangle area) {
  gtk_widget_set_child_visible(part, area.width > 0);
  if (area.width <= 0)
    return;
  area.width = MAX(area.width, least_width(part));
  int least = 0;
  gtk_widget_measure(part, GTK_ORIENTATION_VERTICAL, area.width, &least, NULL, NULL, NULL);
  area.height = MAX(area.height, least);
  if (gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width(GTK_WIDGET(self)) - area.x - area.width;
  gtk_widget_size_allocate(part, &area, -1);
}

static void place_switch(NqPanelLayout *self, GtkWidget *switcher, const Arrangement *arrangement) {
  const int width =
      switcher == arrangement->switcher ? natural_size(switcher, GTK_ORIENTATION_HORIZONTAL) : 0;
  place(self, switcher, (GdkRectangle){.width = width});
}

/* Keys would get nowhere from a widget that is out of sight. */
static void rescue_focus(NqPanelLayout *self, GtkWidget *had_focus,
                         const Arrangement *arrangement) {
  if (!had_focus || gtk_widget_get_child_visible(had_focus))
    return;
  if (!arrangement->switcher || !gtk_widget_child_focus(arrangement->switcher, GTK_DIR_TAB_FORWARD))
    nq_focus_page(self);
}

static void nq_panel_layout_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  NqPanelLayout *self = NQ_PANEL_LAYOUT(widget);
  GtkWidget *had_focus = gtk_widget_get_focus_child(widget);
  const Arrangement arrangement = arrange(self, (GdkRectangle){0, 0, width, height});
  const gboolean two_columns = arrangement.program.width > 0 && arrangement.stack.x > 0;
  const gboolean all_three = two_columns && arrangement.tree.width > 0;
  place(self, self->program, arrangement.program);
  place(self, memory_panel(self), arrangement.stack);
  place(self, self->tree, arrangement.tree);
  place(self, self->between_columns,
        (GdkRectangle){arrangement.stack.x, 0, two_columns ? 1 : 0, height});
  place(self, self->above_tree,
        (GdkRectangle){arrangement.tree.x, arrangement.tree.y,
                       all_three ? arrangement.tree.width : 0});
  place_switch(self, self->tree_switch, &arrangement);
  place_switch(self, self->panel_switch, &arrangement);
  nq_set_css_class(widget, "tabbed", arrangement.switcher != NULL);
  rescue_focus(self, had_focus, &arrangement);
}

static void nq_panel_layout_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline) {
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? NARROWEST : 0;
  *natural = *minimum;
}

static const char *title_of(const NqPanelLayout *self, const char *panel) {
  if (g_str_equal(panel, "stack"))
    return self->panes & NQ_PANE_STACK ? _("Stack") : _("Array");
  return g_str_equal(panel, "tree") ? _("Tree") : _("Program");
}

static void name_switches(NqPanelLayout *self) {
  gtk_button_set_label(GTK_BUTTON(self->other_panel_button), g_str_equal(self->panel, "tree")
                                                                 ? _("Show the Program")
                                                                 : _("Show the Tree"));
  gtk_label_set_label(GTK_LABEL(self->panel_name), title_of(self, self->panel));
}

static void list_panels(NqPanelLayout *self) {
  g_menu_remove_all(self->panel_menu);
  g_menu_append(self->panel_menu, title_of(self, "program"), "panels.show::program");
  g_menu_append(self->panel_menu, title_of(self, "stack"), "panels.show::stack");
  if (self->has_tree)
    g_menu_append(self->panel_menu, title_of(self, "tree"), "panels.show::tree");
}

static void show_other_panel(NqPanelLayout *self) {
  g_object_set(self, "panel", g_str_equal(self->panel, "tree") ? "program" : "tree", NULL);
}

static void offer_tree(NqPanelLayout *self, gboolean has_tree) {
  if (has_tree == self->has_tree)
    return;
  self->has_tree = has_tree;
  list_panels(self);
  gtk_widget_set_visible(self->tree, has_tree);
  if (!has_tree && g_str_equal(self->panel, "tree"))
    g_object_set(self, "panel", "program", NULL);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void nq_panel_layout_show(NqPanelLayout *self, NqLessonPlayer *player) {
  const NqLessonState *state = nq_lesson_player_state(player);
  const NqCodeListing *listing = nq_lesson_player_listing(player);
  g_auto(NqProgramMemory) memory = nq_lesson_player_memory(player);
  /* The listing too speaks of waiting calls only once the stack has arrived. */
  for (guint i = 0; i < memory.frame_count && !(self->panes & NQ_PANE_STACK); i++)
    memory.frames[i].waits_at = NULL;
  nq_program_panel_show(NQ_PROGRAM_PANEL(self->program), player, listing, &memory);
  gtk_widget_set_visible(self->stack, !state->lesson->is_users_own);
  gtk_widget_set_visible(self->variables, state->lesson->is_users_own);
  if (state->lesson->is_users_own)
    nq_variables_panel_show(NQ_VARIABLES_PANEL(self->variables), player);
  else
    nq_stack_panel_show(NQ_STACK_PANEL(self->stack), player, listing, &memory);
  nq_tree_view_show(self->tree_view, player);
  offer_tree(self, state->lesson->tree && (self->panes & NQ_PANE_TREE));
}

void nq_panel_layout_set_chapter(NqPanelLayout *self, const NqChapter *chapter) {
  const gboolean asks_in_tree = chapter && chapter->kind == NQ_CHAPTER_TREE;
  self->needs_stack = chapter && chapter->speaks_of_stack;
  self->panes = chapter ? chapter->panes : NQ_ALL_PANES;
  nq_program_panel_set_panes(NQ_PROGRAM_PANEL(self->program), chapter != NULL, self->panes);
  nq_stack_panel_show_calls(NQ_STACK_PANEL(self->stack), (self->panes & NQ_PANE_STACK) != 0);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "tree",
                                 asks_in_tree ? NULL : G_ACTION_GROUP(self->tree_actions));
  list_panels(self);
  g_object_set(self, "panel", asks_in_tree ? "tree" : "program", NULL);
}

NqProgramPanel *nq_panel_layout_program(NqPanelLayout *self) {
  return NQ_PROGRAM_PANEL(self->program);
}

NqTreeView *nq_panel_layout_reveal_tree(NqPanelLayout *self) {
  if (!gtk_widget_get_child_visible(self->tree))
    g_object_set(self, "panel", "tree", NULL);
  return self->tree_view;
}

static void nq_panel_layout_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *pspec) {
  NqPanelLayout *self = NQ_PANEL_LAYOUT(object);
  g_free(self->panel);
  self->panel = g_value_dup_string(value);
  name_switches(self);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void nq_panel_layout_get_property(GObject *object, guint id, GValue *value,
                                         GParamSpec *pspec) {
  g_value_set_string(value, NQ_PANEL_LAYOUT(object)->panel);
}

static void nq_panel_layout_dispose(GObject *object) {
  nq_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(nq_panel_layout_parent_class)->dispose(object);
}

static void nq_panel_layout_finalize(GObject *object) {
  NqPanelLayout *self = NQ_PANEL_LAYOUT(object);
  g_object_unref(self->tree_actions);
  g_free(self->panel);
  G_OBJECT_CLASS(nq_panel_layout_parent_class)->finalize(object);
}

static void nq_panel_layout_class_init(NqPanelLayoutClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->dispose = nq_panel_layout_dispose;
  object_class->finalize = nq_panel_layout_finalize;
  object_class->set_property = nq_panel_layout_set_property;
  object_class->get_property = nq_panel_layout_get_property;

  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  properties[PROP_PANEL] = g_param_spec_string("panel", NULL, NULL, "program", flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);

  g_type_ensure(NQ_TYPE_PROGRAM_PANEL);
  g_type_ensure(NQ_TYPE_STACK_PANEL);
  g_type_ensure(NQ_TYPE_TREE_VIEW);
  g_type_ensure(NQ_TYPE_VARIABLES_PANEL);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->measure = nq_panel_layout_measure;
  widget_class->size_allocate = nq_panel_layout_size_allocate;
  gtk_widget_class_install_property_action(widget_class, "panels.show", "panel");
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("learn/panel-layout.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, program);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, stack);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, variables);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, tree);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, tree_switch);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, panel_switch);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, between_columns);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, above_tree);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, tree_view);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, tree_menu_button);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, tree_menu);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, other_panel_button);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, panel_menu_button);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, panel_name);
  gtk_widget_class_bind_template_child(widget_class, NqPanelLayout, panel_menu);
  gtk_widget_class_bind_template_callback(widget_class, show_other_panel);
}

static void nq_panel_layout_init(NqPanelLayout *self) {
  self->panel = g_strdup("program");
  self->has_tree = TRUE;
  nq_init_template(self);
  nq_menu_button_set_menu(self->panel_menu_button, G_MENU_MODEL(self->panel_menu));
  nq_menu_button_set_menu(self->tree_menu_button, self->tree_menu);
  self->tree_actions = g_simple_action_group_new();
  g_autoptr(GAction) pruned = g_settings_create_action(nq_settings(), "tree-pruned");
  g_autoptr(GAction) boards = g_settings_create_action(nq_settings(), "tree-boards");
  g_action_map_add_action(G_ACTION_MAP(self->tree_actions), pruned);
  g_action_map_add_action(G_ACTION_MAP(self->tree_actions), boards);
  nq_panel_layout_set_chapter(self, NULL);
}
