#include "pixels.h"
#include "shell.h"

#include <signal.h>

static const char SEVENTH[] = "1 4 6 3 0 7 5 2";
static const char TITLE[] = "八皇后 <b>&\\input{x}%";

static void assert_queens(const char *path, int size, const char *expected) {
  g_autofree char *columns = queens_in_png(path, size, 0);
  g_assert_cmpstr(columns, ==, expected);
}

static void test_formats_show_the_position(void) {
  shell_ok("for type in png svg pdf; do nqueens export 8 --start 7 --limit 1 --no-labels --pixels "
           "403 -o one.$type; done;"
           "rsvg-convert one.svg -o svg.png && pdftoppm -png -singlefile one.pdf pdf");
  assert_queens("one.png", 8, SEVENTH);
  assert_queens("svg.png", 8, SEVENTH);
  assert_queens("pdf.png", 8, SEVENTH);
  g_assert_cmpstr(shell_ok("pdfimages -list one.pdf | wc -l"), ==, "2\n");
}

static void test_tikz(void) {
  if (!needs_program("pdflatex"))
    return;
  shell_ok("nqueens export 8 --start 7 --limit 1 --no-labels -o figure.tex && nqueens export 8 "
           "--distinct --title '%s' -o titled.tex &&"
           "pdflatex -interaction=batchmode figure && pdflatex -interaction=batchmode titled && "
           "pdftoppm -png -singlefile figure.pdf tikz",
           TITLE);
  assert_queens("tikz.png", 8, SEVENTH);
  assert_contains(shell_ok("pdfinfo figure.pdf | tr -s ' '"), "Pages: 1\n");
  shell_ok("nqueens export 8 --limit 1 --pixels 16000 -o largest.tex && "
           "pdflatex -interaction=batchmode largest");
  g_assert_cmpint(shell("grep -F input titled.tex")->status, ==, 1);
}

static void test_large_board(void) {
  g_autofree char *expected =
      g_strchomp(g_strdup(shell_ok("nqueens find 500 --seed 3 | tee big.txt")));
  shell_ok("nqueens export - --no-labels --pixels 4000 -o big.png <big.txt");
  assert_queens("big.png", 500, expected);
}

static void test_sheets(void) {
  /* Cairo 1.16 leaks a little when it embeds a Chinese font. */
  assert_contains(shell_ok("ASAN_OPTIONS=detect_leaks=0 nqueens export 8 --title '%s' -o all.pdf "
                           "&& pdfinfo all.pdf | tr -s ' '",
                           TITLE),
                  "Pages: 1\n");
  const char *text = shell_ok("pdftotext -raw all.pdf - | tr -d ' '");
  assert_contains(text, "八皇后<b>&\\input{x}%");
  assert_contains(text, "92:73025164");
  assert_contains(shell_ok("nqueens export 8 --grid 3x4 --paper letter -o pages.pdf && pdfinfo "
                           "pages.pdf | tr -s ' '"),
                  "Pages: 8\nEncrypted: no\nPage size: 612 x 792");
  assert_contains(shell_ok("nqueens export 8 --title '%s' -o all.svg && rsvg-convert all.svg -o "
                           "all.png && cat all.svg",
                           TITLE),
                  "八皇后 &lt;b&gt;&amp;\\input{x}%");
  shell_ok("test $(stat -c %%s all.svg) -lt 1000000");
  text = shell_ok("nqueens export 8 --worksheet puzzles --seed 1 --level hard -o sheet.pdf && "
                  "pdftotext -f 2 -l 2 sheet.pdf -");
  assert_contains(text, "Answers");
  assert_contains(text, "8H-6");
}

static void test_one_file_a_board(void) {
  g_assert_cmpstr(shell_ok("mkdir each && nqueens export 8 --start 6 --limit 2 --no-labels -o "
                           "'each/%%s-%%02d.png' && ls -A each"),
                  ==, "%s-06.png\n%s-07.png\n");
  assert_queens("each/%s-07.png", 8, SEVENTH);
}

