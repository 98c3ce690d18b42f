/* Whole blocks of east words that share a diagonal need only meet the west words without it. Such a
 * diagonal is a cut. Which cuts pay differs from join to join, so a sample chooses them. For the
 * kernels. */
#pragma once

#include "solver/count/block-index.h"

enum {
  MAX_CUTS = 14,
  MOST_DIAGONALS = NQ_BYTES_PER_WORD * NQ_DIAGONALS_PER_BYTE,
  SAMPLE = 128, /* words; a count of them fits in a byte */
};

typedef struct {
  guint64 diagonal;
  gsize fewest_words; /* a shorter list is unlikely to hold a block of its users */
} Cut;

typedef struct {
  int count;
  Cut best_first[MOST_DIAGONALS];
} Cuts;

/* The east words are moved to and fro between two places, of which `words` holds them now. */
typedef struct {
  guint64 *words, *spare;
  gsize length;
} East;

/* How many words of an evenly spaced sample use each diagonal. */
static inline void sample_users(const NqWordList *words, gint32 users[MOST_DIAGONALS]) {
  const guint64 lowest_of_each_byte = 0x0101010101010101;
  guint64 sample[SAMPLE];
  for (gsize i = 0; i < SAMPLE; i++)
    sample[i] = words->at[i * words->length / SAMPLE];
  for (int bit = 0; bit < NQ_DIAGONALS_PER_BYTE; bit++) {
    Qwords lanes = {0};
    for (gsize i = 0; i < SAMPLE; i += QWORD_LANES)
      lanes += qwords_load(sample + i) >> (NQ_SPARES_PER_BYTE + bit) & lowest_of_each_byte;
    const guint64 sums = qwords_sum(lanes);
    for (int byte = 0; byte < NQ_BYTES_PER_WORD; byte++)
      users[byte * NQ_DIAGONALS_PER_BYTE + bit] = (guint8)(sums >> byte * NQ_BITS_PER_BYTE);
  }
}

/* A cut saves more, the more west words it rules out; and it must find enough east words. */
static inline void choose_cuts(const NqJoin *join, const NqWordList *west, Cuts *cuts) {
  cuts->count = 0;
  if (join->east.length <= BLOCK || west->length == 0)
    return;
  gint32 in_east[MOST_DIAGONALS];
  gint32 in_west[MOST_DIAGONALS];
  gint32 worth[MOST_DIAGONALS];
  sample_users(&join->east, in_east);
  sample_users(west, in_west);
  for (int i = 0; i < MOST_DIAGONALS; i++) {
    const gint32 saving = i < join->diagonals ? in_west[i] * in_west[i] * in_east[i] : 0;
    worth[i] = saving * MOST_DIAGONALS - i; /* no two alike */
  }
  cuts->count = MIN(MAX_CUTS, join->diagonals);
  /* Counting the better ones sorts them without a branch to mispredict. */
  for (int i = 0; i < join->diagonals; i++) {
    int better = 0;
    for (int other = 0; other < MOST_DIAGONALS; other++)
      better += worth[other] > worth[i];
    cuts->best_first[better] = (Cut){.diagonal = (guint64)1 << nq_diagonal_bit(i),
                                     .fewest_words = BLOCK * SAMPLE / (in_east[i] + 1)};
  }
}

/* Moves the words that use `diagonal` to the front, and returns how many they are. A register is
 * stored at both ends of the gap, which its lanes then narrow from either side. */
static inline gsize gather_users(East *east, guint64 diagonal) {
  const guint64 *words = east->words;
  const guint64 *const end = words + east->length;
  guint64 *front = east->spare;
  guint64 *back = front + east->length;
  for (gsize odd = east->length % QWORD_LANES; odd > 0; odd--, words++) {
    const gboolean uses = (*words & diagonal) != 0;
    front[0] = back[-1] = *words;
    front += uses;
    back -= !uses;
  }
  for (; words < end; words += QWORD_LANES) {
    const Qwords lanes = qwords_load(words);
    const LaneMask users = qwords_disjoint(~lanes, qwords_all(diagonal));
    const Qwords sorted = qwords_partition(lanes, users);
    back -= QWORD_LANES;
    memcpy(front, &sorted, sizeof sorted);
    memcpy(back, &sorted, sizeof sorted);
    front += lanes_kept(users);
    back += lanes_kept(users);
  }
  *east = (East){.words = east->spare, .spare = east->words, .length = east->length};
  return (gsize)(front - east->words);
}

/* Takes off `east` as many whole blocks as share the cut's diagonal, which may be none. */
static inline East cut_off(East *east, const Cut *cut) {
  if (east->length <= BLOCK || east->length < cut->fewest_words)
    return (East){0};
  const gsize taken = gather_users(east, cut->diagonal) / BLOCK * BLOCK;
  const East users = {.words = east->words, .spare = east->spare, .length = taken};
  east->words += taken;
  east->spare += taken;
  east->length -= taken;
  return users;
}
