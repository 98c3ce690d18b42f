/* Whose each file is, and which is marked. Nothing is run. */
#include "base/file-names.h"
#include "grading/download.h"
#include "programs.h"

/* A line for each student: the name, and the file or else why there is none. */
static char *describe_class(const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) students = nq_read_download((const char *[]){path, NULL}, NULL, &error);
  if (!students)
    return g_strdup(error->message);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < students->len; i++) {
    const NqStudent *student = students->pdata[i];
    g_string_append_printf(text, "%s: %s\n", student->name,
                           student->file ? student->file : student->why_no_work);
  }
  return g_string_free(text, FALSE);
}

/* `files` are words of the shell. Each .py is a program, each .txt an output, and the rest is
 * empty. */
static void write_class(const char *files) {
  shell_ok("rm -rf class class.zip && mkdir class && cd class && for file in %s; do "
           "mkdir -p \"$(dirname \"${file}x\")\"; case $file in "
           "*.py*) cp \"$SAMPLES/programs/grid.py.txt\" \"$file\";; "
           "*.txt) echo 1 3 0 2 >\"$file\";; *) touch \"$file\";; esac; done; "
           "cd .. && python3 -m zipfile -c class.zip class",
           files);
}

/* The folder and a zip of it must give the same. */
static void assert_class(const char *files, const char *expected) {
  write_class(files);
  g_autofree char *of_folder = describe_class("class");
  g_autofree char *of_zip = describe_class("class.zip");
  g_assert_cmpstr(of_folder, ==, expected);
  g_assert_cmpstr(of_zip, ==, expected);
}

static void test_the_layouts_of_moodle(void) {
  assert_class("Ann_1_assignsubmission_file_/a.py Ann_1_assignsubmission_onlinetext_/b.html "
               "Bo_2_assignsubmission_file/a.py Cy_3_assignsubmission_file_a.py "
               "'. Kumar_4_assignsubmission_file_/a.py' Di_5_assignsubmission_file_/ index.html",
               ". Kumar: a.py\nAnn: a.py\nBo: a.py\nCy: a.py\nDi: No work was found.\n");
  assert_class("Ann_1_assignsubmission_file_/lab_1_2_a.py", "Ann: lab_1_2_a.py\n");
}

static void test_the_layouts_of_canvas(void) {
  assert_class(
      "ann_1_20_b.py ann_1_10_a.py bo_late_2_11_x_1_2_y.py _3_12_a.py by-mail.py notes.pdf",
      "3: a.py\nann: b.py\nbo: x_1_2_y.py\nby-mail: by-mail.py\n"
      "notes: No program in Java, Python, C or C++ was found, only “notes.pdf”.\n");
  assert_class("ann_1_10_a.py ann_1_20_a-1.py", "ann: a-1.py\n");
}

static void test_names_that_only_look_like_canvas(void) {
  assert_class("lab_3_1001_ann.py lab_3_1002_bo.py lab_3_1003_cy.py",
               "lab_3_1001_ann: lab_3_1001_ann.py\nlab_3_1002_bo: lab_3_1002_bo.py\n"
               "lab_3_1003_cy: lab_3_1003_cy.py\n");
  assert_class("2021_01_7_ann.py 2022_01_8_bo.py",
               "2021_01_7_ann: 2021_01_7_ann.py\n2022_01_8_bo: 2022_01_8_bo.py\n");
}

static void test_one_such_name_does_not_make_a_site(void) {
  assert_class("cs_101_2026_fall/{ann,bo}/a.py", "ann: a.py\nbo: a.py\n");
  assert_class("cs_101_2026_fall/{Ann_1,Bo_2}_assignsubmission_file_/a.py",
               "Ann: a.py\nBo: a.py\n");
  assert_class("cs_101_2026_fall/{ann_1_10,bo_2_11}_a.py", "ann: a.py\nbo: a.py\n");
  assert_class("{ann,bo}/hw_3_1_a.py", "ann: hw_3_1_a.py\nbo: hw_3_1_a.py\n");
  assert_class("ann/q_2026_10_03.py bo/out.txt", "ann: q_2026_10_03.py\nbo: out.txt\n");
  assert_class("lab_3_1_a.py hw_3_2_b.py", "hw_3_2_b: hw_3_2_b.py\nlab_3_1_a: lab_3_1_a.py\n");
}

