/* The list in meson.build makes this table, by way of lesson-list.h. */
#include "base/failure.h"
#include "lessons/lesson.h"

#include <glib/gi18n.h>

extern const NqLesson NQ_LESSON_SYMBOLS;

static const NqLesson *const LESSONS[] = {NQ_LESSON_ADDRESSES, NULL};

const NqLesson *const *nq_lessons(void) {
  return LESSONS;
}

const NqLesson *nq_default_lesson(void) {
  return LESSONS[0];
}

const NqLesson *nq_lesson_named(const char *name, GError **error) {
  if (!name)
    return nq_default_lesson();
  g_autoptr(GString) names = g_string_new(NULL);
  for (int i = 0; i < NQ_LESSONS; i++) {
    if (g_ascii_strcasecmp(name, LESSONS[i]->name) == 0)
      return LESSONS[i];
    g_string_append_printf(names, "%s%s", i > 0 ? _(", ") : "", LESSONS[i]->name);
  }
  nq_fail(error, NQ_ERROR_INVALID, _("There is no algorithm “%s”. Choose one of: %s"), name,
          names->str);
  return NULL;
}
