/* What replacing a file keeps. */
#include "files/output.h"
#include "shell.h"

#include <unistd.h>

enum { NOBODY = 65534 };

static void replace(const char *path) {
  g_autoptr(GError) error = NULL;
  nq_write_file(path, "new\n", strlen("new\n"), &error);
  g_assert_no_error(error);
}

static void test_keeps_mode(void) {
  shell_ok("echo old >private && chmod 640 private");
  replace("private");
  g_assert_cmpstr(shell_ok("stat -c %%a private; cat private"), ==, "640\nnew\n");
}

static void test_keeps_owner(void) {
  if (geteuid() != 0) {
    g_test_skip("only root can give a file away");
    return;
  }
  shell_ok("echo old >theirs && chown 1234:5678 theirs");
  replace("theirs");
  g_assert_cmpstr(shell_ok("stat -c %%u:%%g theirs; cat theirs"), ==, "1234:5678\nnew\n");
}

static void test_keeps_hard_links(void) {
  shell_ok("mkdir linked && echo much longer >linked/one && ln linked/one linked/two");
  replace("linked/one");
  g_assert_cmpstr(shell_ok("ls -A linked; cat linked/two"), ==, "one\ntwo\nnew\n");
}

static void test_unfinished_output_spares_a_linked_file(void) {
  shell_ok("echo old >first && ln first second");
  NqOutput *output = nq_output_open("first", NULL);
  const NqSink sink = nq_output_sink(output);
  g_assert_true(sink.write(sink.data, "half", strlen("half"), NULL));
  nq_output_free(output);
  g_assert_cmpstr(shell_ok("cat first"), ==, "old\n");
}

static void test_follows_a_dangling_link(void) {
  shell_ok("mkdir from to && ln -s ../to/target from/link");
  replace("from/link");
  g_assert_cmpstr(shell_ok("test -L from/link && cat to/target"), ==, "new\n");
}

static void test_refuses_a_loop_of_links(void) {
  g_autoptr(GError) error = NULL;
  shell_ok("ln -s loop loop");
  g_assert_false(nq_write_file("loop", "", 0, &error));
  assert_contains(error->message, "symbolic links");
}

static void test_writes_in_a_read_only_folder(void) {
  shell_ok("chmod 755 . && mkdir fixed && echo old >fixed/file && chmod 666 fixed/file && "
           "chmod 555 fixed");
  /* No folder is read-only to root. */
  const uid_t user = geteuid();
  g_assert_cmpint(seteuid(user == 0 ? NOBODY : user), ==, 0);
  replace("fixed/file");
  g_assert_cmpint(seteuid(user), ==, 0);
  g_assert_cmpstr(shell_ok("chmod 755 fixed; cat fixed/file"), ==, "new\n");
}

static void test_syncs_the_folder_after_renaming(void) {
  if (!needs_program("strace"))
    return;
  shell_ok("ASAN_OPTIONS=detect_leaks=0 strace -y -o calls -e 'trace=/^(rename.*|fsync)$' "
           "nqueens export 4 -o synced.svg && "
           "grep -A1 ^rename calls | grep -F \"<$(pwd -P)>)\"");
}

static void assert_permissions_stay(const char *path) {
  g_autofree char *before = g_strdup(shell_ok("getfacl %s", path));
  replace(path);
  g_assert_cmpstr(shell_ok("getfacl %s", path), ==, before);
  g_assert_cmpstr(shell_ok("cat %s", path), ==, "new\n");
}

static void test_keeps_an_acl_and_adds_none(void) {
  shell_ok("mkdir shared && echo old | tee granted shared/own && chmod 600 granted && "
           "chmod 640 shared/own");
  if (shell("setfacl -m u:nobody:rw granted && setfacl -d -m u:nobody:rw shared")->status != 0) {
    g_test_skip("there are no ACLs here");
    return;
  }
  assert_permissions_stay("granted");
  assert_permissions_stay("shared/own");
  g_assert_cmpstr(shell_ok("ls -A shared"), ==, "own\n");
}

/* As on a GVfs share, where a file cannot be opened for writing as it stands either. */
static void test_renames_where_no_owner_can_be_set(void) {
  if (!needs_program("strace"))
    return;
  shell_ok("echo old >remote.svg && ASAN_OPTIONS=detect_leaks=0 strace -f -o calls "
           "-e 'inject=/chown:error=ENOSYS' nqueens export 4 -o remote.svg && "
           "grep -q 'rename.*remote.svg' calls && grep -q '<svg' remote.svg");
}

static void test_drops_the_set_id_bits(void) {
  shell_ok("echo old >program && chmod 6755 program");
  replace("program");
  g_assert_cmpstr(shell_ok("stat -c %%a program"), ==, "755\n");
}

static void test_a_failed_copy_keeps_the_finished_file(void) {
  if (!needs_program("strace"))
    return;
  shell_ok("mkdir torn && echo old >torn/a.svg && ln torn/a.svg torn/b.svg");
  const Result *result = shell("ASAN_OPTIONS=detect_leaks=0 strace -f -o calls -e "
                               "inject=ftruncate:error=EIO nqueens export 4 -o torn/a.svg");
  g_assert_cmpint(result->status, ==, 2);
  assert_contains(result->err, "The new contents are in “torn/.nqueens-");
  shell_ok("grep -q '</svg>' torn/.nqueens-*");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/output/keeps-mode", test_keeps_mode);
  g_test_add_func("/output/keeps-owner", test_keeps_owner);
  g_test_add_func("/output/keeps-hard-links", test_keeps_hard_links);
  g_test_add_func("/output/unfinished", test_unfinished_output_spares_a_linked_file);
  g_test_add_func("/output/follows-a-dangling-link", test_follows_a_dangling_link);
  g_test_add_func("/output/refuses-a-loop-of-links", test_refuses_a_loop_of_links);
  g_test_add_func("/output/read-only-folder", test_writes_in_a_read_only_folder);
  g_test_add_func("/output/syncs-the-folder", test_syncs_the_folder_after_renaming);
  g_test_add_func("/output/keeps-an-acl-and-adds-none", test_keeps_an_acl_and_adds_none);
  g_test_add_func("/output/renames-where-no-owner-can-be-set",
                  test_renames_where_no_owner_can_be_set);
  g_test_add_func("/output/drops-the-set-id-bits", test_drops_the_set_id_bits);
  g_test_add_func("/output/a-failed-copy-keeps-the-finished-file",
                  test_a_failed_copy_keeps_the_finished_file);
  return shell_run_tests();
}
