/* What the pages have in common: a board that shows the model's scene, a side panel, and a
 * place for the model's notices. A page's template fills in these properties:
 *
 *   ┌────────┬────────────┐
 *   │        │  top-line  │   which notices cover
 *   │  side  │  (board)   │
 *   │        │  controls  │
 *   ├────────┴────────────┤
 *   │       footer        │
 *   └─────────────────────┘
 *
 * and "side-width", for text of the usual size. A "cover" can stand in for all but the footer. */
#pragma once

#include "models/page-model.h"
#include "ui/board/board-view.h"
#include "ui/widgets/model-bin.h"

#define NQ_TYPE_PAGE (nq_page_get_type())
G_DECLARE_DERIVABLE_TYPE(NqPage, nq_page, NQ, PAGE, NqModelBin)

struct _NqPageClass {
  NqModelBinClass parent;
  /* These two may change the page, to bring what they return into view. The first is the control
   * that has the focus when no other has a claim to it, or a box of such. */
  GtkWidget *(*main_control)(NqPage *page);
  /* For a page whose model has a sequence. */
  GtkWidget *(*number_entry)(NqPage *page);
  /* By that factor, or NQ_ZOOM_TO_FIT. Unless a page has another use for it, the board zooms. */
  void (*zoom)(NqPage *page, double factor);
  /* Optional. While the page is being given a new size, and before its parts are. */
  void (*resized)(NqPage *page, int width, int height);
};

/* What the window knows of a page before it is built. */
typedef struct {
  const char *title; /* to be translated */
  GType (*get_type)(void);
  /* The page's own actions, whose data is the page. They are enabled while it is in view. */
  const GActionEntry *actions;
  gsize action_count;
} NqPageKind;

NqBoardView *nq_page_board(NqPage *page);

/* Gives the focus to its main control. */
void nq_page_focus(NqPage *page);

/* For a moment when the side panel has nothing to add. The side-panel action brings it back. */
void nq_page_hide_side(NqPage *page, gboolean hidden);

void nq_page_show_cover(NqPage *page, gboolean shown);

/* The window's notices now appear on this page. */
void nq_page_take_notices(NqPage *page);
