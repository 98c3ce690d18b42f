#include "pixels.h"
#include "shell.h"

#include <signal.h>

static const char SEVENTH[] = "1 4 6 3 0 7 5 2";
static const char TITLE[] = "八皇后 <b>&\\input{x}%";

static void assert_queens(const char *path, int size, const char *expected) {
  g_autofree char *columns = queens_in_png(path, size, 0);
  g_assert_cmpstr(columns, ==, expected);
}

static void export_seventh(const char *path) {
  shell_ok("nqueens export 8 --start 7 --limit 1 --no-labels --pixels 403 -o %s", path);
}

static void test_png_shows_the_position(void) {
  export_seventh("one.png");
  assert_queens("one.png", 8, SEVENTH);
}

static void test_svg_shows_the_position(void) {
  export_seventh("one.svg");
  shell_ok("rsvg-convert one.svg -o svg.png");
  assert_queens("svg.png", 8, SEVENTH);
}

static void test_pdf_shows_the_position(void) {
  export_seventh("one.pdf");
  shell_ok("pdftoppm -png -singlefile one.pdf pdf");
  assert_queens("pdf.png", 8, SEVENTH);
}

static void test_pdf_holds_no_bitmap(void) {
  export_seventh("vectors.pdf");
  /* The list has a heading of two lines. */
  g_assert_cmpstr(shell_ok("pdfimages -list vectors.pdf | wc -l"), ==, "2\n");
}

static void test_tikz_shows_the_position_on_one_page(void) {
  if (!needs_program("pdflatex"))
    return;
  shell_ok("nqueens export 8 --start 7 --limit 1 --no-labels -o figure.tex");
  shell_ok("pdflatex -interaction=batchmode figure && pdftoppm -png -singlefile figure.pdf tikz");
  assert_queens("tikz.png", 8, SEVENTH);
  assert_contains(shell_ok("pdfinfo figure.pdf | tr -s ' '"), "Pages: 1\n");
}

static void test_tikz_title_is_never_markup(void) {
  if (!needs_program("pdflatex"))
    return;
  shell_ok("nqueens export 4 --title '%s' -o titled.tex", TITLE);
  shell_ok("pdflatex -interaction=batchmode titled");
  g_assert_cmpint(shell("grep -F input titled.tex")->status, ==, 1);
}

static void test_largest_tikz_figure_compiles(void) {
  if (!needs_program("pdflatex"))
    return;
  shell_ok("nqueens export 8 --limit 1 --pixels 16000 -o largest.tex");
  shell_ok("pdflatex -interaction=batchmode largest");
}

/* Her dot is wider than her square, so only the squares far from her are sure to be empty. */
static void test_large_board_shows_every_queen(void) {
  enum { SIZE = 500, CELL = 4 };
  g_auto(GStrv) columns = g_strsplit(shell_ok("nqueens find 500 --seed 3 | tee big.txt"), " ", -1);
  shell_ok("nqueens export big.txt --no-labels --pixels 2000 -o big.png");
  cairo_surface_t *image = cairo_image_surface_create_from_png("big.png");
  int dark_mirror_images = 0;
  for (gsize row = 0; row < SIZE; row++) {
    const gsize column = g_ascii_strtoull(columns[row], NULL, 10);
    g_assert_cmpuint(green_at(image, column * CELL + 2, row * CELL + 2), <,
                     LEAST_GREEN_OF_A_SQUARE);
    dark_mirror_images +=
        green_at(image, (SIZE - 1 - column) * CELL + 2, row * CELL + 2) < LEAST_GREEN_OF_A_SQUARE;
  }
  g_assert_cmpint(dark_mirror_images, <, SIZE / 10);
  cairo_surface_destroy(image);
}

static void test_all_92_fit_one_page_with_title_and_captions(void) {
  /* Cairo 1.16 leaks a little when it embeds a Chinese font. */
  shell_ok("ASAN_OPTIONS=detect_leaks=0 nqueens export 8 --title '%s' -o all.pdf", TITLE);
  assert_contains(shell_ok("pdfinfo all.pdf | tr -s ' '"), "Pages: 1\n");
  const char *text = shell_ok("pdftotext -raw all.pdf - | tr -d ' '");
  assert_contains(text, "八皇后<b>&\\input{x}%");
  assert_contains(text, "92:73025164");
}

static void test_grid_and_paper_decide_the_pages(void) {
  shell_ok("nqueens export 8 --grid 3x4 --paper letter -o pages.pdf");
  assert_contains(shell_ok("pdfinfo pages.pdf | tr -s ' '"),
                  "Pages: 8\nEncrypted: no\nPage size: 612 x 792");
}

