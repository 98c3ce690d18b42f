#include "follow/run/sandbox.h"

#include "base/failure.h"
#include "follow/run/run-clock.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MEGABYTE = 1 << 20, CHUNK = 1 << 16, MOST_MESSAGE_BYTES = 1 << 16 };
enum { TICK_MILLISECONDS = 50, FIRST_ASKED_AT_BYTES = MEGABYTE, GROWTH_BETWEEN_ASKING = 2 };

/* Keeps no more than `most` bytes. A pipe that has ended is left out of later polls. */
static void read_some(struct pollfd *pipe, GString *text, gsize most) {
  char chunk[CHUNK];
  if (!pipe->revents)
    return;
  const gssize length = read(pipe->fd, chunk, sizeof chunk);
  if (length > 0)
    g_string_append_len(text, chunk, (gssize)MIN((gsize)length, most - text->len));
  else if (length == 0 || errno != EINTR)
    pipe->fd = -1;
}

/* The kernel's limits only make a call fail, and that on memory holds for each process by itself.
 */
static NqSandboxEnd check_limits(const NqSandbox *child, NqRunClock *clock, int seconds) {
  const NqUsage usage = nq_usage_of(child->pid);
  if (usage.resident_bytes > (guint64)NQ_SANDBOX_MEMORY_MB * MEGABYTE)
    return NQ_SANDBOX_OUT_OF_MEMORY;
  if (usage.threads >= NQ_SANDBOX_PROCESSES)
    return NQ_SANDBOX_TOO_MANY_PROCESSES;
  return nq_run_clock_tick(clock, &usage) > seconds ? NQ_SANDBOX_OUT_OF_TIME : NQ_SANDBOX_RUNNING;
}

/* Until both pipes have ended, or a limit is reached, or the watch is stopped. */
static NqSandboxEnd collect(const NqSandboxJob *job, const NqSandbox *child, GString *output,
                            GString *messages, NqWatch *watch) {
  struct pollfd pipes[] = {{.fd = child->output, .events = POLLIN},
                           {.fd = child->messages, .events = POLLIN}};
  NqRunClock clock = nq_run_clock_start(child->pid);
  gint64 next_tick = 0;
  gsize next_asking = FIRST_ASKED_AT_BYTES;
  while (pipes[0].fd >= 0 || pipes[1].fd >= 0) {
    const gboolean had_started = output->len > 0;
    if (poll(pipes, G_N_ELEMENTS(pipes), TICK_MILLISECONDS) > 0) {
      read_some(&pipes[0], output, job->most_bytes);
      read_some(&pipes[1], messages, MOST_MESSAGE_BYTES);
    }
    if (!had_started && output->len > 0)
      clock = nq_run_clock_start(child->pid);
    if (output->len == job->most_bytes)
      return NQ_SANDBOX_TOO_MUCH_OUTPUT;
    if (job->is_enough && output->len >= next_asking) {
      next_asking *= GROWTH_BETWEEN_ASKING;
      if (job->is_enough(output->str, output->len, job->data))
        return NQ_SANDBOX_HAD_ENOUGH;
    }
    const gint64 now = g_get_monotonic_time();
    if (nq_watch_stopped(watch))
      return NQ_SANDBOX_OUT_OF_TIME;
    if (now < next_tick)
      continue;
    next_tick = now + TICK_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
    const NqSandboxEnd end =
        check_limits(child, &clock, output->len > 0 ? job->seconds : NQ_SANDBOX_COMPILING_SECONDS);
    if (end != NQ_SANDBOX_RUNNING)
      return end;
  }
  return NQ_SANDBOX_EXITED;
}

static int reap(const NqSandbox *child, gboolean has_exited) {
  int status = 0;
  if (!has_exited)
    kill(child->pid, SIGKILL);
  while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
    continue;
  close(child->output);
  close(child->messages);
  return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
}

gboolean nq_sandbox_run(const NqSandboxJob *job, NqSandboxResult *result, NqWatch *watch,
                        GError **error) {
  NqSandbox child = {0};
  if (!nq_sandbox_start(job->script, job->arguments, job->files, job->input, &child, error))
    return FALSE;
  GString *output = g_string_new(NULL);
  g_autoptr(GString) messages = g_string_new(NULL);
  result->end = collect(job, &child, output, messages, watch);
  result->status = reap(&child, result->end == NQ_SANDBOX_EXITED);
  result->output = g_string_free_to_bytes(output);
  result->messages = g_utf8_make_valid(messages->str, (gssize)messages->len);
  if (nq_watch_stopped(watch))
    return nq_fail_stopped(error);
  const gboolean failed_at_once = result->end == NQ_SANDBOX_EXITED && result->status != 0 &&
                                  g_bytes_get_size(result->output) == 0;
  return !failed_at_once || nq_sandbox_had_begun(result->messages, error);
}

void nq_sandbox_result_clear(NqSandboxResult *result) {
  g_clear_pointer(&result->output, g_bytes_unref);
  g_clear_pointer(&result->messages, g_free);
}
