/* Runs the main loop for a model, and records what the model says. */
#pragma once

#include "models/job.h"
#include "properties.h"
#include "shell.h"

/* The patience only keeps a broken test from hanging. */
enum { PATIENCE_SECONDS = 120, NAP_MICROSECONDS = 500 };

static inline void turn_main_loop(gint64 since, const char *awaited) {
  if (g_get_monotonic_time() > since + PATIENCE_SECONDS * G_TIME_SPAN_SECOND)
    g_error("Gave up waiting until %s", awaited);
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(NAP_MICROSECONDS);
}

#define WAIT_UNTIL(condition)                                                                      \
  for (const gint64 since = g_get_monotonic_time(); !(condition);)                                 \
  turn_main_loop(since, #condition)

/* Cancelled jobs count too, so whatever has not arrived after this never will. */
static inline void settle(void) {
  WAIT_UNTIL(nq_jobs_running() == 0);
}

enum { LONGEST_TEXT_HEARD = 512 };

/* Declare one before its model, which may still speak as it goes. */
typedef struct {
  int times;
  char text[LONGEST_TEXT_HEARD]; /* the last */
} Heard;

static inline void hear(Heard *heard) {
  heard->times++;
}

static inline void hear_text(Heard *heard, const char *text) {
  heard->times++;
  g_strlcpy(heard->text, text, sizeof heard->text);
}

static inline void count_signal(gpointer model, const char *signal, Heard *heard) {
  g_signal_connect_swapped(model, signal, G_CALLBACK(hear), heard);
}

/* For a signal whose argument is a text. */
static inline void listen_to(gpointer model, const char *signal, Heard *heard) {
  g_signal_connect_swapped(model, signal, G_CALLBACK(hear_text), heard);
}
