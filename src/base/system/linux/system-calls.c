#define _GNU_SOURCE /* for MAP_ANONYMOUS */
#include "base/system/linux/system-calls.h"

#include <errno.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *const REFUSED[] = {
    /* These hold memory that no process is seen to have. */
    "memfd_create", "memfd_secret", "shmget", "msgget", "semget", "io_uring_setup",
    /* Keyrings are shared with the user's own programs, and so between sandboxes. */
    "add_key", "keyctl", "request_key"};

/* Such a mapping keeps all its pages for as long as one is mapped. */
enum { SHARED_MEMORY = MAP_SHARED | MAP_ANONYMOUS };

gboolean nq_write_system_call_filter(int file) {
  const guint32 refuse = SCMP_ACT_ERRNO(EPERM);
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  gboolean is_made =
      filter && seccomp_rule_add(filter, refuse, SCMP_SYS(mmap), 1,
                                 SCMP_A3(SCMP_CMP_MASKED_EQ, SHARED_MEMORY, SHARED_MEMORY)) == 0;
  for (gsize i = 0; i < G_N_ELEMENTS(REFUSED) && is_made; i++)
    is_made = seccomp_rule_add(filter, refuse, seccomp_syscall_resolve_name(REFUSED[i]), 0) == 0;
  is_made = is_made && seccomp_export_bpf(filter, file) == 0;
  seccomp_release(filter);
  return is_made && lseek(file, 0, SEEK_SET) == 0;
}
