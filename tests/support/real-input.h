/* Real pointer and key events, sent through the X server with XTEST. On Wayland
 * they pass through a compositor that is nested in that server. */
#pragma once

#include "driver.h"

enum { LEFT = 1, MIDDLE = 2, RIGHT = 3, WHEEL_UP = 4, WHEEL_DOWN = 5 };

/* Points are on the screen. `x` and `y` are shares of the widget's width and height. The first
 * waits until the widget has a size. */
NqPoint point_in(GtkWidget *widget, double x, double y);
NqPoint point_without_waiting(GtkWidget *widget, double x, double y);
NqPoint point_of_square(int row, int column);

/* These only send the event. The program handles it when the main loop next runs. */
void send_motion(NqPoint point);
void send_button(int button, gboolean down);
void send_keycode(guint keycode, gboolean down);

/* Such as "<Control>z" or "Page_Down". */
void send_key(const char *accelerator, gboolean down);

/* Lets the program handle all that was sent. Each of the rest ends with it. */
void handle_events(void);

void move_to(NqPoint point);
void click_at(NqPoint point, int button);
void click_square(int row, int column, int button);

/* Presses and moves, and leaves the button down. */
void drag(NqPoint from, NqPoint to, int button);
void let_go(int button);

void press(const char *accelerator);
void type_text(const char *text);

/* Waits for a sensitive widget with this accessible name or label in the window in front. */
GtkWidget *control(const char *name);

/* Scrolls to it first, if need be. */
void click(const char *name);

/* Clicks Learn, and leaves the course if this is the first visit. */
void open_full_learn(void);

/* Replaces the text of a field, and presses Enter. */
void fill_in(const char *name, const char *text);

/* From a drop-down, by the keyboard. */
void choose(const char *name, guint index);

/* Waits until the window with this title has the keyboard. */
GtkWindow *await_window(const char *title);

/* The same for a file chooser, since the dialog that opens it may have the same title. */
GtkWindow *await_chooser(const char *title);

/* Enters a name in the file chooser, as a path in the scratch folder, and accepts it. */
void choose_file(const char *title, const char *name);

/* Selects a folder of the scratch folder, and clicks Save Here. */
void choose_folder(const char *title, const char *name);

/* While set, any two clicks count as a double click, however busy the machine is between them. */
void allow_slow_double_clicks(gboolean allow);

/* As setxkbmap takes it. */
void set_keyboard_layout(const char *layout);
