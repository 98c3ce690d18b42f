/* A game as the player is shown it: its scene, and the words beside it. */
#pragma once

#include "models/play/completions.h"
#include "puzzles/coach.h"
#include "puzzles/collection.h"
#include "puzzles/records.h"

/* What the player has asked to be shown. A puzzle does without those that would give it away. */
typedef struct {
  gboolean conflicts, attacked, heat, timer;
  gboolean crosses;     /* on every square that the queens close */
  gboolean starved;     /* lines with no safe square */
  gboolean remaining;   /* how many solutions can still be reached */
  gboolean tap_crosses; /* with regions, the first tap on a square crosses it out */
  gboolean diagonals;   /* an untouched board with regions shows that whole diagonals count */
} NqAids;

/* What Check has said of the game as it stands. */
typedef enum { NQ_UNCHECKED, NQ_FOUND_RIGHT, NQ_FOUND_WRONG, NQ_FOUND_UNSOLVABLE } NqProgressCheck;

typedef struct {
  const NqGame *game;
  const NqCompletions *completions;
  const NqHint *hint;   /* or NULL */
  const NqClock *clock; /* or NULL */
  gboolean is_replay;
  const NqRecords *records;
  NqProgressCheck checked;
  NqAids aids; /* those that apply to this game */
  NqNotation notation;
} NqGameSnapshot;

/* `had_heat` tells whether the scene before this one had a heat map. */
NqScene *nq_game_snapshot_scene(const NqGameSnapshot *snapshot, gboolean had_heat);

char *nq_caption_title(const NqGame *game);
const char *nq_caption_rules(const NqGameSnapshot *snapshot);
char *nq_caption_goal(const NqGame *game);
char *nq_caption_tally(const NqGameSnapshot *snapshot);

/* NULL if there is nothing to say. `*stuck` tells whether it is a dead end. */
char *nq_caption_verdict(const NqGameSnapshot *snapshot, gboolean *stuck);

/* For the button that goes on to the hint's next chain. */
char *nq_caption_chains(const NqHint *hint);

/* To share; NULL where there is none. */
char *nq_caption_result(const NqGameSnapshot *snapshot);

char *nq_caption_today(const NqRecords *records);

/* Of a whole diagonal, on a board that is still untouched. */
gboolean nq_game_snapshot_shows_example(const NqGameSnapshot *snapshot);

NqLabel nq_caption_puzzle_code(const NqGame *game);

enum { NQ_ALL_SIZES = 0 };

/* "3 of 12", for one size or for NQ_ALL_SIZES. */
char *nq_describe_collection(const NqCollection *collection, int size);
