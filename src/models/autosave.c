#include "models/autosave.h"

#include "files/paths.h"

#include <glib/gi18n.h>

enum { DELAY_MILLISECONDS = 150 };
static const gint64 REMINDER_MICROSECONDS = 20 * G_TIME_SPAN_SECOND;

typedef struct {
  NqStateFile *file;
  char *warning;
} Saving;

NqSavedState *nq_autosave_load(NqAutosave *autosave, char **warning) {
  g_autofree char *path = nq_state_path("state");
  NqSavedState *state = NULL;
  autosave->file = nq_state_file_open(path, &state, warning);
  return state;
}

static void note_state(NqAutosave *autosave) {
  const NqSavedState state = autosave->capture(autosave->owner);
  nq_state_file_note(autosave->file, &state);
  autosave->dirty = FALSE;
}

static gboolean save_work(gpointer data, NqJob *job, GError **error) {
  Saving *saving = data;
  return nq_state_file_save(saving->file, &saving->warning, error);
}

/* Other notices displace this one, so it comes again now and then. */
static void complain(NqAutosave *autosave, const GError *error) {
  const gint64 now = g_get_monotonic_time();
  if (autosave->complained_at && now < autosave->complained_at + REMINDER_MICROSECONDS)
    return;
  g_autofree char *text =
      g_strdup_printf(_("Your game is not being saved, but you can play on. %s"), error->message);
  autosave->complained_at = now;
  autosave->failed(autosave->owner, text);
}

static void save_done(gpointer owner, gpointer data, const GError *error) {
  NqAutosave *autosave = owner;
  const Saving *saving = data;
  if (saving->warning)
    autosave->failed(autosave->owner, saving->warning);
  if (error)
    complain(autosave, error);
  else
    autosave->complained_at = 0;
  if (autosave->dirty)
    nq_autosave_touch(autosave);
}

static void saving_free(gpointer data) {
  Saving *saving = data;
  nq_state_file_unref(saving->file);
  g_free(saving->warning);
  g_free(saving);
}

static gboolean save(gpointer data) {
  static const NqJobType type = {.work = save_work, .done = save_done, .free_data = saving_free};
  NqAutosave *autosave = data;
  autosave->timer = 0;
  note_state(autosave);
  Saving *saving = g_new0(Saving, 1);
  saving->file = nq_state_file_ref(autosave->file);
  nq_job_start(&autosave->job, &type, saving, autosave);
  return G_SOURCE_REMOVE;
}

void nq_autosave_touch(NqAutosave *autosave) {
  autosave->dirty = TRUE;
  if (autosave->file && !autosave->timer && !autosave->job)
    autosave->timer = g_timeout_add(DELAY_MILLISECONDS, save, autosave);
}

void nq_autosave_finish(NqAutosave *autosave) {
  if (!autosave->file)
    return;
  g_clear_handle_id(&autosave->timer, g_source_remove);
  nq_job_cancel(&autosave->job);
  if (autosave->dirty)
    note_state(autosave);
  g_autoptr(GError) error = NULL;
  if (!nq_state_file_close(autosave->file, &error))
    g_printerr("nqueens: %s\n", error->message);
  g_clear_pointer(&autosave->file, nq_state_file_unref);
}
