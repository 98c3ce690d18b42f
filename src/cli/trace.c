#include "cli/option-groups.h"
#include "cli/terminal.h"
#include "export/solution-range.h"

enum { INDENT_PER_ROW = 2 };

typedef struct {
  NqSearchOptions search;
  NqReadingOptions reading;
  char *seed, *base;
  gboolean first, summary;
} Options;

static const NqOption OPTIONS[] = {
    {.group = NQ_SEARCH_OPTIONS, .offset = offsetof(Options, search)},
    {.group = NQ_LIST_READING_OPTIONS, .offset = offsetof(Options, reading)},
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

static NqExit run_trace(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  int base = 0;
  g_autoptr(GBytes) from = NULL;
  g_autoptr(NqLessonState) state = nq_parse_search(&options->search, invocation->operand,
                                                   options->seed, &options->reading, &from, error);
  if (!state || !nq_parse_base(options->base, &base, error))
    return NQ_EXIT_ERROR;
  return nq_exit_unless(print_trace(state, base, options, error));
}

const NqCommand nq_trace_command = {
    .name = "trace",
    .operand = "N",
    .summary = N_("Explain a search step by step"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_trace,
};
