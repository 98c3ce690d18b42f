/* The search with flags, for the lesson that puts a bug into it. */
#pragma once

#include "lessons/backtracking/backtracking.h"

extern const NqLesson nq_flags_lesson;
extern const NqComment nq_flags_comments[];

/* With the flags of those queens too, beside those of the calls. */
NqScene *nq_flags_scene(const NqBacktracking *search, const NqSquares *left_behind);

/* Of these queens, the one whose flag the square reads first. FALSE if it reads none of theirs. */
gboolean nq_find_flag_setter(const NqBoard *queens, NqSquare square, NqSquare *setter);

void nq_flags_memory(const NqLessonState *state, NqProgram program, NqProgramMemory *memory);
