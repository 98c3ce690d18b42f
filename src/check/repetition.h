/* Sees a text repeat itself, line for line. A running number at the start of a line is overlooked.
 */
#pragma once

#include <glib.h>

typedef struct {
  guint period;       /* in lines, or in bytes where the text has no lines */
  guint repeats;      /* of the period, up to the end of the text */
  gboolean is_all;    /* nothing else was seen */
  gboolean has_board; /* a line of it has four numbers or a Q */
  gboolean is_exact;  /* with its running numbers too */
} NqRepetition;

/* The longest at the end of the text, of which only the last 65,536 lines are looked at. */
NqRepetition nq_find_repetition(const char *text, gsize length);

/* How many bytes hold all before the repetition, and two rounds of it. */
gsize nq_length_to_second_round(const char *text, gsize length, guint period);
