#include "grading/download/folder.h"

#include "base/failure.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <unistd.h>

static GBytes *read_file(gpointer path, gsize most, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
  g_autoptr(GBytes) bytes =
      stream ? g_input_stream_read_bytes(G_INPUT_STREAM(stream), most, NULL, error) : NULL;
  return g_steal_pointer(&bytes);
}

static gboolean add_children(NqListing *listing, const char *folder, const char *prefix,
                             GError **error);

/* `own_path` is its path in the listing. */
static gboolean add(NqListing *listing, const char *path, const char *own_path,
                    const GStatBuf *status, GError **error) {
  NqFound found = {.path = own_path,
                   .size = (guint64)status->st_size,
                   .read = read_file,
                   .source = (gpointer)path};
  if (!S_ISREG(status->st_mode) && !S_ISDIR(status->st_mode))
    found.problem = nq_not_an_ordinary_file();
  else if (S_ISDIR(status->st_mode) && g_access(path, R_OK | X_OK) != 0)
    found.problem = g_strerror(errno);
  else
    found.is_folder = S_ISDIR(status->st_mode);
  if (!nq_listing_add(listing, &found, error))
    return FALSE;
  return !found.is_folder || nq_is_clutter(own_path) ||
         add_children(listing, path, own_path, error);
}

static gboolean add_children(NqListing *listing, const char *folder, const char *prefix,
                             GError **error) {
  g_autoptr(GDir) children = g_dir_open(folder, 0, NULL);
  if (!children)
    return nq_fail(error, NQ_ERROR_FILE, "%s", g_strerror(errno));
  for (const char *name = NULL; (name = g_dir_read_name(children));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *own_path = g_build_filename(prefix, name, NULL);
    GStatBuf status = {0};
    g_lstat(path, &status);
    if (!add(listing, path, own_path, &status, error))
      return FALSE;
  }
  return TRUE;
}

gboolean nq_list_folder(NqListing *listing, const char *folder, GError **error) {
  return add_children(listing, folder, "", error);
}

gboolean nq_list_file(NqListing *listing, const char *path, GError **error) {
  g_autofree char *name = g_path_get_basename(path);
  GStatBuf status;
  if (g_stat(path, &status) != 0)
    return nq_fail(error, NQ_ERROR_FILE, "%s", g_strerror(errno));
  return add(listing, path, name, &status, error);
}
