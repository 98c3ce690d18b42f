/* Files that were opened together, and are shown one after another.
 *
 * Properties: "is-open" (while it has more than one) and "title" ("2 of 5: name"). It emits
 * "moment-chosen", upon which the window shows nq_lecture_moment(). */
#pragma once

#include "base/watch.h"
#include "lessons/moment.h"

#include <glib-object.h>

enum { NQ_MAX_LECTURE_FILES = 500 };

typedef struct {
  char *name;
  NqMoment *moment;
} NqLectureFile;

/* An array of NqLectureFile pointers, with this one text. */
GPtrArray *nq_lecture_files_of_text(const char *name, GBytes *text, GError **error);

/* These two read files, and so belong on a worker. */

/* Whether they are a lecture, and not the outputs of a class: one was saved in Learn, or, where
 * `marks_are_enough`, has a drawing. */
gboolean nq_is_lecture(const char *const *paths, gboolean marks_are_enough, NqWatch *watch);
/* Fails for the first that holds no single board, and names it. */
GPtrArray *nq_read_lecture(const char *const *paths, NqWatch *watch, GError **error);

/* The same question, of one text. */
gboolean nq_opens_as_moment(GBytes *text, gboolean marks_are_enough);

#define NQ_TYPE_LECTURE (nq_lecture_get_type())
G_DECLARE_FINAL_TYPE(NqLecture, nq_lecture, NQ, LECTURE, GObject)

/* Keeps a reference to the files, and chooses the first. */
void nq_lecture_open(NqLecture *lecture, GPtrArray *files);
void nq_lecture_close(NqLecture *lecture);

/* By so many files. FALSE if that is past either end. */
gboolean nq_lecture_move(NqLecture *lecture, int files);
const NqMoment *nq_lecture_moment(NqLecture *lecture);
