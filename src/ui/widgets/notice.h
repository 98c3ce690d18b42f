/* Notices: how the window says that something happened, or did not.
 *
 * There is one at a time, and the newest replaces the last. It lies over the line of text above the
 * board, which grows if it must, so the board is never covered. It goes when its page does. */
#pragma once

#include <adwaita.h>

#define NQ_TYPE_NOTICE_AREA (nq_notice_area_get_type())
G_DECLARE_FINAL_TYPE(NqNoticeArea, nq_notice_area, NQ, NOTICE_AREA, GtkWidget)

/* Notices lie over the start of `child`, whose labels of the class "under-notice" fade meanwhile.
 * Without one, the area takes no room until there is a notice. */
void nq_notice_area_lay_over(NqNoticeArea *area, GtkWidget *child);

/* From now on the notices of its window appear here. The last area's notice is dropped. */
void nq_notice_area_take_over(NqNoticeArea *area);

/* Each of the rest acts on the window that `widget` is in. */

/* Goes after some seconds, or with the user's next move. */
void nq_show_notice(GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For what must not be missed. It stays until it is closed or replaced, or the page changes. */
void nq_show_failure_notice(GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Names the file, without its folder. */
void nq_show_saved_notice(GtkWidget *widget, const char *path);

typedef struct {
  const char *label;
  void (*clicked)(gpointer data);
  gpointer data;
  GDestroyNotify free_data; /* or NULL */
} NqNoticeButton;

/* Gives the notice that was just shown a button. */
void nq_notice_add_button(GtkWidget *widget, NqNoticeButton button);

/* The user has made a move, so an ordinary notice is out of date. */
void nq_notice_expire(GtkWidget *widget);

/* Returns whether there was a notice. */
gboolean nq_notice_dismiss(GtkWidget *widget);
