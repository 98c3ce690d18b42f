#include "cli/option-groups.h"

#include "board/notation.h"
#include "cli/terminal.h"
#include "cli/values.h"
#include "files/input.h"
#include "lessons/faulty-lesson.h"
#include "lessons/starting-board.h"
#include "solver/count.h"

const NqOption NQ_BASE_OPTION[] = {
    {.name = "base", .value = "0|1", .help = N_("The number of the first column in the output")},
    {0},
};

gboolean nq_parse_base(const char *text, int *base, GError **error) {
  static const NqChoice BASES[] = {{.name = "0", .value = 0}, {.name = "1", .value = 1}, {0}};
  return nq_parse_choice(text, "--base", BASES, base, error);
}

const NqOption NQ_SEED_OPTION[] = {
    {.name = "seed",
     .value = "S",
     .help = N_("The same seed gives the same result on every machine")},
    {0},
};

const NqOption NQ_WRITER_OPTIONS[] = {
    {.name = "format",
     .value = "F",
     .help = N_("Write boards as columns, array, grid, textbook, leetcode, algebraic, fen or json"),
     .offset = offsetof(NqWriterOptions, format)},
    {.group = NQ_BASE_OPTION, .offset = offsetof(NqWriterOptions, base)},
    {0},
};

gboolean nq_parse_writer(const NqWriterOptions *options, NqWriter *writer, GError **error) {
  if (options->format && !nq_text_format_parse(options->format, &writer->format, error))
    return FALSE;
  return nq_parse_base(options->base, &writer->base, error);
}

const NqOption NQ_READING_OPTIONS[] = {
    {.name = "size",
     .value = "N",
     .help = N_("Read the text as boards of this size"),
     .offset = offsetof(NqReadingOptions, size)},
    {.group = NQ_LIST_READING_OPTIONS},
    {0},
};

const NqOption NQ_LIST_READING_OPTIONS[] = {
    {.name = "read-base",
     .value = "0|1",
     .help = N_("Read the text’s numbers as starting from 0 or 1"),
     .offset = offsetof(NqReadingOptions, base)},
    {.name = "by-column",
     .help = N_("Read each list as the row of every column’s queen"),
     .offset = offsetof(NqReadingOptions, by_column)},
    {0},
};

gboolean nq_parse_hints(const NqReadingOptions *options, NqReadHints *hints, GError **error) {
  static const NqChoice BASES[] = {
      {.name = "0", .value = NQ_BASE_ZERO},
      {.name = "1", .value = NQ_BASE_ONE},
      {0},
  };
  int size = 0;
  int base = NQ_BASE_UNKNOWN;
  if (!nq_parse_size(options->size, 1, NQ_MAX_POSITION_SIZE, &size, error) ||
      !nq_parse_choice(options->base, "--read-base", BASES, &base, error))
    return FALSE;
  *hints = (NqReadHints){.size = size, .base = base, .by_column = options->by_column};
  return TRUE;
}

const NqOption NQ_ALL_OPTION[] = {
    {.name = "all", .help = N_("Also require every solution, and a right total")},
    {0},
};

const NqOption NQ_RUNNING_OPTIONS[] = {
    {.group = NQ_ALL_OPTION, .offset = offsetof(NqRunningOptions, all)},
    {.name = "input",
     .value = "TEXT",
     .help = N_("What the program reads; by default, the size"),
     .offset = offsetof(NqRunningOptions, input)},
    {.name = "time-limit",
     .value = "SECONDS",
     .help = N_("Stop the program after so long; by default, 10"),
     .offset = offsetof(NqRunningOptions, time_limit)},
    {.group = NQ_READING_OPTIONS, .offset = offsetof(NqRunningOptions, reading)},
    {0},
};

gboolean nq_parse_running(const NqRunningOptions *options, const char *const *arguments,
                          NqRunOptions *how, GError **error) {
  enum { LONGEST_TIME_LIMIT = 3600 };
  *how = (NqRunOptions){.requirement = options->all ? NQ_REQUIRE_ALL : NQ_REQUIRE_ANY,
                        .input = options->input,
                        .arguments = arguments};
  return nq_parse_hints(&options->reading, &how->hints, error) &&
         nq_parse_small_number(options->time_limit, "--time-limit", 1, LONGEST_TIME_LIMIT,
                               &how->seconds, error);
}

