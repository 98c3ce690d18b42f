/* What a lecturer does with `trace` and `export`. */
#include "shell.h"

static void assert_refused(const char *arguments, const char *cause) {
  const Result *result = shell("nqueens %s", arguments);
  g_assert_cmpint(result->status, ==, 2);
  assert_contains(result->err, cause);
}

/* Those that open the window are left out. */
static void test_the_manuals_recipes_run(void) {
  const char *printed = shell_ok(
      "cp $SAMPLES/moment-1.json clash.json && cp $SAMPLES/position-1.json intro.json && sed -n "
      "'/^```sh/,/^```$/p' $MANUAL/lecturing.md | "
      "grep -v -e '^```' -e '^nqueens --' -e '^nqueens seventeen' > recipes.sh && set -e && . "
      "./recipes.sh");
  assert_contains(printed, "A queen in every column makes 17 attacking pairs.");
  assert_contains(printed, "one of 8 best moves, by chance. The pairs fell from 17 to 12.");
  assert_contains(printed, "out of 28: 24, 23, 20, 11.");
  shell_ok("pdfinfo lecture.pdf | grep 'Pages: *2' && test -s search.pdf -a -s clash.tikz -a -s "
           "sheet-3.pdf -a -s key-3.pdf");
}

static void test_a_wrong_start_is_refused(void) {
  shell_ok("echo 4 5 6 3 4 5 6 5 > one.txt; cat one.txt one.txt > two.txt; for i in 1 2 3 4 5 6 7 "
           "8 9; do echo 24748552; done > nine.txt");
  shell_ok("printf '24748552\\n24748559\\n' > typo.txt");
  assert_refused("trace 8 --algorithm genetic --from typo.txt",
                 "Line 2: the digits of 24748559 must be from 1 to 8");
  assert_refused("trace 8 --from one.txt", "Only a local search");
  assert_refused("trace 9 --algorithm annealing --from one.txt", "9");
  assert_refused("trace 8 --algorithm annealing --from two.txt", "starts from one");
  assert_refused("trace 8 --algorithm genetic --from nine.txt", "at most 8");
  assert_refused("trace 8 --algorithm genetic --from missing.txt", "missing.txt");
  assert_refused("trace 8 --algorithm annealing --by-column", "need --from");
}

static void test_the_windows_options_are_checked_before_it_opens(void) {
  assert_refused("--algorithm ants", "ants");
  assert_refused("--bug typo", "typo");
  assert_refused("--algorithm mrv --size 13", "up to size 12");
  assert_refused("--size 5 $SAMPLES/moment-1.json $SAMPLES/position-1.json", "several files");
  assert_refused("--step -1", "--step");
  assert_refused("--page play --seed 3", "for the page “learn”");
  assert_refused("$SAMPLES/position-1.json --step 3", "Only a local search");
}

static void test_a_slide_takes_a_bug_a_variant_and_panes(void) {
  shell_ok("nqueens export 6 --steps 5 --bug columns-untested --variant tutorial --layout slide -o "
           "a.pdf");
  const char *text = shell_ok("pdftotext a.pdf -");
  assert_contains(text, "Columns Untested");
  assert_contains(text, "judge");
  assert_contains(text, "wrong");
  shell_ok("nqueens export 6 --steps 5 --layout slide --panes tree -o b.pdf && ! pdftotext b.pdf - "
           "| grep place");
  assert_refused("export 4 --steps 1 --panes tree -o c.pdf", "--panes needs --layout slide");
  assert_refused("export 4 --steps 1 --layout slide --panes code,stack,tree,board -o c.pdf",
                 "3 panes");
  assert_refused("export 4 --steps 1 --layout slide --panes diagram -o c.pdf", "no pane “diagram”");
  assert_refused("export 4 --steps 1 --variant sums --notation 0 -o c.pdf", "--notation");
}

