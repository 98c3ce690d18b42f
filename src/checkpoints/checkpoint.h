/* Keeps a long count's state in a file. data/manual/files.md has the format. */
#pragma once

#include "solver/count.h"

typedef struct {
  const char *path;
  /* A save that fails costs only the resuming, so the count goes on and tries again. This is told
   * of the first of a run of failures, on the counting thread. */
  void (*failed)(const GError *error, gpointer data);
  gpointer data;
  gboolean behind; /* the last save failed */
} NqCheckpoint;

/* Resumes from the file if it exists, and has the count save there as it goes. A file that is
 * damaged or for another count is an error, and is left as it is. So is one that cannot be made.
 * The checkpoint must outlive the count. */
gboolean nq_checkpoint_attach(NqCheckpoint *checkpoint, NqCount *count, GError **error);

/* Fills in the count that a file is for, with its method settled, and its state. */
gboolean nq_checkpoint_read(const char *path, NqCount *count, GError **error);

/* The first line, such as "size=16", in which the checkpoint of `count` would differ from that of
 * `other`. NULL where both are parts of one count. */
char *nq_checkpoint_difference(const NqCount *count, const NqCount *other);

/* The file in the state folder in which the window keeps its count of this list. */
char *nq_checkpoint_path_for(const NqQuery *query);
