/* How the window holds up: stalls of the main loop, frames, memory, idleness and the start.
 * PART runs one of start, frames, stalls, paste and memory alone. */
#include "driver.h"
#include "made-boards.h"
#include "measure.h"
#include "ui/startup.h"
#include "ui/widgets/settings.h"

#include <stdlib.h>
#include <sys/resource.h>

static gint64 last_tick, longest_gap;
static double most_memory;

static gboolean tick(gpointer data) {
  const gint64 now = g_get_monotonic_time();
  const double memory = memory_used();
  longest_gap = MAX(longest_gap, now - last_tick);
  last_tick = now;
  most_memory = MAX(most_memory, memory);
  return G_SOURCE_CONTINUE;
}

/* Runs the actions, with a pause after each, under a timer that should fire every millisecond. */
static void watch_stalls(const char *what, const char *actions, int pause, double usual_memory) {
  g_auto(GStrv) list = g_strsplit(actions, ";", -1);
  last_tick = g_get_monotonic_time();
  longest_gap = 0;
  most_memory = 0;
  const guint timer = g_timeout_add_full(G_PRIORITY_HIGH, 1, tick, NULL, NULL);
  for (char **action = list; *action; action++) {
    act("%s", *action);
    driver_pause(pause);
  }
  g_source_remove(timer);
  g_print("%-44s longest stall %3.0f ms, %+4.0f MB\n", what, (double)longest_gap / 1000,
          most_memory - usual_memory);
}

static double cpu_seconds(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void bench_stalls(double usual) {
  const int sizes[] = {16, 18, 32};
  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autofree char *what = g_strdup_printf("size %d: search, count, jump, cancel", sizes[i]);
    g_autofree char *actions = g_strdup_printf(
        "size(%d);next;count;go-to(uint64 10000000);next;last;previous;size(8)", sizes[i]);
    watch_stalls(what, actions, 700, usual);
  }
  act("page::learn");
  driver_pause(300);
  g_settings_set_double(nq_settings(), "learn-speed", 4);
  watch_stalls("Learn at size 12, top speed", "size(12);run;run", 1000, usual);
  g_autoptr(GString) scrubbing = g_string_new("first");
  for (int step = 1; step < 12000000; step += 123457)
    g_string_append_printf(scrubbing, ";go-to(uint64 %d)", step);
  watch_stalls("Learn at size 12, scrubbing", scrubbing->str, 10, usual);
}

static void bench_paste(double usual) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)),
                         shell_ok("nqueens solve 14"));
  watch_stalls("pasting 365,596 boards (12 MB)", "paste", 3000, usual);
  g_assert_nonnull(label_with("365,596 valid"));
  driver_close_dialogs();
  act("page::solutions");
}

static void bench_memory_and_idleness(void) {
  double before = 0;
  for (int change = -200; change < 1000; change++) {
    before = change == 0 ? memory_used() : before;
    act("size(%d)", 1 + (change + 200) * 7 % 32);
    driver_pause(5);
  }
  g_print("1,000 size changes: %+.1f MB\n", memory_used() - before);
  act("size(8)");
  settle();
  driver_pause(6000);
  g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
  g_timeout_add_once(3000, (GSourceOnceFunc)g_main_loop_quit, loop);
  before = cpu_seconds();
  g_main_loop_run(loop);
  g_print("idle for 3 s: %.1f ms of CPU\n", 1000 * (cpu_seconds() - before));
}

static gint64 frame_start;

static void on_frame_start(void) {
  frame_start = g_get_monotonic_time();
}

static void on_frame_end(GArray *frames) {
  const double milliseconds = (double)(g_get_monotonic_time() - frame_start) / 1000;
  g_array_append_val(frames, milliseconds);
}

