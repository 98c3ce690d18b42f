#include "solver/count/placements.h"

#include "solver/count/units.h"

typedef struct {
  guint32 columns, radial, across;
  guint32 near_corner;
} Taken;

typedef struct {
  guint32 columns, entry;
} Placement;

typedef struct {
  int side, corner_width;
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
      .entry = taken.radial | across << nq_radial_bits(listing->side) |
               taken.near_corner << NQ_ENTRY_NEAR_CORNER_BIT,
  };
}

static guint32 times_near_corner(const Listing *listing, int row, int column) {
  const int edge = listing->side - 1;
  const int first_near = listing->side - listing->corner_width;
  return (row == edge && column >= first_near) + (column == edge && row >= first_near);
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
        .near_corner = taken.near_corner + times_near_corner(listing, row, nq_lowest_bit(queen)),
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
  Listing listing = {.side = placements->side, .corner_width = placements->corner_width};
  place_rows(&listing, (guint32)rows, (Taken){0});
  const int buckets = nq_sets_of_size(placements, nq_count_bits(rows));
  placements->by_rows[rows] = sort_into_buckets(placements, &listing, buckets);
  g_free(listing.found);
}

NqPlacements *nq_placements_new(int side, int corner_width, int threads, NqWatch *watch) {
  g_assert(side > 0 && side <= (corner_width ? NQ_MAX_SIDE_WITH_CORNERS : NQ_MAX_SIDE));
  NqPlacements *placements = g_new0(NqPlacements, 1);
  placements->side = side;
  placements->corner_width = corner_width;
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

/* Transposing reverses the radial diagonals, and keeps the rest of an entry. No placement is its
 * own transpose, since two queens would attack. So equal entries that it leaves alone come in twos.
 */
gboolean nq_placement_stands_for_transpose(const NqPlacements *placements, guint rows,
                                           guint32 index) {
  const NqRowSet *set = &placements->by_rows[rows];
  const int bits = nq_radial_bits(placements->side);
  const guint32 radial = set->entries[index] & nq_bits_below(bits);
  guint32 reversed = 0;
  NQ_FOR_EACH_BIT (bit, radial)
    reversed |= nq_bit(bits - 1 - bit);
  if (radial != reversed)
    return radial > reversed;
  guint equal_before = 0;
  for (guint32 i = set->start[placements->rank[rows]]; i < index; i++)
    equal_before += set->entries[i] == set->entries[index];
  return equal_before % 2 == 0;
}
