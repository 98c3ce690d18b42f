/* Runs a person's program at full speed, and judges it by its output alone. following.h then finds
 * out why. A run does not change once it is made, so threads may share it. */
#pragma once

#include "check/report.h"
#include "follow/source.h"

enum { NQ_USUAL_RUN_SIZE = 8, NQ_USUAL_RUN_SECONDS = 10, NQ_MAX_RUN_OUTPUT_MB = 64 };

typedef struct {
  NqReadHints hints;
  NqRequirement requirement;
  const char *input;            /* NULL gives it the size to read */
  const char *const *arguments; /* none gives it the size, if it looks for an argument */
  int seconds;                  /* 0 for the usual */
} NqRunOptions;

typedef struct NqLaunch NqLaunch;

typedef struct {
  NqSource *source;
  NqLaunch *launch;
  NqReport *report; /* NULL where it does not compile */
  GBytes *output;   /* that the report is of */
  char *complaint;  /* the compiler's first; or NULL */
  guint line;       /* of the complaint or the crash; 0 where that is not known */
} NqProgramRun;

/* A wrong program is no failure. A missing compiler or sandbox is. */
NqProgramRun *nq_program_run_new(NqSource *source, NqRunOptions options, NqWatch *watch,
                                 GError **error);
NqProgramRun *nq_program_run_ref(NqProgramRun *run);
void nq_program_run_unref(NqProgramRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqProgramRun, nq_program_run_unref)

/* Fails, and names the package to install. */
gboolean nq_has_tools_for(const NqSourceLanguage *language, GError **error);

/* Tries the sandbox. */
gboolean nq_can_run_programs(NqWatch *watch, GError **error);

/* One for each processor, or fewer where the memory would not do for so many runaways. */
int nq_programs_at_once(void);

static inline gboolean nq_program_run_passes(const NqProgramRun *run) {
  return run->report && nq_report_passes(run->report);
}
