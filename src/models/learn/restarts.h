/* The tally of a local search that is restarted, beside what its chance of success would lead one
 * to expect. A try counts once, when it is solved or stuck. Another algorithm or size starts a new
 * tally.
 *
 * Its property "summary" is NULL until a try has ended. */
#pragma once

#include "models/learn/lesson-player.h"

#define NQ_TYPE_RESTARTS (nq_restarts_get_type())
G_DECLARE_FINAL_TYPE(NqRestarts, nq_restarts, NQ, RESTARTS, GObject)

NqRestarts *nq_restarts_new(NqLessonPlayer *player);
