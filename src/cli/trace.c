#include "cli/option-groups.h"
#include "cli/terminal.h"
#include "export/solution-range.h"
#include "lessons/faulty-lesson.h"

enum { INDENT_PER_ROW = 2 };

typedef struct {
  char *algorithm, *bug, *seed, *base;
  gboolean first, summary;
} Options;

static const NqOption OPTIONS[] = {
    {.group = NQ_ALGORITHM_OPTION, .offset = offsetof(Options, algorithm)},
    {.name = "bug",
     .value = "B",
     .help = N_("Give the textbook search a bug that “check” names, such as columns-untested"),
     .offset = offsetof(Options, bug)},
    {.group = NQ_SEED_OPTION, .offset = offsetof(Options, seed)},
    {.group = NQ_BASE_OPTION, .offset = offsetof(Options, base)},
    {.name = "first", .help = N_("Stop at the first solution"), .offset = offsetof(Options, first)},
    {.name = "summary",
     .help = N_("Print only the counters"),
     .offset = offsetof(Options, summary)},
    {0},
};

/* Empties the text by printing it, once there is enough to be worth a write. */
static gboolean print_when_full(GString *text, GError **error) {
  if (text->len < NQ_FLUSH_BYTES)
    return TRUE;
  if (!nq_print(text->str, error))
    return FALSE;
  g_string_truncate(text, 0);
  return TRUE;
}

static gboolean print_trace(NqLessonState *state, int base, const Options *options,
                            GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  const NqLesson *lesson = state->lesson;
  const NqNotation notation = base == 1 ? NQ_FROM_ONE : NQ_FROM_ZERO;
  NqLessonVariant variant = *nq_lesson_variant_for(lesson, notation);
  variant.notation = notation; /* even if no program of this lesson counts so */
  do {
    if (!options->summary) {
      g_autofree char *sentence = lesson->sentence(state, &variant);
      g_string_append_printf(text, "%*s%s\n", INDENT_PER_ROW * state->depth, "", sentence);
      if (!print_when_full(text, error))
        return FALSE;
    }
    if (options->first && state->solutions > 0)
      break;
  } while (nq_lesson_advance(state));
  if (options->summary) {
    g_autofree char *summary = nq_lesson_summary(state);
    g_string_printf(text, "%s\n", summary);
  }
  return nq_print(text->str, error);
}

/* Step 0 of the search with the bug. */
static NqLessonState *with_bug(const NqLessonState *right, const char *name, GError **error) {
  const NqBugInfo *bug = nq_watchable_bug_named(name, error);
  if (!bug)
    return NULL;
  if (right->lesson != nq_default_lesson() && right->lesson != nq_lesson_without_bug(bug)) {
    nq_fail(error, NQ_ERROR_INVALID, _("This --bug is only for the %s search, not for “%s”"),
            nq_lesson_without_bug(bug)->name, right->lesson->name);
    return NULL;
  }
  if (right->size > bug->largest_size) {
    nq_fail(error, NQ_ERROR_LIMIT, _("This bug can be watched up to size %d"), bug->largest_size);
    return NULL;
  }
  return nq_lesson_start_with_bug(bug, right->size);
}

static NqExit run_trace(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  int base = 0;
  g_autoptr(NqLessonState) state =
      nq_parse_lesson(options->algorithm, invocation->operand, options->seed, error);
  if (!state || !nq_parse_base(options->base, &base, error))
    return NQ_EXIT_ERROR;
  if (!options->bug)
    return nq_exit_unless(print_trace(state, base, options, error));
  g_autoptr(NqLessonState) faulty = with_bug(state, options->bug, error);
  return nq_exit_unless(faulty && print_trace(faulty, base, options, error));
}

const NqCommand nq_trace_command = {
    .name = "trace",
    .operand = "N",
    .summary = N_("Explain a search step by step"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_trace,
};
