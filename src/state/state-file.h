/* Keeps the saved state on the disk. A save adds only what has changed to the end of the file, so
 * it costs the same however long the history is.
 *
 * Two windows may share one file, from two logins. Neither overwrites the other's game: the one
 * that finds the file changed goes on in a file of its own. When it closes, the two change places,
 * so the game that was left last is the one that opens next. */
#pragma once

#include "state/saved-state.h"

typedef struct NqStateFile NqStateFile;

/* Never fails: a file that cannot be used is set aside, and `*state` is then a new one. `*warning`
 * is a sentence that the user should be told, or NULL. */
NqStateFile *nq_state_file_open(const char *path, NqSavedState **state, char **warning);
NqStateFile *nq_state_file_ref(NqStateFile *file);
void nq_state_file_unref(NqStateFile *file);

/* Takes note of the state as it is now, and marks its history as unchanged. Never waits. */
void nq_state_file_note(NqStateFile *file, const NqSavedState *state);

/* Writes what has been noted. Any thread may call this. */
gboolean nq_state_file_save(NqStateFile *file, char **warning, GError **error);

/* Saves for the last time. */
gboolean nq_state_file_close(NqStateFile *file, GError **error);

/* Renames a file to PATH.set-aside-N, and returns the N; 0 if that failed. */
int nq_set_aside(const char *path);
