/* The application object, apart from its command line. */
#pragma once

#include <adwaita.h>

/* Its action "launch" takes files, a size and a page, any of which may be empty or 0.
 * "launch-with-text" takes one file's bytes in their place. */
AdwApplication *nq_application_new(GApplicationFlags flags);
