/* One file of code, with the names by which it is tied to others. */
#pragma once

#include "follow/project.h"

typedef struct {
  const NqHandedIn *handed_in;
  const NqSourceLanguage *language;
  gboolean is_header, has_main, has_loop, mentions_queens;
  char *text, *code;
  char *folder, *name; /* of its path; the folder is empty, or ends in a slash */
  char *original_name; /* before a site or a browser added a number to it */
  char *package;       /* or NULL */
  guint64 copy;        /* 2 for "Queens-2.java" and "project (2).zip/Main.java"; or 0 */
  GPtrArray *imports, *definitions;
  GHashTable *uses;
} NqCodeFile;

NqCodeFile *nq_code_file_new(const NqHandedIn *handed_in, const NqSourceLanguage *language);
void nq_code_file_free(gpointer data);

/* Positive where the first was handed in later. */
int nq_code_file_compare_age(const NqCodeFile *first, const NqCodeFile *second);
