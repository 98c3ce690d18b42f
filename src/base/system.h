/* All that differs between systems. system/linux answers it for Linux, and system/posix.c for any
 * other. A port is one file like that, named in meson.build. */
#pragma once

#include <glib.h>

/* Call it at the start, with argv[0]. */
void nq_set_up_system(const char *invoked_as);

/* The running program's own file, with no link in the path. NULL if that is unknown. */
char *nq_program_path(void);

/* The processors that this program may run on now. */
int nq_allowed_processors(void);

/* How many processors' worth of time it is granted, rounded up; G_MAXINT where there is no limit.
 */
int nq_processor_quota(void);

/* Of the whole machine. 0 if that is unknown. */
guint64 nq_memory_bytes(void);

/* Puts the calling thread, and those that it starts, behind the program's others. Does nothing
 * where threads have no priority of their own. */
void nq_lower_thread_priority(void);

/* GIO's names for a file's ACL and its other extended attributes. */
const char *nq_extended_attributes(void);

/* Claims room on the disk for a file's first bytes. Returns 0, or a value of errno: ENOTSUP where
 * the system cannot. */
int nq_reserve_space(int file, goffset bytes);

/* A sandbox runs a shell script. That sees the system's programs, the files that it is given, and
 * an empty /tmp; it has no network. */
enum {
  NQ_SANDBOX_MEMORY_MB = 1024, /* of all its processes together */
  NQ_SANDBOX_DISK_MB = 64,
  NQ_SANDBOX_PROCESSES = 64, /* threads count */
};

typedef struct {
  char *path; /* inside */
  GBytes *contents;
} NqSandboxFile;

/* A child, to be waited for. It holds both pipes until it ends, and killing it kills all inside. */
typedef struct {
  GPid pid;
  int output, messages;
} NqSandbox;

/* Fails on a system for which no sandbox is written. */
gboolean nq_system_has_sandbox(GError **error);

/* Whether a script could run this program. One in the user's own folders does not count. */
gboolean nq_sandbox_has_program(const char *name);

/* `arguments` are the script's "$@", and `files` are NqSandboxFile. Where it cannot be shut in,
 * nothing is run. */
gboolean nq_sandbox_start(const char *script, const char *const *arguments, const GArray *files,
                          const char *input, NqSandbox *sandbox, GError **error);

/* For a sandbox that failed with no output. Fails if its messages show that it never got as far as
 * the script. */
gboolean nq_sandbox_had_begun(const char *messages, GError **error);

/* Of a sandbox and all in it. */
typedef struct {
  guint64 resident_bytes;
  guint threads;
  gint64 processor_time; /* in microseconds, with that of the children that have ended */
  gboolean is_busy;      /* some thread runs, or waits for a processor */
} NqUsage;

NqUsage nq_usage_of(int pid);