static void test_svg_title_is_escaped(void) {
  shell_ok("nqueens export 4 --title '%s' -o all.svg && rsvg-convert all.svg -o all.png", TITLE);
  assert_contains(shell_ok("cat all.svg"), "八皇后 &lt;b&gt;&amp;\\input{x}%");
}

static void test_svg_of_92_boards_is_under_a_megabyte(void) {
  shell_ok("nqueens export 8 --title '%s' -o small.svg", TITLE);
  shell_ok("test $(stat -c %%s small.svg) -lt 1000000");
}

static void test_trace_worksheet_gives_two_moves_and_answers_twelve(void) {
  shell_ok(
      "nqueens export 4 --worksheet trace -o trace.pdf && pdfinfo trace.pdf | grep 'Pages: *2'");
  const char *questions = shell_ok("pdftotext -l 1 trace.pdf -");
  assert_contains(questions, "Name:");
  assert_contains(questions, "On: row 1, column 2");
  g_assert_null(strstr(questions, "Off: row"));
  const char *answers = shell_ok("pdftotext -f 2 trace.pdf - | tr -s ' '");
  assert_contains(answers, "3. Off: row 1, column 2");
  assert_contains(answers, "12. On: row 3, column 2");
}

static int nodes_and_labels_on_page(int page) {
  return (int)g_ascii_strtoll(
      shell_ok("pdftotext -f %d -l %d tree.pdf - | grep -E '^[0-9 ]+$' | wc -w", page, page), NULL,
      10);
}

static void test_tree_worksheet_gives_one_branch_and_answers_all(void) {
  const int row_labels = 4;
  shell_ok("nqueens export 4 --worksheet tree -o tree.pdf");
  assert_contains(shell_ok("pdftotext -l 1 tree.pdf -"), "Name:");
  g_assert_cmpint(nodes_and_labels_on_page(1), ==, row_labels + 4);
  g_assert_cmpint(nodes_and_labels_on_page(2), ==, row_labels + 16);
  assert_contains(shell("nqueens export 8 --worksheet tree -o tree.pdf")->err, "from 4 to 5");
  assert_contains(shell("nqueens export 4 --worksheet tree --limit 3 -o a.pdf")->err, "--limit");
}

static void test_worksheet_has_its_answers_on_the_next_page(void) {
  shell_ok("nqueens export 8 --worksheet puzzles --seed 1 --level hard -o sheet.pdf");
  const char *text = shell_ok("pdftotext -f 2 -l 2 sheet.pdf -");
  assert_contains(text, "Answers");
  assert_contains(text, "8H-6");
}

static void test_pattern_makes_a_file_for_each_board(void) {
  g_assert_cmpstr(shell_ok("mkdir each && nqueens export 8 --start 6 --limit 2 --no-labels -o "
                           "'each/%%s-%%02d.png' && ls -A each"),
                  ==, "%s-06.png\n%s-07.png\n");
  assert_queens("each/%s-07.png", 8, SEVENTH);
}

static void test_failure_names_its_cause_and_harms_nothing(void) {
  const struct {
    const char *command, *cause;
  } failures[] = {
      {.command = "ulimit -f 1; nqueens export 8 -o safe/old.pdf", .cause = "File too large"},
      {.command = "ulimit -f 1; nqueens export 8 -o safe/%d.png", .cause = "File too large"},
      {.command = "ln -sf /dev/full full.svg; nqueens export 8 -o full.svg",
       .cause = "No space left"},
      {.command = "nqueens export 8 -o safe/no/such.png", .cause = "No such file"},
      {.command = "nqueens export 8 --pixels 99999 -o safe/old.pdf", .cause = "16,384"},
      {.command = "nqueens export 8 --grid 1x92 --pixels 4000 -o safe/new.png", .cause = "16,384"},
      {.command = "nqueens export 8 --limit 1 --pixels 16384 -o safe/new.tex",
       .cause = "limit for TeX is 16,000"},
      {.command = "nqueens export 13 -o safe/old.pdf", .cause = "73,712"},
      {.command = "nqueens export 32 -o safe/old.pdf", .cause = "20,000"},
      {.command = "nqueens find 1001 | nqueens export - -o safe/old.pdf", .cause = "1,000"},
      {.command = "nqueens export 3 -o safe/old.pdf", .cause = "no board"},
  };
  shell_ok("mkdir safe && echo precious >safe/old.pdf");
  for (gsize i = 0; i < G_N_ELEMENTS(failures); i++) {
    const Result *result = shell("%s", failures[i].command);
    assert_contains(result->err, failures[i].cause);
    g_assert_cmpint(result->status, ==, 2);
  }
  g_assert_cmpstr(shell_ok("ls -A safe; cat safe/old.pdf"), ==, "old.pdf\nprecious\n");
}

