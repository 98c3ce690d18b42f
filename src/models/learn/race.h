/* Two algorithms on one size, each making a step for every step of the other, until both have an
 * outcome. It speeds up as it goes, so that a long race ends too.
 *
 * Its "verdict" is NULL until it is over, and its "seed-label" where no seed matters. It emits
 * "stepped". */
#pragma once

#include "lessons/comparison.h"
#include <glib-object.h>

enum { NQ_RUNNERS = 2 };

#define NQ_TYPE_RACE (nq_race_get_type())
G_DECLARE_FINAL_TYPE(NqRace, nq_race, NQ, RACE, GObject)

/* Before anything else. */
void nq_race_line_up(NqRace *race, const NqLesson *const lessons[NQ_RUNNERS], int size,
                     guint32 seed);

guint32 nq_race_seed(NqRace *race);
gboolean nq_race_is_running(NqRace *race);

/* A race that is over starts again, with the next seed. */
void nq_race_toggle_running(NqRace *race);

/* The queens alone. */
NqScene *nq_race_scene(NqRace *race, int runner);

/* "Solved in 113 steps". */
char *nq_race_caption(NqRace *race, int runner);
