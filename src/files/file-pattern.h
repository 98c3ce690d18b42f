/* A name such as board-%03d.png, which stands for a file for each board. Only the last part of a
 * path is read so, and it is never given to printf: %d or %0Nd is the number, and %% is %. */
#pragma once

#include <glib.h>

typedef struct {
  char *before, *after; /* the path on both sides of the number */
  int digits;           /* 0 where there is no number, and `before` is the whole path */
} NqFilePattern;

NqFilePattern nq_file_pattern_parse(const char *path);
void nq_file_pattern_clear(NqFilePattern *pattern);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqFilePattern, nq_file_pattern_clear)

char *nq_file_pattern_path(const NqFilePattern *pattern, guint64 number);