static void test_termination_keeps_the_old_file(void) {
  shell_ok("mkdir kept && echo precious >kept/old.pdf");
  shell("nqueens export 12 -o kept/old.pdf & until compgen -G 'kept/.nq*'; do sleep 0.01; done; "
        "kill $!; wait");
  g_assert_cmpstr(shell_ok("ls -A kept; cat kept/old.pdf"), ==, "old.pdf\nprecious\n");
}

static void test_doubled_percent_sign_is_a_plain_one(void) {
  g_assert_cmpstr(shell_ok("mkdir %%d && nqueens export 8 --limit 1 -o %%d/100%%%%done.png && "
                           "nqueens export 4 -o %%d/%%%%%%d%%%%.svg && ls %%d"),
                  ==, "%1%.svg\n%2%.svg\n100%done.png\n");
}

static void test_a_terminal_is_told_what_a_pattern_wrote(void) {
  assert_contains(shell_ok("script -qec 'nqueens export 8 --limit 1 -o 100%%done.png' /dev/null"),
                  "Saved “1001one.png”");
  assert_contains(shell_ok("script -qec 'nqueens export 6 -o %%02d.svg' /dev/null"),
                  "Saved 4 files, from “01.svg” to “04.svg”");
}

static void test_a_script_is_told_nothing(void) {
  g_assert_cmpstr(shell("nqueens export 6 -o %%02d.svg")->err, ==, "");
}

static void test_interrupt_leaves_no_file(void) {
  const Result *result = shell("mkdir cut; set -m; nqueens export 8 --limit 1 --pixels 16384 -o "
                               "cut/huge.png & until compgen -G 'cut/.nq*'; do sleep 0.01; done; "
                               "kill -INT $!; wait $!");
  g_assert_cmpint(result->status, ==, 128 + SIGINT);
  g_assert_cmpstr(shell_ok("ls -A cut"), ==, "");
}

/* A queen's crown has gaps between its points, and a blob has none. */
static void test_svg_keeps_its_shapes_in_imagemagick(void) {
  if (!needs_program("compare"))
    return;
  const Result *result =
      shell("nqueens export 4 --limit 1 --no-labels --pixels 400 -o magick.svg && "
            "rsvg-convert magick.svg -o good.png && convert MSVG:magick.svg -resize 400x400 "
            "magick.png && compare -metric AE -fuzz 50%% good.png magick.png null:");
  g_assert_cmpint(result->status, <=, 1);
  g_assert_cmpfloat(g_ascii_strtod(result->err, NULL), <, 2000);
}

static void test_svg_title_has_the_direction_of_its_first_letter(void) {
  shell_ok("nqueens export 4 --title 'שלום queens' -o hebrew.svg && "
           "grep 'direction=\"rtl\".*>שלום queens<' hebrew.svg && "
           "nqueens export 4 --title 'queens שלום' -o latin.svg && ! grep direction latin.svg");
}

static void test_long_title_leaves_room_for_the_board(void) {
  shell_ok("nqueens export 8 --start 7 --limit 1 --no-labels --pixels 400 -o long.png "
           "--title \"$(yes word | head -1000 | xargs)\"");
  cairo_surface_t *image = cairo_image_surface_create_from_png("long.png");
  g_assert_cmpint(cairo_image_surface_get_height(image), >, 400);
  g_assert_cmpint(cairo_image_surface_get_height(image), <, 550);
  cairo_surface_destroy(image);
}

static void test_long_title_keeps_every_word(void) {
  g_assert_cmpstr(
      shell_ok(
          "nqueens export 8 --limit 1 --paper a4 -o long.pdf --title \"$(yes word | "
          "head -1000 | xargs)\" && pdftotext -H 250 -W 600 long.pdf - | grep -o word | wc -l"),
      ==, "1000\n");
}

static void test_title_names_the_pdf(void) {
  assert_contains(shell_ok("nqueens export 4 --title 'Week (3) \\ é' -o named.pdf && pdfinfo "
                           "named.pdf | tr -s ' '"),
                  "Title: Week (3) \\ é\n");
}

static void test_a_gif_may_have_over_eight_million_pixels(void) {
  shell_ok("nqueens export 8 --start 7 --limit 1 --no-labels --pixels 3000 -o large.gif && "
           "convert large.gif large.png");
  assert_queens("large.png", 8, SEVENTH);
}

static void test_all_of_size_9_compiles_in_tex(void) {
  if (needs_program("pdflatex"))
    shell_ok("nqueens export 9 -o nine.tex && pdflatex -interaction=batchmode -halt-on-error nine");
}

