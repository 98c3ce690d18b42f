#include "ui/widgets/rows.h"

#include "ui/widgets/widgets.h"

enum { TICK_GAP = 6 };

static void set_up_value(GtkListItemFactory *factory, GtkListItem *item) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, TICK_GAP);
  gtk_box_append(GTK_BOX(box), gtk_label_new(NULL));
  gtk_list_item_set_child(item, box);
}

static void bind_value(GtkListItemFactory *factory, GtkListItem *item) {
  const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
  GtkWidget *box = gtk_list_item_get_child(item);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(box)), text);
  nq_named(gtk_widget_get_parent(box), text);
}

static void show_tick(GtkListItem *item, GParamSpec *property, AdwComboRow *row) {
  GtkWidget *box = gtk_list_item_get_child(item);
  const gboolean is_chosen = gtk_list_item_get_position(item) == adw_combo_row_get_selected(row);
  if (box)
    gtk_widget_set_opacity(gtk_widget_get_last_child(box), is_chosen ? 1 : 0);
}

static void set_up_choice(GtkListItemFactory *factory, GtkListItem *item, AdwComboRow *row) {
  set_up_value(factory, item);
  gtk_box_append(GTK_BOX(gtk_list_item_get_child(item)), nq_tick_new());
  g_signal_connect_object(row, "notify::selected", G_CALLBACK(show_tick), item, G_CONNECT_SWAPPED);
}

static void bind_choice(GtkListItemFactory *factory, GtkListItem *item, AdwComboRow *row) {
  bind_value(factory, item);
  show_tick(item, NULL, row);
}

void nq_combo_row_set_up(GtkWidget *row) {
  g_autoptr(GtkListItemFactory) value = gtk_signal_list_item_factory_new();
  g_autoptr(GtkListItemFactory) choices = gtk_signal_list_item_factory_new();
  g_signal_connect(value, "setup", G_CALLBACK(set_up_value), NULL);
  g_signal_connect(value, "bind", G_CALLBACK(bind_value), NULL);
  g_signal_connect_object(choices, "setup", G_CALLBACK(set_up_choice), row, 0);
  g_signal_connect_object(choices, "bind", G_CALLBACK(bind_choice), row, 0);
  g_object_set(row, "factory", value, "list-factory", choices, NULL);
}
