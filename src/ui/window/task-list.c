#include "ui/window/task-list.h"

#include "ui/widgets/task-bar.h"

static const char BAR_KEY[] = "nq-task-bar";

static void add_bar(GtkBox *list, NqBackgroundTask *task) {
  NqTaskBar *bar = g_object_new(NQ_TYPE_TASK_BAR, NULL);
  g_object_set_data(G_OBJECT(task), BAR_KEY, bar);
  nq_model_bin_set_model(bar, task);
  gtk_box_append(list, GTK_WIDGET(bar));
}

static void remove_bar(GtkBox *list, NqBackgroundTask *task) {
  gtk_box_remove(list, g_object_steal_data(G_OBJECT(task), BAR_KEY));
}

void nq_task_list_follow(GtkBox *list, NqTaskManager *tasks) {
  g_signal_connect_object(tasks, "added", G_CALLBACK(add_bar), list, G_CONNECT_SWAPPED);
  g_signal_connect_object(tasks, "removed", G_CALLBACK(remove_bar), list, G_CONNECT_SWAPPED);
}
