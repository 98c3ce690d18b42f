/* Drives the real window from inside its own process. */
#pragma once

#include "models/job.h"
#include "shell.h"
#include "ui/window/window.h"

extern NqWindow *window;

/* Runs the main loop until the condition holds. */
#define WAIT_UNTIL(condition)                                                                      \
  for (const gint64 since = g_get_monotonic_time(); !(condition);)                                 \
  driver_turn(since, #condition)

void driver_init(int *argc, char ***argv);
void driver_turn(gint64 since, const char *awaited);
void driver_draw_frame(void);

/* Draws frames until one leaves every widget where it was. */
void await_stillness(void);

/* Only for the pace of a hand, or of a clock on show. A result is waited for by its condition. */
void driver_pause(int milliseconds);

/* A fresh window forgets the saved state and the settings. Closing checks that it is really freed,
 * and every object of our own types with it. */
void driver_open(gboolean fresh);
void driver_open_sized(int width, int height);
void driver_close(void);
void driver_close_dialogs(void);

/* A detailed name, such as "size(9)" or "page::play". */
void act(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Runs a shell command that must succeed, while the window goes on answering. */
void run_beside(const char *command);

/* Waits until no job runs, and the last progress bar has given its room back. */
void settle(void);

typedef gboolean (*WidgetTest)(GtkWidget *widget, gconstpointer data);

/* The first mapped widget that passes, `within` included; or NULL. */
GtkWidget *find_widget(GtkWidget *within, WidgetTest test, gconstpointer data);

/* The window that has the keyboard; or NULL. */
GtkWindow *front_window(void);

/* A mapped label with this in its text, in any window; or NULL. A number must be whole: "2
 * solutions" is not in "92 solutions". */
GtkWidget *label_with(const char *text);
#define SEE(text) WAIT_UNTIL(label_with(text))
gboolean has_phrase(const char *text, const char *phrase);

GtkWidget *widget_of_type(GType type);
NqBoardView *board(void);
const NqScene *scene(void);
NqBoard shown_board(void);

/* The squares of the scene that have this mark. */
NqSquares marked(NqMarkKind kind);
int crosses(void);
int queens(void);
gboolean shows(const NqSolution *solution);
gboolean is_enabled(const char *action);

/* A new widget has no size until a frame has laid it out. */
void await_layout(GtkWidget *widget);

/* A widget's area, and the board's geometry, once they are laid out. */
NqRect drawn_area(GtkWidget *widget);
NqGeometry drawn_geometry(void);

/* The colour that the window draws at a point of a widget. */
NqColor drawn_color(GtkWidget *widget, NqPoint point);

/* Resident memory, in megabytes. */
double memory_used(void);
