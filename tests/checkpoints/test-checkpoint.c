#include "base/failure.h"
#include "checkpoints/checkpoint.h"
#include "files/checksummed.h"
#include "oracle.h"
#include "shell.h"

static const char PATH[] = "saved";

/* A checkpoint of size 12 with the right checksum, and nothing counted yet. */
static void write_checkpoint(const char *method, const char *split) {
  g_autofree char *body = g_strdup_printf("[Count]\nsize=12\nqueens=\nblocked=\ndistinct=false\n"
                                          "part=1/1\nmethod=%s\nsplit=%s\n\n"
                                          "[Done]\nnext-unit=0\nsum=0\n",
                                          method, split);
  g_autoptr(GBytes) bytes = nq_checksummed_new("checkpoint", 1, body, strlen(body));
  g_assert_true(g_file_set_contents(PATH, g_bytes_get_data(bytes, NULL),
                                    (gssize)g_bytes_get_size(bytes), NULL));
}

static void assert_refused(const char *message) {
  g_autoptr(GError) error = NULL;
  NqCheckpoint checkpoint = {.path = PATH};
  NqCount count = {.query.board.size = 12};
  g_assert_false(nq_checkpoint_attach(&checkpoint, &count, &error));
  g_assert_error(error, NQ_ERROR, NQ_ERROR_INVALID);
  assert_contains(error->message, message);
}

static void test_a_count_goes_on_as_it_began(void) {
  write_checkpoint("backtrack", "1");
  NqCheckpoint checkpoint = {.path = PATH};
  NqCount count = {.query.board.size = 12};
  g_assert_true(nq_checkpoint_attach(&checkpoint, &count, NULL));
  guint64 total = 0;
  g_assert_true(nq_count_run(&count, &total, NULL, NULL));
  g_assert_cmpuint(total, ==, published_count(12, FALSE));
  assert_contains(shell_ok("cat %s", PATH), "method=backtrack\nsplit=1\n");
}

static void test_an_unknown_split_is_refused(void) {
  const char *const methods[] = {"backtrack", "quadrants"};
  const char *const splits[] = {"0", "99", "4294967297", "new"};
  for (gsize m = 0; m < G_N_ELEMENTS(methods); m++) {
    for (gsize s = 0; s < G_N_ELEMENTS(splits); s++) {
      write_checkpoint(methods[m], splits[s]);
      g_autofree char *message = g_strdup_printf(
          "it divides the work in a way that this N-Queens does not know (split=%s)", splits[s]);
      assert_refused(message);
    }
  }
}

static void test_an_unknown_method_is_refused(void) {
  write_checkpoint("rings", "1");
  assert_refused("it is for another method (method=rings)");
}

static gboolean attach_sample(NqCount *count, GError **error) {
  static NqCheckpoint checkpoint = {.path = PATH};
  shell_ok("cp $SAMPLES/symmetric-1.checkpoint %s", PATH);
  return nq_checkpoint_attach(&checkpoint, count, error);
}

static void test_a_symmetric_count_resumes_only_as_itself(void) {
  NqCount count = {.query = {.board.size = 22, .turn = NQ_HALF_TURN}};
  guint64 total = 0;
  g_assert_true(attach_sample(&count, NULL));
  g_assert_cmpuint(count.state.sum, >, 0);
  g_assert_true(nq_count_run(&count, &total, NULL, NULL));
  g_assert_cmpuint(total, ==, 1250692); /* OEIS A032522 */

  for (NqSymmetry turn = NQ_IDENTITY; turn <= NQ_QUARTER_TURN; turn++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(attach_sample(&(NqCount){.query = {.board.size = 22, .turn = turn}}, &error));
    assert_contains(error->message, "it counts something else (symmetry=half)");
  }
}

static void test_a_dead_end_leaves_a_finished_checkpoint(void) {
  shell_ok("rm -f %s", PATH);
  NqCheckpoint checkpoint = {.path = PATH};
  NqCount count = {.query.board = {.size = 24, .blocked.rows[23] = nq_bits_below(24)}};
  guint64 total = 1;
  g_assert_true(nq_checkpoint_attach(&checkpoint, &count, NULL));
  g_assert_true(nq_count_run(&count, &total, NULL, NULL));
  g_assert_cmpuint(total, ==, 0);
  g_assert_cmpint(shell("grep -x next-unit=0 %s", PATH)->status, ==, 1);
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/checkpoint/goes-on-as-it-began", test_a_count_goes_on_as_it_began);
  g_test_add_func("/checkpoint/unknown-split", test_an_unknown_split_is_refused);
  g_test_add_func("/checkpoint/unknown-method", test_an_unknown_method_is_refused);
  g_test_add_func("/checkpoint/a-symmetric-count-resumes-only-as-itself",
                  test_a_symmetric_count_resumes_only_as_itself);
  g_test_add_func("/checkpoint/a-dead-end-leaves-a-finished-checkpoint",
                  test_a_dead_end_leaves_a_finished_checkpoint);
  return shell_run_tests();
}
