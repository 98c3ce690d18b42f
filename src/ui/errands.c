#include "errands.h"

#include "task-bar.h"
#include "widgets.h"

/* Belongs to the job, which may outlive the bar. */
typedef struct {
  const NqJobType *type;
  gpointer data;
} Parcel;

static gboolean work(gpointer data, NqJob *job, GError **error) {
  const Parcel *parcel = data;
  return parcel->type->work(parcel->data, job, error);
}

static void done(gpointer bar, gpointer data, const GError *error) {
  const Parcel *parcel = data;
  GtkWidget *errands = gtk_widget_get_parent(bar);
  gtk_box_remove(GTK_BOX(errands), bar);
  if (!error)
    parcel->type->done(errands, parcel->data, NULL);
  else if (!nq_was_stopped(error))
    nq_notify_failure(errands, "%s", error->message);
}

static void parcel_free(gpointer data) {
  const Parcel *parcel = data;
  parcel->type->free_data(parcel->data);
  g_free(data);
}

static void slot_free(gpointer slot) {
  nq_job_cancel(slot);
  g_free(slot);
}

GtkWidget *nq_errands_new(void) {
  return gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
}

void nq_errand_start(GtkWidget *errands, const char *title, const NqJobType *type, gpointer data) {
  static const NqJobType errand = {work, done, parcel_free};
  GtkWidget *bar = nq_task_bar_new();
  NqJob **slot = g_new0(NqJob *, 1);
  g_object_set_data_full(G_OBJECT(bar), "slot", slot, slot_free);
  gtk_box_append(GTK_BOX(errands), bar);
  nq_job_start(slot, &errand, g_memdup2(&(Parcel){type, data}, sizeof(Parcel)), bar);
  nq_task_bar_follow(bar, slot, title);
}
