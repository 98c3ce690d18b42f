#include "widgets.h"

#include "announce.h"
#include "notice.h"
#include "settings.h"
#include "shortcuts.h"

GtkWidget *nq_named(GtkWidget *widget, const char *name) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return widget;
}

GtkWidget *nq_styled(GtkWidget *widget, const char *classes) {
  g_auto(GStrv) names = g_strsplit(classes, " ", -1);
  for (char **name = names; *name; name++)
    gtk_widget_add_css_class(widget, *name);
  return widget;
}

GtkWidget *nq_expanding(GtkWidget *widget) {
  gtk_widget_set_hexpand(widget, TRUE);
  return widget;
}

GtkWidget *nq_centred(GtkWidget *widget) {
  gtk_widget_set_halign(widget, GTK_ALIGN_CENTER);
  gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
  return widget;
}

/* GTK allows a tooltip so many average characters as it has, and so wraps wide ones: Chinese after
 * every character. */
static gboolean show_tooltip_unwrapped(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                       GtkTooltip *tooltip) {
  const char *text = gtk_widget_get_tooltip_text(widget);
  GtkWidget *label = g_object_get_data(G_OBJECT(widget), "nq-tooltip");
  if (!label) {
    label = g_object_ref_sink(gtk_label_new(NULL));
    g_object_set_data_full(G_OBJECT(widget), "nq-tooltip", label, g_object_unref);
  }
  gtk_label_set_text(GTK_LABEL(label), text);
  gtk_tooltip_set_custom(tooltip, label);
  return TRUE;
}

GtkWidget *nq_with_tooltip(GtkWidget *widget, const char *text) {
  if (!gtk_widget_get_has_tooltip(widget))
    g_signal_connect(widget, "query-tooltip", G_CALLBACK(show_tooltip_unwrapped), NULL);
  gtk_widget_set_tooltip_text(widget, text);
  return widget;
}

GtkWidget *nq_left_to_right(GtkWidget *widget) {
  gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    nq_left_to_right(child);
  return widget;
}

static void select_all_if_new(GtkWidget *entry) {
  if (g_object_steal_data(G_OBJECT(entry), "nq-newly-clicked") &&
      !gtk_editable_get_selection_bounds(GTK_EDITABLE(entry), NULL, NULL))
    gtk_editable_select_region(GTK_EDITABLE(entry), 0, -1);
}

static gboolean on_entry_event(GtkWidget *entry, GdkEvent *event) {
  const GdkEventType type = gdk_event_get_event_type(event);
  if (type == GDK_BUTTON_PRESS && !gtk_widget_get_focus_child(entry))
    g_object_set_data(G_OBJECT(entry), "nq-newly-clicked", entry);
  else if (type == GDK_BUTTON_RELEASE)
    select_all_if_new(entry);
  return GDK_EVENT_PROPAGATE;
}

void nq_select_on_focus(GtkWidget *entry) {
  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(events, "event", G_CALLBACK(on_entry_event), entry);
  gtk_widget_add_controller(entry, events);
}

void nq_unparent_children(GtkWidget *widget) {
  while (gtk_widget_get_first_child(widget))
    gtk_widget_unparent(gtk_widget_get_first_child(widget));
}

GtkWidget *nq_box(GtkOrientation orientation, int spacing, ...) {
  GtkWidget *box = gtk_box_new(orientation, spacing);
  va_list children;
  va_start(children, spacing);
  for (GtkWidget *child = va_arg(children, GtkWidget *); child;
       child = va_arg(children, GtkWidget *))
    gtk_box_append(GTK_BOX(box), child);
  va_end(children);
  return box;
}

GtkWidget *nq_scrolled(GtkWidget *child) {
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy",
                      GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}

static GtkSizeRequestMode steady_mode(GtkWidget *bin) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void steady_measure(GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum,
                           int *natural, int *minimum_baseline, int *natural_baseline) {
  GtkWidget *child = gtk_widget_get_first_child(bin);
  gtk_widget_measure(child, orientation, orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1,
                     minimum, natural, NULL, NULL);
  /* The least height for any width must not exceed that for a given one, as a grid's would. */
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size < 0)
    gtk_widget_measure(child, orientation, G_MAXINT16, minimum, NULL, NULL, NULL);
  *natural = MAX(*natural, *minimum);
}

