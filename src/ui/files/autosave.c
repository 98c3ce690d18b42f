#include "autosave.h"

#include "../widgets.h"
#include "paths.h"

enum { DELAY_MILLISECONDS = 150 };
static const char FILE_NAME[] = "state";

/* The last write, on the main thread, must not be overtaken by an older one. */
static GMutex writing;

NqSavedState *nq_autosave_load(NqAutosave *autosave, char **trouble) {
  g_autofree char *path = nq_state_path(FILE_NAME);
  return nq_saved_state_load(path, trouble, &autosave->allowed);
}

static gboolean write_state(const NqSavedState *state, NqWatch *watch, GError **error) {
  g_autofree char *path = nq_state_path(FILE_NAME);
  g_mutex_lock(&writing);
  const gboolean written = !nq_watch_stopped(watch) && nq_make_state_folder(error) &&
                           nq_saved_state_write(state, path, error);
  g_mutex_unlock(&writing);
  return written;
}

static gboolean save_work(gpointer state, NqJob *job, GError **error) {
  return write_state(state, nq_job_watch(job), error);
}

static void save_done(gpointer owner, gpointer state, const GError *error) {
  NqAutosave *autosave = owner;
  if (error && !autosave->complained)
    nq_toast(autosave->window, _("Your game is not being saved, but you can play on. %s"),
             error->message);
  autosave->complained = error != NULL;
  if (autosave->dirty)
    nq_autosave_touch(autosave);
}

static gboolean save(gpointer data) {
  static const NqJobType type = {save_work, save_done, (GDestroyNotify)nq_saved_state_free};
  NqAutosave *autosave = data;
  autosave->timer = 0;
  autosave->dirty = FALSE;
  nq_job_start(&autosave->job, &type, autosave->capture(autosave->window), autosave);
  return G_SOURCE_REMOVE;
}

void nq_autosave_touch(NqAutosave *autosave) {
  autosave->dirty = TRUE;
  if (autosave->allowed && !autosave->timer && !autosave->job)
    autosave->timer = g_timeout_add(DELAY_MILLISECONDS, save, autosave);
}

void nq_autosave_finish(NqAutosave *autosave) {
  const gboolean unsaved =
      autosave->allowed && (autosave->dirty || autosave->job || autosave->complained);
  g_clear_handle_id(&autosave->timer, g_source_remove);
  nq_job_cancel(&autosave->job);
  autosave->allowed = FALSE;
  g_autoptr(NqSavedState) state = unsaved ? autosave->capture(autosave->window) : NULL;
  if (state)
    write_state(state, NULL, NULL);
}
