#include "cli/terminal.h"

#include "cli/cli.h"
#include "cli/command.h"
#include "files/output.h"
#include "text/time-left.h"

#include <stdlib.h>
#include <unistd.h>

enum {
  BAR_WIDTH = 24,
  TICK_MICROSECONDS = 20000,
  TICKS_BEFORE_SHOWING = 25,
  TICKS_BETWEEN_UPDATES = 10
};

#define ERASE_TO_LINE_END "\033[K"

static GThread *bar_thread;
static atomic_bool bar_ending;

void nq_tell(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  /* A message may quote an argument, which can hold anything. */
  g_autofree char *valid = g_utf8_make_valid(message, -1);
  g_printerr("nqueens: %s\n", g_strdelimit(valid, "\n\r\033", ' '));
}

void nq_tell_notes(const NqReading *reading) {
  for (guint i = 0; i < reading->notes->len; i++)
    nq_tell("%s", (const char *)reading->notes->pdata[i]);
}

gboolean nq_print(const char *text, GError **error) {
  const char *charset = NULL;
  g_autofree char *converted = NULL;
  const gboolean is_utf8 = g_get_charset(&charset);
  if (!is_utf8 && !g_str_is_ascii(text))
    converted = g_convert_with_fallback(text, -1, charset, "UTF-8", "?", NULL, NULL, NULL);
  if (converted)
    text = converted;
  return nq_standard_output().write(NULL, text, strlen(text), error);
}

gboolean nq_print_position(const NqPosition *position, const NqWriter *writer, GError **error) {
  g_autofree char *text = nq_write_position(position, writer->format, writer->base, error);
  if (!text)
    return FALSE;
  return nq_print(text, error);
}

static void print_or_exit(const char *text) {
  g_autoptr(GError) error = NULL;
  if (nq_print(text, &error))
    return;
  if (g_error_matches(error, NQ_ERROR, NQ_ERROR_STOPPED))
    return;
  nq_tell("%s", error->message);
  exit(NQ_EXIT_ERROR);
}

void nq_cli_check_printing(void) {
  g_set_print_handler(print_or_exit);
}

static gpointer draw_bar(gpointer watch) {
  NqPace pace = {0};
  int ticks = 0;
  for (; !bar_ending; ticks++) {
    g_usleep(TICK_MICROSECONDS);
    const double fraction = nq_watch_progress(watch);
    g_autofree char *words = nq_describe_progress(&pace, fraction, g_get_monotonic_time());
    g_autofree char *filled = g_strnfill((gsize)(fraction * BAR_WIDTH), '#');
    if (ticks >= TICKS_BEFORE_SHOWING && ticks % TICKS_BETWEEN_UPDATES == 0)
      g_printerr("\r[%-*s] %s" ERASE_TO_LINE_END, BAR_WIDTH, filled, words);
  }
  if (ticks >= TICKS_BEFORE_SHOWING)
    g_printerr("\r" ERASE_TO_LINE_END);
  return NULL;
}

void nq_progress_bar_start(NqWatch *watch) {
  bar_ending = FALSE;
  if (isatty(STDERR_FILENO))
    bar_thread = g_thread_try_new("progress", draw_bar, watch, NULL);
}

void nq_progress_bar_end(void) {
  bar_ending = TRUE;
  g_clear_pointer(&bar_thread, g_thread_join);
}
