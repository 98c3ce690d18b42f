#include "checkpoint.h"

#include "failure.h"
#include "input.h"
#include "notation.h"
#include "paths.h"
#include "sealed.h"

#include <glib/gi18n.h>

static const char KIND[] = "checkpoint";
enum { VERSION = 1 };

static GKeyFile *describe(const NqCount *count) {
  const NqBoard *board = &count->query.board;
  g_autofree char *queens = nq_squares_label(&board->queens, board->size);
  g_autofree char *blocked = nq_squares_label(&board->blocked, board->size);
  g_autofree char *part = g_strdup_printf("%d/%d", count->part + 1, MAX(count->parts, 1));
  GKeyFile *keys = g_key_file_new();
  g_key_file_set_integer(keys, "Count", "size", board->size);
  g_key_file_set_value(keys, "Count", "queens", queens);
  g_key_file_set_value(keys, "Count", "blocked", blocked);
  g_key_file_set_boolean(keys, "Count", "distinct", count->query.distinct);
  g_key_file_set_value(keys, "Count", "part", part);
  g_key_file_set_value(keys, "Count", "method", nq_method_name(count->method));
  g_key_file_set_integer(keys, "Count", "split", NQ_SPLIT_VERSION);
  return keys;
}

static gboolean write_file(const NqCount *count, const char *path, GError **error) {
  g_autoptr(GKeyFile) keys = describe(count);
  g_key_file_set_uint64(keys, "Done", "next-unit", count->state.next_unit);
  g_key_file_set_uint64(keys, "Done", "sum", count->state.sum);
  return nq_seal_to_file(path, KIND, VERSION, keys, error);
}

static void save(const NqCount *count) {
  NqCheckpoint *checkpoint = count->save_data;
  g_autoptr(GError) error = NULL;
  const gboolean written = write_file(count, checkpoint->path, &error);
  if (!written && !checkpoint->behind)
    checkpoint->failed(error, checkpoint->data);
  checkpoint->behind = !written;
}

static gboolean check_same_count(GKeyFile *saved, const NqCount *count, GError **error) {
  const struct {
    const char *key, *complaint;
  } fields[] = {
      {"size", _("it is for another board (%s)")},
      {"queens", _("it is for another board (%s)")},
      {"blocked", _("it is for another board (%s)")},
      {"distinct", _("it counts something else (%s)")},
      {"part", _("it is for another part (%s)")},
      {"method", _("it is for another method (%s)")},
      {"split", _("it divides the work in a way that this N-Queens does not know (%s)")},
  };
  g_autoptr(GKeyFile) wanted = describe(count);
  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    g_autofree char *theirs = g_key_file_get_string(saved, "Count", fields[i].key, NULL);
    g_autofree char *ours = g_key_file_get_string(wanted, "Count", fields[i].key, NULL);
    if (!theirs)
      return nq_fail_damaged(error);
    g_autofree char *difference = g_strconcat(fields[i].key, "=", theirs, NULL);
    if (!g_str_equal(theirs, ours))
      return nq_fail(error, NQ_ERROR_INVALID, fields[i].complaint, difference);
  }
  return TRUE;
}

static gboolean resume(NqCount *count, NqMethod asked, GBytes *bytes, GError **error) {
  g_autoptr(GKeyFile) saved = nq_unseal(bytes, KIND, VERSION, error);
  if (!saved)
    return FALSE;
  /* Left to choose, go on as the count began, whatever this release would pick. */
  g_autofree char *method = g_key_file_get_value(saved, "Count", "method", NULL);
  if (asked == NQ_METHOD_AUTO)
    count->method = g_strcmp0(method, nq_method_name(NQ_METHOD_QUADRANTS)) == 0
                        ? NQ_METHOD_QUADRANTS
                        : NQ_METHOD_BACKTRACK;
  return check_same_count(saved, count, error) &&
         ((nq_key_number(saved, "Done", "next-unit", 0, G_MAXINT64, &count->state.next_unit) &&
           nq_key_number(saved, "Done", "sum", 0, G_MAXUINT64, &count->state.sum)) ||
          nq_fail_damaged(error));
}

gboolean nq_checkpoint_attach(NqCheckpoint *checkpoint, NqCount *count, GError **error) {
  const char *path = checkpoint->path;
  const NqMethod asked = count->method;
  if (!nq_count_settle_method(count, error))
    return FALSE;
  count->save = save;
  count->save_data = checkpoint;
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return write_file(count, path, error);

  g_autoptr(GError) cause = NULL;
  if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
    g_autoptr(GBytes) bytes = nq_read_file(path, NULL, error);
    if (!bytes)
      return FALSE;
    if (resume(count, asked, bytes, &cause))
      return TRUE;
  } else {
    nq_fail(&cause, NQ_ERROR_FILE, _("it is not a regular file"));
  }
  g_autofree char *name = g_filename_display_name(path);
  return nq_fail(error, cause->code, _("Cannot use the checkpoint “%s”: %s"), name, cause->message);
}

char *nq_checkpoint_path_for(const NqQuery *query) {
  const NqBoard *board = &query->board;
  g_autofree char *queens = nq_squares_label(&board->queens, board->size);
  g_autofree char *blocked = nq_squares_label(&board->blocked, board->size);
  g_autofree char *list = g_strdup_printf("%s;%s;%d", queens, blocked, query->distinct);
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, list, -1);
  g_autofree char *name = g_strdup_printf("count-%d-%.12s.checkpoint", board->size, sum);
  return nq_state_path(name);
}
