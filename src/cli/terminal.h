/* Answers go to standard output; messages and the progress bar to standard error. */
#pragma once

#include "text/reader.h"
#include "text/writer.h"

/* One line, after the program's name. */
void nq_tell(const char *format, ...) G_GNUC_PRINTF(1, 2);
void nq_tell_notes(const NqReading *reading);

/* In the locale's encoding. A closed pipe gives NQ_ERROR_STOPPED. */
gboolean nq_print(const char *text, GError **error);

/* Prints one board in the writer's format. */
gboolean nq_print_position(const NqPosition *position, const NqWriter *writer, GError **error);

/* Shows the watch's progress on long work, where standard error is a terminal. Ending a bar that
 * was never started does nothing. */
void nq_progress_bar_start(NqWatch *watch);
void nq_progress_bar_end(void);
