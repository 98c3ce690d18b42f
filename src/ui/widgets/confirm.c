#include "ui/widgets/confirm.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static void on_confirmed(GObject *dialog, const char *response, GtkWidget *widget) {
  const NqConfirmation *confirmation = g_object_get_data(dialog, "nq-confirmation");
  /* The answer may close the parent, and GTK 4.8 would then look at it as it frees this dialog. */
  gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
  confirmation->confirmed(confirmation->data);
}

static void confirmation_free(gpointer data) {
  const NqConfirmation *confirmation = data;
  confirmation->free_data(confirmation->data);
  g_free(data);
}

void nq_confirm(GtkWidget *widget, NqConfirmation confirmation) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
      GTK_WINDOW(gtk_widget_get_root(widget)), confirmation.heading, confirmation.body));
  adw_message_dialog_add_responses(dialog, "cancel", _("Cancel"), "confirm", confirmation.button,
                                   NULL);
  adw_message_dialog_set_response_appearance(dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response(dialog, "cancel");
  adw_message_dialog_set_close_response(dialog, "cancel");
  g_object_set_data_full(G_OBJECT(dialog), "nq-confirmation",
                         g_memdup2(&confirmation, sizeof confirmation), confirmation_free);
  g_signal_connect_object(dialog, "response::confirm", G_CALLBACK(on_confirmed), widget, 0);
  gtk_window_present(GTK_WINDOW(dialog));
}

void nq_inform(GtkWidget *widget, const char *heading, const char *body) {
  GtkWidget *dialog =
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, body);
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("Close"));
  gtk_window_present(GTK_WINDOW(dialog));
}
