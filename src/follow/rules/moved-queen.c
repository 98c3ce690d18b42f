/* A search only goes on from queens who stay where they are. `=` for `==` in a test moves one, and
 * so does a swap with an earlier row. */
#include "follow/rules/rules.h"
#include "follow/search/readings.h"

/* The first node of the path whose queen the value does not hold; or NULL. */
static const NqFollowedNode *first_moved(const NqFollowedSearch *search, const NqFollowedNode *node,
                                         const NqValue *value) {
  const NqFollowedNode *moved = NULL;
  for (; value && node->depth > 0; node = nq_followed_node(search, node->parent)) {
    NqSquare square;
    if (nq_read_entry(search->reading, value, node->depth - 1, search->size, &square) &&
        square.column != nq_progress_in_line(search, node->square))
      moved = node;
  }
  return moved;
}

/* `parent` had its queens in place when it was entered, and has not when `child` is. */
static NqWrongStep accuse(const NqFailedRun *failed, const NqFollowedNode *parent,
                          const NqFollowedNode *child) {
  const NqFollowedSearch *search = failed->search;
  const NqTraceVariable *variable = search->variable;
  guint index = nq_changes_up_to(variable, child->entered) - 1;
  while (index > 0 && first_moved(search, parent, nq_change_at(variable, index - 1)->value))
    index--;
  const NqChange *change = nq_change_at(variable, index);
  NqWrongStep mistake = nq_wrong_step_at(failed, NQ_PROGRAM_MOVED_QUEEN, change->step);
  g_autofree char *square =
      nq_describe_square(search, first_moved(search, parent, change->value)->square);
  mistake.sentence =
      g_strdup_printf(_("Line %u moves the queen of %s, though the search has gone on from her."),
                      mistake.line, square);
  return mistake;
}

NqWrongStep nq_find_moved_queen(const NqFailedRun *failed) {
  const NqFollowedSearch *search = failed->search;
  if (!search->backtracks || search->reading->kind != NQ_READ_ENTRY)
    return (NqWrongStep){0};
  for (guint32 i = 1; i < search->nodes->len; i++) {
    const NqFollowedNode *child = nq_followed_node(search, i);
    const NqFollowedNode *parent = nq_followed_node(search, child->parent);
    if (first_moved(search, parent, nq_value_at(search->variable, child->entered)))
      return accuse(failed, parent, child);
  }
  return (NqWrongStep){0};
}
