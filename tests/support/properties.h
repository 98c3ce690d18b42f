/* Reads a model's properties as a bound widget would, and so finds a change that is not notified.
 */
#pragma once

#include <glib-object.h>

/* Each property must have the value that it had when it was last notified. The first call for a
 * model only starts to listen. */
void assert_changes_notified(gpointer model);

/* These three make that check too. The text lasts as long as the program. */
const char *text_of(gpointer model, const char *property);
gboolean flag_of(gpointer model, const char *property);
int number_of(gpointer model, const char *property);

#define ASSERT_TEXT(model, property, text) g_assert_cmpstr(text_of(model, property), ==, text)
