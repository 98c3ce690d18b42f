/* The table of counting methods, and the choice among them. */
#include "solver/count/method.h"

#include "base/failure.h"

#include <glib/gi18n.h>

/* Left to choose, a count takes the first method that suits it. Backtracking suits all that
 * ask for no symmetry. */
static const NqMethodEntry *const ENTRIES[] = {
    &NQ_SYMMETRIC_SPLIT_1, &NQ_QUADRANTS_SPLIT_1, &NQ_QUADRANTS_SPLIT_2,
    &NQ_HALVES_SPLIT_1,    &NQ_BACKTRACK_SPLIT_1,
};

enum { FIRST_SPLIT_VERSION = 1 };

static const NqMethodEntry *find_entry(NqMethod method, int split_version) {
  for (gsize i = 0; i < G_N_ELEMENTS(ENTRIES); i++)
    if (ENTRIES[i]->method == method && ENTRIES[i]->split_version == split_version)
      return ENTRIES[i];
  return NULL;
}

const char *nq_method_name(NqMethod method) {
  if (method == NQ_METHOD_AUTO)
    return "auto";
  return find_entry(method, FIRST_SPLIT_VERSION)->name;
}

gboolean nq_method_from_name(const char *name, NqMethod *method) {
  for (gsize i = 0; i < G_N_ELEMENTS(ENTRIES); i++) {
    if (g_strcmp0(name, ENTRIES[i]->name) == 0) {
      *method = ENTRIES[i]->method;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean nq_method_has_split(NqMethod method, int split_version) {
  return find_entry(method, split_version) != NULL;
}

/* A whole count takes the method's newest split. A part keeps to the first, since it must add up
 * with parts that other releases count. */
static const NqMethodEntry *default_entry(NqMethod method, const NqCount *count) {
  int version = FIRST_SPLIT_VERSION;
  if (count->parts <= 1)
    while (nq_method_has_split(method, version + 1))
      version++;
  return find_entry(method, version);
}

static gboolean can_count(const NqMethodEntry *entry, const NqCount *count, GError **error) {
  if (count->query.turn != NQ_IDENTITY && entry->method != NQ_METHOD_SYMMETRIC)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("--symmetry has a method of its own: leave out --method"));
  if (!entry->can_count)
    return TRUE;
  return entry->can_count(count, error);
}

static const NqMethodEntry *first_suitable_entry(const NqCount *count) {
  for (gsize i = 0; i < G_N_ELEMENTS(ENTRIES); i++) {
    const NqMethodEntry *entry = default_entry(ENTRIES[i]->method, count);
    if (can_count(entry, count, NULL) && (!entry->is_worthwhile || entry->is_worthwhile(count)))
      return entry;
  }
  g_assert_not_reached();
}

const NqMethodEntry *nq_method_choose(const NqCount *count, GError **error) {
  if (count->method == NQ_METHOD_AUTO)
    return first_suitable_entry(count);

  const NqMethodEntry *entry = count->split_version == 0
                                   ? default_entry(count->method, count)
                                   : find_entry(count->method, count->split_version);
  g_assert(entry != NULL);
  if (!can_count(entry, count, error))
    return NULL;
  if (count->query.board.size < entry->smallest_size)
    return default_entry(NQ_METHOD_BACKTRACK, count);
  return entry;
}
