/* What the three pages have in common: a board with a side panel, and the actions that the window
 * passes to whichever is in view. */
#pragma once

#include "board-view.h"
#include "export/choices.h"
#include "saved-state.h"

#include <adwaita.h>

#define NQ_TYPE_PAGE (nq_page_get_type())
G_DECLARE_DERIVABLE_TYPE(NqPage, nq_page, NQ, PAGE, AdwBin)

typedef enum { NQ_FIRST, NQ_PREVIOUS, NQ_NEXT, NQ_LAST } NqMove;

/* A page leaves out what it does not do, and the action is then disabled. */
struct _NqPageClass {
  AdwBinClass parent;
  void (*set_size)(NqPage *page, int size);
  /* Writes the page's share of the state. A history is lent, and not copied. */
  void (*remember)(NqPage *page, NqSavedState *state);
  /* Adds to an export of the scene what its other subjects need. */
  void (*offer_export)(NqPage *page, NqExport *export);
  void (*move)(NqPage *page, NqMove move);
  gboolean (*can_move)(NqPage *page, NqMove move);
  void (*go_to)(NqPage *page, guint64 number);
  void (*focus_number)(NqPage *page);
  void (*toggle_running)(NqPage *page);
  void (*toggle_square)(NqPage *page, NqSquare square, gboolean mark);
  NqHistory *(*history)(NqPage *page);
  /* After an undo or a redo. */
  void (*history_moved)(NqPage *page);
  /* The page's own actions, which the window adds to its own and enables while it is in view. */
  const GActionEntry *actions;
  int action_count;
};

typedef struct {
  GtkWidget *side;
  int side_width;
  GtkWidget *top_line; /* above the board; notices cover it */
  GtkWidget *controls; /* below the board; or NULL */
  GtkWidget *footer;   /* below the board and the side panel; or NULL */
} NqPageParts;

void nq_page_lay_out(NqPage *page, NqPageParts parts);

/* The window's notices now appear on this page. */
void nq_page_take_notices(NqPage *page);

/* Says that work was put away, with a button that brings back step `index` of the history. */
void nq_page_offer_undo(NqPage *page, const char *text, guint index);

NqMarkChoices *nq_page_mark_choices(NqPage *page);

NqBoardView *nq_page_board(NqPage *page);
int nq_page_size(NqPage *page);

/* Emits "changed": the size, the history or something else that is remembered is different. */
void nq_page_changed(NqPage *page);

/* Emits "moved": can_move() may answer otherwise. */
void nq_page_moved(NqPage *page);

/* An entry for a solution's or a step's number, which activates win.go-to. */
GtkWidget *nq_number_entry_new(const char *name);
void nq_number_entry_set(GtkWidget *entry, const char *text);
