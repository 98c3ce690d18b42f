/* Many boards, packed, each with the line of text that it came from. A board takes about a byte a
 * queen, so that a list is never much larger than its text. */
#pragma once

#include "board/position.h"

/* Why a piece of text is no board. */
typedef enum {
  NQ_FLAW_NONE,
  NQ_FLAW_OFF_BOARD,   /* the number `found` */
  NQ_FLAW_BOARD_SIZE,  /* `found` is not the size that was asked for */
  NQ_FLAW_LIST_LENGTH, /* `found` numbers, and not `context` */
  NQ_FLAW_GRID_HEIGHT, /* `found` rows, and not `context` */
  NQ_FLAW_ROW_WIDTH,   /* `found` squares, and not `context` */
  NQ_FLAW_RANK_WIDTH,  /* `found` squares in the rank `context` of a FEN */
  NQ_FLAW_SYMBOL,      /* the character `found` is no square */
  NQ_FLAW_NO_NUMBER,   /* an item that starts with the character `found` */
  NQ_FLAW_SPACING,     /* spaces are the empty squares, and make no whole board */
  NQ_FLAW_PIECE,       /* the character `found` is another chess piece */
} NqFlawKind;

typedef struct {
  NqFlawKind kind;
  gint32 found, context;
} NqFlaw;

/* What is known of a board without unpacking it. */
typedef struct {
  int size;
  guint line;
  NqFlaw flaw;
} NqBoardInfo;

typedef struct NqBoardList NqBoardList;

NqBoardList *nq_board_list_new(void);
NqBoardList *nq_board_list_ref(NqBoardList *list);
void nq_board_list_unref(NqBoardList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqBoardList, nq_board_list_unref)

/* With a flaw, the position holds the queens that could be placed. */
void nq_board_list_add(NqBoardList *list, const NqPosition *position, guint line, NqFlaw flaw);

guint nq_board_list_length(const NqBoardList *list);

/* `position` may be NULL. */
NqBoardInfo nq_board_list_get(const NqBoardList *list, guint index, NqPosition *position);

/* Those of one size, as a new reference. */
NqBoardList *nq_board_list_of_size(NqBoardList *list, int size);
