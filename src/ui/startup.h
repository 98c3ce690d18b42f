/* The application object, apart from its command line. */
#pragma once

#include <adwaita.h>

/* Its action "launch" takes a file, a size and a page, any of which may be empty or 0.
 * "launch-with-text" takes the file's bytes in its place, and "launch-lecture" several files. */
AdwApplication *nq_application_new(GApplicationFlags flags);
