#define _GNU_SOURCE /* for setgroups() and memfd_create() */
#include "follow/run/sandbox.h"

#include "base/failure.h"
#include "follow/run/system-calls.h"
#include "follow/run/usage.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define SEARCH_PATH "/usr/local/bin:/usr/bin:/bin"

enum { MEGABYTE = 1 << 20, CHUNK = 1 << 16, MOST_MESSAGE_BYTES = 1 << 16 };
enum { TICK_MILLISECONDS = 50, FIRST_ASKED_AT_BYTES = MEGABYTE, GROWTH_BETWEEN_ASKING = 2 };
enum { NOBODY = 65534, MOST_OPEN_FILES = 128 };

/* bubblewrap gets the filter of system calls under this descriptor, and the files under the next.
 */
enum { FILTER_DESCRIPTOR = 3, FIRST_FILE_DESCRIPTOR };

/* Of one process. Java reserves far more than it uses. */
enum { ADDRESS_SPACE_MB = 2 * NQ_SANDBOX_MEMORY_MB };

static const char ISOLATION[] =
    "--unshare-all --unshare-user --disable-userns --cap-drop ALL --die-with-parent --new-session "
    "--hostname sandbox --clearenv --setenv PATH " SEARCH_PATH " --setenv LANG C.UTF-8 "
    "--setenv HOME /tmp --setenv MALLOC_ARENA_MAX 2 --proc /proc --dev /dev --chdir /tmp";

/* What compilers need. Debian's and Fedora's Java keep their settings in /etc. */
static const char *const SYSTEM_FOLDERS[] = {
    "/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"};
static const char JAVA_SETTINGS_PREFIX[] = "java";

gboolean nq_sandbox_has_program(const char *name) {
  g_auto(GStrv) folders = g_strsplit(SEARCH_PATH, ":", -1);
  for (char **folder = folders; *folder; folder++) {
    g_autofree char *path = g_build_filename(*folder, name, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE))
      return TRUE;
  }
  return FALSE;
}

G_GNUC_PRINTF(2, 3)
static void add_words(GStrvBuilder *command, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  g_strv_builder_addv(command, (const char **)words);
}

static void add_system_folders(GStrvBuilder *command) {
  for (gsize i = 0; i < G_N_ELEMENTS(SYSTEM_FOLDERS); i++)
    g_strv_builder_add_many(command, "--ro-bind-try", SYSTEM_FOLDERS[i], SYSTEM_FOLDERS[i], NULL);
  g_autoptr(GDir) etc = g_dir_open("/etc", 0, NULL);
  for (const char *name = NULL; etc && (name = g_dir_read_name(etc));) {
    g_autofree char *path = g_build_filename("/etc", name, NULL);
    if (g_str_has_prefix(name, JAVA_SETTINGS_PREFIX))
      g_strv_builder_add_many(command, "--ro-bind-try", path, path, NULL);
  }
}

static GStrv make_command(const NqSandboxJob *job) {
  g_autoptr(GStrvBuilder) command = g_strv_builder_new();
  const int disk = NQ_SANDBOX_DISK_MB * MEGABYTE;
  add_words(command, "bwrap %s --seccomp %d", ISOLATION, FILTER_DESCRIPTOR);
  /* This gives zeros too, but cannot be mapped as shared memory. */
  add_words(command, "--dev-bind /dev/full /dev/zero");
  add_system_folders(command);
  add_words(command, "--size %d --tmpfs /tmp --size %d --tmpfs /dev/shm", disk, MEGABYTE);
  for (guint i = 0; i < job->files->len; i++) {
    add_words(command, "--file %u", FIRST_FILE_DESCRIPTOR + i);
    g_strv_builder_add(command, g_array_index(job->files, NqSandboxFile, i).path);
  }
  add_words(command, "--remount-ro /dev --remount-ro /");
  /* Set inside, so that only the sandbox's own processes count. */
  add_words(command, "prlimit --nproc=%d --as=%" G_GINT64_FORMAT " --fsize=%d --nofile=%d --core=0",
            NQ_SANDBOX_PROCESSES, (gint64)ADDRESS_SPACE_MB * MEGABYTE, disk, MOST_OPEN_FILES);
  g_strv_builder_add_many(command, "sh", "-c", job->script, "sh", NULL);
  g_strv_builder_addv(command, (const char **)job->arguments);
  return g_strv_builder_end(command);
}