static void steady_allocate(GtkWidget *bin, int width, int height, int baseline) {
  gtk_widget_allocate(gtk_widget_get_first_child(bin), width, height, -1, NULL);
}

GtkWidget *nq_steady(GtkWidget *child) {
  GtkWidget *bin = g_object_new(ADW_TYPE_BIN, "child", child, NULL);
  gtk_widget_set_layout_manager(
      bin, gtk_custom_layout_new(steady_mode, steady_measure, steady_allocate));
  return bin;
}

static GtkWidget *new_label(GtkAccessibleRole role, const char *text, const char *classes) {
  return nq_styled(g_object_new(GTK_TYPE_LABEL, "accessible-role", role, "label", text, "wrap",
                                TRUE, "xalign", 0.0, NULL),
                   classes);
}

GtkWidget *nq_label(const char *text, const char *classes) {
  return new_label(GTK_ACCESSIBLE_ROLE_LABEL, text, classes);
}

GtkWidget *nq_status(const char *classes) {
  return new_label(GTK_ACCESSIBLE_ROLE_STATUS, "", classes);
}

void nq_status_set(GtkWidget *status, char *taken) {
  g_autofree char *text = taken ? taken : g_strdup("");
  gtk_widget_set_visible(status, taken != NULL);
  if (g_str_equal(text, gtk_label_get_text(GTK_LABEL(status))))
    return;
  gtk_label_set_text(GTK_LABEL(status), text);
  nq_named(status, text);
  if (*text && gtk_widget_get_mapped(status))
    nq_announce(status, text);
}

static GtkWidget *with_action(GtkWidget *button, const char *action) {
  if (action)
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
  return button;
}

GtkWidget *nq_button(const char *label, const char *action) {
  return nq_named(with_action(gtk_button_new_with_label(label), action), label);
}

GtkWidget *nq_toggle(const char *label, const char *action) {
  return nq_named(with_action(gtk_toggle_button_new_with_label(label), action), label);
}

void nq_icon_button_set(GtkWidget *button, const char *icon, const char *name) {
  if (g_strcmp0(gtk_button_get_icon_name(GTK_BUTTON(button)), icon) == 0)
    return;
  gtk_button_set_icon_name(GTK_BUTTON(button), icon);
  nq_with_tooltip(nq_named(button, name), name);
}

GtkWidget *nq_icon_button(const char *icon, const char *name, const char *action) {
  GtkWidget *button = with_action(gtk_button_new(), action);
  nq_icon_button_set(button, icon, name);
  return button;
}

/* The part of these two widgets that takes the focus is a button inside, which has no name. */
static GtkWidget *named_throughout(GtkWidget *widget, const char *name) {
  GtkWidget *button = gtk_widget_get_first_child(widget);
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  nq_named(button, name);
  return nq_named(widget, name);
}

/* A menu's widgets are many, so they wait until it is first opened. */
static void attach_menu(GtkMenuButton *button, gpointer menu) {
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, menu);
}

GtkWidget *nq_menu_button(const char *icon, const char *name, GMenu *menu) {

  GtkWidget *button =
      g_object_new(GTK_TYPE_MENU_BUTTON, icon ? "icon-name" : "label", icon ? icon : name, NULL);
  if (icon)
    nq_with_tooltip(button, name);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), attach_menu, menu, g_object_unref);
  return named_throughout(button, name);
}

GtkWidget *nq_choice(const char *name, const char *const *choices, const char *key) {
  GtkWidget *choice = gtk_drop_down_new_from_strings(choices);
  gtk_widget_set_valign(choice, GTK_ALIGN_CENTER);
  if (key)
    g_settings_bind(nq_settings(), key, choice, "selected", G_SETTINGS_BIND_DEFAULT);
  return named_throughout(choice, name);
}

gboolean nq_parse_typed_number(const char *text, guint64 *number) {
  /* A Chinese input method types full-width digits. */
  g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
  g_autoptr(GString) digits = g_string_new(plain);
  g_string_replace(digits, ",", "", 0);
  g_string_replace(digits, " ", "", 0);
  return g_ascii_string_to_unsigned(digits->str, 10, 0, G_MAXUINT64, number, NULL);
}

