#include "files/output.h"

#include "base/failure.h"
#include "base/file-names.h"
#include "base/system.h"
#include "files/permissions.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum { MOST_LINKS_FOLLOWED = 40, COPY_BYTES = 1 << 16 };

enum {
  PRIVATE_MODE = 0600,
  NEW_FILE_MODE = 0666, /* less the umask */
};

struct NqOutput {
  char *name; /* as the user gave it */
  char *path; /* with links followed */
  char *temporary;
  gboolean in_place;          /* the temporary file is to be copied, and not renamed */
  gboolean old_bytes_touched; /* by that copy */
  int descriptor;
};

/* The outputs that have a temporary file. The lock is also held throughout a commit. */
static GHashTable *unfinished;
static GMutex unfinished_lock;

gboolean nq_fail_to_write(const char *path, GError **error) {
  const char *cause = g_strerror(errno);
  g_autofree char *name = nq_display_path(path);
  return nq_fail(error, NQ_ERROR_FILE, _("Cannot write “%s”: %s"), name, cause);
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path) {
  char *current = g_strdup(path);
  for (int links = 0; links < MOST_LINKS_FOLLOWED; links++) {
    g_autofree char *target = g_file_read_link(current, NULL);
    if (!target)
      break;
    g_autofree char *folder = g_path_get_dirname(current);
    g_free(current);
    current =
        g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
  }
  return current;
}

static gboolean make_temporary(NqOutput *output, const char *folder, int mode) {
  g_autofree char *temporary = g_build_filename(folder, ".nqueens-XXXXXX", NULL);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&unfinished_lock);
  output->descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, mode);
  if (output->descriptor < 0)
    return FALSE;
  output->temporary = g_steal_pointer(&temporary);
  if (!unfinished)
    unfinished = g_hash_table_new(NULL, NULL);
  g_hash_table_add(unfinished, output);
  return TRUE;
}

/* With the lock held. */
static void forget_temporary(NqOutput *output) {
  g_hash_table_remove(unfinished, output);
  g_clear_pointer(&output->temporary, g_free);
}

static void remove_temporary(NqOutput *output) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&unfinished_lock);
  g_unlink(output->temporary);
  forget_temporary(output);
}

static gboolean prepare_to_replace(NqOutput *output, const char *folder, const GStatBuf *old) {
  /* Renaming would get round a file's own write protection. */
  if (g_access(output->path, W_OK) != 0)
    return FALSE;
  if (!make_temporary(output, folder, PRIVATE_MODE)) {
    const gboolean folder_is_read_only = errno == EACCES || errno == EPERM || errno == EROFS;
    if (!folder_is_read_only)
      return FALSE;
    output->in_place = TRUE;
    return make_temporary(output, g_get_tmp_dir(), PRIVATE_MODE);
  }
  /* A rename would part the file from its other links. */
  output->in_place = old->st_nlink > 1;
  if (output->in_place || nq_copy_permissions(output->path, output->temporary))
    return TRUE;
  /* With only some of them, this one may be open to people whom the old file shuts out. */
  close(output->descriptor);
  remove_temporary(output);
  output->in_place = TRUE;
  return make_temporary(output, folder, PRIVATE_MODE);
}

static gboolean open_descriptor(NqOutput *output) {
  g_autofree char *folder = g_path_get_dirname(output->path);
  GStatBuf old;
  if (g_stat(output->name, &old) != 0) {
    if (errno != ENOENT)
      return FALSE;
    return make_temporary(output, folder, NEW_FILE_MODE);
  }
  if (S_ISREG(old.st_mode))
    return prepare_to_replace(output, folder, &old);
  output->descriptor = g_open(output->name, O_WRONLY | O_CLOEXEC, 0);
  return output->descriptor >= 0;
}

NqOutput *nq_output_open(const char *path, GError **error) {
  g_autoptr(NqOutput) output = g_new(NqOutput, 1);
  *output = (NqOutput){.name = g_strdup(path), .path = follow_links(path), .descriptor = -1};
  if (open_descriptor(output))
    return g_steal_pointer(&output);
  nq_fail_to_write(path, error);
  return NULL;
}

static gboolean write_all(int descriptor, const char *bytes, gsize length) {
  while (length > 0) {
    const gssize written = write(descriptor, bytes, length);
    if (written < 0 && errno != EINTR)
      return FALSE;
    bytes += MAX(written, 0);
    length -= (gsize)MAX(written, 0);
  }
  return TRUE;
}

static gboolean write_output(gpointer data, const void *bytes, gsize length, GError **error) {
  const NqOutput *output = data;
  if (!write_all(output->descriptor, bytes, length))
    return nq_fail_to_write(output->name, error);
  return TRUE;
}

NqSink nq_output_sink(NqOutput *output) {
  return (NqSink){.write = write_output, .data = output};
}

/* Some file systems have nothing to sync, and say so with EINVAL. */
static gboolean sync_file(int descriptor) {
  if (g_fsync(descriptor) == 0)
    return TRUE;
  return errno == EINVAL;
}

gboolean nq_output_close(NqOutput *output, GError **error) {
  if (output->descriptor < 0)
    return TRUE;
  if (output->temporary && !sync_file(output->descriptor))
    return nq_fail_to_write(output->name, error);
  const int descriptor = output->descriptor;
  output->descriptor = -1;
  if (close(descriptor) != 0)
    return nq_fail_to_write(output->name, error);
  return TRUE;
}

static void close_keeping_errno(int descriptor) {
  const int cause = errno;
  if (descriptor >= 0)
    close(descriptor);
  errno = cause;
}

