#include "files/input.h"

#include "base/failure.h"
#include "base/file-names.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <unistd.h>

enum { CHUNK_BYTES = 1 << 20, POLL_MILLISECONDS = 100 };

gboolean nq_check_text_size(guint64 size, guint64 limit, GError **error) {
  if (size <= limit)
    return TRUE;
  g_autofree char *shown = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
  return nq_fail(error, NQ_ERROR_LIMIT, _("The text is larger than the limit of %s"), shown);
}

static gboolean fail_with_errno(const char *path, GError **error) {
  const int code = errno;
  g_autofree char *name = nq_display_path(path);
  /* g_strerror() would keep to the language that it was first called in. */
  g_autofree char *cause = g_locale_to_utf8(strerror(code), -1, NULL, NULL, NULL);
  g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), _("Cannot read “%s”: %s"), name,
              cause);
  return FALSE;
}

/* No text has four zero bytes in a row, so the reader will refuse this without the rest. */
static gboolean ends_as_binary(const GByteArray *bytes) {
  static const guint8 ZEROS[4] = {0};
  return bytes->len >= sizeof ZEROS &&
         memcmp(bytes->data + bytes->len - sizeof ZEROS, ZEROS, sizeof ZEROS) == 0;
}

/* 0 where it is not known beforehand, as for a pipe. */
static guint64 size_of_file(int descriptor) {
  GStatBuf status;
  if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode))
    return 0;
  return (guint64)status.st_size;
}

static gboolean read_all(int descriptor, const char *path, GByteArray *bytes, NqIsEnough is_enough,
                         gpointer data, NqWatch *watch, GError **error) {
  const guint64 size = size_of_file(descriptor);
  if (!nq_check_text_size(size, NQ_MAX_FILE_BYTES, error))
    return FALSE;
  while (nq_check_text_size(bytes->len, NQ_MAX_FILE_BYTES, error)) {
    if (nq_watch_stopped(watch))
      return nq_fail_stopped(error);
    /* A pipe may stay silent for ever, and the watch must still be heard. */
    struct pollfd input = {.fd = descriptor, .events = POLLIN};
    if (poll(&input, 1, POLL_MILLISECONDS) <= 0)
      continue;
    const guint before = bytes->len;
    g_byte_array_set_size(bytes, before + CHUNK_BYTES);
    const gssize count = read(descriptor, bytes->data + before, CHUNK_BYTES);
    if (count < 0 && errno != EINTR && errno != EAGAIN)
      return fail_with_errno(path, error);
    g_byte_array_set_size(bytes, before + (guint)MAX(count, 0));
    if (count == 0 || (before == 0 && ends_as_binary(bytes)))
      return TRUE;
    if (size == 0 && is_enough && is_enough((const char *)bytes->data, bytes->len, data))
      return TRUE;
  }
  return FALSE;
}

GBytes *nq_read_file(const char *path, NqWatch *watch, GError **error) {
  return nq_read_file_until(path, NULL, NULL, watch, error);
}

GBytes *nq_read_file_until(const char *path, NqIsEnough is_enough, gpointer data, NqWatch *watch,
                           GError **error) {
  const gboolean is_standard_input = g_str_equal(path, "-");
  int descriptor = STDIN_FILENO;
  if (!is_standard_input)
    descriptor = g_open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  if (descriptor < 0) {
    fail_with_errno(path, error);
    return NULL;
  }
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  const gboolean whole = read_all(descriptor, path, bytes, is_enough, data, watch, error);
  if (!is_standard_input)
    close(descriptor);
  if (!whole)
    return NULL;
  return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}
