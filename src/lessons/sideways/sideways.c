/* Hill climbing that also makes a level move, which leaves as many attacking pairs as there were.
 */
#include "lessons/hill-climbing/hill-climbing.h"

#include <glib/gi18n.h>

/* As in the listings. */
enum { MOST_LEVEL_MOVES = 100 };

static void start(NqLessonState *state) {
  ((NqLocalSearch *)state)->most_level_moves = MOST_LEVEL_MOVES;
  nq_local_search_start(state);
}

const NqLesson nq_sideways_lesson = {
    .name = "sideways",
    .title = N_("Sideways Moves"),
    .purpose = N_("Hill climbing that can cross a plateau"),
    NQ_LOCAL_SEARCH_LESSON,
    .comments = nq_hill_climbing_comments,
    .start = start,
    .advance = nq_hill_climbing_advance,
    .scene = nq_hill_climbing_scene,
    .sentence = nq_hill_climbing_sentence,
    .memory = nq_hill_climbing_memory,
};