/* A file without a name, so that nothing is left behind whatever happens. −1 on failure. */
static int open_copy(const void *contents, gsize length) {
  const int file = memfd_create("nqueens", MFD_CLOEXEC);
  if (file < 0 || pwrite(file, contents, length, 0) == (gssize)length)
    return file;
  close(file);
  return -1;
}

/* The kernel does not limit the number of root's processes. */
static void give_up_root(gpointer data) {
  if (geteuid() == 0 && (setgroups(0, NULL) != 0 || setgid(NOBODY) != 0 || setuid(NOBODY) != 0))
    _exit(EXIT_FAILURE);
}

typedef struct {
  GPid pid;
  int output, messages;
} Child;

static gboolean spawn(const NqSandboxJob *job, Child *child, GError **error) {
  const guint count = 1 + job->files->len;
  g_autofree int *files = g_new(int, count);
  g_autofree int *targets = g_new(int, count);
  /* One at a time, or many sandboxes could use up this program's own descriptors. */
  static GMutex lock;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  const int input = open_copy(job->input, strlen(job->input));
  files[0] = open_copy("", 0);
  targets[0] = FILTER_DESCRIPTOR;
  gboolean are_open = input >= 0 && nq_write_system_call_filter(files[0]);
  for (guint i = 1; i < count; i++) {
    GBytes *contents = g_array_index(job->files, NqSandboxFile, i - 1).contents;
    files[i] = open_copy(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
    targets[i] = FILTER_DESCRIPTOR + (int)i;
    are_open &= files[i] >= 0;
  }
  g_auto(GStrv) command = make_command(job);
  /* The first process in the sandbox is bubblewrap, whose environment the program can read. */
  const char *const no_environment[] = {NULL};
  const gboolean started =
      are_open ? g_spawn_async_with_pipes_and_fds("/", (const char *const *)command, no_environment,
                                                  G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
                                                  give_up_root, NULL, input, -1, -1, files, targets,
                                                  count, &child->pid, NULL, &child->output,
                                                  &child->messages, error)
               : nq_fail(error, NQ_ERROR_FILE, "%s", g_strerror(errno));
  close(input);
  for (guint i = 0; i < count; i++)
    close(files[i]);
  return started;
}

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
static NqSandboxEnd check_limits(const Child *child, NqRunClock *clock, int seconds) {
  const NqUsage usage = nq_usage_of(child->pid);
  if (usage.resident_bytes > (guint64)NQ_SANDBOX_MEMORY_MB * MEGABYTE)
    return NQ_SANDBOX_OUT_OF_MEMORY;
  if (usage.threads >= NQ_SANDBOX_PROCESSES)
    return NQ_SANDBOX_TOO_MANY_PROCESSES;
  return nq_run_clock_tick(clock, &usage) > seconds ? NQ_SANDBOX_OUT_OF_TIME : NQ_SANDBOX_RUNNING;
}

/* Until both pipes have ended, or a limit is reached, or the watch is stopped. */
static NqSandboxEnd collect(const NqSandboxJob *job, const Child *child, GString *output,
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

/* bubblewrap holds the pipes until it ends. When it is killed, the kernel kills all in its sandbox.
 */
static int reap(const Child *child, gboolean has_exited) {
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
  g_autofree char *bubblewrap = g_find_program_in_path("bwrap");
  Child child = {0};
  if (!bubblewrap)
    return nq_fail(error, NQ_ERROR_FILE,
                   _("Programs are only run in a sandbox. Install the package bubblewrap"));
  if (!spawn(job, &child, error))
    return FALSE;
  GString *output = g_string_new(NULL);
  g_autoptr(GString) messages = g_string_new(NULL);
  result->end = collect(job, &child, output, messages, watch);
  result->status = reap(&child, result->end == NQ_SANDBOX_EXITED);
  result->output = g_string_free_to_bytes(output);
  result->messages = g_utf8_make_valid(messages->str, (gssize)messages->len);
  if (nq_watch_stopped(watch))
    return nq_fail_stopped(error);
  const gboolean never_began = g_bytes_get_size(result->output) == 0 && result->status != 0 &&
                               (messages->len == 0 || g_str_has_prefix(messages->str, "bwrap:"));
  if (never_began && result->end == NQ_SANDBOX_EXITED)
    return nq_fail(error, NQ_ERROR_FILE,
                   _("The sandbox did not start. It needs bubblewrap 0.8, on a system that allows "
                     "user namespaces. %s"),
                   g_strstrip(result->messages));
  return TRUE;
}

void nq_sandbox_result_clear(NqSandboxResult *result) {
  g_clear_pointer(&result->output, g_bytes_unref);
  g_clear_pointer(&result->messages, g_free);
}
