/* What the window remembers between runs. data/manual/files.md has the format. */
#pragma once

#include "collection.h"
#include "history.h"
#include "search.h"

typedef enum { NQ_PAGE_SOLUTIONS, NQ_PAGE_PLAY, NQ_PAGE_LEARN, NQ_PAGES } NqPageId;

typedef struct {
  NqPageId page;
  NqQuery browsing;
  int learn_size;
  NqHistory *history;
  NqCollection collection;
} NqSavedState;

const char *nq_page_name(NqPageId page);
gboolean nq_page_parse(const char *name, NqPageId *page);
int nq_page_max_size(NqPageId page);

/* As on the first start. */
NqSavedState *nq_saved_state_new(void);
void nq_saved_state_free(NqSavedState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqSavedState, nq_saved_state_free)

NqSavedState *nq_saved_state_parse(GBytes *bytes, GError **error);
gboolean nq_saved_state_write(const NqSavedState *state, const char *path, GError **error);

/* Always returns a state. A file that cannot be used is set aside, and `*trouble` says so. Where
 * even that fails, `*may_save` becomes FALSE, so that the file is never overwritten. */
NqSavedState *nq_saved_state_load(const char *path, char **trouble, gboolean *may_save);

/* Renames a file to a free name beside it, and returns that. */
char *nq_set_aside(const char *path);
