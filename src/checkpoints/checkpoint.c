#include "checkpoints/checkpoint.h"

#include "base/failure.h"
#include "base/file-names.h"
#include "board/notation.h"
#include "files/checksummed.h"
#include "files/input.h"
#include "files/output.h"
#include "files/paths.h"

#include <glib/gi18n.h>

static const char KIND[] = "checkpoint";
enum { VERSION = 1, CHECKSUM_DIGITS_IN_NAME = 12 };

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
  if (count->query.turn != NQ_IDENTITY)
    g_key_file_set_value(keys, "Count", "symmetry", nq_turn_name(count->query.turn));
  g_key_file_set_value(keys, "Count", "part", part);
  g_key_file_set_value(keys, "Count", "method", nq_method_name(count->method));
  g_key_file_set_integer(keys, "Count", "split", count->split_version);
  return keys;
}

static gboolean write_file(const NqCount *count, const char *path, GError **error) {
  g_autoptr(GKeyFile) keys = describe(count);
  g_key_file_set_uint64(keys, "Done", "next-unit", count->state.next_unit);
  g_key_file_set_uint64(keys, "Done", "sum", count->state.sum);
  g_autoptr(GBytes) bytes = nq_checksummed_from_keys(KIND, VERSION, keys);
  return nq_write_file(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static void save(const NqCount *count) {
  NqCheckpoint *checkpoint = count->save_data;
  g_autoptr(GError) error = NULL;
  const gboolean written = write_file(count, checkpoint->path, &error);
  if (!written && !checkpoint->behind)
    checkpoint->failed(error, checkpoint->data);
  checkpoint->behind = !written;
}

/* `complaint` has a %s for the line of the file that is at fault. */
static gboolean refuse(const char *complaint, const char *key, const char *value, GError **error) {
  g_autofree char *line = g_strconcat(key, "=", value, NULL);
  return nq_fail(error, NQ_ERROR_INVALID, complaint, line);
}

/* NULL if it is missing. Only the symmetry may be: a count of all the solutions has no such key. */
static char *read_field(GKeyFile *keys, const char *key) {
  char *value = g_key_file_get_string(keys, "Count", key, NULL);
  return !value && g_str_equal(key, "symmetry") ? g_strdup(nq_turn_name(NQ_IDENTITY)) : value;
}

static gboolean check_same_count(GKeyFile *saved, const NqCount *count, GError **error) {
  const struct {
    const char *key, *complaint;
  } fields[] = {
      {.key = "symmetry", .complaint = _("it counts something else (%s)")},
      {.key = "size", .complaint = _("it is for another board (%s)")},
      {.key = "queens", .complaint = _("it is for another board (%s)")},
      {.key = "blocked", .complaint = _("it is for another board (%s)")},
      {.key = "distinct", .complaint = _("it counts something else (%s)")},
      {.key = "part", .complaint = _("it is for another part (%s)")},
      {.key = "method", .complaint = _("it is for another method (%s)")},
  };
  g_autoptr(GKeyFile) wanted = describe(count);
  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    g_autofree char *theirs = read_field(saved, fields[i].key);
    g_autofree char *ours = read_field(wanted, fields[i].key);
    if (!theirs)
      return nq_fail_damaged(error);
    if (!g_str_equal(theirs, ours))
      return refuse(fields[i].complaint, fields[i].key, theirs, error);
  }
  return TRUE;
}

/* An unknown name changes nothing, and is then refused as another method. */
static void read_method(GKeyFile *saved, NqCount *count) {
  g_autofree char *name = read_field(saved, "method");
  nq_method_from_name(name, &count->method);
}

/* The saved units mean something only in the split that they were counted in. */
static gboolean read_split(GKeyFile *saved, NqCount *count, GError **error) {
  g_autofree char *text = read_field(saved, "split");
  if (!text)
    return nq_fail_damaged(error);
  guint64 version = 0;
  const gboolean is_number = nq_key_number(saved, "Count", "split", 0, G_MAXINT, &version);
  if (!is_number || !nq_method_has_split(count->method, (int)version))
    return refuse(_("it divides the work in a way that this N-Queens does not know (%s)"), "split",
                  text, error);
  count->split_version = (int)version;
  return TRUE;
}

static gboolean read_state(GKeyFile *saved, NqCountState *state, GError **error) {
  if (!nq_key_number(saved, "Done", "next-unit", 0, G_MAXINT64, &state->next_unit))
    return nq_fail_damaged(error);
  if (!nq_key_number(saved, "Done", "sum", 0, G_MAXUINT64, &state->sum))
    return nq_fail_damaged(error);
  return TRUE;
}

static gboolean fail_to_use(const char *path, const GError *cause, GError **error) {
  g_autofree char *name = nq_display_path(path);
  return nq_fail(error, cause->code, _("Cannot use the checkpoint “%s”: %s"), name, cause->message);
}

/* A checkpoint that was carried between machines as text may have gained carriage returns. */
static GBytes *with_plain_line_ends(GBytes *bytes) {
  gsize length = 0;
  const char *text = g_bytes_get_data(bytes, &length);
  GString *plain = g_string_sized_new(length);
  for (gsize i = 0; i < length; i++)
    if (text[i] != '\r')
      g_string_append_c(plain, text[i]);
  return g_string_free_to_bytes(plain);
}

static GKeyFile *open_file(const char *path, GError **error) {
  g_autoptr(GError) cause = NULL;
  if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
    nq_fail(&cause, NQ_ERROR_FILE, _("it is not a regular file"));
    fail_to_use(path, cause, error);
    return NULL;
  }
  /* A checkpoint called "-" was written as a file, so it is not standard input. */
  g_autoptr(GBytes) bytes = nq_read_file(g_str_equal(path, "-") ? "./-" : path, NULL, error);
  if (!bytes)
    return NULL;
  g_autoptr(GBytes) plain = with_plain_line_ends(bytes);
  GKeyFile *saved = nq_checksummed_parse(plain, KIND, VERSION, &cause);
  if (!saved)
    fail_to_use(path, cause, error);
  return saved;
}

