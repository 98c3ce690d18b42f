/* A warning fails a test, except for the few that GTK raises about its own widgets. */
#pragma once

/* Call it before the first window opens. */
void excuse_toolkit_warnings(void);

/* Excuses one more warning, by its first words, for the rest of the program. */
void excuse_warning(const char *start);
