/* `nqueens run`, and the walls of its sandbox. */
#include "programs.h"

#include <gio/gio.h>

static void write_file(const char *name, const char *text) {
  g_assert_true(g_file_set_contents(name, text, -1, NULL));
}

static void test_the_verdict_comes_before_the_step(void) {
  write_program("Queens.java", JAVA_MISSES_A_DIAGONAL);
  const Result *result = shell("nqueens run Queens.java --size 6 --all");
  g_assert_cmpint(result->status, ==, 1);
  assert_contains(
      result->out,
      "Verdict: Not right for 6 × 6.\nThe board is in “columns”.\nLine 23 accepts row 2, "
      "column 1, which the queen of row 1 attacks along a diagonal.\n"
      "    23 | if (Rules.isSafe(columns, row, column)) {\n");
}

static void test_json_has_the_fields_of_check(void) {
  write_program("grid.py", "");
  g_autofree char *check =
      g_strdup(shell_ok("echo 5 | python3 grid.py | nqueens check - --all --json"));
  *strstr(check, ",\"passed\"") = '\0';
  g_autofree char *expected = g_strconcat(check,
                                          ",\"language\":\"python\",\"followed\":true,"
                                          "\"board_variable\":\"board\",\"first_wrong_step\":null,"
                                          "\"passed\":true}\n",
                                          NULL);
  g_assert_cmpstr(shell_ok("nqueens run grid.py --input 5 --all --json"), ==, expected);
  write_program("grid.py", GRID_FORGETS_TO_UNDO);
  g_assert_cmpstr(
      shell("nqueens run grid.py --size 4 --json | python3 -c 'import json, sys; "
            "step = json.load(sys.stdin)[\"first_wrong_step\"]; "
            "print(step[\"kind\"], step[\"line\"], step[\"queens\"], step[\"step\"] > 0)'")
          ->out,
      ==, "queen-left-behind 16 [[0, 0], [1, 2]] True\n");
}

static void test_the_size_reaches_the_program(void) {
  write_program("flags.c", "");
  write_program("loop.c", "");
  write_program("sets.py", "");
  assert_contains(shell_ok("nqueens run flags.c --all"), "Right for 8 × 8");
  assert_contains(shell_ok("nqueens run flags.c --all -- 5 --json"), "Right for 5 × 5");
  assert_contains(shell_ok("nqueens run loop.c --input 7"), "The total is right for 7 × 7");
  assert_contains(shell_ok("nqueens run sets.py --size 5"), "its solution was called with 5");
}

static void test_programs_that_ask_again(void) {
  write_program("loop.c",
                "s/scanf(\"%d\", &n);/while (scanf(\"%d\", \\&n) \\&\\& n) {/; s/^  return 0;/}/");
  shell_ok("nqueens run loop.c");
  /* One that reads until its input ends gets no 0. */
  write_file("again.c", "#include <stdio.h>\nint n;\nint main() { while (scanf(\"%d\", &n) == 1) "
                        "printf(\"Total: %d\\n\", n ? 92 : 1); }\n");
  shell_ok("nqueens run again.c --size 8");
  write_program(
      "grid.py",
      "s/^size = .*/while size := int(input()):/; s/^solve(/    &/; s/(col, col - /(col - /");
  assert_contains(shell("nqueens run grid.py --size 4")->out, "Line 14 accepts row 1, column 0");
}

static void test_a_program_that_starts_itself_is_not_called(void) {
  write_program("sets.py",
                "$a \\    def run(self): print(self.totalNQueens(6))\\nSolution().run()");
  g_assert_cmpstr(strstr(shell_ok("nqueens run sets.py"), "no main"), ==, NULL);
}

static void test_a_wrong_total_is_no_other_size(void) {
  write_program("loop.c", "s/total++;/total += 0;/");
  assert_contains(shell("nqueens run loop.c")->out, "Not right for 8 × 8");
  write_program("masks.cpp", "s/N = 6/N = 8/; s/(left | bit) << 1/left | bit/");
  assert_contains(shell("nqueens run masks.cpp")->out, "The printed total, 2,113, is wrong");
  write_program("grid.py", "s/int(input())/int(input()) - 1/");
  const Result *result = shell("nqueens run grid.py --all");
  g_assert_cmpint(result->status, ==, 1);
  assert_contains(result->out, "Right for 7 × 7, but not for size 8");
}