const NqOption NQ_PIN_OPTIONS[] = {
    {.name = "queens",
     .value = "b4,d5",
     .help = N_("Pin queens to these squares"),
     .offset = offsetof(NqPinOptions, queens)},
    {.name = "blocked",
     .value = "a1,h8",
     .help = N_("Close these squares"),
     .offset = offsetof(NqPinOptions, blocked)},
    {0},
};

gboolean nq_parse_pins(const NqPinOptions *options, NqPosition *position, GError **error) {
  const int size = position->size;
  if (options->queens && !nq_square_list_parse(options->queens, size, position->queens, error))
    return FALSE;
  if (options->blocked && !nq_square_list_parse(options->blocked, size, position->blocked, error))
    return FALSE;
  nq_position_sort(position);
  return TRUE;
}

const NqOption NQ_QUERY_OPTIONS[] = {
    {.group = NQ_PIN_OPTIONS, .offset = offsetof(NqQueryOptions, pins)},
    {.name = "distinct",
     .help = N_("Only the first solution of each family of turns and flips"),
     .offset = offsetof(NqQueryOptions, distinct)},
    {.name = "symmetry",
     .value = "half|quarter",
     .help = N_("Only the solutions that a half turn, or a quarter turn, leaves unchanged"),
     .offset = offsetof(NqQueryOptions, symmetry)},
    {0},
};

gboolean nq_parse_symmetry(const char *text, NqSymmetry *turn, GError **error) {
  static const NqChoice TURNS[] = {
      {.name = "none", .value = NQ_IDENTITY},
      {.name = "half", .value = NQ_HALF_TURN},
      {.name = "quarter", .value = NQ_QUARTER_TURN},
      {0},
  };
  int chosen = (int)*turn;
  if (!nq_parse_choice(text, "--symmetry", TURNS, &chosen, error))
    return FALSE;
  *turn = chosen;
  return TRUE;
}

const NqOption NQ_RANGE_OPTIONS[] = {
    {.name = "start",
     .value = "K",
     .help = N_("Begin with number K"),
     .offset = offsetof(NqRangeOptions, start)},
    {.name = "limit",
     .value = "M",
     .help = N_("At most M boards"),
     .offset = offsetof(NqRangeOptions, limit)},
    {0},
};

gboolean nq_parse_range(const NqRangeOptions *options, guint64 *start, guint64 *limit,
                        GError **error) {
  if (!nq_parse_number(options->start, "--start", 1, G_MAXUINT64, start, error))
    return FALSE;
  return nq_parse_number(options->limit, "--limit", 0, G_MAXUINT64, limit, error);
}

const NqOption NQ_PROCESSOR_OPTIONS[] = {
    {.name = "threads",
     .value = "T",
     .help = N_("Count on T threads instead of one for each processor"),
     .offset = offsetof(NqProcessorOptions, threads)},
    {.name = "kernel",
     .value = "auto|scalar|avx2|avx512|neon",
     .help = N_("The instruction set to use"),
     .offset = offsetof(NqProcessorOptions, kernel)},
    {0},
};

gboolean nq_parse_processors(const NqProcessorOptions *options, const NqKernel **kernel,
                             int *threads, GError **error) {
  *kernel = nq_kernel_find(options->kernel ? options->kernel : "auto", error);
  if (!*kernel)
    return FALSE;
  return nq_parse_small_number(options->threads, "--threads", 1, NQ_MAX_THREADS, threads, error);
}

const NqOption NQ_PUZZLE_OPTIONS[] = {
    {.group = NQ_SEED_OPTION, .offset = offsetof(NqPuzzleOptions, seed)},
    {.name = "level",
     .value = "easy|medium|hard",
     .help = N_("The reasoning that a puzzle needs"),
     .offset = offsetof(NqPuzzleOptions, level)},
    {.name = "kind",
     .value = "classic|regions",
     .help = N_("Some queens are given, or the board is cut into regions that take one each"),
     .offset = offsetof(NqPuzzleOptions, kind)},
    {0},
};

