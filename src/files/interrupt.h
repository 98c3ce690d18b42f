/* Ctrl+C, and the other signals that ask a program to end. One that was ignored at the start, as
 * under nohup, stays ignored. No temporary file is ever left behind. */
#pragma once

#include <glib.h>

/* Runs on a thread of its own. */
typedef void (*NqInterruptHandler)(gpointer data);

/* From now on the first signal calls `handler`, and a second ends the program at once. Where
 * `handler` is NULL there is nothing to save, and the first ends it. Call this once. */
void nq_interrupt_catch(NqInterruptHandler handler, gpointer data);

/* Ends the program by the signal that was caught, if one was. */
void nq_interrupt_pass_on(void);