static void test_failures_harm_nothing(void) {
  const struct {
    const char *command, *cause;
  } failures[] = {
      {"ulimit -f 1; nqueens export 8 -o safe/old.pdf", "File too large"},
      {"ulimit -f 1; nqueens export 8 -o safe/%d.png", "File too large"},
      {"ln -sf /dev/full full.svg; nqueens export 8 -o full.svg", "No space left"},
      {"nqueens export 8 -o safe/no/such.png", "No such file"},
      {"nqueens export 8 --pixels 99999 -o safe/old.pdf", "16,384"},
      {"nqueens export 8 --grid 1x92 --pixels 4000 -o safe/new.png", "16,384"},
      {"nqueens export 8 --limit 1 --pixels 16384 -o safe/new.tex", "limit for TeX is 16,000"},
      {"nqueens export 13 -o safe/old.pdf", "73,712"},
      {"nqueens export 32 -o safe/old.pdf", "20,000"},
      {"nqueens find 1001 | nqueens export - -o safe/old.pdf", "1,000"},
      {"nqueens export 3 -o safe/old.pdf", "no board"},
  };
  shell_ok("mkdir safe && echo precious >safe/old.pdf");
  for (gsize i = 0; i < G_N_ELEMENTS(failures); i++) {
    const Result *result = shell("%s", failures[i].command);
    assert_contains(result->err, failures[i].cause);
    g_assert_cmpint(result->status, ==, 2);
  }
  shell("nqueens export 12 -o safe/old.pdf & until compgen -G 'safe/.nq*'; do sleep 0.01; done; "
        "kill $!; wait");
  g_assert_cmpstr(shell_ok("ls -A safe; cat safe/old.pdf"), ==, "old.pdf\nprecious\n");
}

static void test_percent_signs(void) {
  g_assert_cmpstr(shell_ok("mkdir %%d && nqueens export 8 --limit 1 -o %%d/100%%%%done.png && "
                           "nqueens export 4 -o %%d/%%%%%%d%%%%.svg && ls %%d"),
                  ==, "%1%.svg\n%2%.svg\n100%done.png\n");
}

static void test_a_terminal_is_told_what_a_pattern_wrote(void) {
  assert_contains(shell_ok("script -qec 'nqueens export 8 --limit 1 -o 100%%done.png' /dev/null"),
                  "Saved “1001one.png”");
  assert_contains(shell_ok("script -qec 'nqueens export 6 -o %%02d.svg' /dev/null"),
                  "Saved 4 files, from “01.svg” to “04.svg”");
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
static void test_svg_in_imagemagick(void) {
  if (!needs_program("compare"))
    return;
  const Result *result =
      shell("nqueens export 4 --limit 1 --no-labels --pixels 400 -o magick.svg && "
            "rsvg-convert magick.svg -o good.png && convert MSVG:magick.svg -resize 400x400 "
            "magick.png && compare -metric AE -fuzz 50%% good.png magick.png null:");
  g_assert_cmpint(result->status, <=, 1);
  g_assert_cmpfloat(g_ascii_strtod(result->err, NULL), <, 2000);
}

static void test_right_to_left_title(void) {
  shell_ok("nqueens export 4 --title 'שלום queens' -o hebrew.svg && "
           "grep 'direction=\"rtl\".*>שלום queens<' hebrew.svg && "
           "nqueens export 4 --title 'queens שלום' -o latin.svg && ! grep direction latin.svg");
}

static void test_long_title_leaves_room(void) {
  shell_ok("nqueens export 8 --start 7 --limit 1 --no-labels --pixels 400 -o long.png "
           "--title \"$(yes word | head -1000 | xargs)\"");
  cairo_surface_t *image = cairo_image_surface_create_from_png("long.png");
  g_assert_cmpint(cairo_image_surface_get_height(image), >, 400);
  g_assert_cmpint(cairo_image_surface_get_height(image), <, 550);
  cairo_surface_destroy(image);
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

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/export/formats", test_formats_show_the_position);
  g_test_add_func("/export/tikz", test_tikz);
  g_test_add_func("/export/large", test_large_board);
  g_test_add_func("/export/sheets", test_sheets);
  g_test_add_func("/export/each", test_one_file_a_board);
  g_test_add_func("/export/failures", test_failures_harm_nothing);
  g_test_add_func("/export/percent-signs", test_percent_signs);
  g_test_add_func("/export/pattern-is-told", test_a_terminal_is_told_what_a_pattern_wrote);
  g_test_add_func("/export/interrupt-leaves-no-file", test_interrupt_leaves_no_file);
  g_test_add_func("/export/svg-in-imagemagick", test_svg_in_imagemagick);
  g_test_add_func("/export/right-to-left-title", test_right_to_left_title);
  g_test_add_func("/export/long-title-leaves-room", test_long_title_leaves_room);
  g_test_add_func("/export/title-names-the-pdf", test_title_names_the_pdf);
  return shell_run_tests();
}
