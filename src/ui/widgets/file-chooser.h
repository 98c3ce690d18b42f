/* Asks for a file or a folder with the system's dialog. */
#pragma once

#include <gtk/gtk.h>

/* Not called if the user cancels, or the widget has gone. */
typedef struct {
  void (*for_one)(gpointer data, const char *path);
  void (*for_several)(gpointer data, const char *const *paths); /* instead */
  gpointer data;
} NqFileCallback;

void nq_choose_file_to_open(GtkWidget *widget, const char *title, NqFileCallback callback);
void nq_choose_files_to_open(GtkWidget *widget, const char *title, NqFileCallback callback);
void nq_choose_folder_to_open(GtkWidget *widget, const char *title, NqFileCallback callback);

void nq_choose_folder_to_save(GtkWidget *widget, const char *title, NqFileCallback callback);

/* Offers STEM.EXTENSION, with a number added where the folder has that name already. */
void nq_choose_file_to_save(GtkWidget *widget, const char *title, const char *stem,
                            const char *extension, NqFileCallback callback);