static void test_a_drawing_shows_in_every_export_of_its_position(void) {
  static const char *const ways[] = {"", "--layout board", "--layout slide",
                                     "--steps 0-1 --grid 2x1"};
  shell_ok("cp $SAMPLES/moment-1.json drawn.json; sed 's/,\"marks.*/}/' drawn.json > plain.json");
  for (gsize i = 0; i < G_N_ELEMENTS(ways); i++)
    shell_ok("for type in png svg tex tikz gif; do for name in drawn plain; do nqueens export "
             "$name.json %s -o $name.$type || exit 1; done; "
             "if cmp drawn.$type plain.$type; then exit 1; fi; done",
             ways[i]);
  shell_ok("for name in drawn plain; do nqueens export $name.json --steps 1 -o $name.svg; done; "
           "cmp drawn.svg plain.svg");
}

static void test_a_deck_has_the_slide_of_each_moment(void) {
  shell_ok("cp $SAMPLES/moment-1.json b.json; echo "
           "'{\"version\":1,\"size\":4,\"queens\":[],\"lesson\":{\"variant\":\"sums\",\"step\":9}}'"
           " > a.json");
  shell_ok("nqueens export a.json b.json --layout slide -o deck-%%d.svg && "
           "nqueens export a.json --layout slide -o a.svg && cmp a.svg deck-1.svg && "
           "nqueens export b.json --layout slide -o b.svg && cmp b.svg deck-2.svg");
  assert_refused("export a.json b.json -o deck.pdf", "one too many");
  assert_refused("export a.json b.json --layout slide -o deck.png", "PDF or a GIF");
  assert_refused("export a.json b.json --layout slide --steps 3 -o deck.pdf", "its own search");
  assert_refused("export 4 --steps 0-3 --layout slide -o deck.tikz", "%d");
}

static void test_a_moment_is_drawn_at_its_substep(void) {
  shell_ok("echo '{\"version\":1,\"size\":4,\"queens\":[],\"lesson\":{\"step\":4,\"substep\":1}}' "
           "> a.json; "
           "nqueens export a.json --layout board -o a.svg && nqueens export a.json --steps 4 -o "
           "b.svg && ! cmp a.svg b.svg");
}

static void test_a_board_is_drawn_whatever_its_lesson(void) {
  shell_ok("sed s/hill-climbing/ants/ $SAMPLES/moment-1.json > later.json && nqueens export "
           "later.json -o later.png");
}

static void test_fragments_go_into_beamer_with_their_text(void) {
  shell_ok("nqueens export 8 --steps 3 --algorithm bitmask --layout slide --title '\\input{x} "
           "100%% $a_1^2 #&~' -o one.tikz && "
           "nqueens export 4 --limit 1 --title 'Four queens' -o two.tikz && ! grep documentclass "
           "one.tikz");
  if (shell("kpsewhich beamer.cls")->status != 0) {
    g_test_skip("beamer is not installed");
    return;
  }
  shell_ok("printf '%%s\\n' '\\documentclass{beamer}\\usepackage{tikz}\\begin{document}' "
           "'\\begin{frame}\\input{one.tikz}\\end{frame}\\begin{frame}{Title}\\input{two.tikz}"
           "\\end{frame}' "
           "'\\begin{frame}\\input{one.tikz}\\end{frame}\\end{document}' > talk.tex && "
           "pdflatex -interaction=batchmode -halt-on-error talk && ! grep Overfull talk.log");
  const char *text = shell_ok("pdftotext -raw talk.pdf - | tr -d ' '");
  assert_contains(text, "input{x}100%");
  assert_contains(text, "safe&-safe");
  assert_contains(text, "Fourqueens");
}

static void test_answers_go_to_a_file_of_their_own(void) {
  static const char *const kinds[] = {"puzzles", "empty", "trace", "tree"};
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
    shell_ok("nqueens export 5 --worksheet %s -o sheet.pdf --answers key.pdf", kinds[i]);
    shell_ok("pdftotext sheet.pdf && grep Name: sheet.txt && ! grep Answers sheet.txt");
    shell_ok("pdftotext key.pdf && grep Answers key.txt && ! grep Name: key.txt");
  }
  assert_refused("export 5 --worksheet trace -o same.pdf --answers ./same.pdf", "another file");
  shell_ok("ln -s . here");
  assert_refused("export 5 --worksheet trace -o same.pdf --answers here/same.pdf", "another file");
  assert_refused("export 5 --worksheet trace -o lost.pdf --answers nowhere/key.pdf", "nowhere");
  assert_refused("export 5 -o lost.pdf --answers key.pdf", "--answers needs --worksheet");
  shell_ok("test ! -e same.pdf -a ! -e lost.pdf");
}

