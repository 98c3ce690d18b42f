/* What a sandbox has used so far, as /proc shows it. */
#include "base/system.h"

#include <unistd.h>

/* The fields of /proc/PID/stat, counted from the one after the program's name. */
enum { STATE = 0, FIRST_TIME = 11, LAST_TIME = 14, RESIDENT_PAGES = 21 };

/* NULL where it has ended. */
static GStrv read_stat(const char *folder) {
  g_autofree char *path = g_build_filename(folder, "stat", NULL);
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, NULL) || !strstr(text, ") "))
    return NULL;
  g_auto(GStrv) fields = g_strsplit(g_strrstr(text, ") ") + strlen(") "), " ", -1);
  return g_strv_length(fields) > RESIDENT_PAGES ? g_steal_pointer(&fields) : NULL;
}

static void add_process(NqUsage *usage, int pid);

static void add_thread(NqUsage *usage, const char *folder) {
  g_auto(GStrv) stat = read_stat(folder);
  g_autofree char *path = g_build_filename(folder, "children", NULL);
  g_autofree char *children = NULL;
  if (!stat || !g_file_get_contents(path, &children, NULL, NULL))
    return;
  usage->threads++;
  usage->is_busy |= g_str_equal(stat[STATE], "R");
  for (char *at = children; g_ascii_isdigit(*at); at += strspn(at, " "))
    add_process(usage, (int)g_ascii_strtoll(at, &at, 10));
}

static void add_process(NqUsage *usage, int pid) {
  g_autofree char *folder = g_strdup_printf("/proc/%d", pid);
  g_autofree char *threads_path = g_build_filename(folder, "task", NULL);
  g_auto(GStrv) stat = read_stat(folder);
  g_autoptr(GDir) threads = g_dir_open(threads_path, 0, NULL);
  if (!stat || !threads)
    return;
  usage->resident_bytes +=
      g_ascii_strtoull(stat[RESIDENT_PAGES], NULL, 10) * (guint64)sysconf(_SC_PAGESIZE);
  for (int field = FIRST_TIME; field <= LAST_TIME; field++)
    usage->processor_time +=
        g_ascii_strtoll(stat[field], NULL, 10) * G_USEC_PER_SEC / sysconf(_SC_CLK_TCK);
  for (const char *name = NULL; (name = g_dir_read_name(threads));) {
    g_autofree char *thread = g_build_filename(threads_path, name, NULL);
    add_thread(usage, thread);
  }
}

NqUsage nq_usage_of(int pid) {
  NqUsage usage = {0};
  add_process(&usage, pid);
  return usage;
}
