#include "ui/widgets/controls.h"

#include "board/notation.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/widgets.h"

/* A menu's widgets are many, so they wait until it is first opened. */
static void attach_menu(GtkMenuButton *button, gpointer menu) {
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, menu);
}

void nq_menu_button_set_menu(GtkWidget *button, GMenuModel *menu) {
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), attach_menu, g_object_ref(menu),
                                        g_object_unref);
}

gboolean nq_parse_typed_number(const char *text, guint64 *number) {
  /* A Chinese input method types full-width digits. */
  g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
  g_autoptr(GString) digits = g_string_new(plain);
  g_string_replace(digits, ",", "", 0);
  g_string_replace(digits, " ", "", 0);
  return g_ascii_string_to_unsigned(digits->str, 10, 0, G_MAXUINT64, number, NULL);
}

static gboolean has_auto(GtkSpinButton *spin) {
  return g_object_get_data(G_OBJECT(spin), "nq-zero-is-auto") != NULL;
}

/* Left to itself, a spin button would put the old number back without a word. */
static int read_spin(GtkSpinButton *spin, double *value, const char *name) {
  const char *text = gtk_editable_get_text(GTK_EDITABLE(spin));
  double least = 0;
  double most = 0;
  guint64 number = 0;
  gtk_spin_button_get_range(spin, &least, &most);
  if (has_auto(spin) && (!*text || g_str_equal(text, _("Auto")))) {
    *value = 0;
  } else if (nq_parse_typed_number(text, &number) && (double)number >= least &&
             (double)number <= most) {
    *value = (double)number;
  } else {
    *value = gtk_spin_button_get_value(spin);
    /* Translators: the name of a field, two numbers, and what was typed. */
    if (*text)
      nq_show_notice(GTK_WIDGET(spin), _("%s: type a number from %s to %s, not “%s”."), name,
                     nq_count_label(has_auto(spin) ? 1 : (guint64)least).text,
                     nq_count_label((guint64)most).text, text);
  }
  return TRUE;
}

static gboolean write_spin(GtkSpinButton *spin) {
  if (gtk_spin_button_get_value(spin) != 0)
    return FALSE;
  gtk_editable_set_text(GTK_EDITABLE(spin), _("Auto"));
  return TRUE;
}

void nq_spin_set_up(GtkWidget *spin, const char *name, double least, double most) {
  const double step = 1;
  const double page_step = 10;
  gtk_spin_button_set_range(GTK_SPIN_BUTTON(spin), least, most);
  gtk_spin_button_set_increments(GTK_SPIN_BUTTON(spin), step, page_step);
  g_signal_connect(spin, "input", G_CALLBACK(read_spin), (gpointer)name);
  nq_named(spin, name);
}

void nq_spin_show_zero_as_auto(GtkWidget *spin) {
  g_object_set_data(G_OBJECT(spin), "nq-zero-is-auto", spin);
  g_signal_connect(spin, "output", G_CALLBACK(write_spin), NULL);
  write_spin(GTK_SPIN_BUTTON(spin));
}

static void select_all_if_new(GtkWidget *entry) {
  if (!g_object_steal_data(G_OBJECT(entry), "nq-newly-clicked"))
    return;
  if (!gtk_widget_get_focus_child(entry)) /* a click on its edge does not give it the focus */
    gtk_widget_grab_focus(entry);
  if (!gtk_editable_get_selection_bounds(GTK_EDITABLE(entry), NULL, NULL))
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
