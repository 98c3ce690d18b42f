#include "input.h"

#include "failure.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <unistd.h>

enum { CHUNK = 1 << 20, POLL_MILLISECONDS = 100 };

gboolean nq_check_text_size(guint64 size, guint64 limit, GError **error) {
  if (size <= limit)
    return TRUE;
  g_autofree char *shown = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
  return nq_fail(error, NQ_ERROR_LIMIT, _("The text is larger than the limit of %s"), shown);
}

static gboolean fail_with_errno(const char *path, GError **error) {
  const int code = errno;
  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), _("Cannot read “%s”: %s"), name,
              g_strerror(code));
  return FALSE;
}

static gboolean read_all(int descriptor, const char *path, GByteArray *bytes, NqWatch *watch,
                         GError **error) {
  GStatBuf status;
  if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
      !nq_check_text_size((guint64)status.st_size, NQ_MAX_FILE_BYTES, error))
    return FALSE;
  while (nq_check_text_size(bytes->len, NQ_MAX_FILE_BYTES, error)) {
    if (nq_watch_stopped(watch))
      return nq_fail_stopped(error);
    /* A pipe may stay silent for ever, and the watch must still be heard. */
    if (poll(&(struct pollfd){descriptor, POLLIN}, 1, POLL_MILLISECONDS) <= 0)
      continue;
    const guint before = bytes->len;
    const gssize count =
        read(descriptor, g_byte_array_set_size(bytes, before + CHUNK)->data + before, CHUNK);
    if (count < 0 && errno != EINTR && errno != EAGAIN)
      return fail_with_errno(path, error);
    g_byte_array_set_size(bytes, before + (guint)MAX(count, 0));
    /* No text has four zero bytes in a row, so the reader will refuse this without the rest. */
    if (count == 0 || (before == 0 && count >= 4 && !memcmp(bytes->data + count - 4, "\0\0\0", 4)))
      return TRUE;
  }
  return FALSE;
}

GBytes *nq_read_file(const char *path, NqWatch *watch, GError **error) {
  const gboolean standard = g_str_equal(path, "-");
  const int descriptor =
      standard ? STDIN_FILENO : g_open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  if (descriptor < 0) {
    fail_with_errno(path, error);
    return NULL;
  }
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  const gboolean whole = read_all(descriptor, path, bytes, watch, error);
  if (!standard)
    close(descriptor);
  return whole ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}
