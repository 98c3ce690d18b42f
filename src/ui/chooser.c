#include "chooser.h"

#include "widgets.h"

static char *last_folder;

static void on_response(GtkNativeDialog *dialog, int response, GtkWidget *widget) {
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog)) : NULL;
  g_autofree char *path = file ? g_file_get_path(file) : NULL;
  const NqChosen chosen = *(NqChosen *)g_object_get_data(G_OBJECT(dialog), "chosen");
  g_object_set_data(G_OBJECT(widget), "nq-chooser", NULL);
  if (path) {
    g_free(last_folder);
    last_folder = g_path_get_dirname(path);
    chosen(widget, path);
  } else if (file) {
    nq_toast(widget, "%s", _("Only files on this computer can be used"));
  }
}

static void close_dialog(gpointer dialog) {
  gtk_native_dialog_destroy(dialog);
  g_object_unref(dialog);
}

void nq_choose_file(GtkWidget *widget, const char *title, const char *suggested_name,
                    NqChosen chosen) {
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      title, GTK_WINDOW(gtk_widget_get_root(widget)),
      suggested_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr(GFile) folder = last_folder ? g_file_new_for_path(last_folder) : NULL;
  if (folder)
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
  if (suggested_name)
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), suggested_name);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  g_object_set_data_full(G_OBJECT(dialog), "chosen", g_memdup2(&chosen, sizeof chosen), g_free);
  /* Nothing else holds a native dialog alive. */
  g_object_set_data_full(G_OBJECT(widget), "nq-chooser", dialog, close_dialog);
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_response), widget, 0);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}
