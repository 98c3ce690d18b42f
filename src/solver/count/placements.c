#include "placements.h"

#include "bits.h"
#include "units.h"

typedef struct {
  guint32 columns, radial, across;
} Taken;

typedef struct {
  int side;
  struct Found {
    guint32 columns, entry;
  } * found;
  gsize length, room;
} Listing;

static void place_rows(Listing *listing, guint32 rows, Taken taken) {
  const int side = listing->side;
  if (!rows) {
    if (listing->length == listing->room) {
      listing->room = 2 * listing->room + 256;
      listing->found = g_renew(struct Found, listing->found, listing->room);
    }
    listing->found[listing->length++] = (struct Found){
        taken.columns, taken.radial | (taken.across & nq_bits_below(side - 1)) << (2 * side - 1)};
    return;
  }
  const int row = nq_lowest_bit(rows);
  const int radial_shift = side - 1 - row;
  guint32 choices =
      nq_bits_below(side) & ~(taken.columns | taken.radial >> radial_shift | taken.across >> row);
  for (; choices; choices &= choices - 1) {
    const guint32 queen = choices & -choices;
    place_rows(listing, rows & (rows - 1),
               (Taken){taken.columns | queen, taken.radial | queen << radial_shift,
                       taken.across | queen << row});
  }
}

static void build_row_set(gpointer data, int worker, guint64 rows) {
  NqPlacements *placements = data;
  Listing listing = {.side = placements->side};
  place_rows(&listing, (guint32)rows, (Taken){0});

  /* A counting sort, which leaves each bucket's end as the next one's start. */
  const int buckets = nq_sets_of_size(placements, nq_count_bits(rows));
  NqRowSet set = {g_new(guint32, listing.length + 1), g_new0(guint32, buckets + 2)};
  for (gsize i = 0; i < listing.length; i++)
    set.start[placements->rank[listing.found[i].columns] + 2]++;
  for (int bucket = 0; bucket < buckets; bucket++)
    set.start[bucket + 2] += set.start[bucket + 1];
  for (gsize i = 0; i < listing.length; i++)
    set.entries[set.start[placements->rank[listing.found[i].columns] + 1]++] =
        listing.found[i].entry;
  placements->by_rows[rows] = set;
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
  NqWatch quiet = {.parent = watch};
  NqUnits units = {.end = nq_bit(side),
                   .work = build_row_set,
                   .data = placements,
                   .threads = threads,
                   .watch = &quiet};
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
