/* Any system with POSIX. That has no means to shut a program in, so none is run. */
#include "base/failure.h"
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <unistd.h>

static char *program_path;

/* At once, since a relative name holds only until the working folder changes. */
void nq_set_up_system(const char *invoked_as) {
  g_autofree char *found = invoked_as ? g_find_program_in_path(invoked_as) : NULL;
  program_path = found ? realpath(found, NULL) : NULL;
}

char *nq_program_path(void) {
  return g_strdup(program_path);
}

int nq_allowed_processors(void) {
  return (int)g_get_num_processors();
}

int nq_processor_quota(void) {
  return G_MAXINT;
}

guint64 nq_memory_bytes(void) {
  return 0;
}

/* setpriority() would slow the window's thread too. */
void nq_lower_thread_priority(void) {
}

/* POSIX has no ACLs, so these are the user's attributes only. */
const char *nq_extended_attributes(void) {
  return "xattr::*";
}

int nq_reserve_space(int file, goffset bytes) {
#if defined(_POSIX_ADVISORY_INFO) && _POSIX_ADVISORY_INFO > 0
  return posix_fallocate(file, 0, bytes);
#else
  return ENOTSUP;
#endif
}

gboolean nq_system_has_sandbox(GError **error) {
  return nq_fail(error, NQ_ERROR_FILE,
                 _("Programs are only run in a sandbox, and N-Queens has one only on Linux. Run "
                   "the program yourself, and check what it prints"));
}

gboolean nq_sandbox_has_program(const char *name) {
  return FALSE;
}

gboolean nq_sandbox_start(const char *script, const char *const *arguments, const GArray *files,
                          const char *input, NqSandbox *sandbox, GError **error) {
  return nq_system_has_sandbox(error);
}

gboolean nq_sandbox_had_begun(const char *messages, GError **error) {
  return nq_system_has_sandbox(error);
}

NqUsage nq_usage_of(int pid) {
  return (NqUsage){0};
}
