/* What the commands share. */
#pragma once

#include "failure.h"
#include "output.h"
#include "puzzle.h"
#include "reader.h"
#include "search.h"
#include "writer.h"

#include <glib/gi18n.h>

/* NQ_EXIT_ERROR goes with a GError. */
typedef enum { NQ_EXIT_ANSWER, NQ_EXIT_NEGATIVE, NQ_EXIT_ERROR } NqExit;

/* Every option of every command. Values stay text until a command parses them, so that a bad one
 * gets a message of ours. */
typedef struct {
  const char *operand;
  char *format, *base, *start, *limit, *queens, *blocked, *threads, *kernel, *method, *part;
  char *checkpoint, *seed, *level, *size, *read_base, *output, *pixels, *theme, *title, *grid;
  char *paper, *notation, *worksheet;
  gboolean distinct, first, summary, all, json, by_column;
  gboolean no_labels, no_conflicts, attacked, heat, transparent;
  NqWatch *watch;
} NqArguments;

typedef NqExit NqCommand(const NqArguments *arguments, GError **error);
NqCommand nq_solve_command, nq_count_command, nq_find_command, nq_trace_command, nq_puzzle_command,
    nq_convert_command, nq_check_command, nq_export_command;

static inline NqExit nq_exit_unless(gboolean success) {
  return success ? NQ_EXIT_ANSWER : NQ_EXIT_ERROR;
}

/* arguments.c. Where `text` is NULL, each leaves its result as it is. */
gboolean nq_parse_number(const char *text, const char *option, guint64 least, guint64 most,
                         guint64 *number, GError **error);
gboolean nq_parse_small_number(const char *text, const char *option, int least, int most,
                               int *number, GError **error);
gboolean nq_parse_size(const char *text, int least, int most, int *size, GError **error);

/* `choices` are separated by bars; the result is an index. */
gboolean nq_parse_choice(const char *text, const char *option, const char *choices, int *index,
                         GError **error);

/* --format and --base. */
gboolean nq_parse_writer(const NqArguments *arguments, NqWriter *writer, GError **error);

/* --kernel and --threads. */
gboolean nq_parse_effort(const NqArguments *arguments, const NqKernel **kernel, int *threads,
                         GError **error);

/* --start and --limit. */
gboolean nq_parse_range(const NqArguments *arguments, guint64 *start, guint64 *limit,
                        GError **error);

/* --size, --read-base and --by-column. */
gboolean nq_parse_hints(const NqArguments *arguments, NqReadHints *hints, GError **error);

/* Adds --queens and --blocked. */
gboolean nq_parse_pins(const NqArguments *arguments, NqBoard *board, GError **error);

/* Whether a BOARD is meant as a size, right or wrong, and not as a file. */
gboolean nq_operand_is_size(const NqArguments *arguments);

/* A BOARD with its pins, and --distinct. */
gboolean nq_parse_query(const NqArguments *arguments, NqQuery *query, GError **error);

/* Reads the operand's file, and tells the reader's notes. */
NqReading *nq_read_operand(const NqArguments *arguments, GError **error);

/* puzzle.c: the operand as a size, --level and --seed. */
gboolean nq_parse_puzzle(const NqArguments *arguments, NqPuzzleCode *code, GError **error);

/* terminal.c */
void nq_tell(const char *message);
void nq_tell_notes(const NqReading *reading);
gboolean nq_print(const char *text, GError **error);

/* Prints one board in the writer's format. */
gboolean nq_print_position(const NqPosition *position, const NqWriter *writer, GError **error);

/* Shows the watch's progress on long work, where standard error is a terminal. */
void nq_progress_bar_start(NqWatch *watch);
void nq_progress_bar_end(void);
