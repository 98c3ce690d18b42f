/* What the two random tests share. */
#pragma once

#include "board/conflicts.h"
#include "board/notation.h"
#include "driver.h"
#include "solver/count.h"

static inline guint from_environment(const char *name, guint otherwise) {
  return g_getenv(name) ? (guint)g_ascii_strtoull(g_getenv(name), NULL, 10) : otherwise;
}

/* Whatever is said about the board on show must be true of it now. */
static inline void assert_nothing_stale(void) {
  g_autoptr(GVariant) size = g_action_group_get_action_state(G_ACTION_GROUP(window), "size");
  g_assert_cmpint(g_variant_get_int32(size), ==, scene()->position->size);
  if (scene()->position->size > NQ_MAX_SIZE) {
    NqConflict conflict;
    g_assert_true(
        !label_with("One solution:") ||
        (queens() == scene()->position->size && !nq_conflicts_scan(scene()->position, &conflict)));
    return;
  }
  NqBoard shown = shown_board();
  const NqSquares pinned = marked(NQ_MARK_PINNED);
  GtkWidget *label = label_with("can still be reached");
  if (!label) {
    label = label_with("solutions fit");
    g_assert_true(!label || !memcmp(&shown.queens, &pinned, sizeof shown.queens) ||
                  nq_board_is_solved(&shown, NULL));
    shown.queens = pinned;
  }
  guint64 counts[2] = {0};
  if (!label || shown.size > 10)
    return;
  for (int distinct = 0; distinct < 2; distinct++)
    nq_count(&(NqQuery){shown, distinct}, &counts[distinct], NULL);
  g_autofree char *said = g_strdelimit(g_strdup(gtk_label_get_text(GTK_LABEL(label))), " ", '\0');
  g_assert_true(g_str_equal(said, nq_count_label(counts[0]).text) ||
                g_str_equal(said, nq_count_label(counts[1]).text));
}
