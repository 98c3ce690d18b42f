/* Puzzles with exactly one solution. People share them by code, so a size, level and seed must give
 * the same puzzle for ever: a different generator needs a different form of code. */
#pragma once

#include "history.h"
#include "notation.h"

enum { NQ_MIN_PUZZLE_SIZE = 4, NQ_MAX_PUZZLE_SIZE = 16 };

typedef struct {
  int size;
  NqLevel level;
  guint32 seed;
} NqPuzzleCode;

/* The level itself, or the nearest that the size has. */
NqLevel nq_puzzle_nearest_level(int size, NqLevel level);

/* The game's level is the nearest that the size has. `solution` may be NULL. */
NqGame nq_puzzle_make(NqPuzzleCode code, NqSolution *solution);

/* A seed that makes a short code. */
guint32 nq_puzzle_fresh_seed(void);

/* "8H-4711". */
NqLabel nq_puzzle_code_label(NqPuzzleCode code);
gboolean nq_puzzle_code_parse(const char *text, NqPuzzleCode *code, GError **error);

/* Whether the text is meant as a code, even if its size or its number is out of range. */
gboolean nq_is_like_puzzle_code(const char *text);
