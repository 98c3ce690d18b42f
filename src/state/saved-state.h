/* What the window remembers between runs. data/manual/files.md has the format. */
#pragma once

#include "board/history.h"
#include "puzzles/collection.h"
#include "puzzles/records.h"
#include "solver/search.h"

typedef enum { NQ_PAGE_SOLUTIONS, NQ_PAGE_PLAY, NQ_PAGE_LEARN, NQ_PAGE_CHECK, NQ_PAGES } NqPageId;

enum { NQ_FIRST_LEARN_SIZE = 4 };

typedef struct {
  NqPageId page;
  NqQuery browsing;
  NqPosition *large_pins; /* instead of that board, while Solutions is above size 32; or NULL */
  int learn_size;
  gboolean shows_class; /* Check has the saved results of a class open */
  NqHistory *history;
  NqCollection collection;
  NqRecords records;
  int set_aside; /* the number under which another window's game was just set aside; or 0 */
} NqSavedState;

const char *nq_page_name(NqPageId page);
gboolean nq_page_parse(const char *name, NqPageId *page);
int nq_page_max_size(NqPageId page);

/* As on the first start. */
NqSavedState *nq_saved_state_new(void);
void nq_saved_state_free(NqSavedState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqSavedState, nq_saved_state_free)

NqSavedState *nq_saved_state_copy(const NqSavedState *state);

/* A checksummed record of the state, without the first `kept` games of its history. A file is a
 * record with all the games, and then any number that each keep some from the one before. */
GBytes *nq_saved_state_record(const NqSavedState *state, guint kept);

/* Reads a whole file. A last record that was cut short is a save that never ended, and is left out.
 */
NqSavedState *nq_saved_state_parse(GBytes *bytes, GError **error);
