/* What a dialog or an action is handed by the window that it works for, so that it need not know
 * the window's type. It lasts as long as that window. */
#pragma once

#include "models/workspace.h"

#include <gtk/gtk.h>

typedef struct {
  GtkWidget *window; /* for notices, the clipboard, and dialogs to stand over */
  NqWorkspace *workspace;
} NqHost;

static inline NqPageModel *nq_host_model(const NqHost *host) {
  return nq_workspace_current(host->workspace);
}

/* For an action that moves the page, or reads what it shows. */
static inline NqPageModel *nq_host_model_for_action(const NqHost *host) {
  nq_page_model_expect_action(nq_host_model(host));
  return nq_host_model(host);
}

/* The job's owner is the host. See nq_task_manager_start(). */
static inline void nq_host_start_task(NqHost *host, const char *title, const NqJobType *type,
                                      gpointer data) {
  nq_task_manager_start(nq_workspace_tasks(host->workspace), title, type, data, host);
}

/* The window does not close before it has ended. */
static inline void nq_host_start_saving(NqHost *host, const char *title, const NqJobType *type,
                                        gpointer data) {
  nq_task_manager_start_saving(nq_workspace_tasks(host->workspace), title, type, data, host);
}
