#define _DEFAULT_SOURCE /* for flock() */
#include "state/state-file.h"

#include "base/file-names.h"
#include "files/input.h"
#include "files/output.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* The file is written afresh once the added records outweigh both this and the first record. */
enum { ALWAYS_APPENDED_BYTES = 1 << 18 };

/* A state with only the games that follow the first `kept`. */
typedef struct {
  NqSavedState state;
  guint kept;
} Change;

struct NqStateFile {
  char *path;
  GAsyncQueue *changes;
  GMutex lock; /* over all below */
  NqSavedState *state;
  gboolean unsaved;
  gboolean has_work; /* a move or a pin was made in this run */
  gboolean closed;
  int own_number;       /* of the set-aside file that is saved to instead; or 0 */
  GStatBuf as_left;     /* the file after this window last read or wrote it */
  gsize first_bytes;    /* of its first record; 0 to write it afresh */
  gsize appended_bytes; /* of the other records */
};

static char *set_aside_path(const char *path, int number) {
  return g_strdup_printf("%s.set-aside-%d", path, number);
}

static char *set_aside_name(const char *path, int number) {
  g_autofree char *name = set_aside_path(path, number);
  return nq_display_path(name);
}

static int unused_set_aside_number(const char *path) {
  for (int number = 1;; number++) {
    g_autofree char *name = set_aside_path(path, number);
    if (!g_file_test(name, G_FILE_TEST_EXISTS))
      return number;
  }
}

int nq_set_aside(const char *path) {
  const int number = unused_set_aside_number(path);
  g_autofree char *name = set_aside_path(path, number);
  if (g_rename(path, name) != 0)
    return 0;
  return number;
}

static void change_free(gpointer data) {
  Change *change = data;
  nq_history_free(change->state.history);
  g_clear_pointer(&change->state.large_pins, nq_position_free);
  g_free(change);
}

static char *set_damaged_file_aside(NqStateFile *file, const GError *error) {
  const int number = nq_set_aside(file->path);
  if (number) {
    g_autofree char *name = set_aside_name(file->path, number);
    return g_strdup_printf(_("The saved game could not be opened: %s. It was set aside as “%s”."),
                           error->message, name);
  }
  file->closed = TRUE;
  g_autofree char *name = nq_display_path(file->path);
  return g_strdup_printf(
      _("The saved game could not be opened: %s. Nothing is saved until “%s” is moved."),
      error->message, name);
}

NqStateFile *nq_state_file_open(const char *path, NqSavedState **state, char **warning) {
  NqStateFile *file = g_atomic_rc_box_new0(NqStateFile);
  file->path = g_strdup(path);
  file->changes = g_async_queue_new_full(change_free);
  g_mutex_init(&file->lock);
  if (g_stat(path, &file->as_left) == 0) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = nq_read_file(path, NULL, &error);
    if (bytes)
      file->state = nq_saved_state_parse(bytes, &error);
    if (!file->state)
      *warning = set_damaged_file_aside(file, error);
  }
  if (!file->state) {
    file->state = nq_saved_state_new();
    file->state->history->unchanged = 1;
  }
  if (file->state->set_aside) {
    g_autofree char *name = set_aside_name(path, file->state->set_aside);
    *warning =
        g_strdup_printf(_("Two windows were open at once. The other game is kept as “%s”."), name);
    file->state->set_aside = 0;
    file->unsaved = TRUE;
  }
  *state = nq_saved_state_copy(file->state);
  return file;
}

NqStateFile *nq_state_file_ref(NqStateFile *file) {
  return g_atomic_rc_box_acquire(file);
}

static void clear_file(gpointer data) {
  NqStateFile *file = data;
  g_free(file->path);
  g_async_queue_unref(file->changes);
  g_mutex_clear(&file->lock);
  nq_saved_state_free(file->state);
}

void nq_state_file_unref(NqStateFile *file) {
  g_atomic_rc_box_release_full(file, clear_file);
}

void nq_state_file_note(NqStateFile *file, const NqSavedState *state) {
  NqHistory *history = state->history;
  NqHistory *tail = g_new(NqHistory, 1);
  *tail =
      (NqHistory){.games = g_array_new(FALSE, FALSE, sizeof(NqGame)), .cursor = history->cursor};
  g_array_append_vals(tail->games, nq_history_at(history, history->unchanged),
                      history->games->len - history->unchanged);
  Change *change = g_new(Change, 1);
  *change = (Change){.state = *state, .kept = history->unchanged};
  change->state.history = tail;
  if (state->large_pins)
    change->state.large_pins = nq_position_share(state->large_pins);
  g_async_queue_push(file->changes, change);
  history->unchanged = history->games->len;
}

static gboolean has_new_pins(const NqSavedState *state, const NqSavedState *before) {
  if (state->large_pins)
    return !nq_position_is_empty(state->large_pins) &&
           !(before->large_pins && nq_position_equal(state->large_pins, before->large_pins));
  const NqBoard *pins = &state->browsing.board;
  return !nq_board_is_empty(pins) && !nq_board_equal(pins, &before->browsing.board);
}

