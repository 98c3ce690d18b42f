#include "ui/window/closing.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static const char CLOSING_KEY[] = "nq-closing";
static const char LOST_KEY[] = "nq-lost-a-file";

typedef struct {
  NqTaskManager *tasks;
  gboolean waiting, unattended;
  GtkWindow *dialog; /* a weak pointer */
} Closing;

static Closing *closing_of(gpointer window) {
  return g_object_get_data(window, CLOSING_KEY);
}

static void closing_free(gpointer data) {
  Closing *closing = data;
  g_clear_weak_pointer(&closing->dialog);
  g_free(closing);
}

static void stop_waiting(Closing *closing) {
  GtkWindow *dialog = closing->dialog;
  closing->waiting = FALSE;
  g_clear_weak_pointer(&closing->dialog);
  if (dialog)
    gtk_window_destroy(dialog);
}

static void on_answer(GtkWindow *dialog, const char *response, GtkWindow *window) {
  Closing *closing = closing_of(window);
  g_clear_weak_pointer(&closing->dialog);
  closing->waiting = closing->unattended;
  if (!g_str_equal(response, "give-up"))
    return;
  gtk_window_set_transient_for(dialog, NULL); /* or GTK 4.8 would look at the freed window */
  gtk_window_destroy(window);
}

static void explain_wait(GtkWindow *window, Closing *closing) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
      window, _("Still Saving"), _("The window will close as soon as the file is written.")));
  adw_message_dialog_add_responses(dialog, "stay", _("Keep It Open"), "give-up",
                                   _("Close Without Saving"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "give-up", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response(dialog, "stay");
  adw_message_dialog_set_close_response(dialog, "stay");
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_answer), window, 0);
  g_set_weak_pointer(&closing->dialog, GTK_WINDOW(dialog));
  gtk_window_present(GTK_WINDOW(dialog));
}

static gboolean on_close_request(GtkWindow *window) {
  Closing *closing = closing_of(window);
  if (!nq_task_manager_is_saving(closing->tasks))
    return GDK_EVENT_PROPAGATE;
  if (!closing->waiting && !closing->unattended)
    explain_wait(window, closing);
  closing->waiting = TRUE;
  return GDK_EVENT_STOP;
}

/* `failure` is NULL for a file that was written, or stopped. */
static void on_saving_ended(GtkWindow *window, const char *failure) {
  Closing *closing = closing_of(window);
  if (!closing->waiting)
    return;
  if (failure && !closing->unattended) {
    stop_waiting(closing);
    return;
  }
  if (failure) {
    g_printerr("nqueens: %s\n", failure);
    g_object_set_data(G_OBJECT(gtk_window_get_application(window)), LOST_KEY,
                      GINT_TO_POINTER(TRUE));
  }
  if (!nq_task_manager_is_saving(closing->tasks)) {
    stop_waiting(closing);
    gtk_window_close(window);
  }
}

void nq_closing_attach(NqHost *host) {
  Closing *closing = g_new0(Closing, 1);
  closing->tasks = nq_workspace_tasks(host->workspace);
  g_object_set_data_full(G_OBJECT(host->window), CLOSING_KEY, closing, closing_free);
  g_signal_connect(host->window, "close-request", G_CALLBACK(on_close_request), NULL);
  g_signal_connect_object(closing->tasks, "saving-ended", G_CALLBACK(on_saving_ended), host->window,
                          G_CONNECT_SWAPPED);
}

void nq_close_unattended(GtkWindow *window) {
  closing_of(window)->unattended = TRUE;
  gtk_window_close(window);
}

gboolean nq_closing_lost_a_file(GApplication *application) {
  return g_object_get_data(G_OBJECT(application), LOST_KEY) != NULL;
}