static void test_a_plain_folder(void) {
  assert_class("s10.py s2.py s2.pdf s2_实验报告.docx s2.txt Queens.class results.csv .DS_Store "
               "cy/src/a.py di.txt "
               "ed.docx gus.c flo/ feedback/s2.feedback.txt",
               "cy: src/a.py\ndi: di.txt\n"
               "ed: No program in Java, Python, C or C++ was found, only “ed.docx”.\n"
               "flo: No work was found.\ngus: “gus.c” is empty.\ns2: s2.py\ns10: s10.py\n");
  assert_class("queens.py queens.pyw", "queens.py: queens.py\nqueens.pyw: queens.pyw\n");
}

static void test_which_program_is_taken(void) {
  assert_class("a/other.py a/queens.py b/old/queens.py b/src/queens.py c/q.py 'c/q (1).py' "
               "d/q.py d/venv/queens.py e/lab-1/queens.py e/lab-2/sort.py",
               "a: queens.py\nb: src/queens.py\nc: q (1).py\nd: q.py\ne: lab-1/queens.py\n");
}

static void test_an_extra_is_not_taken_for_the_program(void) {
  write_class(
      "a/NQueens.py a/NQueensTest.py b/q.py b/plot.py c/out.txt c/__init__.py d/main.py d/hw3.py");
  shell_ok("cd class && echo 'x = 1' >>a/NQueensTest.py && : >c/__init__.py && "
           "printf 'import q, matplotlib\\nq.solve()\\n' >b/plot.py && echo 'print(1) # N-Queens' "
           ">d/main.py");
  g_autofree char *rows = describe_class("class");
  g_assert_cmpstr(rows, ==, "a: NQueens.py\nb: q.py\nc: out.txt\nd: hw3.py\n");
}

static void test_a_link_in_a_folder_is_not_followed(void) {
  write_program("grid.py", "");
  shell_ok("mkdir -p links/{ann,bo,cy} && ln -s ../../grid.py links/ann/a.py && "
           "ln -s ../.. links/bo/up && mkfifo links/cy/a.py");
  g_autofree char *rows = describe_class("links");
  g_assert_cmpstr(rows, ==,
                  "ann: “a.py” was not read: it is a link, or no ordinary file.\n"
                  "bo: “up” was not read: it is a link, or no ordinary file.\n"
                  "cy: “a.py” was not read: it is a link, or no ordinary file.\n");
}

static void test_a_bad_zip_costs_its_own_row_alone(void) {
  write_download("hostile");
  g_autofree char *rows = describe_class("hostile.zip");
  g_assert_cmpstr(
      rows, ==,
      "Bomb: “work.zip” was not read: it holds more than 32 MB.\n"
      "Cut: “work.zip” was not read: it is damaged, or is no zip.\n"
      "Deep: “work.zip/again.zip/again.zip/again.zip” was not read: zips are opened only 3 deep.\n"
      "Dots: escaped.py\n"
      "Far: queens.py\n"
      "Hidden: No work was found.\n"
      "Link: “work.zip/queens.py” was not read: it is a link, or no ordinary file.\n"
      "Long: “queens.py” is too long: a program may have 999 lines, and 256 KB.\n"
      "Many: “work.zip” was not read: it holds more than 20,000 files.\n"
      "Root: work.zip/tmp/queens.py\n"
      "Spoof: work.zip/Dots_104_assignsubmission_file_/a.py\n"
      "Venv: work.zip/queens.py\n");
}

static void test_too_many_files_are_refused(void) {
  write_download("crowd");
  g_autofree char *message = describe_class("crowd.zip");
  assert_contains(message, "it holds more than 200,000 files");
}

int main(int argc, char **argv) {
  nq_set_up_file_names();
  shell_init(&argc, &argv);
  g_test_add_func("/download/the-layouts-of-moodle", test_the_layouts_of_moodle);
  g_test_add_func("/download/the-layouts-of-canvas", test_the_layouts_of_canvas);
  g_test_add_func("/download/names-that-only-look-like-canvas",
                  test_names_that_only_look_like_canvas);
  g_test_add_func("/download/one-such-name-does-not-make-a-site",
                  test_one_such_name_does_not_make_a_site);
  g_test_add_func("/download/a-plain-folder", test_a_plain_folder);
  g_test_add_func("/download/which-program-is-taken", test_which_program_is_taken);
  g_test_add_func("/download/an-extra-is-not-taken-for-the-program",
                  test_an_extra_is_not_taken_for_the_program);
  g_test_add_func("/download/a-link-in-a-folder-is-not-followed",
                  test_a_link_in_a_folder_is_not_followed);
  g_test_add_func("/download/a-bad-zip-costs-its-own-row-alone",
                  test_a_bad_zip_costs_its_own_row_alone);
  g_test_add_func("/download/too-many-files-are-refused", test_too_many_files_are_refused);
  return shell_run_tests();
}