/* The room is claimed first, so that a full disk is met before any old byte is lost. */
static gboolean copy_bytes(int from, int to, gboolean *touched) {
  GStatBuf source;
  GStatBuf old;
  if (fstat(from, &source) != 0 || fstat(to, &old) != 0)
    return FALSE;
  int refusal = 0;
  if (source.st_size > 0)
    refusal = nq_reserve_space(to, source.st_size);
  if (refusal == ENOSPC || refusal == EDQUOT || refusal == EFBIG) {
    if (ftruncate(to, old.st_size) == 0)
      errno = refusal;
    return FALSE;
  }
  *touched = TRUE;
  g_autofree char *buffer = g_malloc(COPY_BYTES);
  for (gssize count = 0; (count = read(from, buffer, COPY_BYTES)) != 0;)
    if (count < 0 || !write_all(to, buffer, (gsize)count))
      return FALSE;
  if (ftruncate(to, source.st_size) != 0)
    return FALSE;
  return sync_file(to);
}

static gboolean copy_in_place(NqOutput *output) {
  const int from = g_open(output->temporary, O_RDONLY | O_CLOEXEC, 0);
  if (from < 0)
    return FALSE;
  int to = g_open(output->path, O_WRONLY | O_CLOEXEC, 0);
  /* GVfs can write a file only from nothing. */
  if (to < 0 && errno == ENOTSUP) {
    to = g_open(output->path, O_WRONLY | O_TRUNC | O_CLOEXEC, 0);
    output->old_bytes_touched = to >= 0;
  }
  const gboolean copied = to >= 0 && copy_bytes(from, to, &output->old_bytes_touched);
  close_keeping_errno(from);
  close_keeping_errno(to);
  return copied;
}

/* Until its folder is on the disk, a power cut could undo a rename. Not every system allows it. */
static void sync_folders(NqOutput *const *outputs, guint count) {
  g_autoptr(GHashTable) synced = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < count; i++) {
    g_autofree char *folder = g_path_get_dirname(outputs[i]->path);
    if (!g_hash_table_add(synced, g_strdup(folder)))
      continue;
    const int descriptor = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor >= 0) {
      sync_file(descriptor);
      close(descriptor);
    }
  }
}

static gboolean put_in_place(NqOutput *output) {
  if (!output->temporary)
    return TRUE;
  if (output->in_place)
    return copy_in_place(output);
  if (g_rename(output->temporary, output->path) != 0)
    return FALSE;
  forget_temporary(output);
  return TRUE;
}

/* Where the old file may be damaged, the finished one is all that there is, and so it is kept. */
static gboolean fail_to_put_in_place(NqOutput *output, GError **error) {
  g_autoptr(GError) failure = NULL;
  if (!output->old_bytes_touched)
    return nq_fail_to_write(output->name, error);
  nq_fail_to_write(output->name, &failure);
  g_autofree char *kept = nq_display_path(output->temporary);
  forget_temporary(output);
  return nq_fail(error, NQ_ERROR_FILE, _("%s. The new contents are in “%s”"), failure->message,
                 kept);
}

gboolean nq_outputs_commit(NqOutput *const *outputs, guint count, GError **error) {
  for (guint i = 0; i < count; i++)
    if (!nq_output_close(outputs[i], error))
      return FALSE;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&unfinished_lock);
  for (guint i = 0; i < count; i++)
    if (!put_in_place(outputs[i]))
      return fail_to_put_in_place(outputs[i], error);
  sync_folders(outputs, count);
  return TRUE;
}

gboolean nq_output_commit(NqOutput *output, GError **error) {
  return nq_outputs_commit(&output, 1, error);
}

void nq_output_free(NqOutput *output) {
  close_keeping_errno(output->descriptor);
  if (output->temporary)
    remove_temporary(output);
  g_free(output->name);
  g_free(output->path);
  g_free(output);
}

static void unlink_temporary(gpointer output, gpointer same_output, gpointer data) {
  g_unlink(((const NqOutput *)output)->temporary);
}

void nq_outputs_abandon(void) {
  g_mutex_lock(&unfinished_lock);
  if (unfinished)
    g_hash_table_foreach(unfinished, unlink_temporary, NULL);
}

gboolean nq_append_to_file(const char *path, const char *text, gsize length, GError **error) {
  const int descriptor = g_open(path, O_WRONLY | O_APPEND | O_CLOEXEC, 0);
  if (descriptor < 0)
    return nq_fail_to_write(path, error);
  const gboolean written = write_all(descriptor, text, length) && sync_file(descriptor);
  close_keeping_errno(descriptor);
  if (!written)
    return nq_fail_to_write(path, error);
  return TRUE;
}

gboolean nq_write_file(const char *path, const char *text, gsize length, GError **error) {
  g_autoptr(NqOutput) output = nq_output_open(path, error);
  if (!output)
    return FALSE;
  if (!write_output(output, text, length, error))
    return FALSE;
  return nq_output_commit(output, error);
}

static gboolean write_standard_output(gpointer data, const void *bytes, gsize length,
                                      GError **error) {
  if (write_all(STDOUT_FILENO, bytes, length))
    return TRUE;
  if (errno == EPIPE)
    return nq_fail_stopped(error);
  const char *cause = g_strerror(errno);
  return nq_fail(error, NQ_ERROR_FILE, _("Cannot write the output: %s"), cause);
}

NqSink nq_standard_output(void) {
  return (NqSink){.write = write_standard_output};
}
