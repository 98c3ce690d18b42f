/* The options that several commands share. A command puts a group's struct into its own, names the
 * group in its list of options, and calls the group's parser. Unless its comment says otherwise, a
 * parser changes only the results whose options were given. */
#pragma once

#include "cli/command.h"
#include "follow/run.h"
#include "lessons/lesson.h"
#include "puzzles/puzzle.h"
#include "solver/search.h"
#include "text/reader.h"
#include "text/writer.h"

/* --base alone, which fills a `char *`. */
extern const NqOption NQ_BASE_OPTION[];
gboolean nq_parse_base(const char *text, int *base, GError **error);

/* --seed alone, which fills a `char *`. Its range is the command's to check. */
extern const NqOption NQ_SEED_OPTION[];

/* How boards are written. */
typedef struct {
  char *format, *base;
} NqWriterOptions;
extern const NqOption NQ_WRITER_OPTIONS[];
gboolean nq_parse_writer(const NqWriterOptions *options, NqWriter *writer, GError **error);

/* How a text is read. The parser sets all the hints. */
typedef struct {
  char *size, *base;
  gboolean by_column;
} NqReadingOptions;
extern const NqOption NQ_READING_OPTIONS[];
/* The same without --size, for a command that is given the size. */
extern const NqOption NQ_LIST_READING_OPTIONS[];
gboolean nq_parse_hints(const NqReadingOptions *options, NqReadHints *hints, GError **error);

/* How a program is run and judged. The parser sets all the results, with texts that it borrows. */
typedef struct {
  gboolean all;
  char *input, *time_limit;
  NqReadingOptions reading;
} NqRunningOptions;
extern const NqOption NQ_RUNNING_OPTIONS[];
gboolean nq_parse_running(const NqRunningOptions *options, const char *const *arguments,
                          NqRunOptions *how, GError **error);

/* --all alone, which fills a `gboolean`. */
extern const NqOption NQ_ALL_OPTION[];

/* Queens and blocked squares. The parser adds them to a position that has its size. */
typedef struct {
  char *queens, *blocked;
} NqPinOptions;
extern const NqOption NQ_PIN_OPTIONS[];
gboolean nq_parse_pins(const NqPinOptions *options, NqPosition *position, GError **error);

/* Which solutions count. */
typedef struct {
  NqPinOptions pins;
  gboolean distinct;
  char *symmetry;
} NqQueryOptions;
extern const NqOption NQ_QUERY_OPTIONS[];
gboolean nq_parse_symmetry(const char *text, NqSymmetry *turn, GError **error);

/* Which part of a list is wanted. */
typedef struct {
  char *start, *limit;
} NqRangeOptions;
extern const NqOption NQ_RANGE_OPTIONS[];
gboolean nq_parse_range(const NqRangeOptions *options, guint64 *start, guint64 *limit,
                        GError **error);

/* How the processors are used. The kernel is the best unless one is named. */
typedef struct {
  char *threads, *kernel;
} NqProcessorOptions;
extern const NqOption NQ_PROCESSOR_OPTIONS[];
gboolean nq_parse_processors(const NqProcessorOptions *options, const NqKernel **kernel,
                             int *threads, GError **error);

/* Which puzzle of a size: by default a fresh classic one, of medium level. The parser tells the
 * user where the size lacks the level that was asked for. */
typedef struct {
  char *seed, *level, *kind;
} NqPuzzleOptions;
extern const NqOption NQ_PUZZLE_OPTIONS[];
/* Leaves the size 0. */
gboolean nq_parse_puzzle_options(const NqPuzzleOptions *options, NqPuzzleCode *code,
                                 GError **error);
gboolean nq_parse_puzzle(const NqPuzzleOptions *options, const char *size, NqPuzzleCode *code,
                         GError **error);

/* Which search is run. The parser gives its step 0, and takes --seed and the reading of --from from
 * other groups. `from` receives the text of that file, if there is one. */
typedef struct {
  char *algorithm, *bug, *from;
} NqSearchOptions;

extern const NqOption NQ_SEARCH_OPTIONS[];
NqLessonState *nq_parse_search(const NqSearchOptions *options, const char *size, const char *seed,
                               const NqReadingOptions *reading, GBytes **from, GError **error);
gboolean nq_parse_lesson_seed(const char *text, guint32 *seed, GError **error);
