/* Puts a program into the sandbox, to be run plainly or to be followed. */
#pragma once

#include "follow/run.h"
#include "follow/run/sandbox.h"
#include "follow/trace.h"

struct NqLaunch {
  const NqSource *source;
  GArray *files;      /* NqSandboxFile: the copy of the program, and the helpers */
  const char *path;   /* of the copy that is followed */
  GString *variables; /* commands of the shell that set them */
  char *input;
  GStrv arguments;

  int given_size; /* the number that its arguments, or its input, start with; or 0 */
  NqOwnLines lines;
  gboolean has_users_input;
  gboolean has_driver;           /* it is a LeetCode solution */
  gboolean has_size_as_argument; /* which the user did not give */
};

/* A `size` of 0 is the usual one. Without `input`, the program can read the size. Without
 * `arguments`, it gets the size as one if it looks for one. Fails where a tool is missing. The
 * source must outlast the launch. */
NqLaunch *nq_launch_new(const NqSource *source, int size, const char *input,
                        const char *const *arguments, GError **error);
void nq_launch_free(NqLaunch *launch);

/* Compiles and runs it. `compiled` says whether the messages are the program's or the compiler's.
 */
gboolean nq_launch_run(const NqLaunch *launch, NqSandboxJob limits, NqSandboxResult *result,
                       gboolean *compiled, NqWatch *watch, GError **error);

/* Records its steps, with values that are cut to suit `size`. `is_enough` is asked of them now and
 * then; where it is NULL, the first megabyte is enough. */
typedef gboolean NqIsEnoughTrace(NqTrace *so_far, gpointer data);
NqTrace *nq_launch_follow(const NqLaunch *launch, int size, NqIsEnoughTrace *is_enough,
                          gpointer data, NqWatch *watch, GError **error);
