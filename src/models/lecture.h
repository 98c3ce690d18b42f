/* Files that were opened together, and are shown one after another.
 *
 * Properties: "is-open" (a lone file is shown, but makes no lecture) and "title" ("2 of 5: name").
 * It emits "moment-chosen", upon which the window shows nq_lecture_moment(). */
#pragma once

#include "models/lecture-files.h"

#include <glib-object.h>

#define NQ_TYPE_LECTURE (nq_lecture_get_type())
G_DECLARE_FINAL_TYPE(NqLecture, nq_lecture, NQ, LECTURE, GObject)

/* Keeps a reference to the files, and chooses the first. */
void nq_lecture_open(NqLecture *lecture, GPtrArray *files);
void nq_lecture_close(NqLecture *lecture);

/* Copies of them all, for an export; or NULL unless it is open. */
GPtrArray *nq_lecture_copy_moments(NqLecture *lecture);

/* By so many files. FALSE if that is past either end. */
gboolean nq_lecture_move(NqLecture *lecture, int files);
/* The one on show; or NULL. */
NqMoment *nq_lecture_moment(NqLecture *lecture);