/* Left to itself, a spin button would put the old number back without a word. */
static int read_spin(GtkSpinButton *spin, double *value, const char *name) {
  const char *text = gtk_editable_get_text(GTK_EDITABLE(spin));
  double least = 0;
  double most = 0;
  guint64 number = 0;
  gtk_spin_button_get_range(spin, &least, &most);
  if (least == 0 && (!*text || g_str_equal(text, _("Auto")))) {
    *value = 0;
  } else if (nq_parse_typed_number(text, &number) && (double)number >= least &&
             (double)number <= most) {
    *value = (double)number;
  } else {
    *value = gtk_spin_button_get_value(spin);
    /* Translators: the name of a field, two numbers, and what was typed. */
    if (*text)
      nq_notify(GTK_WIDGET(spin), _("%s: type a number from %s to %s, not “%s”."), name,
                nq_count_label((guint64)MAX(least, 1)).text, nq_count_label((guint64)most).text,
                text);
  }
  return TRUE;
}

static gboolean write_spin(GtkSpinButton *spin) {
  if (gtk_spin_button_get_value(spin) != 0)
    return FALSE;
  gtk_editable_set_text(GTK_EDITABLE(spin), _("Auto"));
  return TRUE;
}

GtkWidget *nq_spin(const char *name, double least, double most) {
  GtkWidget *spin = gtk_spin_button_new_with_range(least, most, 1);
  g_object_set(spin, "valign", GTK_ALIGN_CENTER, "numeric", FALSE, NULL);
  g_signal_connect(spin, "input", G_CALLBACK(read_spin), (gpointer)name);
  g_signal_connect(spin, "output", G_CALLBACK(write_spin), NULL);
  write_spin(GTK_SPIN_BUTTON(spin));
  return nq_named(spin, name);
}

GMenu *nq_menu(const char *label, ...) {
  GMenu *menu = g_menu_new();
  va_list entries;
  va_start(entries, label);
  for (; label; label = va_arg(entries, const char *)) {
    const char *action = va_arg(entries, const char *);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, action);
    g_autofree char *key = nq_shortcut_for(action);
    if (key)
      g_menu_item_set_attribute(item, "accel", "s", key);
    g_menu_append_item(menu, item);
  }
  va_end(entries);
  return menu;
}

void nq_menu_add_section(GMenu *menu, const char *label, GMenu *part) {
  g_menu_append_section(menu, label, G_MENU_MODEL(part));
  g_object_unref(part);
}

void nq_menu_add_submenu(GMenu *menu, const char *label, GMenu *part) {
  g_menu_append_submenu(menu, label, G_MENU_MODEL(part));
  g_object_unref(part);
}

static void fit_within(GtkWindow *dialog, GtkWidget *parent) {
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(dialog, &width, &height);
  if (gtk_widget_get_width(parent) > 0)
    gtk_window_set_default_size(dialog, MIN(width, gtk_widget_get_width(parent)),
                                MIN(height, gtk_widget_get_height(parent)));
}

void nq_dialog_set_up(AdwWindow *dialog, GtkWidget *parent, const char *title, GtkWidget *header,
                      GtkWidget *content) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(parent));
  GtkWidget *notices = nq_notice_area_new(NULL);
  gtk_widget_set_vexpand(content, TRUE);
  g_object_set(dialog, "title", title, "transient-for", window, "modal", TRUE,
               "destroy-with-parent", TRUE, "content",
               nq_column(0, header, nq_steady(content), notices), NULL);
  nq_notice_area_take_over(NQ_NOTICE_AREA(notices));
  fit_within(GTK_WINDOW(dialog), window);
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                        gtk_named_action_new("window.close")));
  gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
}

void nq_enable_action(GtkWidget *widget, const char *name, gboolean enabled) {
  GtkRoot *root = gtk_widget_get_root(widget);
  GAction *action =
      G_IS_ACTION_MAP(root) ? g_action_map_lookup_action(G_ACTION_MAP(root), name) : NULL;
  if (action)
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}