gboolean nq_parse_puzzle_options(const NqPuzzleOptions *options, NqPuzzleCode *code,
                                 GError **error) {
  static const NqChoice LEVELS[] = {
      {.name = "easy", .value = NQ_EASY},
      {.name = "medium", .value = NQ_MEDIUM},
      {.name = "hard", .value = NQ_HARD},
      {0},
  };
  static const NqChoice KINDS[] = {
      {.name = "classic", .value = NQ_CLASSIC},
      {.name = "regions", .value = NQ_REGIONS},
      {0},
  };
  int kind = NQ_CLASSIC;
  int level = NQ_MEDIUM;
  guint64 seed = nq_puzzle_fresh_seed();
  if (!nq_parse_choice(options->kind, "--kind", KINDS, &kind, error) ||
      !nq_parse_choice(options->level, "--level", LEVELS, &level, error) ||
      !nq_parse_number(options->seed, "--seed", 0, G_MAXUINT32, &seed, error))
    return FALSE;
  *code = (NqPuzzleCode){.kind = kind, .level = level, .seed = (guint32)seed};
  return TRUE;
}

gboolean nq_parse_puzzle(const NqPuzzleOptions *options, const char *size, NqPuzzleCode *code,
                         GError **error) {
  if (!nq_parse_puzzle_options(options, code, error) ||
      !nq_parse_size(size, nq_puzzle_smallest_size(code->kind), nq_puzzle_largest_size(code->kind),
                     &code->size, error))
    return FALSE;
  g_autofree char *missing = nq_describe_missing_level(code->size, code->level);
  code->level = nq_puzzle_nearest_level(code->size, code->level);
  if (missing && options->level)
    nq_tell("%s", missing);
  return TRUE;
}

/* data/completion.bash takes the names from this. */
static const char *list_algorithms(void) {
  g_autoptr(GString) others = g_string_new(nq_lessons()[0]->name);
  for (int i = 1; i < NQ_LESSONS - 1; i++)
    g_string_append_printf(others, "%s%s", _(", "), nq_lessons()[i]->name);
  /* Translators: a list of names, and the last of them. */
  g_autofree char *all =
      g_strdup_printf(_("%s or %s"), others->str, nq_lessons()[NQ_LESSONS - 1]->name);
  return g_intern_string(all);
}

const NqOption NQ_SEARCH_OPTIONS[] = {
    {.name = "algorithm",
     .value = "A",
     .make_help = list_algorithms,
     .offset = offsetof(NqSearchOptions, algorithm)},
    {.name = "bug",
     .value = "B",
     .help = N_("Give the textbook search a bug that “check” names, such as columns-untested"),
     .offset = offsetof(NqSearchOptions, bug)},
    {.name = "from",
     .value = "FILE",
     .help = N_("The starting board of a local search, or the first population of “genetic”"),
     .offset = offsetof(NqSearchOptions, from)},
    {0},
};

gboolean nq_parse_lesson_seed(const char *text, guint32 *seed, GError **error) {
  guint64 number = NQ_DEFAULT_SEED;
  if (!nq_parse_number(text, "--seed", 0, G_MAXUINT32, &number, error))
    return FALSE;
  *seed = (guint32)number;
  return TRUE;
}

static gboolean read_start(GBytes *text, const NqLesson *lesson, int size,
                           const NqReadingOptions *reading, NqGivenStart *start, GError **error) {
  NqReadHints hints;
  if (!nq_parse_hints(reading, &hints, error))
    return FALSE;
  hints.size = size;
  if (!nq_start_from_text(lesson, text, hints, start, error))
    return FALSE;
  if (start->remark)
    nq_tell("%s", start->remark);
  return TRUE;
}

NqLessonState *nq_parse_search(const NqSearchOptions *options, const char *size, const char *seed,
                               const NqReadingOptions *reading, GBytes **from, GError **error) {
  NqGivenStart start = {0};
  if (!options->from && (reading->base || reading->by_column)) {
    nq_fail(error, NQ_ERROR_INVALID, _("--read-base and --by-column need --from"));
    return NULL;
  }
  const NqLesson *lesson = nq_lesson_named(options->algorithm, error);
  if (!lesson || !nq_parse_size(size, 1, nq_lesson_largest_size(lesson), &start.size, error))
    return NULL;
  if (options->from) {
    *from = nq_read_file(options->from, NULL, error);
    if (!*from || !read_start(*from, lesson, start.size, reading, &start, error))
      return NULL;
  }
  if (!nq_parse_lesson_seed(seed, &start.options.seed, error))
    return NULL;
  return nq_start_checked_run(lesson, options->bug, start.size, start.options, error);
}