static gboolean resume(NqCount *count, NqMethod asked, GKeyFile *saved, GError **error) {
  /* Left to choose, go on as the count began, whatever this release would pick. */
  if (asked == NQ_METHOD_AUTO)
    read_method(saved, count);
  if (!check_same_count(saved, count, error) || !read_split(saved, count, error))
    return FALSE;
  return read_state(saved, &count->state, error);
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

  g_autoptr(GKeyFile) saved = open_file(path, error);
  if (!saved)
    return FALSE;
  g_autoptr(GError) cause = NULL;
  if (!resume(count, asked, saved, &cause))
    return fail_to_use(path, cause, error);
  return TRUE;
}

static gboolean read_squares(GKeyFile *saved, const char *key, int size, NqSquares *squares) {
  g_autofree char *text = read_field(saved, key);
  return text && nq_squares_parse(text, size, squares, NULL);
}

static gboolean read_query(GKeyFile *saved, NqQuery *query) {
  g_autofree char *turn = read_field(saved, "symmetry");
  guint64 size = 0;
  if (!nq_key_number(saved, "Count", "size", 1, NQ_MAX_SIZE, &size))
    return FALSE;
  query->board.size = (int)size;
  query->distinct = g_key_file_get_boolean(saved, "Count", "distinct", NULL);
  return read_squares(saved, "queens", query->board.size, &query->board.queens) &&
         read_squares(saved, "blocked", query->board.size, &query->board.blocked) &&
         nq_turn_from_name(turn, &query->turn);
}

static gboolean read_part(GKeyFile *saved, NqCount *count) {
  g_autofree char *text = read_field(saved, "part");
  return text && nq_count_parse_part(text, count);
}

/* resume() reads the state, and refuses a method or a split that this release does not know. */
static gboolean read_count(GKeyFile *saved, NqCount *count, GError **error) {
  if (!read_query(saved, &count->query) || !read_part(saved, count))
    return nq_fail_damaged(error);
  read_method(saved, count);
  return nq_count_settle_method(count, error) && resume(count, count->method, saved, error);
}

gboolean nq_checkpoint_read(const char *path, NqCount *count, GError **error) {
  *count = (NqCount){0};
  g_autoptr(GKeyFile) saved = open_file(path, error);
  if (!saved)
    return FALSE;
  g_autoptr(GError) cause = NULL;
  if (!read_count(saved, count, &cause))
    return fail_to_use(path, cause, error);
  return TRUE;
}

char *nq_checkpoint_difference(const NqCount *count, const NqCount *other) {
  static const char *const KEYS[] = {"size",     "queens", "blocked", "distinct",
                                     "symmetry", "method", "split"};
  g_autoptr(GKeyFile) ours = describe(count);
  g_autoptr(GKeyFile) theirs = describe(other);
  for (gsize i = 0; i < G_N_ELEMENTS(KEYS); i++) {
    g_autofree char *our_value = read_field(ours, KEYS[i]);
    g_autofree char *their_value = read_field(theirs, KEYS[i]);
    if (!g_str_equal(our_value, their_value))
      return g_strconcat(KEYS[i], "=", our_value, NULL);
  }
  if (count->parts != other->parts)
    return g_strdup_printf("part=%d/%d", count->part + 1, count->parts);
  return NULL;
}

char *nq_checkpoint_path_for(const NqQuery *query) {
  const NqBoard *board = &query->board;
  g_autofree char *queens = nq_squares_label(&board->queens, board->size);
  g_autofree char *blocked = nq_squares_label(&board->blocked, board->size);
  const char *turn = query->turn == NQ_IDENTITY ? "" : nq_turn_name(query->turn);
  g_autofree char *list = g_strdup_printf("%s;%s;%d%s", queens, blocked, query->distinct, turn);
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, list, -1);
  g_autofree char *name =
      g_strdup_printf("count-%d-%.*s.checkpoint", board->size, CHECKSUM_DIGITS_IN_NAME, sum);
  return nq_state_path(name);
}