/* pdfLaTeX runs out of memory on each of these. */
static void test_a_figure_too_detailed_for_tex_is_refused(void) {
  const char *const figures[] = {"9 --pixels 15000", "9 --attacked", "8 --heat"};
  for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
    assert_contains(shell("nqueens export %s -o detailed.tex", figures[i])->err, "TeX’s memory");
    shell_ok("test ! -e detailed.tex");
  }
}

static void test_the_lines_of_a_tikz_title_share_one_font(void) {
  shell_ok("nqueens export 4 --limit 1 --title $'Queens\\nWeek 3' -o latin.tex && "
           "nqueens export 4 --limit 1 --title $'Queens\\n八皇后' -o mixed.tex");
  g_assert_cmpstr(shell("grep -c Queens latin.tex mixed.tex")->out, ==,
                  "latin.tex:1\nmixed.tex:0\n");
}

/* Cairo 1.16 leaks an array of its own as it embeds this font. A variable font has no name in
 * the file, and each of its subsets is called CairoFont-FONT-SUBSET. */
static void test_latin_letters_among_chinese_ones_share_their_font(void) {
  g_assert_cmpstr(
      shell_ok("ASAN_OPTIONS=detect_leaks=0 "
               "nqueens export 4 --limit 1 --no-labels --title '八皇后 Week 3' -o one.pdf && "
               "pdffonts one.pdf | tail -n +3 | cut -d' ' -f1 | cut -d+ -f2 | "
               "sed -E 's/^(CairoFont-[0-9]+)-.*/\\1/' | sort -u | wc -l"),
      ==, "1\n");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/export/png", test_png_shows_the_position);
  g_test_add_func("/export/svg", test_svg_shows_the_position);
  g_test_add_func("/export/pdf", test_pdf_shows_the_position);
  g_test_add_func("/export/pdf-vectors", test_pdf_holds_no_bitmap);
  g_test_add_func("/export/tikz", test_tikz_shows_the_position_on_one_page);
  g_test_add_func("/export/tikz-title", test_tikz_title_is_never_markup);
  g_test_add_func("/export/tikz-largest", test_largest_tikz_figure_compiles);
  g_test_add_func("/export/large", test_large_board_shows_every_queen);
  g_test_add_func("/export/one-page", test_all_92_fit_one_page_with_title_and_captions);
  g_test_add_func("/export/grid", test_grid_and_paper_decide_the_pages);
  g_test_add_func("/export/svg-title", test_svg_title_is_escaped);
  g_test_add_func("/export/svg-size", test_svg_of_92_boards_is_under_a_megabyte);
  g_test_add_func("/export/worksheet", test_worksheet_has_its_answers_on_the_next_page);
  g_test_add_func("/export/trace-worksheet",
                  test_trace_worksheet_gives_two_moves_and_answers_twelve);
  g_test_add_func("/export/tree-worksheet", test_tree_worksheet_gives_one_branch_and_answers_all);
  g_test_add_func("/export/each", test_pattern_makes_a_file_for_each_board);
  g_test_add_func("/export/failures", test_failure_names_its_cause_and_harms_nothing);
  g_test_add_func("/export/terminated", test_termination_keeps_the_old_file);
  g_test_add_func("/export/percent-signs", test_doubled_percent_sign_is_a_plain_one);
  g_test_add_func("/export/pattern-is-told", test_a_terminal_is_told_what_a_pattern_wrote);
  g_test_add_func("/export/script-is-not-told", test_a_script_is_told_nothing);
  g_test_add_func("/export/interrupt-leaves-no-file", test_interrupt_leaves_no_file);
  g_test_add_func("/export/svg-in-imagemagick", test_svg_keeps_its_shapes_in_imagemagick);
  g_test_add_func("/export/right-to-left-title",
                  test_svg_title_has_the_direction_of_its_first_letter);
  g_test_add_func("/export/long-title-leaves-room", test_long_title_leaves_room_for_the_board);
  g_test_add_func("/export/long-title-is-whole", test_long_title_keeps_every_word);
  g_test_add_func("/export/title-names-the-pdf", test_title_names_the_pdf);
  g_test_add_func("/export/a-gif-may-have-over-eight-million-pixels",
                  test_a_gif_may_have_over_eight_million_pixels);
  g_test_add_func("/export/all-of-size-9-compiles-in-tex", test_all_of_size_9_compiles_in_tex);
  g_test_add_func("/export/a-figure-too-detailed-for-tex-is-refused",
                  test_a_figure_too_detailed_for_tex_is_refused);
  g_test_add_func("/export/the-lines-of-a-tikz-title-share-one-font",
                  test_the_lines_of_a_tikz_title_share_one_font);
  g_test_add_func("/export/latin-letters-among-chinese-ones-share-their-font",
                  test_latin_letters_among_chinese_ones_share_their_font);
  return shell_run_tests();
}
