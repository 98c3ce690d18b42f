#include "ui/widgets/bindings.h"

#include "models/published-values.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/widgets.h"

typedef void Update(gpointer model, GParamSpec *property, GtkWidget *widget);

static void follow(gpointer model, const char *property, Update *update, GtkWidget *widget) {
  g_autofree char *signal = g_strconcat("notify::", property, NULL);
  g_signal_connect_object(model, signal, G_CALLBACK(update), widget, 0);
  update(model, g_object_class_find_property(G_OBJECT_GET_CLASS(model), property), widget);
}

void nq_bind(gpointer model, const char *property, gpointer widget, const char *widget_property) {
  g_object_bind_property(model, property, widget, widget_property, G_BINDING_SYNC_CREATE);
}

static void update_status(gpointer model, GParamSpec *property, GtkWidget *status) {
  nq_status_set(status, g_strdup(nq_published_text(model, property->name)));
}

void nq_bind_status(gpointer model, const char *property, GtkWidget *status) {
  follow(model, property, update_status, status);
}

static void update_shown(gpointer model, GParamSpec *property, GtkWidget *control) {
  nq_show_control(control, nq_published_flag(model, property->name));
}

void nq_bind_shown(gpointer model, const char *property, GtkWidget *control) {
  follow(model, property, update_shown, control);
}

static void update_button_label(gpointer model, GParamSpec *property, GtkWidget *button) {
  const char *label = nq_published_text(model, property->name);
  if (label)
    nq_button_set_label(button, label);
}

void nq_bind_button_label(gpointer model, const char *property, GtkWidget *button) {
  follow(model, property, update_button_label, button);
}

void nq_bind_callback(gpointer model, const char *property, void (*callback)(gpointer object),
                      gpointer object) {
  g_autofree char *signal = g_strconcat("notify::", property, NULL);
  g_signal_connect_object(model, signal, G_CALLBACK(callback), object, G_CONNECT_SWAPPED);
  callback(object);
}

static void update_run_button(gpointer model, GParamSpec *property, GtkWidget *button) {
  const gboolean running = nq_published_flag(model, "running");
  const char *name = running ? _("Pause") : g_object_get_data(G_OBJECT(button), "nq-idle-name");
  gtk_button_set_icon_name(GTK_BUTTON(button), running ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  nq_with_tooltip(nq_named(button, name), name);
}

void nq_bind_run_button(gpointer model, GtkWidget *button) {
  g_object_set_data_full(G_OBJECT(button), "nq-idle-name",
                         g_strdup(gtk_widget_get_tooltip_text(button)), g_free);
  follow(model, "running", update_run_button, button);
}
