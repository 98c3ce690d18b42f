/* Saves the state a moment after each change, off the main thread and one write at a time. */
#pragma once

#include "../job.h"
#include "saved-state.h"

#include <gtk/gtk.h>

typedef struct {
  GtkWidget *window;
  NqSavedState *(*capture)(GtkWidget *window);
  gboolean allowed, dirty, complained;
  guint timer;
  NqJob *job;
} NqAutosave;

/* Returns what was saved. Trouble with the file is described in `*trouble`. */
NqSavedState *nq_autosave_load(NqAutosave *autosave, char **trouble);
void nq_autosave_touch(NqAutosave *autosave);

/* Writes what is still unsaved, and then saves no more. */
void nq_autosave_finish(NqAutosave *autosave);
