#include "models/lecture-files.h"

#include "base/failure.h"
#include "files/input.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static void free_file(gpointer data) {
  NqLectureFile *file = data;
  g_free(file->name);
  nq_moment_free(file->moment);
  g_free(file);
}

static gboolean add_file(GPtrArray *files, const char *name, GBytes *text, GError **error) {
  g_autoptr(GError) cause = NULL;
  NqMoment *moment = nq_moment_read(text, &cause);
  if (!moment)
    return nq_fail(error, cause->code, _("“%s” cannot be opened. %s"), name, cause->message);
  const NqLectureFile file = {.name = g_strdup(name), .moment = moment};
  g_ptr_array_add(files, g_memdup2(&file, sizeof file));
  return TRUE;
}

GPtrArray *nq_lecture_files_of_text(const char *name, GBytes *text, GError **error) {
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
  return add_file(files, name, text, error) ? g_steal_pointer(&files) : NULL;
}

gboolean nq_opens_as_moment(GBytes *text, gboolean is_for_check) {
  return is_for_check ? nq_is_moment_of_a_lesson(text) : nq_is_moment(text);
}

/* A pipe must not be used up by this look. */
static gboolean file_opens_as_moment(const char *path, gboolean is_for_check) {
  GStatBuf status;
  if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
      status.st_size > NQ_MAX_MOMENT_BYTES)
    return FALSE;
  g_autoptr(GBytes) text = nq_read_file(path, NULL, NULL);
  return text && nq_opens_as_moment(text, is_for_check);
}

gboolean nq_is_lecture(const char *const *paths, gboolean is_for_check, NqWatch *watch) {
  gboolean has_a_moment = FALSE;
  for (const char *const *path = paths; *path; path++) {
    const gboolean is_moment = file_opens_as_moment(*path, is_for_check);
    const gboolean may_go_with_them = !is_for_check && g_str_has_suffix(*path, ".json");
    if (nq_watch_stopped(watch) || !(is_moment || may_go_with_them))
      return FALSE;
    has_a_moment |= is_moment;
  }
  return has_a_moment;
}

GPtrArray *nq_read_lecture(const char *const *paths, NqWatch *watch, GError **error) {
  if (g_strv_length((char **)paths) > NQ_MAX_LECTURE_FILES) {
    nq_fail(error, NQ_ERROR_LIMIT, _("A lecture has at most %d files"), NQ_MAX_LECTURE_FILES);
    return NULL;
  }
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
  for (const char *const *path = paths; *path; path++) {
    g_autofree char *name = g_filename_display_basename(*path);
    g_autoptr(GBytes) text = nq_read_file(*path, watch, error);
    if (!text || !nq_check_text_size(g_bytes_get_size(text), NQ_MAX_MOMENT_BYTES, error) ||
        !add_file(files, name, text, error))
      return NULL;
  }
  return g_steal_pointer(&files);
}
