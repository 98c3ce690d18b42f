/* Fires random actions while searches, counts and exports run. MONKEY_ACTIONS and MONKEY_SEED make
 * it longer or different. */
#include "count.h"
#include "driver.h"
#include "notation.h"

static const char *const PLAIN[] = {"page::solutions",
                                    "page::play",
                                    "page::learn",
                                    "larger",
                                    "smaller",
                                    "first",
                                    "previous",
                                    "next",
                                    "next",
                                    "last",
                                    "run",
                                    "undo",
                                    "undo",
                                    "redo",
                                    "distinct",
                                    "clear-pins",
                                    "count",
                                    "heat-map",
                                    "edit-in-play",
                                    "hint",
                                    "hint",
                                    "hint",
                                    "complete",
                                    "back-to-solvable",
                                    "clear",
                                    "puzzle::9H-7",
                                    "next-solution",
                                    "previous-solution",
                                    "next-backtrack",
                                    "finish-call",
                                    "copy",
                                    "copy-as::fen",
                                    "paste",
                                    "side-panel",
                                    "aid-heat",
                                    "aid-attacked",
                                    "aid-outlook",
                                    "notation::algebraic",
                                    "notation::from-1",
                                    "theme::ink",
                                    "theme::wood",
                                    "focus-number",
                                    "focus-board"};
static const char *const RARE[] = {
    "export",     "export-to::a.svg",    "export-to::a.pdf", "copy-image",
    "collection", "open-path::list.txt", "save-to::a.json",  "about"};

static guint from_environment(const char *name, guint otherwise) {
  return g_getenv(name) ? (guint)g_ascii_strtoull(g_getenv(name), NULL, 10) : otherwise;
}

static void fire(GRand *random) {
  const int size = scene()->board.size;
  const int kind = g_rand_int_range(random, 0, 100);
  const int value = g_rand_int_range(random, 0, 1 << 30);
  if (kind < 5)
    act("size(%d)", 1 + value % (kind < 3 ? 10 : 32));
  else if (kind < 25)
    act("toggle-%s((%d, %d))", kind < 20 ? "queen" : "mark", value % (size + 1), value / 64 % size);
  else if (kind < 29)
    act("go-to(uint64 %d)", value >> value % 30);
  else if (kind < 32)
    act("go-to-image(%d)", value % 9);
  else if (kind < 34)
    act("%s", RARE[value % G_N_ELEMENTS(RARE)]);
  else if (kind < 44)
    driver_close_dialogs();
  else
    act("%s", PLAIN[value % G_N_ELEMENTS(PLAIN)]);
}

/* Whatever is said about the board on show must be true of it now. */
static void assert_nothing_stale(void) {
  NqBoard board = scene()->board;
  GtkWidget *label = label_with("can still be reached");
  if (!label) {
    label = label_with("solutions fit");
    g_assert_true(!label || !memcmp(&board.queens, &scene()->marks.pinned, sizeof board.queens) ||
                  nq_board_is_solved(&board, NULL));
    board.queens = scene()->marks.pinned;
  }
  g_autoptr(GVariant) size = g_action_group_get_action_state(G_ACTION_GROUP(window), "size");
  g_assert_cmpint(g_variant_get_int32(size), ==, board.size);
  guint64 counts[2] = {0};
  if (!label || board.size > 10)
    return;
  for (int distinct = 0; distinct < 2; distinct++)
    nq_count(&(NqQuery){board, distinct}, &counts[distinct], NULL);
  g_autofree char *said = g_strdelimit(g_strdup(gtk_label_get_text(GTK_LABEL(label))), " ", '\0');
  g_assert_true(g_str_equal(said, nq_count_label(counts[0]).text) ||
                g_str_equal(said, nq_count_label(counts[1]).text));
}

static void test_random_actions(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(from_environment("MONKEY_SEED", 13));
  shell_ok("nqueens solve 7 | sed 3d >list.txt");
  driver_open(TRUE);
  for (guint i = 1; i <= from_environment("MONKEY_ACTIONS", 3000); i++) {
    fire(random);
    driver_run_for(g_rand_int_range(random, 0, 4));
    assert_nothing_stale();
    if (i % 700 == 0) {
      driver_close();
      driver_open(FALSE);
    }
  }
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/monkey/actions", test_random_actions);
  return shell_run_tests();
}
