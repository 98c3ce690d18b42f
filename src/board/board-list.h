/* Many boards of one size, packed, each with the line of text that it came from. */
#pragma once

#include "position.h"

typedef struct NqBoardList NqBoardList;

NqBoardList *nq_board_list_new(int size);
void nq_board_list_free(NqBoardList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqBoardList, nq_board_list_free)

/* `flaw`, unless NULL, says why the text is no board of this size; the position then holds the
 * queens that could be placed. Both are copied. */
void nq_board_list_add(NqBoardList *list, const NqPosition *position, guint line, const char *flaw);

int nq_board_list_size(const NqBoardList *list);
guint nq_board_list_length(const NqBoardList *list);
void nq_board_list_get(const NqBoardList *list, guint index, NqPosition *position);
guint nq_board_list_line(const NqBoardList *list, guint index);
const char *nq_board_list_flaw(const NqBoardList *list, guint index);
