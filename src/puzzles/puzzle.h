/* Puzzles with exactly one solution. People share them by code, so a kind, size, level and seed
 * must give the same puzzle for ever: a different generator needs a different form of code. */
#pragma once

#include "board/history.h"
#include "board/notation.h"

enum { NQ_MIN_PUZZLE_SIZE = 4, NQ_MAX_PUZZLE_SIZE = 16, NQ_MIN_REGION_SIZE = 7 };

/* A classic puzzle gives some queens, and the other kind cuts the board into regions. */
typedef enum { NQ_CLASSIC, NQ_REGIONS, NQ_PUZZLE_KINDS } NqPuzzleKind;

typedef struct {
  int size;
  NqLevel level;
  guint32 seed;
  NqPuzzleKind kind;
} NqPuzzleCode;

int nq_puzzle_smallest_size(NqPuzzleKind kind);
int nq_puzzle_largest_size(NqPuzzleKind kind);

/* The game must be a puzzle. */
NqPuzzleCode nq_puzzle_code_of(const NqGame *game);
gboolean nq_puzzle_code_equal(NqPuzzleCode a, NqPuzzleCode b);

static inline gboolean nq_game_is_puzzle(const NqGame *game, NqPuzzleCode code) {
  return game->is_puzzle && nq_puzzle_code_equal(nq_puzzle_code_of(game), code);
}

/* The level itself, or the nearest that the size has. */
NqLevel nq_puzzle_nearest_level(int size, NqLevel level);

/* The game's level is the nearest that the size has. `solution` may be NULL. */
NqGame nq_puzzle_make(NqPuzzleCode code, NqSolution *solution);

/* A seed that makes a short code. */
guint32 nq_puzzle_fresh_seed(void);

/* "8H-4711", or with regions "8RH-4711". */
NqLabel nq_puzzle_code_label(NqPuzzleCode code);

/* A shared result has its code between these two in every language, and so stands for it. */
#define NQ_RESULT_START "N-Queens "
#define NQ_RESULT_SEPARATOR " · "
gboolean nq_puzzle_code_parse(const char *text, NqPuzzleCode *code, GError **error);

/* Whether the text is meant as a code, even if its size or its number is out of range. */
gboolean nq_is_like_puzzle_code(const char *text);

const char *nq_level_title(NqLevel level);

/* "9 × 9 · Medium". */
char *nq_describe_size_and_level(NqPuzzleCode code);

/* Says that a size lacks the level, and which is given instead. NULL where it has it. */
char *nq_describe_missing_level(int size, NqLevel level);
