/* What GLib lacks for whole numbers. */
#pragma once

#include <glib.h>

static inline guint nq_greatest_common_divisor(guint a, guint b) {
  return b == 0 ? a : nq_greatest_common_divisor(b, a % b);
}

/* Sorts guint into rising order. */
static inline int nq_compare_uints(gconstpointer a, gconstpointer b) {
  const guint first = *(const guint *)a;
  const guint second = *(const guint *)b;
  return (first > second) - (first < second);
}
