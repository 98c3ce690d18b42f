#include "lessons/course.h"

#include "lessons/course/tasks.h"
#include "lessons/textbook/textbook.h"

#include <glib/gi18n.h>

/* Steps of the search of size 4. */
enum { CLASH_THAT_NEEDS_ABS = 19, FIRST_DEAD_END = 11, FIRST_SOLUTION = 42, THE_END = 108 };

static const NqChapter CHAPTERS[NQ_CHAPTERS] = {
    {
        .title = N_("How a Queen Attacks"),
        .text = N_("A queen attacks along her row, her column and her two diagonals, however far. "
                   "The problem is to put N queens on a board of N rows and N columns, so that "
                   "none attacks another."),
        .tasks = {N_("Click a square that she does not attack, to put a second queen there."),
                  N_("Now add a third. The shading shows only the first queen’s attacks.")},
        .conclusion = N_("A program must avoid all three clashes: row, column and diagonal."),
        .size = 6,
        .stage = NQ_STAGE_BOARD,
        .assess = nq_assess_peaceful_queen,
        .caption = N_("The squares with a dot are attacked."),
        .scene = nq_scene_of_one_queens_attacks,
    },
    {
        .title = N_("One Queen a Row, So One Array"),
        .text = N_("Two queens in one row would attack each other, so each row gets exactly one. "
                   "The program therefore needs only one number for each row: array[n] is the "
                   "column of the queen in row n. Both are counted from 0."),
        .tasks = {N_("array[0] is 1. Click the square where that queen stands."),
                  N_("array[1] is 3. Click her square."), N_("Now the queen of array[2]."),
                  N_("And the last one, array[3].")},
        .conclusion = N_("When a program prints 1 3 0 2, it means this board. With one entry for "
                         "each row, rows never need checking."),
        .size = 4,
        .stage = NQ_STAGE_BOARD,
        .assess = nq_assess_array_entry,
        .caption = "array = [1, 3, 0, 2]",
        .scene = nq_scene_of_placed_queens,
    },
    {
        .title = N_("The Safety Test"),
        .text = N_("judge(n) compares the new queen, in row n, with each queen above her. In "
                   "judge, i is that queen’s row. Two queens are on a diagonal when they are as "
                   "many rows apart as columns apart: n-i counts the rows, and array[n]-array[i] "
                   "the columns. Here that is −2, so abs drops the minus sign."),
        .tasks = {N_("The next square to test is row 3, column 2, marked “?”. Click the queen that "
                     "is on a diagonal with it.")},
        .conclusion = N_("Equal row and column differences make a diagonal. Thanks to abs, one "
                         "test finds it whether it slants left or right."),
        .size = 4,
        .step = CLASH_THAT_NEEDS_ABS,
        .asked = &(const NqSquare){.row = 3, .column = 2},
        .stage = NQ_STAGE_PROGRAM,
        .assess = nq_assess_attacker_of_next_square,
    },
    {
        .title = N_("A Dead End, and Going Back"),
        .text = N_("check places a queen in one row, then calls itself for the next row, and "
                   "waits. That is recursion. Each call has its own n and i, and the call stack "
                   "lists those that have not ended. Here every square of row 2 is attacked, so "
                   "the loop of check(2) has run out."),
        .tasks = {N_("Can row 2 take a queen? If so, click her square. If not, press Go Back."),
                  N_("check(1) is running again. Where does it put its queen now?")},
        .conclusion = N_("This is backtracking: go back, and try the next column. No line takes "
                         "the queen off: her new column just overwrites the old."),
        .size = 4,
        .step = FIRST_DEAD_END,
        .stage = NQ_STAGE_PROGRAM,
        .takes_go_back = TRUE,
        .assess = nq_assess_next_move,
    },
    {
        .title = N_("Why It Goes On After a Solution"),
        .text = N_("The board is full, so check(4) prints it and reaches return. But return does "
                   "not end the program: it ends this one call. The call stack shows four more "
                   "calls of check, each waiting in the middle of its own for loop. Nothing tells "
                   "them that a solution was found."),
        .tasks = {N_("Click the square that the program tests next.")},
        .conclusion = N_("After a solution, the program goes back just as it does after a dead "
                         "end. It stops only when every loop has run out, and so it finds every "
                         "solution."),
        .size = 4,
        .step = FIRST_SOLUTION,
        .stage = NQ_STAGE_PROGRAM,
        .assess = nq_assess_next_test,
    },
    {
        .title = N_("What Pruning Saves"),
        .text =
            N_("The tree shows the whole search. Each cross is a square that failed the test, so "
               "nothing below it was ever tried: that branch is pruned. With a queen in each "
               "row there are 4 × 4 × 4 × 4 = 256 boards, yet 60 tests were enough to find "
               "both solutions."),
        .tasks = {N_("Which cross in the tree rules out the most boards? Click one.")},
        .conclusion =
            N_("The earlier a test fails, the more it saves. At size 8, some 16,000 tests "
               "do the work of nearly 17 million boards."),
        .size = 4,
        .step = THE_END,
        .stage = NQ_STAGE_TREE,
        .assess = nq_assess_pruned_branch,
    },
};

const NqChapter *nq_chapter(int number) {
  g_assert(number >= 1 && number <= NQ_CHAPTERS);
  return &CHAPTERS[number - 1];
}

const NqLesson *nq_course_lesson(void) {
  return &nq_textbook_lesson;
}

const NqLessonVariant *nq_course_variant(void) {
  return &nq_textbook_lesson.variants[NQ_VARIANT_TUTORIAL];
}
