/* A bounded stretch of a list of solutions, as a list model. It is anchored on a solution and not
 * on an index, since a large board cannot be numbered. It grows where the reader nears an end,
 * drops rows from the other, and then rests. Emits "changed" after its rows, numbers or ends
 * change. */
#pragma once

#include "search.h"

#include <gio/gio.h>

#define NQ_TYPE_STRETCH (nq_stretch_get_type())
G_DECLARE_FINAL_TYPE(NqStretch, nq_stretch, NQ, STRETCH, GObject)

enum { NQ_STRETCH_ROWS = 16384 };

typedef enum { NQ_FORWARD, NQ_BACKWARD } NqDirection;

NqStretch *nq_stretch_new(void);

/* Starts afresh from the near end in that direction. */
void nq_stretch_restart(NqStretch *stretch, const NqQuery *query, NqDirection direction);

/* Starts afresh with this solution of the same list. */
void nq_stretch_anchor(NqStretch *stretch, const NqSolution *solution);
void nq_stretch_reader_at(NqStretch *stretch, guint index);

guint nq_stretch_length(NqStretch *stretch);
const NqSolution *nq_stretch_solution(NqStretch *stretch, guint index);
gboolean nq_stretch_find(NqStretch *stretch, const NqSolution *solution, guint *index);

/* Whether the list itself ends where the stretch does. */
gboolean nq_stretch_is_at_end(NqStretch *stretch, NqDirection direction);

/* 0 while not known. One number gives all the others. */
guint64 nq_stretch_number(NqStretch *stretch, guint index);
void nq_stretch_set_number(NqStretch *stretch, guint index, guint64 number);
