#include "output.h"

#include "failure.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

struct NqOutput {
  char *name; /* as the user gave it */
  char *path, *temporary;
  int descriptor;
};

gboolean nq_fail_to_write(const char *path, GError **error) {
  const char *cause = g_strerror(errno);
  g_autofree char *name = g_filename_display_name(path);
  return nq_fail(error, NQ_ERROR_FILE, _("Cannot write “%s”: %s"), name, cause);
}

static int open_temporary(NqOutput *output, const GStatBuf *existing) {
  /* Renaming would get round a file's own write protection. */
  if (existing && g_access(output->path, W_OK) != 0)
    return -1;
  g_autofree char *folder = g_path_get_dirname(output->path);
  g_autofree char *temporary = g_build_filename(folder, ".nqueens-XXXXXX", NULL);
  const int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor >= 0) {
    output->temporary = g_steal_pointer(&temporary);
    if (existing)
      fchmod(descriptor, existing->st_mode & 0777);
  }
  return descriptor;
}

NqOutput *nq_output_open(const char *path, GError **error) {
  g_autoptr(NqOutput) output = g_new0(NqOutput, 1);
  char *resolved = realpath(path, NULL); /* so that a link stays a link */
  output->name = g_strdup(path);
  output->path = g_strdup(resolved ? resolved : path);
  free(resolved);
  GStatBuf existing;
  const gboolean exists = g_stat(path, &existing) == 0;
  if (exists && !S_ISREG(existing.st_mode))
    output->descriptor = g_open(path, O_WRONLY | O_CLOEXEC, 0);
  else
    output->descriptor = open_temporary(output, exists ? &existing : NULL);
  if (output->descriptor >= 0)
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
  return write_all(output->descriptor, bytes, length) || nq_fail_to_write(output->name, error);
}

NqSink nq_output_sink(NqOutput *output) {
  return (NqSink){write_output, output};
}

gboolean nq_output_close(NqOutput *output, GError **error) {
  if (output->descriptor < 0)
    return TRUE;
  if (output->temporary && g_fsync(output->descriptor) != 0 && errno != EINVAL)
    return nq_fail_to_write(output->name, error);
  const int descriptor = output->descriptor;
  output->descriptor = -1;
  return close(descriptor) == 0 || nq_fail_to_write(output->name, error);
}

gboolean nq_output_commit(NqOutput *output, GError **error) {
  if (!nq_output_close(output, error))
    return FALSE;
  if (output->temporary && g_rename(output->temporary, output->path) != 0)
    return nq_fail_to_write(output->name, error);
  g_clear_pointer(&output->temporary, g_free);
  return TRUE;
}

void nq_output_free(NqOutput *output) {
  if (output->descriptor >= 0)
    close(output->descriptor);
  if (output->temporary)
    g_unlink(output->temporary);
  g_free(output->name);
  g_free(output->path);
  g_free(output->temporary);
  g_free(output);
}

gboolean nq_write_file(const char *path, const char *text, gsize length, GError **error) {
  g_autoptr(NqOutput) output = nq_output_open(path, error);
  return output && write_output(output, text, length, error) && nq_output_commit(output, error);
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
  return (NqSink){write_standard_output, NULL};
}
