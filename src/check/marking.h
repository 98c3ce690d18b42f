/* Checks the outputs of a whole class, a file for each student. */
#pragma once

#include "check/csv.h"

#define NQ_CSV_HEADING "file," NQ_COUNTS_HEADING ",passed"

/* What is kept of one file's report. */
typedef struct {
  char *path;
  char *name; /* as it is shown: valid UTF-8, and without the folder that all the files share */
  gboolean passed;
  char *verdict;  /* a line; or why the file could not be read */
  char *gist;     /* a sentence on what is wrong; or NULL */
  char *feedback; /* the whole report */
  char *json;
  char *first_note; /* of the reader; or NULL */
  NqCounts counts;
} NqFileResult;

/* An NqFileResult for each file, and for those in each folder and below it. Hidden files and
 * feedback are passed over. Fails only when stopped, or if there is no file at all. */
GPtrArray *nq_mark_files(const char *const *paths, const NqReadHints *hints,
                         NqRequirement requirement, NqWatch *watch, GError **error);

guint nq_file_results_count_passed(const GPtrArray *results);

/* marking-output.c */
#define NQ_FEEDBACK_SUFFIX ".feedback.txt"

/* Each file is given by its path, or else by its name. */
char *nq_file_results_to_csv(const GPtrArray *results, gboolean with_folder);
char *nq_file_results_to_text(const GPtrArray *results);
char *nq_file_results_describe(const GPtrArray *results); /* "12 of 30 files passed" */

/* A file for each, in a folder that is made if need be. Older feedback there is replaced. */
gboolean nq_file_results_write_feedback(const GPtrArray *results, const char *folder,
                                        NqWatch *watch, GError **error);
