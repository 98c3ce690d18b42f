/* A hash table with open addressing and linear probing. */
#include "check/solution-set.h"

#include "base/random.h"

static const guint64 GOLDEN_RATIO = 0x9e3779b97f4a7c15; /* Knuth's multiplier, for 64 bits */

enum { FIRST_SLOTS = 256 };

typedef struct {
  guint32 hash;
  guint32 index_plus_one; /* 0 in a free slot */
} Slot;

struct NqSolutionSet {
  const NqBoardList *boards;
  Slot *slots;
  gsize mask; /* the number of slots, a power of two, less one */
  gsize used;
  NqPosition *scratch;
};

NqSolutionSet *nq_solution_set_new(const NqBoardList *boards) {
  NqSolutionSet *set = g_new(NqSolutionSet, 1);
  *set = (NqSolutionSet){.boards = boards,
                         .slots = g_new0(Slot, FIRST_SLOTS),
                         .mask = FIRST_SLOTS - 1,
                         .scratch = nq_position_new(0)};
  return set;
}

void nq_solution_set_free(NqSolutionSet *set) {
  g_free(set->slots);
  nq_position_free(set->scratch);
  g_free(set);
}

static guint32 hash_of(const NqPosition *solution) {
  guint64 hash = 0;
  for (guint i = 0; i < solution->queens->len; i++)
    hash = (hash + (guint64)nq_square_at(solution->queens, i).column) * GOLDEN_RATIO;
  return (guint32)nq_mix(hash);
}

static gboolean slot_holds(NqSolutionSet *set, const Slot *slot, const NqPosition *solution) {
  nq_board_list_get(set->boards, slot->index_plus_one - 1, set->scratch);
  return memcmp(set->scratch->queens->data, solution->queens->data,
                solution->queens->len * sizeof(NqSquare)) == 0;
}

/* The slot that holds the solution, or else the free one for it. */
static Slot *find_slot(NqSolutionSet *set, const NqPosition *solution, guint32 hash) {
  for (gsize at = hash & set->mask;; at = (at + 1) & set->mask) {
    Slot *slot = &set->slots[at];
    if (slot->index_plus_one == 0 || (slot->hash == hash && slot_holds(set, slot, solution)))
      return slot;
  }
}

static void grow(NqSolutionSet *set) {
  g_autofree Slot *old = set->slots;
  const gsize count = set->mask + 1;
  set->slots = g_new0(Slot, 2 * count);
  set->mask = 2 * count - 1;
  for (gsize i = 0; i < count; i++) {
    if (old[i].index_plus_one == 0)
      continue;
    gsize at = old[i].hash & set->mask;
    while (set->slots[at].index_plus_one != 0)
      at = (at + 1) & set->mask;
    set->slots[at] = old[i];
  }
}

guint nq_solution_set_add(NqSolutionSet *set, const NqPosition *solution, guint index) {
  /* At most two thirds full, so that probes stay short. */
  if (3 * set->used >= 2 * set->mask)
    grow(set);
  const guint32 hash = hash_of(solution);
  Slot *slot = find_slot(set, solution, hash);
  if (slot->index_plus_one == 0) {
    *slot = (Slot){.hash = hash, .index_plus_one = index + 1};
    set->used++;
  }
  return slot->index_plus_one - 1;
}

gboolean nq_solution_set_has(NqSolutionSet *set, const NqPosition *solution) {
  return find_slot(set, solution, hash_of(solution))->index_plus_one != 0;
}