static int compare_times(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Of the frames that `move` causes. */
static void time_frames(const char *what, void (*move)(void)) {
  settle();
  driver_pause(500);
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(double));
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  g_signal_connect(clock, "before-paint", G_CALLBACK(on_frame_start), NULL);
  g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_frame_end), frames);
  move();
  g_signal_handlers_disconnect_by_data(clock, frames);
  g_array_sort(frames, compare_times);
  g_print("%-44s median frame %.1f ms, nine in ten within %.1f ms; %.0f MB\n", what,
          g_array_index(frames, double, frames->len / 2),
          g_array_index(frames, double, frames->len * 9 / 10), memory_used());
}

static void glide(void) {
  for (int step = 0; step < 10; step++) {
    act("next");
    driver_pause(300);
  }
}

/* At every step of the zoom. */
static void pan(void) {
  while (nq_board_view_zoom(board(), NQ_ZOOM_STEP, NULL)) {
    for (int step = 0; step < 20; step++) {
      nq_board_view_pan(board(), (NqPoint){3, 2});
      driver_draw_frame();
    }
  }
}

static void bench_frames(void) {
  driver_open_sized(1920, 1080);
  time_frames("8×8 gliding in 1920×1080", glide);
  act("size(32)");
  time_frames("32×32 gliding", glide);
  act("size(1000)");
  time_frames("size 1,000 panning", pan);
  g_autoptr(NqPosition) blocked = sparse_board(1000, 500, NULL, 1);
  nq_workspace_show_pins(nq_window_host(window)->workspace, g_steal_pointer(&blocked));
  act("zoom-to-fit");
  time_frames("the same, half its squares blocked", pan);
  driver_close();
}

static void leave(void) {
  _Exit(0);
}

G_NORETURN static void draw_one_frame(gboolean ours) {
  AdwApplication *application = ours ? nq_application_new(G_APPLICATION_NON_UNIQUE)
                                     : adw_application_new(NULL, G_APPLICATION_NON_UNIQUE);
  g_application_register(G_APPLICATION(application), NULL, NULL);
  GtkWidget *first =
      ours ? GTK_WIDGET(nq_window_new(GTK_APPLICATION(application)))
           : g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application, "content",
                          adw_header_bar_new(), "default-width", 1000, "default-height", 720, NULL);
  gtk_window_present(GTK_WINDOW(first));
  g_signal_connect(gtk_widget_get_frame_clock(first), "after-paint", G_CALLBACK(leave), NULL);
  for (;;)
    g_main_context_iteration(NULL, TRUE);
}

static void bench_start(void) {
  g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
  double best[2] = {G_MAXDOUBLE, G_MAXDOUBLE};
  for (int turn = 0; turn < 20; turn++) {
    g_autoptr(GTimer) timer = g_timer_new();
    g_assert_true(g_spawn_sync(NULL, (char *[]){self, turn % 2 ? "ours" : "empty", NULL}, NULL,
                               G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL));
    const double seconds = g_timer_elapsed(timer, NULL);
    best[turn % 2] = MIN(best[turn % 2], seconds);
  }
  g_print("first frame: %.0f ms, an empty window %.0f ms: %.2f×\n", 1000 * best[1], 1000 * best[0],
          best[1] / best[0]);
}

static const char *const PARTS[] = {"start", "frames", "stalls", "paste", "memory", NULL};

int main(int argc, char **argv) {
  if (argc > 1)
    draw_one_frame(g_str_equal(argv[1], "ours"));
  driver_init(&argc, &argv);
  if (is_wanted("start", PARTS))
    bench_start();
  if (is_wanted("frames", PARTS))
    bench_frames();
  driver_open(TRUE);
  driver_pause(500);
  const double usual_memory = memory_used();
  if (is_wanted("stalls", PARTS))
    bench_stalls(usual_memory);
  if (is_wanted("paste", PARTS))
    bench_paste(usual_memory);
  if (is_wanted("memory", PARTS))
    bench_memory_and_idleness();
  driver_close();
  shell_clean_up();
  return 0;
}
