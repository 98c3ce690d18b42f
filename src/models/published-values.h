/* Read-only properties for widgets to bind to. A model declares them in its class_init, and
 * publishes new values as it goes. Only a value that differs is notified. */
#pragma once

#include <glib-object.h>

/* `names` ends in NULL. The type is G_TYPE_STRING, G_TYPE_BOOLEAN or G_TYPE_INT, and values start
 * as NULL, FALSE or 0. The class can have no other properties. */
void nq_declare_published(gpointer class, GType type, const char *const *names);

/* Takes the text. NULL means that there is nothing to say. */
void nq_publish_text(gpointer model, const char *name, char *text);
void nq_publish_flag(gpointer model, const char *name, gboolean flag);
void nq_publish_int(gpointer model, const char *name, int number);

const char *nq_published_text(gpointer model, const char *name);
gboolean nq_published_flag(gpointer model, const char *name);
int nq_published_int(gpointer model, const char *name);

/* Declares a signal without a result, whose one argument is of this type, or G_TYPE_NONE. */
void nq_declare_signal(gpointer class, const char *name, GType argument);
