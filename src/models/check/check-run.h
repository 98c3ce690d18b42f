/* One run of the check in the window: of a text, a file, or the files of a class. It is filled in
 * on the main thread, and run on a worker. */
#pragma once

#include "check/marking.h"
#include "follow/source.h"
#include "models/job.h"

typedef struct {
  NqReadHints hints;
  NqRequirement requirement;
} NqCheckOptions;

typedef struct {
  char *name;
  GStrv paths;             /* or NULL, where the text is given */
  NqSubmission submission; /* of one file too, once it has been read */
  NqCheckOptions options;
  gboolean may_be_program; /* as a text that is opened may, and one from a class may not */
  int size_for_a_total;    /* for a text that holds a total alone, and names no size */

  /* One of these, once it has run. */
  NqSource *source; /* a program, which is not run */
  NqReport *report;
  GPtrArray *results;  /* NqFileResult, of a folder of outputs */
  GPtrArray *students; /* NqStudent, of a download, of which nothing is run */
  gboolean is_marked;  /* those are the class whose results are saved */
} NqCheckRun;

NqCheckRun *nq_check_run_new_for_text(const char *name, GBytes *text);
NqCheckRun *nq_check_run_new_for_paths(const char *const *paths);

/* Of the same text or files, not yet run. */
NqCheckRun *nq_check_run_again(const NqCheckRun *check, NqCheckOptions options);

/* Moves the contents into a new one, for a job's `done` to keep. */
NqCheckRun *nq_check_run_take(NqCheckRun *check);
void nq_check_run_free(gpointer data);

/* The `work` of an NqJobType. */
gboolean nq_check_run_work(gpointer data, NqJob *job, GError **error);
