/* The part of a list of solutions that is in memory. It is anchored on a solution and not on an
 * index, since a large board cannot be numbered. It grows where the reader nears an end, drops rows
 * from the other, and then rests. Emits "changed" after its rows, numbers or ends change. */
#pragma once

#include "solver/search.h"

#include <gio/gio.h>

#define NQ_TYPE_LOADED_ROWS (nq_loaded_rows_get_type())
G_DECLARE_FINAL_TYPE(NqLoadedRows, nq_loaded_rows, NQ, LOADED_ROWS, GObject)

enum { NQ_MAX_LOADED_ROWS = 16384 };

typedef enum { NQ_FORWARD, NQ_BACKWARD, NQ_DIRECTIONS } NqDirection;

NqLoadedRows *nq_loaded_rows_new(void);

/* One blank item for each row. */
GListModel *nq_loaded_rows_items(NqLoadedRows *rows);

/* Starts afresh from the near end in that direction. */
void nq_loaded_rows_restart(NqLoadedRows *rows, const NqQuery *query, NqDirection direction);

/* Leaves no rows, and no work going on. */
void nq_loaded_rows_close(NqLoadedRows *rows);

/* Starts afresh with this solution of the same list. */
void nq_loaded_rows_anchor(NqLoadedRows *rows, const NqSolution *solution);
void nq_loaded_rows_reader_at(NqLoadedRows *rows, guint index);

guint nq_loaded_rows_length(NqLoadedRows *rows);
const NqSolution *nq_loaded_rows_solution(NqLoadedRows *rows, guint index);
gboolean nq_loaded_rows_find(NqLoadedRows *rows, const NqSolution *solution, guint *index);

/* Whether the list itself ends where the loaded rows do. */
gboolean nq_loaded_rows_is_at_end(NqLoadedRows *rows, NqDirection direction);

/* 0 while not known. One number gives all the others. */
guint64 nq_loaded_rows_number(NqLoadedRows *rows, guint index);
void nq_loaded_rows_set_number(NqLoadedRows *rows, guint index, guint64 number);
