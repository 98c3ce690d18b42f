/* Short ways to build widgets. Every control that is made here must be given its accessible name.
 */
#pragma once

#include "notice.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Each of these returns the widget. `classes` are separated by spaces. */
GtkWidget *nq_named(GtkWidget *widget, const char *name);
GtkWidget *nq_styled(GtkWidget *widget, const char *classes);
GtkWidget *nq_expanding(GtkWidget *widget);
GtkWidget *nq_centred(GtkWidget *widget);
GtkWidget *nq_with_tooltip(GtkWidget *widget, const char *text);

/* For controls of time, which runs from left to right in every language. */
GtkWidget *nq_left_to_right(GtkWidget *widget);

/* So that a click and some typing replace the entry's text. */
void nq_select_on_focus(GtkWidget *entry);

void nq_unparent_children(GtkWidget *widget);

GtkWidget *nq_box(GtkOrientation orientation, int spacing, ...) G_GNUC_NULL_TERMINATED;
#define nq_row(spacing, ...) nq_box(GTK_ORIENTATION_HORIZONTAL, spacing, __VA_ARGS__, NULL)
#define nq_column(spacing, ...) nq_box(GTK_ORIENTATION_VERTICAL, spacing, __VA_ARGS__, NULL)

GtkWidget *nq_scrolled(GtkWidget *child);

/* Holds a child with wrapping text, and never asks it how wide it would be for some height. GTK
 * finds that by laying the text out again and again, which in nested boxes takes a fifth of a
 * second. */
GtkWidget *nq_steady(GtkWidget *child);

/* Wraps, and starts at the left. */
GtkWidget *nq_label(const char *text, const char *classes);

/* A label whose changes are read out by screen readers; set it with nq_status_set(), which takes
 * the text and hides the label for NULL. */
GtkWidget *nq_status(const char *classes);
void nq_status_set(GtkWidget *status, char *taken);

/* `action` is a detailed action name, or NULL. */
GtkWidget *nq_button(const char *label, const char *action);
GtkWidget *nq_toggle(const char *label, const char *action);
GtkWidget *nq_icon_button(const char *icon, const char *name, const char *action);
void nq_icon_button_set(GtkWidget *button, const char *icon, const char *name);

/* Takes the menu. Shows the icon, or the name where `icon` is NULL. */
GtkWidget *nq_menu_button(const char *icon, const char *name, GMenu *menu);

/* `choices` ends in NULL. With a `key`, the index is kept in the settings. */
GtkWidget *nq_choice(const char *name, const char *const *choices, const char *key);

/* Says so when a number is out of range, and shows 0 as "Auto". The name must last. */
GtkWidget *nq_spin(const char *name, double least, double most);

/* Takes full-width digits, and commas or spaces between them. */
gboolean nq_parse_typed_number(const char *text, guint64 *number);

/* Pairs of a label and a detailed action name, up to a NULL. Keys are shown beside them. */
GMenu *nq_menu(const char *label, ...) G_GNUC_NULL_TERMINATED;

/* These take `part`. A section may have no label. */
void nq_menu_add_section(GMenu *menu, const char *label, GMenu *part);
void nq_menu_add_submenu(GMenu *menu, const char *label, GMenu *part);

/* A window over `parent` that Escape closes. It is no larger than that, and shows notices. */
void nq_dialog_set_up(AdwWindow *dialog, GtkWidget *parent, const char *title, GtkWidget *header,
                      GtkWidget *content);

void nq_enable_action(GtkWidget *widget, const char *name, gboolean enabled);
