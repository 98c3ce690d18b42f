#include "main-loop.h"
#include "models/task-manager.h"

enum { ITEMS = 1000 };

/* A job's data, which is its own owner too. */
typedef struct {
  gboolean endless, emits, fails;
  atomic_bool working; /* it has emitted all that it will */
  int items, items_when_done, done, freed;
  gboolean stopped;
} Probe;

static gboolean work(gpointer data, NqJob *job, GError **error) {
  Probe *probe = data;
  for (int item = 0; probe->emits && item < ITEMS; item++)
    nq_job_emit(job, &item);
  probe->working = TRUE;
  if (probe->fails)
    return nq_fail(error, NQ_ERROR_FILE, "The disk is full");
  while (probe->endless && !nq_watch_stopped(nq_job_watch(job)))
    g_usleep(NAP_MICROSECONDS);
  return !probe->endless;
}

static void batch(gpointer owner, gpointer data, const GArray *items) {
  Probe *probe = owner;
  for (guint i = 0; i < items->len; i++) {
    g_assert_cmpint(g_array_index(items, int, i), ==, probe->items);
    probe->items++;
  }
}

static void done(gpointer owner, gpointer data, const GError *error) {
  Probe *probe = owner;
  probe->done++;
  probe->items_when_done = probe->items;
  probe->stopped = nq_was_stopped(error);
}

static void note_freed(gpointer data) {
  Probe *probe = data;
  probe->freed++;
}

static const NqJobType PLAIN = {.work = work, .done = done, .free_data = note_freed};
static const NqJobType BATCHED = {
    .work = work, .done = done, .free_data = note_freed, .batch = batch, .item_size = sizeof(int)};

static void test_items_arrive_in_order_before_done(void) {
  Probe probe = {.emits = TRUE};
  NqJob *slot = NULL;
  nq_job_start(&slot, &BATCHED, &probe, &probe);
  settle();
  g_assert_cmpint(probe.items_when_done, ==, ITEMS);
  g_assert_cmpint(probe.done, ==, 1);
  g_assert_null(slot);
}

static void test_cancelled_job_never_calls_back(void) {
  Probe probe = {.emits = TRUE};
  NqJob *slot = NULL;
  nq_job_start(&slot, &BATCHED, &probe, &probe);
  /* Without the main loop, so that the items are still queued. */
  while (!probe.working)
    g_usleep(NAP_MICROSECONDS);
  nq_job_cancel(&slot);
  settle();
  g_assert_cmpint(probe.items, ==, 0);
  g_assert_cmpint(probe.done, ==, 0);
  g_assert_cmpint(probe.freed, ==, 1);
}

static void test_new_job_cancels_the_old(void) {
  Probe old = {.endless = TRUE};
  Probe new = {0};
  g_autoptr(NqBackgroundTask) task = nq_background_task_new();
  nq_background_task_start(task, "Old", &PLAIN, &old, &old);
  nq_background_task_start(task, "New", &PLAIN, &new, &new);
  settle();
  g_assert_cmpint(old.done, ==, 0);
  g_assert_cmpint(new.done, ==, 1);
  ASSERT_TEXT(task, "title", "New");
}

static void test_owner_hears_of_a_stop(void) {
  Probe probe = {.endless = TRUE};
  g_autoptr(NqBackgroundTask) task = nq_background_task_new();
  nq_background_task_start(task, "Endless", &PLAIN, &probe, &probe);
  nq_background_task_stop(task);
  settle();
  g_assert_true(probe.stopped);
  g_assert_false(nq_background_task_is_running(task));
}

static void test_long_task_is_slow_until_it_ends(void) {
  Probe probe = {.endless = TRUE};
  Heard progress = {0};
  g_autoptr(NqBackgroundTask) task = nq_background_task_new();
  count_signal(task, "progress", &progress);
  nq_background_task_start(task, "Endless", &PLAIN, &probe, &probe);
  g_assert_false(flag_of(task, "slow"));
  WAIT_UNTIL(progress.times > 0);
  g_assert_true(flag_of(task, "slow"));
  nq_background_task_cancel(task);
  WAIT_UNTIL(!flag_of(task, "slow"));
  settle();
}

