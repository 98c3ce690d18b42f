#include "ui/widgets/widgets.h"

GtkWidget *nq_named(GtkWidget *widget, const char *name) {
  /* The part of these two that takes the focus is a button inside, which has no name. */
  if (GTK_IS_MENU_BUTTON(widget) || GTK_IS_DROP_DOWN(widget)) {
    GtkWidget *button = gtk_widget_get_first_child(widget);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    nq_named(button, name);
  }
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return widget;
}

GtkWidget *nq_styled(GtkWidget *widget, const char *classes) {
  g_auto(GStrv) names = g_strsplit(classes, " ", -1);
  for (char **name = names; *name; name++)
    gtk_widget_add_css_class(widget, *name);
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

static void keep_tooltip_unwrapped(GtkWidget *widget) {
  g_signal_handlers_disconnect_by_func(widget, show_tooltip_unwrapped, NULL);
  g_signal_connect(widget, "query-tooltip", G_CALLBACK(show_tooltip_unwrapped), NULL);
}

GtkWidget *nq_with_tooltip(GtkWidget *widget, const char *text) {
  keep_tooltip_unwrapped(widget);
  gtk_widget_set_tooltip_text(widget, text);
  return widget;
}

static void name_after_label(GtkButton *button) {
  if (gtk_button_get_label(button))
    nq_named(GTK_WIDGET(button), gtk_button_get_label(button));
}

static void name_controls(GtkWidget *widget) {
  const char *tooltip = gtk_widget_get_tooltip_text(widget);
  const char *label = GTK_IS_BUTTON(widget) ? gtk_button_get_label(GTK_BUTTON(widget)) : NULL;
  if (GTK_IS_BUTTON(widget)) {
    g_signal_handlers_disconnect_by_func(widget, name_after_label, NULL);
    g_signal_connect(widget, "notify::label", G_CALLBACK(name_after_label), NULL);
  }
  if (tooltip)
    keep_tooltip_unwrapped(widget);
  if (GTK_IS_MENU_BUTTON(widget))
    label = gtk_menu_button_get_label(GTK_MENU_BUTTON(widget));
  if (ADW_IS_PREFERENCES_ROW(widget)) {
    label = adw_preferences_row_get_title(ADW_PREFERENCES_ROW(widget));
    /* Or the title would be read out twice. */
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  }
  if (label && *label)
    nq_named(widget, label);
  else if (tooltip && (GTK_IS_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) ||
                       GTK_IS_ENTRY(widget) || GTK_IS_RANGE(widget)))
    nq_named(widget, tooltip);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    name_controls(child);
}

void nq_init_template(gpointer widget) {
  gtk_widget_init_template(widget);
  name_controls(widget);
}

GtkWidget *nq_tick_new(void) {
  return g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "halign",
                      GTK_ALIGN_END, "valign", GTK_ALIGN_END, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void nq_set_css_class(GtkWidget *widget, const char *name, gboolean wanted) {
  if (wanted)
    gtk_widget_add_css_class(widget, name);
  else
    gtk_widget_remove_css_class(widget, name);
}

static gboolean toggle_css_class(GBinding *binding, const GValue *flag, GValue *classes,
                                 gpointer name) {
  g_autoptr(GObject) widget = g_binding_dup_target(binding);
  nq_set_css_class(GTK_WIDGET(widget), name, g_value_get_boolean(flag));
  return FALSE; /* so that the other classes stay as they are */
}

void nq_bind_css_class(gpointer model, const char *flag, gpointer widget, const char *name) {
  g_object_bind_property_full(model, flag, widget, "css-classes", G_BINDING_SYNC_CREATE,
                              toggle_css_class, NULL, (gpointer)name, NULL);
}

void nq_set_left_to_right(GtkWidget *widget) {
  gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    nq_set_left_to_right(child);
}

void nq_unparent_children(GtkWidget *widget) {
  while (gtk_widget_get_first_child(widget))
    gtk_widget_unparent(gtk_widget_get_first_child(widget));
}

int nq_least_size(GtkWidget *widget, GtkOrientation orientation) {
  int least = 0;
  gtk_widget_measure(widget, orientation, -1, &least, NULL, NULL, NULL);
  return least;
}

void nq_add_controller(gpointer widget, gpointer controller, const char *signal, GCallback callback,
                       gpointer data) {
  g_signal_connect_swapped(controller, signal, callback, data);
  gtk_widget_add_controller(widget, controller);
}

void nq_call_later(GtkWidget *widget, guint milliseconds, GCallback callback) {
  g_autoptr(GSource) timeout = g_timeout_source_new(milliseconds);
  g_source_set_closure(timeout, g_cclosure_new_object_swap(callback, G_OBJECT(widget)));
  g_source_attach(timeout, NULL);
}
