/* How the answers in each chapter are judged, and the boards of the chapters that have their own.
 */
#pragma once

#include "lessons/course.h"

typedef NqVerdict NqTaskJudge(const NqQuestion *question, NqGuess guess);

/* board-tasks.c */
NqScene *nq_scene_of_one_queens_attacks(const NqBoard *placed);
NqTaskJudge nq_judge_peaceful_queen;
NqScene *nq_scene_of_placed_queens(const NqBoard *placed);
NqTaskJudge nq_judge_array_entry;

/* search-tasks.c */
NqTaskJudge nq_judge_attacker_of_next_square;
NqTaskJudge nq_judge_next_move;
NqTaskJudge nq_judge_next_test;
NqTaskJudge nq_judge_pruned_branch;
