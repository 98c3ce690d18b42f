#include "files/interrupt.h"

#include "files/output.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

/* `timeout` signals the program and then its group, which is one request and not two. */
static const gint64 ECHO_MICROSECONDS = 50 * G_TIME_SPAN_MILLISECOND;

/* A shell reports death by a signal as this plus its number. */
enum { SIGNALLED_STATUS = 128 };

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

static NqInterruptHandler wind_down_function;
static atomic_int caught_signal;

/* A pipe with a byte for each signal. A semaphore would do, but macOS has no unnamed ones. */
enum { READ_END, WRITE_END, ENDS };
static int arrivals[ENDS];

static void on_signal(int number) {
  const int saved_errno = errno;
  caught_signal = number;
  G_GNUC_UNUSED const gssize written = write(arrivals[WRITE_END], "", 1);
  errno = saved_errno;
}

void nq_interrupt_pass_on(void) {
  const int number = caught_signal;
  if (!number)
    return;
  nq_outputs_abandon();
  sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
  kill(getpid(), number);
  _exit(SIGNALLED_STATUS + number); /* the first process of a container outlives its own signal */
}

static gint64 wait_for_signal(void) {
  char byte = 0;
  while (read(arrivals[READ_END], &byte, 1) != 1)
    continue;
  return g_get_monotonic_time();
}

/* A handler may do almost nothing, and the main thread may be deep in Cairo or blocked on a pipe.
 */
static gpointer answer_signals(gpointer data) {
  const gint64 first = wait_for_signal();
  if (wind_down_function) {
    wind_down_function(data);
    while (wait_for_signal() < first + ECHO_MICROSECONDS)
      continue;
  }
  nq_interrupt_pass_on();
  return NULL;
}

/* Neither end may take the place of a standard stream that is closed. */
static gboolean open_arrivals(void) {
  int ends[ENDS];
  if (pipe(ends) != 0)
    return FALSE;
  for (int i = 0; i < ENDS; i++) {
    arrivals[i] = fcntl(ends[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(ends[i]);
  }
  return arrivals[READ_END] >= 0 && arrivals[WRITE_END] >= 0;
}

void nq_interrupt_catch(NqInterruptHandler handler, gpointer data) {
  wind_down_function = handler;
  if (!open_arrivals())
    return;
  GThread *thread = g_thread_try_new("signals", answer_signals, data, NULL);
  if (!thread)
    return;
  g_thread_unref(thread);
  for (gsize i = 0; i < G_N_ELEMENTS(SIGNALS); i++) {
    struct sigaction before;
    sigaction(SIGNALS[i], NULL, &before);
    if (before.sa_handler != SIG_IGN)
      sigaction(SIGNALS[i], &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART},
                NULL);
  }
}
