/* The sandbox: bubblewrap's namespaces, a filter of system calls, and the kernel's limits. */
#define _GNU_SOURCE /* for setgroups() and memfd_create() */
#include "base/failure.h"
#include "base/system.h"
#include "base/system/linux/system-calls.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <grp.h>
#include <sys/mman.h>
#include <unistd.h>

#define SEARCH_PATH "/usr/local/bin:/usr/bin:/bin"

enum { MEGABYTE = 1 << 20, NOBODY = 65534, MOST_OPEN_FILES = 128 };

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

gboolean nq_system_has_sandbox(GError **error) {
  return TRUE;
}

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

static GStrv make_command(const char *script, const char *const *arguments, const GArray *files) {
  g_autoptr(GStrvBuilder) command = g_strv_builder_new();
  const int disk = NQ_SANDBOX_DISK_MB * MEGABYTE;
  add_words(command, "bwrap %s --seccomp %d", ISOLATION, FILTER_DESCRIPTOR);
  /* This gives zeros too, but cannot be mapped as shared memory. */
  add_words(command, "--dev-bind /dev/full /dev/zero");
  add_system_folders(command);
  add_words(command, "--size %d --tmpfs /tmp --size %d --tmpfs /dev/shm", disk, MEGABYTE);
  for (guint i = 0; i < files->len; i++) {
    add_words(command, "--file %u", FIRST_FILE_DESCRIPTOR + i);
    g_strv_builder_add(command, g_array_index(files, NqSandboxFile, i).path);
  }
  add_words(command, "--remount-ro /dev --remount-ro /");
  /* Set inside, so that only the sandbox's own processes count. */
  add_words(command, "prlimit --nproc=%d --as=%" G_GINT64_FORMAT " --fsize=%d --nofile=%d --core=0",
            NQ_SANDBOX_PROCESSES, (gint64)ADDRESS_SPACE_MB * MEGABYTE, disk, MOST_OPEN_FILES);
  g_strv_builder_add_many(command, "sh", "-c", script, "sh", NULL);
  g_strv_builder_addv(command, (const char **)arguments);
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

gboolean nq_sandbox_start(const char *script, const char *const *arguments, const GArray *files,
                          const char *input, NqSandbox *sandbox, GError **error) {
  g_autofree char *bubblewrap = g_find_program_in_path("bwrap");
  if (!bubblewrap)
    return nq_fail(error, NQ_ERROR_FILE,
                   _("Programs are only run in a sandbox. Install the package bubblewrap"));
  const guint count = 1 + files->len;
  g_autofree int *copies = g_new(int, count);
  g_autofree int *targets = g_new(int, count);
  /* One at a time, or many sandboxes could use up this program's own descriptors. */
  static GMutex lock;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  const int input_copy = open_copy(input, strlen(input));
  copies[0] = open_copy("", 0);
  targets[0] = FILTER_DESCRIPTOR;
  gboolean are_open = input_copy >= 0 && nq_write_system_call_filter(copies[0]);
  for (guint i = 1; i < count; i++) {
    GBytes *contents = g_array_index(files, NqSandboxFile, i - 1).contents;
    copies[i] = open_copy(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
    targets[i] = FILTER_DESCRIPTOR + (int)i;
    are_open &= copies[i] >= 0;
  }
  g_auto(GStrv) command = make_command(script, arguments, files);
  /* The first process in the sandbox is bubblewrap, whose environment the program can read. */
  const char *const no_environment[] = {NULL};
  const gboolean started =
      are_open ? g_spawn_async_with_pipes_and_fds("/", (const char *const *)command, no_environment,
                                                  G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
                                                  give_up_root, NULL, input_copy, -1, -1, copies,
                                                  targets, count, &sandbox->pid, NULL,
                                                  &sandbox->output, &sandbox->messages, error)
               : nq_fail(error, NQ_ERROR_FILE, "%s", g_strerror(errno));
  close(input_copy);
  for (guint i = 0; i < count; i++)
    close(copies[i]);
  return started;
}

gboolean nq_sandbox_had_begun(const char *messages, GError **error) {
  if (*messages && !g_str_has_prefix(messages, "bwrap:"))
    return TRUE;
  g_autofree char *complaint = g_strstrip(g_strdup(messages));
  return nq_fail(error, NQ_ERROR_FILE,
                 _("The sandbox did not start. It needs bubblewrap 0.8, on a system that allows "
                   "user namespaces. %s"),
                 complaint);
}
