/* What the models of the pages have in common: a scene, and the actions that the window passes to
 * whichever is in view.
 *
 * Its property "shows-board" is FALSE while the scene is not on show, and "has-drawing" says
 * whether the scene has arrows or lit squares.
 *
 * Signals:
 * - "scene-changed";
 * - "action-coming": see nq_page_model_expect_action();
 * - "changed": something that is saved, such as the size or the history, is different;
 * - "notice" (text): for the user, in passing;
 * - "undo-notice" (text): the same, with an offer of nq_page_model_undo_noticed_change();
 * - "failure" (text): for the user, who must not miss it. */
#pragma once

#include "export/export.h"
#include "lessons/moment.h"
#include "state/saved-state.h"

#include <glib-object.h>

#define NQ_TYPE_PAGE_MODEL (nq_page_model_get_type())
G_DECLARE_DERIVABLE_TYPE(NqPageModel, nq_page_model, NQ, PAGE_MODEL, GObject)

typedef enum { NQ_FIRST, NQ_PREVIOUS, NQ_NEXT, NQ_LAST } NqMove;

struct _NqPageModelClass {
  GObjectClass parent;
  void (*set_size)(NqPageModel *model, int size);
  /* Adds to an export of the scene what its other subjects need. */
  void (*offer_export)(NqPageModel *model, NqExport *export);

  /* Optional: adds the step on show to a moment that is to be saved. */
  void (*add_lesson)(NqPageModel *model, NqMoment *moment);
  /* These three are optional. The first writes the page's share of the state, to which a history or
   * a position is lent, and not copied. */
  void (*remember)(NqPageModel *model, NqSavedState *state);
  void (*in_view_changed)(NqPageModel *model);
  void (*notation_changed)(NqPageModel *model);

  /* For a page that goes through a sequence; otherwise NULL. */
  void (*move)(NqPageModel *model, NqMove move);
  void (*go_to)(NqPageModel *model, guint64 number);
  void (*toggle_running)(NqPageModel *model);

  /* For a page whose board can be changed; otherwise NULL. */
  void (*toggle_queen)(NqPageModel *model, NqSquare square);
  void (*toggle_mark)(NqPageModel *model, NqSquare square);
  NqHistory *(*history)(NqPageModel *model);
  /* After an undo or a redo. */
  void (*history_moved)(NqPageModel *model);
};

const NqScene *nq_page_model_scene(NqPageModel *model);
NqBoard nq_page_model_board(NqPageModel *model);
int nq_page_model_size(NqPageModel *model);
int nq_page_model_largest_size(NqPageModel *model);

/* An export of the scene, which also offers the page's other subjects. */
NqExport *nq_page_model_offer_export(NqPageModel *model);

/* What `save` writes. */
NqMoment *nq_page_model_moment(NqPageModel *model);

/* Draws the arrow on the board on show, or rubs it out. One that leaves the board is passed over.
 */
void nq_page_model_toggle_arrow(NqPageModel *model, NqArrow arrow);
/* The drawing of that position, whether it is on show or not. */
GBytes *nq_page_model_drawing(NqPageModel *model, const NqPosition *position);
void nq_page_model_set_drawing(NqPageModel *model, const NqPosition *position, GBytes *drawing);

void nq_page_model_set_notation(NqPageModel *model, NqNotation notation);
NqNotation nq_page_model_notation(NqPageModel *model);

/* A page that is out of view does no work that only the eye would want. */
void nq_page_model_set_in_view(NqPageModel *model, gboolean in_view);
gboolean nq_page_model_is_in_view(NqPageModel *model);

gboolean nq_page_model_has_sequence(NqPageModel *model);
gboolean nq_page_model_is_editable(NqPageModel *model);

/* The window calls this before an action moves the page, or reads what it shows. */
void nq_page_model_expect_action(NqPageModel *model);

/* Each of these does nothing on a page that lacks it, or for a square off the board. */
void nq_page_model_set_size(NqPageModel *model, int size);
void nq_page_model_move(NqPageModel *model, NqMove move);
void nq_page_model_go_to(NqPageModel *model, guint64 number);
void nq_page_model_toggle_running(NqPageModel *model);
void nq_page_model_toggle_queen(NqPageModel *model, NqSquare square);
void nq_page_model_toggle_mark(NqPageModel *model, NqSquare square);
void nq_page_model_undo(NqPageModel *model);
void nq_page_model_redo(NqPageModel *model);
void nq_page_model_undo_noticed_change(NqPageModel *model);

/* Whether an undo, or a redo, would stay with the same puzzle and size. */
gboolean nq_page_model_can_undo_in_round(NqPageModel *model);
gboolean nq_page_model_can_redo_in_round(NqPageModel *model);

/* The rest is for the models themselves. */

/* Takes the scene. */
void nq_page_model_set_scene(NqPageModel *model, NqScene *scene);
void nq_page_model_set_largest_size(NqPageModel *model, int size); /* NQ_MAX_SIZE at first */
void nq_page_model_set_running(NqPageModel *model, gboolean running);
void nq_page_model_set_can_move(NqPageModel *model, gboolean has_previous, gboolean has_next);
void nq_page_model_set_shows_board(NqPageModel *model, gboolean shown);
void nq_page_model_changed(NqPageModel *model);
void nq_page_model_tell(NqPageModel *model, const char *format, ...) G_GNUC_PRINTF(2, 3);
void nq_page_model_tell_failure(NqPageModel *model, const GError *error);

/* `step` is the index in the history that Undo goes back to. */
void nq_page_model_tell_with_undo(NqPageModel *model, const char *text, guint step);
