/* The schedule, as the listings have it: the search cools once in N × N turns. */
#pragma once

#include "lessons/local-search/local-search.h"

static const double NQ_FIRST_TEMPERATURE = 0.5;
static const double NQ_COOLING = 0.98;
static const double NQ_LAST_TEMPERATURE = 0.1;

/* The chance of a worse move. It is rounded down before use, and is never so near a whole number
 * that two machines' exp() could round it differently. */
double nq_annealing_thousandths(int worse_by, double temperature);
