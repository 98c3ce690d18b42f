/* Who may use a file: its owner, group, ACL and mode, with its other extended attributes. */
#pragma once

#include <glib.h>

/* Returns whether `to` has exactly those of `from` afterwards. */
gboolean nq_copy_permissions(const char *from, const char *to);
