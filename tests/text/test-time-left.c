#include "text/time-left.h"

static void test_time_left_ignores_a_resumed_leap(void) {
  NqPace pace = {0};
  g_free(nq_describe_progress(&pace, 0.5, G_USEC_PER_SEC));
  g_autofree char *text = nq_describe_progress(&pace, 0.625, (gint64)11 * G_USEC_PER_SEC);
  g_assert_cmpstr(text, ==, "62%, about 30 seconds left");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/time-left/ignores-a-resumed-leap", test_time_left_ignores_a_resumed_leap);
  return g_test_run();
}
