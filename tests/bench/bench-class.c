/* How long `mark` takes over a class of size 8, beside compiling and running its programs by hand
 * on as many processors; and the memory of its own process, without the sandboxes. */
#include "base/processors.h"
#include "measure.h"
#include "programs.h"

enum { ROUNDS = 3, CLASS = 100, LARGE_CLASS = 1000, ONE_WRONG_IN = 5 };

static const struct {
  const char *file, *size_edit, *bug;
} PROGRAMS[] = {
    {"Queens.java", "", JAVA_MISSES_A_DIAGONAL},
    {"grid.py", "", "s/(col, col - (row - above), /(col, /"},
    {"flags.c", "", "s/ || rising\\[row + j\\]//"},
    {"masks.cpp", "s/N = 6/N = 8/", "s/(left | bit) << 1/left | bit/"},
};

/* With the flags that `mark` gives Java for a quick start, so that they are no advantage. */
static const char BY_HAND[] =
    "cd \"$1\" && quick='-XX:+UseSerialGC -XX:TieredStopAtLevel=1' && case $(ls) in\n"
    "*.java) javac -J${quick/ / -J} -d \"$OUT/$$\" *.java && java $quick -cp \"$OUT/$$\" "
    "homework.Queens;;\n"
    "*.py) /usr/bin/python3 *.py;;\n"
    "*.c) gcc *.c -o \"$OUT/$$\" && \"$OUT/$$\" 8;;\n"
    "*.cpp) g++ *.cpp -o \"$OUT/$$\" && \"$OUT/$$\";;\n"
    "*) exit 1;;\n"
    "esac <<<8 >/dev/null\n";

/* Returns how many are wrong. */
static int write_class(int students, gboolean has_bugs) {
  int wrong = 0;
  shell_ok("rm -rf class class.zip");
  for (int i = 0; i < students; i++) {
    const gsize kind = (gsize)i % G_N_ELEMENTS(PROGRAMS);
    const gboolean is_wrong = has_bugs && i % ONE_WRONG_IN == 0;
    g_autofree char *edits =
        is_wrong ? g_strjoin(";", PROGRAMS[kind].size_edit, PROGRAMS[kind].bug, NULL)
                 : g_strdup(PROGRAMS[kind].size_edit);
    write_program(PROGRAMS[kind].file, edits);
    shell_ok("own=class/Student_%d_assignsubmission_file_; mkdir -p $own && mv %s $own", i,
             PROGRAMS[kind].file);
    wrong += is_wrong;
  }
  shell_ok("python3 -m zipfile -c class.zip class");
  return wrong;
}

typedef struct {
  double by_hand, marking;
} Times;

/* The two take turns. Each wrong program must have its line. */
static Times least_times(int wrong) {
  g_autofree char *by_hand = g_strdup_printf(
      "mkdir -p out && ls -d class/* | OUT=$PWD/out xargs -n 1 -P %d bash by-hand.sh",
      nq_processors());
  Times least = {G_MAXDOUBLE, G_MAXDOUBLE};
  for (int round = 0; round < ROUNDS; round++) {
    const Times times = {
        measure(by_hand, NULL).wall,
        measure("nqueens mark class.zip --size 8 --all >results || true", NULL).wall};
    shell_ok("[ $(grep -c ^✓ results) = %d ] && [ $(grep -c 'Line .* accepts' results) = %d ]",
             CLASS - wrong, wrong);
    least = (Times){MIN(least.by_hand, times.by_hand), MIN(least.marking, times.marking)};
  }
  return least;
}

/* `time` would give the largest of its children, which is a compiler. */
static double peak_megabytes(int students) {
  write_class(students, FALSE);
  return g_ascii_strtod(
             shell_ok("nqueens mark class.zip --size 8 --all --csv >results & "
                      "while now=$(grep -s VmHWM /proc/$!/status); do peak=$now; sleep 0.05; done; "
                      "wait $! && echo $peak | tr -dc 0-9"),
             NULL) /
         1000;
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_file_set_contents("by-hand.sh", BY_HAND, -1, NULL);
  const Times right = least_times(write_class(CLASS, FALSE));
  g_print("%d right programs on %d processors: by hand %.1f s, mark %.1f s, %.2f times\n", CLASS,
          nq_processors(), right.by_hand, right.marking, right.marking / right.by_hand);
  const int wrong = write_class(CLASS, TRUE);
  const Times mixed = least_times(wrong);
  g_print("With %d wrong: by hand %.1f s, mark %.1f s; so %.1f s to locate the mistakes\n", wrong,
          mixed.by_hand, mixed.marking, mixed.marking - right.marking);
  const double small = peak_megabytes(CLASS);
  const double large = peak_megabytes(LARGE_CLASS);
  g_print("Memory: %.1f MB for %d students, %.1f MB for %d; %.0f and %.0f KB for each\n", small,
          CLASS, large, LARGE_CLASS, small * 1000 / CLASS, large * 1000 / LARGE_CLASS);
  shell_clean_up();
  return 0;
}