/* "On 0 0,On 1 2," and so on. */
static char *moves_on_the_key(const char *options) {
  return g_strdup(shell_ok(
      "nqueens export %s --worksheet trace -o t.pdf --answers k.pdf && pdftotext -raw k.pdf - | "
      "grep -oE '(On|Off): row [0-9]+, column [0-9]+' | sed 's/: row//; s/, column//' | tr '\\n' ,",
      options));
}

static void test_each_search_is_traced_by_its_own_rule(void) {
  static const char *const cases[][2] = {
      {"textbook", "On 0 0,On 1 2,Off 1 2,On 1 3,On 2 1,Off 2 1,"},
      {"flags", "On 0 0,On 1 2,Off 1 2,On 1 3,On 2 1,Off 2 1,"},
      {"bitmask", "On 0 0,On 1 2,Off 1 2,On 1 3,On 2 1,Off 2 1,"},
      {"forward-checking", "On 0 0,On 1 2,Off 1 2,On 1 3,On 2 1,Off 2 1,"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *options = g_strdup_printf("4 --limit 6 --algorithm %s", cases[i][0]);
    g_autofree char *moves = moves_on_the_key(options);
    g_assert_cmpstr(moves, ==, cases[i][1]);
  }
  g_autofree char *textbook = moves_on_the_key("8");
  g_autofree char *ahead = moves_on_the_key("8 --algorithm forward-checking");
  g_autofree char *mrv = moves_on_the_key("8 --algorithm mrv");
  g_assert_cmpstr(ahead, !=, textbook);
  g_assert_cmpstr(mrv, !=, ahead);
  assert_refused("export 4 --worksheet trace --algorithm genetic -o t.pdf", "cannot be traced");
}

static void test_a_class_gets_different_stretches_of_the_search(void) {
  enum { SEATS = 20 }; /* as many as there are */
  g_autofree char *whole = moves_on_the_key("4 --limit 200");
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (int seat = 1; seat <= SEATS; seat++) {
    g_autofree char *options = g_strdup_printf("4 --seed %d", seat);
    char *moves = moves_on_the_key(options);
    g_assert_nonnull(strstr(whole, moves));
    g_assert_true(g_hash_table_add(seen, moves));
  }
  assert_contains(shell_ok("pdftotext t.pdf -; pdftotext k.pdf -"), "Answers to sheet 20");
  assert_refused("export 4 --worksheet trace --seed 5 --limit 40 -o t.pdf", "from 3 to 31 boards");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/lecturing/the-manuals-recipes-run", test_the_manuals_recipes_run);
  g_test_add_func("/lecturing/a-wrong-start-is-refused", test_a_wrong_start_is_refused);
  g_test_add_func("/lecturing/the-windows-options-are-checked-before-it-opens",
                  test_the_windows_options_are_checked_before_it_opens);
  g_test_add_func("/lecturing/a-slide-takes-a-bug-a-variant-and-panes",
                  test_a_slide_takes_a_bug_a_variant_and_panes);
  g_test_add_func("/lecturing/a-drawing-shows-in-every-export-of-its-position",
                  test_a_drawing_shows_in_every_export_of_its_position);
  g_test_add_func("/lecturing/fragments-go-into-beamer-with-their-text",
                  test_fragments_go_into_beamer_with_their_text);
  g_test_add_func("/lecturing/answers-go-to-a-file-of-their-own",
                  test_answers_go_to_a_file_of_their_own);
  g_test_add_func("/lecturing/each-search-is-traced-by-its-own-rule",
                  test_each_search_is_traced_by_its_own_rule);
  g_test_add_func("/lecturing/a-class-gets-different-stretches-of-the-search",
                  test_a_class_gets_different_stretches_of_the_search);
  g_test_add_func("/lecturing/a-moment-is-drawn-at-its-substep",
                  test_a_moment_is_drawn_at_its_substep);
  g_test_add_func("/lecturing/a-board-is-drawn-whatever-its-lesson",
                  test_a_board_is_drawn_whatever_its_lesson);
  g_test_add_func("/lecturing/a-deck-has-the-slide-of-each-moment",
                  test_a_deck_has_the_slide_of_each_moment);
  return shell_run_tests();
}
