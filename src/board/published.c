#include "board/published.h"

static const struct {
  guint64 all, distinct;
} TOTALS[NQ_LARGEST_PUBLISHED_SIZE + 1] = {
    [1] = {.all = 1, .distinct = 1},
    [2] = {.all = 0, .distinct = 0},
    [3] = {.all = 0, .distinct = 0},
    [4] = {.all = 2, .distinct = 1},
    [5] = {.all = 10, .distinct = 2},
    [6] = {.all = 4, .distinct = 1},
    [7] = {.all = 40, .distinct = 6},
    [8] = {.all = 92, .distinct = 12},
    [9] = {.all = 352, .distinct = 46},
    [10] = {.all = 724, .distinct = 92},
    [11] = {.all = 2680, .distinct = 341},
    [12] = {.all = 14200, .distinct = 1787},
    [13] = {.all = 73712, .distinct = 9233},
    [14] = {.all = 365596, .distinct = 45752},
    [15] = {.all = 2279184, .distinct = 285053},
    [16] = {.all = 14772512, .distinct = 1846955},
    [17] = {.all = 95815104, .distinct = 11977939},
    [18] = {.all = 666090624, .distinct = 83263591},
    [19] = {.all = 4968057848, .distinct = 621012754},
    [20] = {.all = 39029188884, .distinct = 4878666808},
    [21] = {.all = 314666222712, .distinct = 39333324973},
    [22] = {.all = 2691008701644, .distinct = 336376244042},
    [23] = {.all = 24233937684440, .distinct = 3029242658210},
    [24] = {.all = 227514171973736, .distinct = 28439272956934},
    [25] = {.all = 2207893435808352, .distinct = 275986683743434},
    [26] = {.all = 22317699616364044, .distinct = 2789712466510289},
    [27] = {.all = 234907967154122528, .distinct = 29363495934315694},
};

gboolean nq_published_total(int size, gboolean distinct, guint64 *total) {
  if (size < 1 || size > NQ_LARGEST_PUBLISHED_SIZE)
    return FALSE;
  *total = distinct ? TOTALS[size].distinct : TOTALS[size].all;
  return TRUE;
}
