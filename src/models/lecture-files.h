/* Tells a lecture from the outputs of a class, and reads it. All this belongs on a worker. */
#pragma once

#include "base/watch.h"
#include "lessons/moment.h"

enum { NQ_MAX_LECTURE_FILES = 500 };

typedef struct {
  char *name;
  NqMoment *moment;
} NqLectureFile;

/* Whether it has a lesson or a drawing. For Check, where a drawing may be a student's, only a
 * lesson counts. */
gboolean nq_opens_as_moment(GBytes *text, gboolean is_for_check);

/* Whether all are such moments. Outside Check, plain positions may stand among them. */
gboolean nq_is_lecture(const char *const *paths, gboolean is_for_check, NqWatch *watch);

/* These give an array of NqLectureFile pointers, and fail if it would be empty. One bad file must
 * not stop a lecture, so it is left out, and `complaint` names it. */
GPtrArray *nq_read_lecture(const char *const *paths, char **complaint, NqWatch *watch,
                           GError **error);
GPtrArray *nq_lecture_files_of_text(const char *name, GBytes *text, GError **error);
