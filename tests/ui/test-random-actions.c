/* Fires random actions while searches, counts and exports run. MONKEY_ACTIONS and MONKEY_SEED make
 * it longer or different. */
#include "monkey.h"
#include "ui/widgets/settings.h"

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
                                    "heat-alone",
                                    "heat-scaled",
                                    "copy-heat",
                                    "symmetry::half",
                                    "symmetry::quarter",
                                    "symmetry::none",
                                    "symmetry::none",
                                    "edit-in-play",
                                    "hint",
                                    "hint",
                                    "hint",
                                    "complete",
                                    "bookmark",
                                    "back-to-bookmark",
                                    "remove-bookmark",
                                    "copy-result",
                                    "puzzle::2026-12-21",
                                    "back-to-solvable",
                                    "clear",
                                    "puzzle::9H-7",
                                    "puzzle::8RM-7",
                                    "next-puzzle",
                                    "today",
                                    "free-play",
                                    "check-puzzle",
                                    "next-chain",
                                    "pause",
                                    "aid-crosses",
                                    "show-timer",
                                    "next-solution",
                                    "previous-solution",
                                    "next-backtrack",
                                    "finish-call",
                                    "algorithm::textbook",
                                    "algorithm::flags",
                                    "algorithm::bitmask",
                                    "algorithm::mrv",
                                    "algorithm::sideways",
                                    "algorithm::annealing",
                                    "restart",
                                    "start-from-play",
                                    "course",
                                    "chapter(0)",
                                    "chapter(4)",
                                    "chapter(6)",
                                    "chapter(7)",
                                    "chapter(3)",
                                    "chapter(8)",
                                    "chapter(9)",
                                    "chapter(10)",
                                    "chapter(11)",
                                    "safety-steps",
                                    "bug::queen-not-removed",
                                    "predict",
                                    "text-larger",
                                    "text-smaller",
                                    "zoom-in",
                                    "zoom-out",
                                    "zoom-to-fit",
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
    "export",        "export-to::a.svg",    "export-to::a.pdf", "copy-image", "collection",
    "choose-puzzle", "open-path::list.txt", "save-to::a.json",  "about",      "compare"};

static void fire(GRand *random) {
  const int size = scene()->position->size;
  const int kind = g_rand_int_range(random, 0, 100);
  const int value = g_rand_int_range(random, 0, 1 << 30);
  if (kind == 0)
    act("size(%d)", 1 + value % (value % 3 ? 60 : 1000));
  else if (kind < 5)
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

static void test_random_actions(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(from_environment("MONKEY_SEED", 13));
  shell_ok("nqueens solve 7 | sed 3d >list.txt");
  driver_open(TRUE);
  for (guint i = 1; i <= from_environment("MONKEY_ACTIONS", 3000); i++) {
    fire(random);
    driver_pause(g_rand_int_range(random, 0, 4));
    assert_nothing_stale();
    if (i % 700 == 0) {
      driver_close();
      driver_open(FALSE);
    }
  }
  driver_close();
}

static void test_each_claim_is_recognised(void) {
  driver_open(TRUE);
  act("toggle-queen((0, 0))");
  WAIT_UNTIL(assert_nothing_stale() == FIT_THE_PINS);
  act("size(40)");
  WAIT_UNTIL(assert_nothing_stale() == IS_LARGE_SOLUTION);
  g_settings_set_boolean(nq_settings(), "aid-outlook", TRUE);
  act("page::play");
  WAIT_UNTIL(assert_nothing_stale() == CAN_BE_REACHED);
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/monkey/actions", test_random_actions);
  g_test_add_func("/monkey/each-claim-is-recognised", test_each_claim_is_recognised);
  return shell_run_tests();
}