static void test_files_as_people_save_them(void) {
  write_program("Queens.java",
                "s/Total solutions: /一共有解法：/; s|^class Rules|// 八皇后的冲突\\n&|");
  shell_ok("iconv -t gbk Queens.java | sed 's/$/\\r/' >'张三_123_Queens-1.java'");
  assert_contains(shell_ok("nqueens run 张三* --size 6 --all"), "The printed total, 4, is right");
  write_program("loop.c", "s/stdlib.h/windows.h/; s/scanf/scanf_s/; 1i #include <conio.h>");
  shell_ok("nqueens run loop.c");
  write_program("loop.c", "s/<stdio.h>/\"stdafx.h\"/; s/main(void)/_tmain(int c, _TCHAR *v[])/");
  shell_ok("grep -q _tmain loop.c && nqueens run loop.c");
  write_program("grid.py", "1i # -*- coding: gbk -*-\\n# 八皇后");
  shell_ok("iconv -t gbk grid.py >gbk.py && nqueens run gbk.py --size 4 --all");
  shell_ok("iconv -t utf-16 grid.py >wide.py && nqueens run wide.py --size 4 --all");
  shell_ok("sed 's/^    /\\xc2\\xa0 \\xc2\\xa0 /' grid.py | nqueens run - --size 4 --all");
}

static void test_a_complaint_has_its_line(void) {
  static const struct {
    const char *file, *edit, *complaint;
  } cases[] = {
      {"Queens.java", "18s/;//", "At line 18: ';' expected\n    18 | count++\n"},
      {"Solution.java", "s/n - 1;/m - 1;/", "At line 18: cannot find symbol"},
      {"grid.py", "13s/://", "At line 13: SyntaxError"},
      {"flags.c", "s/count++/cuont++/", "At line 20: ‘cuont’ undeclared"},
      {"solution.cpp", "s/answers.push/answer.push/", "At line 16: ‘answer’ was not declared"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_program(cases[i].file, cases[i].edit);
    const Result *result = shell("nqueens run %s", cases[i].file);
    g_assert_cmpint(result->status, ==, 1);
    assert_contains(result->out, cases[i].complaint);
    assert_contains(result->out, "Verdict: The program does not compile.");
  }
}

static void test_a_program_without_a_board_has_a_verdict(void) {
  write_file("known.py", "print([1, 3, 0, 2])\n");
  assert_contains(shell_ok("nqueens run known.py --json"),
                  "\"followed\":false,\"board_variable\":null");
  write_file("asks.py", "while True:\n    input()\n    print([1, 3, 0, 2])\n");
  shell_ok("nqueens run asks.py");
  write_file("dies.py", "print([1, 3, 0, 2])\nprint(1 // 0)\n");
  assert_contains(shell("nqueens run dies.py")->out, "Line 2 crashes with “ZeroDivisionError");
}

static void test_refusals_name_their_cause(void) {
  write_program("grid.py", "");
  shell_ok("echo hello >notes.txt; yes '# x' | head -1000 >long.py; mkdir -p bare");
  static const char *const cases[][2] = {
      {"nqueens run notes.txt", "is not a program in Java, Python, C or C++"},
      {"nqueens run long.py", "may have 999 lines"},
      {"nqueens run grid.py 8", "one too many"},
      {"PATH=$PWD/bare \"$NQUEENS_FOLDER/nqueens\" run grid.py", "Install the package bubblewrap"},
      {"nqueens check grid.py", "nqueens run"},
      /* As on a system without Python. */
      {"bwrap --dev-bind / / --ro-bind /dev/null \"$(realpath /usr/bin/python3)\" --tmpfs "
       "/usr/local/bin nqueens run grid.py",
       "install the package python3"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const Result *result = shell("%s", cases[i][0]);
    assert_contains(result->err, cases[i][1]);
    g_assert_cmpint(result->status, ==, 2);
  }
}

/* The program passes only if the attempt raises an OSError. */
static void assert_is_denied(const char *attempt) {
  g_autofree char *text = g_strdup_printf(
      "import os, socket\ntry:\n    %s\nexcept OSError:\n    print([1, 3, 0, 2])\n", attempt);
  write_file("tries.py", text);
  shell_ok("nqueens run tries.py");
}

static void test_the_users_files_are_out_of_reach(void) {
  g_autofree char *folder = g_get_current_dir();
  g_autofree char *reading = g_strdup_printf("open('%s/diary')", folder);
  shell_ok("chmod 755 . && echo private >diary && chmod 644 diary");
  assert_is_denied(reading);
  assert_is_denied("open(__file__, 'a')");
  assert_is_denied("open('/usr/new', 'w')");
  assert_is_denied("open('/new', 'w')");
  assert_is_denied("open('/dev/new', 'w')");
  write_file("spy.py", "import glob\nprint([1, 3, 0, 2])\n"
                       "for path in glob.glob('/proc/*/environ'):\n"
                       "    assert 'private' not in open(path).read()\n");
  shell_ok("DIARY=private nqueens run spy.py");
}

static void test_the_network_is_out_of_reach(void) {
  g_autoptr(GSocketListener) listener = g_socket_listener_new();
  g_autoptr(GSocketAddress) loopback = g_inet_socket_address_new_from_string("127.0.0.1", 0);
  g_autoptr(GSocketAddress) bound = NULL;
  g_assert_true(g_socket_listener_add_address(listener, loopback, G_SOCKET_TYPE_STREAM,
                                              G_SOCKET_PROTOCOL_TCP, NULL, &bound, NULL));
  g_autofree char *attempt =
      g_strdup_printf("socket.create_connection(('127.0.0.1', %u))",
                      g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound)));
  assert_is_denied(attempt);
  g_assert_cmpstr(shell_ok("python3 tries.py"), ==, "");
}

