#include "grading/download/zip.h"

#include "base/failure.h"

#include <archive_entry.h>
#include <errno.h>
#include <glib/gi18n.h>

enum { BLOCK_BYTES = 1 << 16 };

NqUtf8Names nq_use_utf8_names(void) {
  const locale_t own = newlocale(LC_CTYPE_MASK, "C.UTF-8", duplocale(LC_GLOBAL_LOCALE));
  return (NqUtf8Names){.own = own, .before = uselocale(own)};
}

void nq_utf8_names_clear(NqUtf8Names *names) {
  uselocale(names->before);
  if (names->own)
    freelocale(names->own);
}

typedef struct {
  struct archive *zip;
  struct archive_entry *entry;
} Reader;

static gboolean fail_as_damaged(GError **error) {
  return nq_fail(error, NQ_ERROR_INVALID, _("it is damaged, or is no zip"));
}

static GBytes *read_data(gpointer source, gsize most, GError **error) {
  const Reader *reader = source;
  if (archive_entry_is_encrypted(reader->entry)) {
    nq_fail(error, NQ_ERROR_INVALID, _("it has a password"));
    return NULL;
  }
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  guint8 block[BLOCK_BYTES];
  while (bytes->len < most) {
    const la_ssize_t length =
        archive_read_data(reader->zip, block, MIN(sizeof block, most - bytes->len));
    if (length == 0)
      break;
    if (length < 0) {
      nq_fail(error, NQ_ERROR_INVALID, _("it is damaged"));
      return NULL;
    }
    g_byte_array_append(bytes, block, (guint)length);
  }
  return g_bytes_new(bytes->data, bytes->len);
}

static gboolean add_entry(NqListing *listing, Reader *reader, const char *prefix, GError **error) {
  const char *name = archive_entry_pathname(reader->entry);
  if (!name)
    return fail_as_damaged(error);
  g_autofree char *path = g_strconcat(prefix, "/", name, NULL);
  const mode_t type = archive_entry_filetype(reader->entry);
  const NqFound found = {
      .path = path,
      .is_folder = type == AE_IFDIR,
      .problem = type == AE_IFDIR || type == AE_IFREG ? NULL : nq_not_an_ordinary_file(),
      .size = (guint64)archive_entry_size(reader->entry),
      .read = read_data,
      .source = reader};
  return nq_listing_add(listing, &found, error);
}

static gboolean add_entries(NqListing *listing, struct archive *zip, const char *prefix,
                            GError **error) {
  G_GNUC_UNUSED g_auto(NqUtf8Names) names = nq_use_utf8_names();
  Reader reader = {.zip = zip};
  for (;;) {
    const int status = archive_read_next_header(zip, &reader.entry);
    if (status == ARCHIVE_EOF)
      return TRUE;
    if (status < ARCHIVE_WARN)
      return fail_as_damaged(error);
    if (!add_entry(listing, &reader, prefix, error))
      return FALSE;
  }
}

static struct archive *new_reader(void) {
  struct archive *zip = archive_read_new();
  archive_read_support_format_zip_seekable(zip);
  return zip;
}

gboolean nq_list_zip_file(NqListing *listing, const char *path, GError **error) {
  struct archive *zip = new_reader();
  gboolean is_listed = FALSE;
  if (archive_read_open_filename(zip, path, BLOCK_BYTES) == ARCHIVE_OK)
    is_listed = add_entries(listing, zip, "", error);
  else if (archive_errno(zip) == ENOENT || archive_errno(zip) == EACCES)
    nq_fail(error, NQ_ERROR_FILE, "%s", g_strerror(archive_errno(zip)));
  else
    fail_as_damaged(error);
  archive_read_free(zip);
  return is_listed;
}

gboolean nq_list_zip(NqListing *listing, GBytes *bytes, const char *prefix, GError **error) {
  struct archive *zip = new_reader();
  const int status =
      archive_read_open_memory(zip, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  const gboolean is_listed =
      status == ARCHIVE_OK ? add_entries(listing, zip, prefix, error) : fail_as_damaged(error);
  archive_read_free(zip);
  return is_listed;
}
