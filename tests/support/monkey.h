/* What the two random tests share. */
#pragma once

#include "board/conflicts.h"
#include "board/notation.h"
#include "driver.h"
#include "models/play/game-model.h"
#include "properties.h"
#include "solver/count.h"

static inline guint from_environment(const char *name, guint otherwise) {
  return g_getenv(name) ? (guint)g_ascii_strtoull(g_getenv(name), NULL, 10) : otherwise;
}

/* What the window may say about the board on show. test-random-actions.c makes sure that it still
 * uses these words. */
typedef enum { NO_CLAIM, IS_LARGE_SOLUTION, CAN_BE_REACHED, FIT_THE_PINS, CLAIMS } Claim;
static const char *const WORDS_OF_CLAIM[CLAIMS] = {[IS_LARGE_SOLUTION] = "One solution:",
                                                   [CAN_BE_REACHED] = "can still be reached",
                                                   [FIT_THE_PINS] = "solutions fit"};

enum { LARGEST_RECOUNTED_SIZE = 10 };

/* The label starts with the number of all solutions of the board, or of the distinct ones. */
static inline void assert_count_said(GtkWidget *label, NqBoard counted) {
  guint64 counts[2] = {0};
  if (counted.size > LARGEST_RECOUNTED_SIZE)
    return;
  for (int distinct = 0; distinct < 2; distinct++)
    nq_count(&(NqQuery){counted, distinct}, &counts[distinct], NULL);
  g_autofree char *said = g_strdelimit(g_strdup(gtk_label_get_text(GTK_LABEL(label))), " ", '\0');
  g_assert_true(g_str_equal(said, nq_count_label(counts[0]).text) ||
                g_str_equal(said, nq_count_label(counts[1]).text));
}

static inline void assert_claim_true(Claim claim, GtkWidget *label) {
  if (claim == IS_LARGE_SOLUTION) {
    NqConflict conflict;
    g_assert_cmpint(queens(), ==, scene()->position->size);
    g_assert_false(nq_conflicts_scan(scene()->position, &conflict));
    return;
  }
  NqBoard shown = shown_board();
  if (claim == FIT_THE_PINS) {
    const NqSquares pinned = marked(NQ_MARK_PINNED);
    g_assert_true(!memcmp(&shown.queens, &pinned, sizeof pinned) ||
                  nq_board_is_solved(&shown, NULL));
    shown.queens = pinned;
  }
  assert_count_said(label, shown);
}

/* Whatever is said about the board on show must be true of it now. Returns what that was. */
static inline Claim assert_nothing_stale(void) {
  NqPageModel *model = nq_workspace_current(nq_window_host(window)->workspace);
  assert_changes_notified(model);
  if (NQ_IS_GAME_MODEL(model))
    assert_changes_notified(nq_game_model_status(NQ_GAME_MODEL(model)));
  g_autoptr(GVariant) size = g_action_group_get_action_state(G_ACTION_GROUP(window), "size");
  g_assert_cmpint(g_variant_get_int32(size), ==, scene()->position->size);
  for (Claim claim = NO_CLAIM + 1; claim < CLAIMS; claim++) {
    GtkWidget *label = label_with(WORDS_OF_CLAIM[claim]);
    if (label) {
      assert_claim_true(claim, label);
      return claim;
    }
  }
  return NO_CLAIM;
}