/* Each of these ends by itself, should its limit fail. */
static void test_limits_hold(void) {
  assert_is_denied("for i in range(100): open(str(i), 'wb', 0).write(bytes(1 << 20))");
  write_file("forks.py",
             "import os, time\ntry:\n"
             "    for i in range(200): os.spawnlp(os.P_NOWAIT, 'sleep', 'sleep', '20')\n"
             "except OSError:\n    time.sleep(8)\n");
  assert_contains(shell("nqueens run forks.py")->out, "when it had started 64 processes");
  write_file("sleeps.py", "import time\ntime.sleep(5)\nprint([1, 3, 0, 2])\n");
  assert_contains(shell("nqueens run sleeps.py --time-limit 1")->out, "stopped after 1 second.");
  write_file("flood.py", "for i in range(100000): print('x' * 1000)\n");
  assert_contains(shell("nqueens run flood.py")->out, "stopped when it had printed 64 MB");
  write_file("greedy.py", "import os, time\nos.fork()\nos.fork()\n"
                          "held = b'x' * (400 << 20)\ntime.sleep(8)\n");
  assert_contains(shell("nqueens run greedy.py")->out, "more than 1024 MB of memory");
}

static void test_no_memory_is_held_unseen(void) {
  assert_is_denied("os.memfd_create('held')");
  assert_is_denied("import mmap; mmap.mmap(-1, 4096)");
  assert_is_denied("import mmap; mmap.mmap(os.open('/dev/zero', os.O_RDWR), 4096)");
  write_file("shares.c",
             "#include <stdio.h>\n#include <sys/shm.h>\n"
             "int main() { if (shmget(IPC_PRIVATE, 4096, 0600) < 0) puts(\"1 3 0 2\"); }");
  shell_ok("nqueens run shares.c");
}

/* It needs half of its limit, and gets a quarter of one processor. */
static void test_waiting_for_a_processor_does_not_count(void) {
  write_file("slow.py",
             "import time\nwhile time.process_time() < 0.5: pass\nprint([1, 3, 0, 2])\n");
  shell_ok("taskset -pc \"$(taskset -pc $$ | grep -oE '[0-9]+$')\" $$; "
           "for i in 1 2 3; do setsid timeout 20 sh -c 'while :; do :; done' >/dev/null 2>&1 & "
           "busy=\"$busy $!\"; done; "
           "nqueens run slow.py --time-limit 1; status=$?; kill $busy; exit $status");
}

static void test_no_child_outlives_the_command(void) {
  write_file("parent.py", "import os\nif os.fork() == 0:\n    os.setsid()\n"
                          "os.execlp('sleep', 'sleep', '61.25')\n");
  shell_ok("sleepers() { pgrep -cfx 'sleep 61.25'; }; "
           "nqueens run parent.py --time-limit 60 >/dev/null & "
           "until [ \"$(sleepers)\" = 2 ]; do sleep 0.1; done; kill $!; "
           "for i in $(seq 300); do [ \"$(sleepers)\" = 0 ] && exit; sleep 0.1; done; exit 1");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/run/the-verdict-comes-before-the-step", test_the_verdict_comes_before_the_step);
  g_test_add_func("/run/json-has-the-fields-of-check", test_json_has_the_fields_of_check);
  g_test_add_func("/run/the-size-reaches-the-program", test_the_size_reaches_the_program);
  g_test_add_func("/run/a-wrong-total-is-no-other-size", test_a_wrong_total_is_no_other_size);
  g_test_add_func("/run/programs-that-ask-again", test_programs_that_ask_again);
  g_test_add_func("/run/a-program-that-starts-itself-is-not-called",
                  test_a_program_that_starts_itself_is_not_called);
  g_test_add_func("/run/files-as-people-save-them", test_files_as_people_save_them);
  g_test_add_func("/run/a-complaint-has-its-line", test_a_complaint_has_its_line);
  g_test_add_func("/run/a-program-without-a-board-has-a-verdict",
                  test_a_program_without_a_board_has_a_verdict);
  g_test_add_func("/run/refusals-name-their-cause", test_refusals_name_their_cause);
  g_test_add_func("/run/the-users-files-are-out-of-reach", test_the_users_files_are_out_of_reach);
  g_test_add_func("/run/the-network-is-out-of-reach", test_the_network_is_out_of_reach);
  g_test_add_func("/run/limits-hold", test_limits_hold);
  g_test_add_func("/run/no-memory-is-held-unseen", test_no_memory_is_held_unseen);
  g_test_add_func("/run/waiting-for-a-processor-does-not-count",
                  test_waiting_for_a_processor_does_not_count);
  g_test_add_func("/run/no-child-outlives-the-command", test_no_child_outlives_the_command);
  return shell_run_tests();
}
