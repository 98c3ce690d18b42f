/* What GRegex lacks. */
#pragma once

#include <glib.h>

/* Matches bytes, and so never validates the text again. Unless told otherwise, PCRE would take the
 * byte 0x85, which is in 八, for the end of a line. */
#define NQ_REGEX_BYTES (G_REGEX_RAW | G_REGEX_NEWLINE_LF)