static void apply_change(NqStateFile *file, Change *change) {
  NqHistory *history = file->state->history;
  const NqHistory *tail = change->state.history;
  if (tail->games->len > 0 || tail->cursor != history->cursor ||
      has_new_pins(&change->state, file->state))
    file->has_work = TRUE;
  g_array_set_size(history->games, change->kept);
  g_array_append_vals(history->games, tail->games->data, tail->games->len);
  history->cursor = tail->cursor;
  history->unchanged = MIN(history->unchanged, change->kept);
  g_clear_pointer(&file->state->large_pins, nq_position_free);
  *file->state = change->state;
  change->state.large_pins = NULL;
  file->state->history = history;
  file->unsaved = TRUE;
}

static void apply_changes(NqStateFile *file) {
  for (Change *change = NULL; (change = g_async_queue_try_pop(file->changes));) {
    apply_change(file, change);
    change_free(change);
  }
}

static gboolean is_as_left(const NqStateFile *file, const char *path) {
  GStatBuf now;
  return g_stat(path, &now) == 0 && now.st_ino == file->as_left.st_ino &&
         now.st_size == file->as_left.st_size &&
         now.st_mtim.tv_sec == file->as_left.st_mtim.tv_sec &&
         now.st_mtim.tv_nsec == file->as_left.st_mtim.tv_nsec;
}

static gboolean another_window_has_saved(const NqStateFile *file) {
  return file->own_number ||
         (g_file_test(file->path, G_FILE_TEST_EXISTS) && !is_as_left(file, file->path));
}

static gboolean write_to(NqStateFile *file, const char *path, GError **error) {
  NqHistory *history = file->state->history;
  const gboolean appending = file->first_bytes > 0 && is_as_left(file, path) &&
                             file->appended_bytes < MAX(file->first_bytes, ALWAYS_APPENDED_BYTES);
  g_autoptr(GBytes) record = nq_saved_state_record(file->state, appending ? history->unchanged : 0);
  gsize length = 0;
  const char *text = g_bytes_get_data(record, &length);
  gboolean written = FALSE;
  if (appending) {
    written = nq_append_to_file(path, text, length, error);
    file->appended_bytes += length;
  } else {
    written = nq_write_file(path, text, length, error);
    file->first_bytes = length;
    file->appended_bytes = 0;
  }
  /* Even a failed append may have changed the file, which is then no other window's doing. */
  if (written || appending)
    g_stat(path, &file->as_left);
  if (!written) {
    file->first_bytes = 0;
    return FALSE;
  }
  history->unchanged = history->games->len;
  file->unsaved = FALSE;
  return TRUE;
}

static gboolean save_to_own_file(NqStateFile *file, char **warning, GError **error) {
  if (!file->unsaved)
    return TRUE;
  const int number = file->own_number ? file->own_number : unused_set_aside_number(file->path);
  g_autofree char *path = set_aside_path(file->path, number);
  if (!write_to(file, path, error))
    return FALSE;
  if (!file->own_number) {
    file->own_number = number;
    g_autofree char *name = set_aside_name(file->path, number);
    *warning = g_strdup_printf(
        _("Another N-Queens window is saving too, so for now this game is saved as “%s”."), name);
  }
  return TRUE;
}

/* This game takes the file, and the other window's is set aside. */
static gboolean change_places(NqStateFile *file, GError **error) {
  g_autofree char *own = set_aside_path(file->path, file->own_number);
  const gboolean own_is_ours = file->own_number && is_as_left(file, own);
  file->state->set_aside = nq_set_aside(file->path);
  if (g_file_test(file->path, G_FILE_TEST_EXISTS))
    return nq_fail_to_write(file->path, error);
  if (!write_to(file, file->path, error))
    return FALSE;
  if (own_is_ours)
    g_unlink(own);
  return TRUE;
}

/* Returns the folder's descriptor, whose closing unlocks it. Where the file system has no locks,
 * the risk is only of two saves in the same instant. */
static int lock_folder(const NqStateFile *file, GError **error) {
  g_autofree char *folder = g_path_get_dirname(file->path);
  int descriptor = -1;
  if (g_mkdir_with_parents(folder, S_IRWXU) == 0)
    descriptor = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
  if (descriptor < 0)
    nq_fail_to_write(folder, error);
  else
    flock(descriptor, LOCK_EX);
  return descriptor;
}

static gboolean save(NqStateFile *file, gboolean closing, char **warning, GError **error) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&file->lock);
  apply_changes(file);
  if (file->closed || (!file->unsaved && !file->has_work))
    return TRUE;
  file->closed = closing;
  const int folder = lock_folder(file, error);
  if (folder < 0)
    return FALSE;
  gboolean saved = TRUE;
  if (!another_window_has_saved(file))
    saved = !file->unsaved || write_to(file, file->path, error);
  else if (file->has_work)
    saved = closing ? change_places(file, error) : save_to_own_file(file, warning, error);
  close(folder);
  return saved;
}

gboolean nq_state_file_save(NqStateFile *file, char **warning, GError **error) {
  return save(file, FALSE, warning, error);
}

gboolean nq_state_file_close(NqStateFile *file, GError **error) {
  return save(file, TRUE, NULL, error);
}
