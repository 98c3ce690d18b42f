/* `sum`, and the manual's recipes for GNU Parallel. */
#include "shell.h"

static void count_in_parts(const char *count, int parts) {
  shell_ok("rm -rf parts; mkdir parts; for i in $(seq %d); do "
           "nqueens count %s --part $i/%d --checkpoint parts/$i.checkpoint || exit; done",
           parts, count, parts);
}

static void assert_no_total(const Result *result, const char *message) {
  assert_contains(result->err, message);
  g_assert_cmpstr(result->out, ==, "");
  g_assert_cmpint(result->status, ==, 2);
}

static void test_parts_add_up(void) {
  static const struct {
    const char *count, *total;
    int parts;
  } counts[] = {
      {.count = "8", .parts = 5, .total = "92\n"},
      {.count = "1", .parts = 3, .total = "1\n"},
      {.count = "3", .parts = 2, .total = "0\n"},
      {.count = "13", .parts = 4, .total = "73712\n"},
      {.count = "13 --method backtrack", .parts = 4, .total = "73712\n"},
      {.count = "13 --distinct", .parts = 3, .total = "9233\n"},
      {.count = "13 --distinct", .parts = 1, .total = "9233\n"},
      {.count = "20 --symmetry quarter", .parts = 3, .total = "480\n"},
      {.count = "8 --queens b4,d5", .parts = 2, .total = "2\n"},
      {.count = "8 --queens a1,b2", .parts = 2, .total = "0\n"},
      {.count = "8 --queens a1,b3,c5,d2", .parts = 1, .total = "0\n"},
      {.count = "8 --blocked a1", .parts = 3, .total = "88\n"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
    g_test_message("%s", counts[i].count);
    count_in_parts(counts[i].count, counts[i].parts);
    g_assert_cmpstr(shell_ok("nqueens sum parts"), ==, counts[i].total);
    g_assert_cmpstr(shell_ok("nqueens sum $(ls -r parts/*)"), ==, counts[i].total);
  }
}

static void test_parts_of_halves_add_up_to_backtracking(void) {
  g_autofree char *whole = g_strdup(shell_ok("nqueens count 13 --queens e5 --method backtrack"));
  count_in_parts("13 --queens e5 --method halves", 3);
  g_assert_cmpstr(shell_ok("nqueens sum parts"), ==, whole);
}

static void test_other_files_of_a_folder_are_passed_over(void) {
  count_in_parts("8", 2);
  g_assert_cmpstr(shell_ok("touch parts/._1.checkpoint parts/1.log; nqueens sum parts"), ==,
                  "92\n");
}

static void test_line_ends_of_windows_do_no_harm(void) {
  count_in_parts("8", 2);
  g_assert_cmpstr(shell_ok("sed -i 's/$/\\r/' parts/*; nqueens sum parts"), ==, "92\n");
  assert_no_total(shell("sed -i s/sum=/sum=1/ parts/1.*; nqueens sum parts"), "damaged");
}

static void test_total_passes_64_bits(void) {
  count_in_parts("13 --method backtrack", 3);
  g_assert_cmpstr(shell_ok(FORGE "for i in 1 2; do forge parts/$i.checkpoint "
                                 "s/^sum=.*/sum=18446744073709551615/; done; "
                                 "forge parts/3.checkpoint s/^sum=.*/sum=580896777/; "
                                 "nqueens sum parts"),
                  ==, "36893488148000000007\n");
}

static void test_each_fault_is_named(void) {
  static const struct {
    const char *change, *message;
  } faults[] = {
      {.change = "rm 2.* 4.* 5.* 6.*", .message = "Missing parts (of 6): 2,4-6\n"},
      {.change = "rm *", .message = "has no file that ends in .checkpoint"},
      {.change = "forge 3.* s/^next-unit=.*/next-unit=1/",
       .message = "Unfinished parts (of 6): 3\n"},
      {.change = "forge 3.* s/^next-unit=/next-unit=9/",
       .message = "end of their work (of 6): 3\n"},
      {.change = "cp 1.* copy.checkpoint",
       .message = "Repeated: part 1 is in “parts/1.checkpoint”"},
      {.change = "forge 1.* s/size=13/size=14/", .message = "“parts/1.checkpoint” has size=14"},
      {.change = "forge 1.* s/queens=/queens=a1/", .message = "1.checkpoint” has queens=a1"},
      {.change = "forge 1.* s/blocked=/blocked=a1/", .message = "1.checkpoint” has blocked=a1"},
      {.change = "forge 6.* s/=false/=true/", .message = "6.checkpoint” has distinct=true"},
      {.change = "forge 6.* s/=backtrack/=quadrants/", .message = "has method=quadrants"},
      {.change = "forge 2.* s,2/6,2/7,", .message = "2.checkpoint” has part=2/7"},
      {.change = "forge 2.* s/split=1/split=9/", .message = "split=9"},
      {.change = "forge 2.* s/=backtrack/=magic/", .message = "method=magic"},
      {.change = "forge 2.* s,2/6,7/6,", .message = "damaged"},
      {.change = "sed -i s/sum=/sum=1/ 5.*", .message = "5.checkpoint”: the file is damaged"},
      {.change = "sed -i 's/version 1/version 2/' 5.*", .message = "newer"},
      {.change = "echo 12 >extra.checkpoint", .message = "of another kind"},
      {.change = "mkfifo pipe.checkpoint", .message = "not a regular file"},
  };
  count_in_parts("13 --method backtrack", 6);
  shell_ok("rm -rf whole; mv parts whole");
  for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
    shell_ok(FORGE "rm -rf parts; cp -r whole parts; cd parts; %s", faults[i].change);
    assert_no_total(shell("nqueens sum parts"), faults[i].message);
  }
  assert_no_total(shell("nqueens sum whole nowhere"), "nowhere");
}

