/* Runs a shell script in the system's sandbox, collects what it prints, and holds it to its
 * limits. */
#pragma once

#include "base/system.h"
#include "base/watch.h"

enum { NQ_SANDBOX_COMPILING_SECONDS = 60 };

typedef struct {
  const char *script;
  const char *const *arguments; /* its "$@" */
  const GArray *files;          /* NqSandboxFile */
  const char *input;
  int seconds; /* from its first byte of output; before that it is taken to be compiling */
  gsize most_bytes;

  /* Optional. It is asked of the output so far, each time that this has grown a good deal. */
  gboolean (*is_enough)(const char *output, gsize length, gpointer data);
  gpointer data;
} NqSandboxJob;

typedef enum {
  NQ_SANDBOX_EXITED,
  NQ_SANDBOX_OUT_OF_TIME,
  NQ_SANDBOX_OUT_OF_MEMORY,
  NQ_SANDBOX_TOO_MANY_PROCESSES,
  NQ_SANDBOX_TOO_MUCH_OUTPUT,
  NQ_SANDBOX_HAD_ENOUGH,
  NQ_SANDBOX_RUNNING, /* is in no result */
} NqSandboxEnd;

typedef struct {
  NqSandboxEnd end;
  int status; /* where it exited, as a shell gives it */
  GBytes *output;
  char *messages; /* the start of its standard error, as valid UTF-8 */
} NqSandboxResult;

/* Fails only if it is stopped, or there is no sandbox. No process outlives the call. */
gboolean nq_sandbox_run(const NqSandboxJob *job, NqSandboxResult *result, NqWatch *watch,
                        GError **error);

void nq_sandbox_result_clear(NqSandboxResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqSandboxResult, nq_sandbox_result_clear)
