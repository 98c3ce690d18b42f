/* What the words of a program's output hint at, in English and Chinese. A few other languages have
 * their words for a solution, a queen and a total. */
#pragma once

#include "text/read/lines.h"

typedef enum {
  /* What a number counts. */
  NQ_CUE_SOLUTION = 1 << 0,
  NQ_CUE_PLURAL = 1 << 1,
  NQ_CUE_BOARD = 1 << 2,     /* a solution, unless it was only tried */
  NQ_CUE_PLACEMENT = 1 << 3, /* may be a solution, or a step towards one */
  NQ_CUE_MEASURE = 1 << 4,   /* time, nodes */
  NQ_CUE_QUEEN = 1 << 5,
  NQ_CUE_SIZE = 1 << 6,
  NQ_CUE_PLACE = 1 << 7,   /* row, column, thread */
  NQ_CUE_ORDINAL = 1 << 8, /* No., lab, first */
  /* What is said of it. */
  NQ_CUE_COUNT = 1 << 9,
  NQ_CUE_TOTAL = 1 << 10,
  NQ_CUE_FOUND = 1 << 11,
  NQ_CUE_DISTINCT = 1 << 12,
  NQ_CUE_VALID = 1 << 13,
  NQ_CUE_OTHER_KIND = 1 << 14, /* partial, invalid, so far */
  NQ_CUE_TRIED = 1 << 15,
  NQ_CUE_NUMERAL = 1 << 16,
  NQ_CUE_NO = 1 << 17,
  NQ_CUE_WISH = 1 << 18,
  NQ_CUE_EXPECTED = 1 << 19,
  NQ_CUE_UNFINISHED = 1 << 20, /* the program is */
  NQ_CUE_PROMPT = 1 << 21,
  NQ_CUE_TIME = 1 << 22,
  /* What a board is. */
  NQ_CUE_START = 1 << 23,
  NQ_CUE_STEP = 1 << 24,
  NQ_CUE_TEST = 1 << 25,
  /* Grammar. */
  NQ_CUE_FILLER = 1 << 26,
  NQ_CUE_PREPOSITION = 1 << 27,
  NQ_CUE_CONJUNCTION = 1 << 28,
  NQ_CUE_TIMES = 1 << 29, /* 8x8, 5 times, per line */
  NQ_CUE_IS = 1 << 30,
} NqCue;
typedef guint NqCues;

typedef struct {
  NqCues cues; /* 0 for an unknown word */
  guint value; /* of a numeral */
} NqWord;

/* Moves past the word. totalSolutions is two, and Chinese is cut by the longest match. */
NqWord nq_read_word(const char **text, const char *end);
NqCues nq_cues_in(NqSpan text);

/* Where the size was piped in, what the program prints next stands behind its prompt. */
gboolean nq_skip_prompt(NqSpan *line, gboolean even_before_a_number);
