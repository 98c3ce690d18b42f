/* This program's own process, and the files that it writes. */
#define _GNU_SOURCE /* for sched_getaffinity() */
#include "base/system.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

enum { WORKER_NICENESS = 15 };

/* The kernel knows the program's file better than its name does. */
void nq_set_up_system(const char *invoked_as) {
}

char *nq_program_path(void) {
  return g_file_read_link("/proc/self/exe", NULL);
}

/* Before 2.80, GLib counts even the processors that this program may not use. */
int nq_allowed_processors(void) {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    return CPU_COUNT(&allowed);
  return (int)g_get_num_processors();
}

guint64 nq_memory_bytes(void) {
  const long pages = sysconf(_SC_PHYS_PAGES);
  return pages > 0 ? (guint64)pages * (guint64)sysconf(_SC_PAGESIZE) : 0;
}

/* Here this is the thread's own priority, and not the whole process's. */
void nq_lower_thread_priority(void) {
  setpriority(PRIO_PROCESS, 0, WORKER_NICENESS);
}

/* An ACL is one of the system's extended attributes. */
const char *nq_extended_attributes(void) {
  return "xattr-sys::*,xattr::*";
}

int nq_reserve_space(int file, goffset bytes) {
  return posix_fallocate(file, 0, bytes);
}