static void test_another_symmetry_is_foreign(void) {
  count_in_parts("12 --symmetry half", 3);
  assert_no_total(shell("rm parts/2.*; nqueens count 12 --symmetry quarter --part 2/3 "
                        "--checkpoint parts/2.checkpoint >/dev/null; nqueens sum parts"),
                  "2.checkpoint” has symmetry=quarter");
}

static void test_checkpoint_named_dash_is_a_file(void) {
  g_assert_cmpstr(shell_ok("nqueens count 8 --checkpoint -; nqueens count 8 --checkpoint -; "
                           "nqueens sum -"),
                  ==, "92\n92\n92\n");
}

static void test_samples_add_up_once_resumed(void) {
  static const struct {
    const char *sample, *count;
  } samples[] = {
      {.sample = "backtrack-1", .count = "15"},
      {.sample = "quadrants-1", .count = "16"},
      {.sample = "halves-1", .count = "15 --blocked c4"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    assert_no_total(shell("cp $SAMPLES/%s.checkpoint old; nqueens sum old", samples[i].sample),
                    "Unfinished parts (of 1): 1\n");
    g_autofree char *total = g_strdup(shell_ok("nqueens count %s", samples[i].count));
    g_assert_cmpstr(shell_ok("nqueens count %s --checkpoint old", samples[i].count), ==, total);
    g_assert_cmpstr(shell_ok("nqueens sum old"), ==, total);
  }
}

/* Copies the manual's first block of shell that holds `word` to the file `recipe`. */
static void copy_recipe(const char *word) {
  g_autofree char *path = g_build_filename(g_getenv("MANUAL"), "counting.md", NULL);
  g_autofree char *page = NULL;
  g_assert_true(g_file_get_contents(path, &page, NULL, NULL));
  g_auto(GStrv) pieces = g_strsplit(page, "```", -1);
  for (char **piece = pieces; *piece; piece++) {
    if (g_str_has_prefix(*piece, "sh\n") && strstr(*piece, word)) {
      g_autofree char *quoted = g_shell_quote(*piece + strlen("sh\n"));
      shell_ok("printf %%s %s >recipe", quoted);
      return;
    }
  }
  g_assert_not_reached();
}

/* Puts an `nqueens` first in the path that fails in part 7 while the file `broken` is there. */
static void prepare_machine(void) {
  shell_ok("rm -rf parts-* bin; mkdir bin; touch broken; cat >bin/nqueens <<END\n"
           "#!/bin/bash\n"
           "[[ -e $PWD/broken && \\$* = *' 7/8 '* ]] && echo 'out of order' >&2 && exit 3\n"
           "exec $(command -v nqueens) \"\\$@\"\n"
           "END\n"
           "chmod +x bin/nqueens");
}

/* A smaller board and 8 parts for 64 are the only changes to what is printed. */
static const Result *run_recipe(int size) {
  return shell("sed 's/^n=[0-9]*/n=%d/; s/64/8/g' recipe | HOME=$PWD PATH=$PWD/bin:$PATH sh", size);
}

static void assert_recipe_gives(int size, const char *total) {
  const Result *result = run_recipe(size);
  g_assert_cmpstr(result->out, ==, total);
  g_assert_cmpint(result->status, ==, 0);
}

static void assert_recipe_fails(int size, const char *message) {
  const Result *result = run_recipe(size);
  assert_contains(result->err, message);
  g_assert_cmpstr(result->out, ==, "");
  g_assert_cmpint(result->status, !=, 0);
}

static void assert_part_7_fails(void) {
  assert_recipe_fails(12, "out of order");
  assert_no_total(shell("nqueens sum parts-12"), "Missing parts (of 8): 7\n");
}

static void test_parallel_recipe(void) {
  if (!needs_program("parallel"))
    return;
  prepare_machine();
  copy_recipe("parallel");
  assert_part_7_fails();
  shell_ok("rm broken");
  assert_recipe_gives(12, "14200\n");
  assert_recipe_gives(8, "92\n");
  shell_ok("mv parts-8 parts-9");
  assert_recipe_fails(9, "another board (size=8)");
}

/* The mock ssh runs its command here, in a folder that stands for the other machine's home. */
static void test_parallel_recipe_with_other_machines(void) {
  if (!needs_program("parallel") || !needs_program("rsync"))
    return;
  prepare_machine();
  shell_ok("mkdir -p homes/east homes/west; printf '1/east\\n1/west\\n' >hosts; "
           "cp $SAMPLES/../support/mock-ssh.sh bin/ssh");
  copy_recipe("--sshloginfile");
  assert_part_7_fails();
  shell_ok("ls homes/east/parts-12/*.checkpoint homes/west/parts-12/*.checkpoint; rm broken");
  assert_recipe_gives(12, "14200\n");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/sum/parts-add-up", test_parts_add_up);
  g_test_add_func("/sum/parts-of-halves-add-up-to-backtracking",
                  test_parts_of_halves_add_up_to_backtracking);
  g_test_add_func("/sum/other-files-of-a-folder-are-passed-over",
                  test_other_files_of_a_folder_are_passed_over);
  g_test_add_func("/sum/line-ends-of-windows-do-no-harm", test_line_ends_of_windows_do_no_harm);
  g_test_add_func("/sum/total-passes-64-bits", test_total_passes_64_bits);
  g_test_add_func("/sum/each-fault-is-named", test_each_fault_is_named);
  g_test_add_func("/sum/another-symmetry-is-foreign", test_another_symmetry_is_foreign);
  g_test_add_func("/sum/checkpoint-named-dash-is-a-file", test_checkpoint_named_dash_is_a_file);
  g_test_add_func("/sum/samples-add-up-once-resumed", test_samples_add_up_once_resumed);
  g_test_add_func("/sum/parallel-recipe", test_parallel_recipe);
  g_test_add_func("/sum/parallel-recipe-with-other-machines",
                  test_parallel_recipe_with_other_machines);
  return shell_run_tests();
}
