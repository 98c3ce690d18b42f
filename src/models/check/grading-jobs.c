#include "models/check/grading-jobs.h"

#include "files/paths.h"
#include "grading/saved-gradebook.h"
#include "state/state-file.h"

#include <glib/gi18n.h>

static const char SAVED_CLASS[] = "class";

NqGradingWork *nq_grading_work_new(NqGradebook *book) {
  NqGradingWork *work = g_new0(NqGradingWork, 1);
  work->book = book;
  return work;
}

void nq_grading_work_free(gpointer data) {
  NqGradingWork *work = data;
  g_clear_pointer(&work->book, nq_gradebook_free);
  g_clear_error(&work->saving_error);
  g_free(work);
}

typedef struct {
  NqGradingWork *work;
  NqJob *job;
  const char *path, *id;
  gboolean has_saved_class;
} Saving;

/* The last class is only replaced once this one has a grade. */
static void save_and_emit(guint index, gpointer data) {
  Saving *saving = data;
  const NqGradebook *book = saving->work->book;
  GError **error = &saving->work->saving_error;
  if (!*error && saving->has_saved_class)
    nq_gradebook_save_grade(book, index, saving->id, saving->path, error);
  else if (!*error && nq_make_state_folder(error))
    saving->has_saved_class = nq_gradebook_save(book, saving->id, saving->path, error);
  nq_job_emit(saving->job, &index);
}

gboolean nq_grade_and_save(gpointer data, NqJob *job, GError **error) {
  NqGradingWork *work = data;
  g_autofree char *path = nq_state_path(SAVED_CLASS);
  g_autofree char *id = g_uuid_string_random();
  Saving saving = {.work = work, .job = job, .path = path, .id = id};
  return nq_grade_class(work->book, save_and_emit, &saving, nq_job_watch(job), error);
}

gboolean nq_load_saved_class(gpointer data, NqJob *job, GError **error) {
  NqGradingWork *work = data;
  g_autofree char *path = nq_state_path(SAVED_CLASS);
  g_autoptr(GError) failure = NULL;
  work->book = nq_gradebook_load(path, nq_job_watch(job), &failure);
  if (work->book || nq_was_stopped(failure))
    return work->book != NULL;
  if (g_error_matches(failure, NQ_ERROR, NQ_ERROR_INVALID) ||
      g_error_matches(failure, NQ_ERROR, NQ_ERROR_NEWER))
    nq_set_aside(path);
  return nq_fail(error, NQ_ERROR_FILE, _("The last class could not be opened: %s"),
                 failure->message);
}

gboolean nq_has_saved_class(void) {
  g_autofree char *path = nq_state_path(SAVED_CLASS);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

gboolean nq_is_saved_class(const GPtrArray *students, int size, NqWatch *watch) {
  g_autofree char *path = nq_state_path(SAVED_CLASS);
  g_autoptr(NqGradebook) saved = nq_gradebook_load(path, watch, NULL);
  if (!saved || saved->students->len != students->len ||
      (size != 0 && size != saved->options.hints.size))
    return FALSE;
  for (guint i = 0; i < students->len; i++)
    if (!nq_students_are_equal(students->pdata[i], saved->students->pdata[i]))
      return FALSE;
  return TRUE;
}