static void test_task_is_added_then_removed(void) {
  Probe probe = {0};
  Heard added = {0};
  Heard removed = {0};
  g_autoptr(NqTaskManager) tasks = nq_task_manager_new();
  count_signal(tasks, "added", &added);
  count_signal(tasks, "removed", &removed);
  nq_task_manager_start(tasks, "Saving", &PLAIN, &probe, &probe);
  g_assert_cmpint(added.times, ==, 1);
  g_assert_cmpint(removed.times, ==, 0);
  settle();
  g_assert_cmpint(removed.times, ==, 1);
  g_assert_cmpint(probe.done, ==, 1);
}

static void test_failure_is_signalled_in_place_of_done(void) {
  Probe probe = {.fails = TRUE};
  Heard failure = {0};
  g_autoptr(NqTaskManager) tasks = nq_task_manager_new();
  listen_to(tasks, "failure", &failure);
  nq_task_manager_start(tasks, "Saving", &PLAIN, &probe, &probe);
  settle();
  g_assert_cmpstr(failure.text, ==, "The disk is full");
  g_assert_cmpint(probe.done, ==, 0);
}

static void stop_task(NqTaskManager *tasks, NqBackgroundTask *task) {
  nq_background_task_stop(task);
}

static void test_stop_is_not_a_failure(void) {
  Probe probe = {.endless = TRUE};
  Heard failure = {0};
  g_autoptr(NqTaskManager) tasks = nq_task_manager_new();
  listen_to(tasks, "failure", &failure);
  g_signal_connect(tasks, "added", G_CALLBACK(stop_task), NULL);
  nq_task_manager_start(tasks, "Saving", &PLAIN, &probe, &probe);
  settle();
  g_assert_cmpint(failure.times, ==, 0);
  g_assert_cmpint(probe.done, ==, 0);
}

static void test_cancel_all_silences_every_task(void) {
  Probe probes[] = {{.endless = TRUE}, {.endless = FALSE}};
  Heard removed = {0};
  g_autoptr(NqTaskManager) tasks = nq_task_manager_new();
  count_signal(tasks, "removed", &removed);
  for (guint i = 0; i < G_N_ELEMENTS(probes); i++)
    nq_task_manager_start(tasks, "Saving", &PLAIN, &probes[i], &probes[i]);
  nq_task_manager_cancel_all(tasks);
  settle();
  g_assert_cmpint(removed.times, ==, G_N_ELEMENTS(probes));
  for (guint i = 0; i < G_N_ELEMENTS(probes); i++) {
    g_assert_cmpint(probes[i].done, ==, 0);
    g_assert_cmpint(probes[i].freed, ==, 1);
  }
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/task-manager/items-arrive-in-order-before-done",
                  test_items_arrive_in_order_before_done);
  g_test_add_func("/task-manager/cancelled-job-never-calls-back",
                  test_cancelled_job_never_calls_back);
  g_test_add_func("/task-manager/new-job-cancels-the-old", test_new_job_cancels_the_old);
  g_test_add_func("/task-manager/owner-hears-of-a-stop", test_owner_hears_of_a_stop);
  g_test_add_func("/task-manager/long-task-is-slow-until-it-ends",
                  test_long_task_is_slow_until_it_ends);
  g_test_add_func("/task-manager/task-is-added-then-removed", test_task_is_added_then_removed);
  g_test_add_func("/task-manager/failure-is-signalled-in-place-of-done",
                  test_failure_is_signalled_in_place_of_done);
  g_test_add_func("/task-manager/stop-is-not-a-failure", test_stop_is_not_a_failure);
  g_test_add_func("/task-manager/cancel-all-silences-every-task",
                  test_cancel_all_silences_every_task);
  return shell_run_tests();
}
