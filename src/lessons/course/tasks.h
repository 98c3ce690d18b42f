/* How the answers in each chapter are assessed, and the boards of the chapters that have their own.
 */
#pragma once

#include "lessons/course.h"

/* writing-chapters.c: the last ones. */
enum { NQ_WRITING_CHAPTERS = 4 };
extern const NqChapter nq_writing_chapters[NQ_WRITING_CHAPTERS];

/* board-tasks.c */
NqScene *nq_scene_of_one_queens_attacks(const NqBoard *placed);
NqAssessAnswer nq_assess_peaceful_queen;
NqScene *nq_scene_of_placed_queens(const NqBoard *placed);
NqAssessAnswer nq_assess_array_entry;

/* search-tasks.c */
NqAssessAnswer nq_assess_attacker_of_next_square;
NqAssessAnswer nq_assess_next_move;
NqAssessAnswer nq_assess_next_test;
NqAssessAnswer nq_assess_pruned_branch;
