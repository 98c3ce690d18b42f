#include "models/lecture.h"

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
  g_autoptr(GError) cause = NULL;
  NqMoment *moment = nq_moment_read(text, &cause);
  if (!moment)
    return nq_fail(error, cause->code, _("“%s” cannot be opened. %s"), name, cause->message);
  const NqLectureFile file = {.name = g_strdup(name), .moment = moment};
  g_ptr_array_add(files, g_memdup2(&file, sizeof file));
  return TRUE;
}

GPtrArray *nq_lecture_files_of_text(const char *name, GBytes *text, GError **error) {
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
  return add_file(files, name, text, error) ? g_steal_pointer(&files) : NULL;
}

gboolean nq_opens_as_moment(GBytes *text, gboolean marks_are_enough) {
  return marks_are_enough ? nq_is_moment(text) : nq_is_moment_of_a_lesson(text);
}

static gboolean is_small_file(const char *path) {
  GStatBuf status;
  return g_stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
         status.st_size <= NQ_MAX_MOMENT_BYTES;
}

gboolean nq_is_lecture(const char *const *paths, gboolean marks_are_enough, NqWatch *watch) {
  for (const char *const *path = paths; *path && !nq_watch_stopped(watch); path++) {
    g_autoptr(GBytes) text = is_small_file(*path) ? nq_read_file(*path, NULL, NULL) : NULL;
    if (text && nq_opens_as_moment(text, marks_are_enough))
      return TRUE;
  }
  return FALSE;
}

GPtrArray *nq_read_lecture(const char *const *paths, NqWatch *watch, GError **error) {
  if (g_strv_length((char **)paths) > NQ_MAX_LECTURE_FILES) {
    nq_fail(error, NQ_ERROR_LIMIT, _("A lecture has at most %d files"), NQ_MAX_LECTURE_FILES);
    return NULL;
  }
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
  for (const char *const *path = paths; *path; path++) {
    g_autofree char *name = g_filename_display_basename(*path);
    g_autoptr(GBytes) text = nq_read_file(*path, watch, error);
    if (!text || !nq_check_text_size(g_bytes_get_size(text), NQ_MAX_MOMENT_BYTES, error) ||
        !add_file(files, name, text, error))
      return NULL;
  }
  return g_steal_pointer(&files);
}

struct _NqLecture {
  GObject parent;
  GPtrArray *files; /* or NULL */
  guint index;
};

G_DEFINE_FINAL_TYPE(NqLecture, nq_lecture, G_TYPE_OBJECT)

enum { PROP_0, PROP_IS_OPEN, PROP_TITLE, N_PROPS };
static GParamSpec *properties[N_PROPS];

enum { MOMENT_CHOSEN, N_SIGNALS };
static guint signals[N_SIGNALS];

static guint length_of(const NqLecture *self) {
  return self->files ? self->files->len : 0;
}

static const NqLectureFile *current_file(const NqLecture *self) {
  return self->files->pdata[self->index];
}

static void notify_all(NqLecture *self) {
  for (guint id = PROP_IS_OPEN; id < N_PROPS; id++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
}

static void choose(NqLecture *self, guint index) {
  self->index = index;
  notify_all(self);
  g_signal_emit(self, signals[MOMENT_CHOSEN], 0);
}

void nq_lecture_open(NqLecture *lecture, GPtrArray *files) {
  g_autoptr(GPtrArray) earlier = lecture->files;
  lecture->files = g_ptr_array_ref(files);
  choose(lecture, 0);
}

void nq_lecture_close(NqLecture *lecture) {
  g_clear_pointer(&lecture->files, g_ptr_array_unref);
  lecture->index = 0;
  notify_all(lecture);
}

gboolean nq_lecture_move(NqLecture *lecture, int files) {
  const int index = (int)lecture->index + files;
  if (index < 0 || index >= (int)length_of(lecture))
    return FALSE;
  choose(lecture, (guint)index);
  return TRUE;
}

const NqMoment *nq_lecture_moment(NqLecture *lecture) {
  return current_file(lecture)->moment;
}

static char *make_title(const NqLecture *self) {
  if (!self->files)
    return NULL;
  const char *name = current_file(self)->name;
  const gsize ending = g_str_has_suffix(name, ".json") ? strlen(".json") : 0;
  g_autofree char *stem = g_strndup(name, strlen(name) - ending);
  /* Translators: as in "2 of 5: hill climbing", where the last is a file's name. */
  return g_strdup_printf(_("%u of %u: %s"), self->index + 1, length_of(self), stem);
}

static void nq_lecture_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec) {
  const NqLecture *self = NQ_LECTURE(object);
  switch (id) {
  case PROP_IS_OPEN:
    g_value_set_boolean(value, length_of(self) > 1);
    break;
  case PROP_TITLE:
    g_value_take_string(value, make_title(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_lecture_finalize(GObject *object) {
  g_clear_pointer(&NQ_LECTURE(object)->files, g_ptr_array_unref);
  G_OBJECT_CLASS(nq_lecture_parent_class)->finalize(object);
}

static void nq_lecture_class_init(NqLectureClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_lecture_get_property;
  G_OBJECT_CLASS(class)->finalize = nq_lecture_finalize;
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_IS_OPEN] = g_param_spec_boolean("is-open", NULL, NULL, FALSE, flags);
  properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
  signals[MOMENT_CHOSEN] = g_signal_new("moment-chosen", G_TYPE_FROM_CLASS(class),
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_lecture_init(NqLecture *self) {
}
