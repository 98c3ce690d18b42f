/* Saves the state a moment after each change, off the main thread and one write at a time. */
#pragma once

#include "models/job.h"
#include "state/state-file.h"

typedef struct {
  /* The state as it is now. Its history is lent, and not copied. */
  NqSavedState (*capture)(gpointer owner);
  /* With a sentence that the user must not miss. */
  void (*failed)(gpointer owner, const char *text);
  gpointer owner;

  NqStateFile *file; /* NULL once finished */
  gboolean dirty;
  gint64 complained_at; /* 0 while saving works */
  guint timer;
  NqJob *job;
} NqAutosave;

/* Returns what was saved. `*warning` is a sentence about the file that the user should be told. */
NqSavedState *nq_autosave_load(NqAutosave *autosave, char **warning);
void nq_autosave_touch(NqAutosave *autosave);

/* Writes what is still unsaved, and then saves no more. */
void nq_autosave_finish(NqAutosave *autosave);
