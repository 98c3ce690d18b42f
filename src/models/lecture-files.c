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
  NqMoment *moment = nq_moment_read_named(name, text, error);
  if (!moment)
    return FALSE;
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

static gboolean read_file(GPtrArray *files, const char *path, NqWatch *watch, GError **error) {
  g_autofree char *name = g_filename_display_basename(path);
  g_autoptr(GBytes) text = nq_read_file(path, watch, error);
  return text && add_file(files, name, text, error);
}

GPtrArray *nq_read_lecture(const char *const *paths, char **complaint, NqWatch *watch,
                           GError **error) {
  if (g_strv_length((char **)paths) > NQ_MAX_LECTURE_FILES) {
    nq_fail(error, NQ_ERROR_LIMIT, _("A lecture has at most %d files"), NQ_MAX_LECTURE_FILES);
    return NULL;
  }
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
  g_autoptr(GError) first_failure = NULL;
  guint left_out = 0;
  for (const char *const *path = paths; *path; path++)
    if (!read_file(files, *path, watch, first_failure ? NULL : &first_failure))
      left_out++;
  if (nq_watch_stopped(watch)) {
    nq_fail_stopped(error);
    return NULL;
  }
  if (files->len == 0) {
    g_propagate_error(error, g_steal_pointer(&first_failure));
    return NULL;
  }
  if (first_failure)
    *complaint =
        g_strdup_printf(ngettext("%u file is left out. %s", "%u files are left out. %s", left_out),
                        left_out, first_failure->message);
  return g_steal_pointer(&files);
}
