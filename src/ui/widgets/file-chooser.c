#include "ui/widgets/file-chooser.h"

#include "ui/widgets/notice.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

/* NULL if there is none, or it has gone. */
static char *last_folder(void) {
  g_autofree char *folder = NULL;
  g_settings_get(nq_settings(), "last-folder", "^ay", &folder);
  return g_file_test(folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&folder) : NULL;
}

/* Empty if one of the files is not on this computer. */
static GStrv chosen_paths(GtkFileChooser *chooser) {
  g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
    g_autoptr(GFile) file = g_list_model_get_item(files, i);
    if (!g_file_peek_path(file))
      return g_new0(char *, 1);
    g_strv_builder_add(paths, g_file_peek_path(file));
  }
  return g_strv_builder_end(paths);
}

static void on_response(GtkNativeDialog *dialog, int response, GtkWidget *widget) {
  g_auto(GStrv) paths =
      response == GTK_RESPONSE_ACCEPT ? chosen_paths(GTK_FILE_CHOOSER(dialog)) : NULL;
  const NqFileCallback callback =
      *(const NqFileCallback *)g_object_get_data(G_OBJECT(dialog), "callback");
  g_object_set_data(G_OBJECT(widget), "nq-chooser", NULL);
  if (!paths)
    return;
  const char *path = paths[0];
  if (!path) {
    nq_show_notice(widget, "%s", _("Only files on this computer can be used"));
    return;
  }
  g_autofree char *folder = g_file_test(path, G_FILE_TEST_IS_DIR) && callback.for_one
                                ? g_strdup(path)
                                : g_path_get_dirname(path);
  g_settings_set(nq_settings(), "last-folder", "^ay", folder);
  if (callback.for_one)
    callback.for_one(callback.data, path);
  else
    callback.for_several(callback.data, (const char *const *)paths);
}

static void close_dialog(gpointer dialog) {
  gtk_native_dialog_destroy(dialog);
  g_object_unref(dialog);
}

static void start_in_last_folder(GtkFileChooser *chooser) {
  g_autofree char *path = last_folder();
  g_autoptr(GFile) folder = path ? g_file_new_for_path(path) : NULL;
  if (folder)
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
}

static GtkFileChooser *new_chooser(GtkWidget *widget, const char *title,
                                   GtkFileChooserAction action, const char *accept) {
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
      title, GTK_WINDOW(gtk_widget_get_root(widget)), action, accept, NULL));
  start_in_last_folder(chooser);
  return chooser;
}

static void show_chooser(GtkFileChooser *chooser, GtkWidget *widget, NqFileCallback callback) {
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  g_object_set_data_full(G_OBJECT(chooser), "callback", g_memdup2(&callback, sizeof callback),
                         g_free);
  /* Nothing else holds a native dialog alive. */
  g_object_set_data_full(G_OBJECT(widget), "nq-chooser", chooser, close_dialog);
  g_signal_connect_object(chooser, "response", G_CALLBACK(on_response), widget, 0);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void nq_choose_file_to_open(GtkWidget *widget, const char *title, NqFileCallback callback) {
  show_chooser(new_chooser(widget, title, GTK_FILE_CHOOSER_ACTION_OPEN, NULL), widget, callback);
}

void nq_choose_files_to_open(GtkWidget *widget, const char *title, NqFileCallback callback) {
  GtkFileChooser *chooser = new_chooser(widget, title, GTK_FILE_CHOOSER_ACTION_OPEN, NULL);
  gtk_file_chooser_set_select_multiple(chooser, TRUE);
  show_chooser(chooser, widget, callback);
}

void nq_choose_folder_to_open(GtkWidget *widget, const char *title, NqFileCallback callback) {
  show_chooser(new_chooser(widget, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL), widget,
               callback);
}

void nq_choose_folder_to_save(GtkWidget *widget, const char *title, NqFileCallback callback) {
  show_chooser(new_chooser(widget, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("Save Here")),
               widget, callback);
}

static gboolean is_taken(const char *name) {
  g_autofree char *folder = last_folder();
  g_autofree char *path = folder ? g_build_filename(folder, name, NULL) : NULL;
  return path && g_file_test(path, G_FILE_TEST_EXISTS);
}

void nq_choose_file_to_save(GtkWidget *widget, const char *title, const char *stem,
                            const char *extension, NqFileCallback callback) {
  GtkFileChooser *chooser = new_chooser(widget, title, GTK_FILE_CHOOSER_ACTION_SAVE, NULL);
  g_autofree char *name = g_strdup_printf("%s.%s", stem, extension);
  for (int copy = 2; is_taken(name); copy++) {
    g_free(name);
    name = g_strdup_printf("%s (%d).%s", stem, copy, extension);
  }
  gtk_file_chooser_set_current_name(chooser, name);
  show_chooser(chooser, widget, callback);
}
