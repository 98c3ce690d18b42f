#include "models/lecture.h"

#include <glib/gi18n.h>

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

static NqLectureFile *current_file(const NqLecture *self) {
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
  g_clear_pointer(&lecture->files, g_ptr_array_unref);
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

NqMoment *nq_lecture_moment(NqLecture *lecture) {
  return lecture->files ? current_file(lecture)->moment : NULL;
}

GPtrArray *nq_lecture_copy_moments(NqLecture *lecture) {
  if (length_of(lecture) < 2)
    return NULL;
  GPtrArray *moments = g_ptr_array_new_with_free_func((GDestroyNotify)nq_moment_free);
  for (guint i = 0; i < length_of(lecture); i++)
    g_ptr_array_add(moments, nq_moment_copy(((NqLectureFile *)lecture->files->pdata[i])->moment));
  return moments;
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
