#include "solver/count/placements.h"

#include "base/bits.h"
#include "solver/count/units.h"

typedef struct {
  guint32 columns, radial, across;
} Taken;

typedef struct {
  guint32 columns, entry;
} Placement;

typedef struct {
  int side;
  Placement *found;
  gsize length, room;
} Listing;

enum { FIRST_ROOM = 256 };

static void append(Listing *listing, Taken taken) {
  if (listing->length == listing->room) {
    listing->room = 2 * listing->room + FIRST_ROOM;
    listing->found = g_renew(Placement, listing->found, listing->room);
  }
  const guint32 across = taken.across & nq_bits_below(nq_across_bits(listing->side));
  listing->found[listing->length++] = (Placement){
      .columns = taken.columns,
      .entry = taken.radial | across << nq_radial_bits(listing->side),
  };
}

static void place_rows(Listing *listing, guint32 rows, Taken taken) {
  const int side = listing->side;
  if (!rows) {
    append(listing, taken);
    return;
  }
  const int row = nq_lowest_bit(rows);
  const int radial_shift = side - 1 - row;
  guint32 choices =
      nq_bits_below(side) & ~(taken.columns | taken.radial >> radial_shift | taken.across >> row);
  for (; choices; choices = nq_without_lowest_bit(choices)) {
    const guint32 queen = choices & -choices;
    const Taken next = {
        .columns = taken.columns | queen,
        .radial = taken.radial | queen << radial_shift,
        .across = taken.across | queen << row,
    };
    place_rows(listing, nq_without_lowest_bit(rows), next);
  }
}

/* A counting sort by the set of columns. */
static NqRowSet sort_into_buckets(const NqPlacements *placements, const Listing *listing,
                                  int buckets) {
  /* One entry more, so that an empty set still has an address. */
  const NqRowSet set = {.entries = g_new(guint32, listing->length + 1),
                        .start = g_new0(guint32, buckets + 1)};
  for (gsize i = 0; i < listing->length; i++)
    set.start[placements->rank[listing->found[i].columns] + 1]++;
  for (int bucket = 0; bucket < buckets; bucket++)
    set.start[bucket + 1] += set.start[bucket];

  g_autofree guint32 *next_free = g_memdup2(set.start, buckets * sizeof *set.start);
  for (gsize i = 0; i < listing->length; i++) {
    const int bucket = placements->rank[listing->found[i].columns];
    set.entries[next_free[bucket]++] = listing->found[i].entry;
  }
  return set;
}

static void build_row_set(gpointer data, int worker, guint64 rows) {
  NqPlacements *placements = data;
  Listing listing = {.side = placements->side};
  place_rows(&listing, (guint32)rows, (Taken){0});
  const int buckets = nq_sets_of_size(placements, nq_count_bits(rows));
  placements->by_rows[rows] = sort_into_buckets(placements, &listing, buckets);
  g_free(listing.found);
}

NqPlacements *nq_placements_new(int side, int threads, NqWatch *watch) {
  g_assert(side > 0 && side <= NQ_MAX_SIDE);
  NqPlacements *placements = g_new0(NqPlacements, 1);
  placements->side = side;
  int listed = 0;
  for (int members = 0; members <= side + 1; members++) {
    for (guint set = 0; set < nq_bit(side); set++) {
      if (nq_count_bits(set) == members) {
        placements->rank[set] = (guint16)(listed - placements->first_set[members]);
        placements->sets[listed++] = (guint16)set;
      }
    }
    placements->first_set[members + 1] = listed;
  }
  NqWatch without_progress = {.parent = watch}; /* the table is no part of the count's progress */
  NqUnits units = {.end = nq_bit(side),
                   .work = build_row_set,
                   .data = placements,
                   .threads = threads,
                   .watch = &without_progress};
  if (!nq_units_run(&units))
    g_clear_pointer(&placements, nq_placements_free);
  return placements;
}

void nq_placements_free(NqPlacements *placements) {
  for (guint rows = 0; rows < nq_bit(placements->side); rows++) {
    g_free(placements->by_rows[rows].entries);
    g_free(placements->by_rows[rows].start);
  }
  g_free(placements);
}
