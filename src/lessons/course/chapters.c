/* The chapters in which the student watches the search. */
#include "lessons/course.h"

#include "lessons/course/tasks.h"
#include "lessons/textbook/textbook.h"

#include <glib/gi18n.h>

enum { WATCHING_CHAPTERS = NQ_CHAPTERS - NQ_WRITING_CHAPTERS };

/* Steps of the search of size 4. */
enum { THIRD_CALL = 6, FIRST_SOLUTION = 42, THE_END = 108 };

/* Of size 5. Row 3, column 2 has one attacker, in row 1, column 4: no two of those numbers are the
 * same, and the columns' difference is negative. The square beside it is safe. */
enum { BEFORE_THE_CLASH = 115, THE_SAFE_SQUARE = 117 };

#define ONE_NUMBER_A_ROW                                                                           \
  N_("Two queens in one row would attack each other, so each row gets exactly one. "               \
     "The program therefore needs only one number for each row: array[n] is the "                  \
     "column of the queen in row n. Both are counted from 0.")

static const NqTask ATTACK_TASKS[] = {
    {.prompt = N_("A queen attacks her row, her column and her two diagonals: click a square "
                  "without a dot, where a second queen is safe."),
     .assess = nq_assess_peaceful_queen},
    {.text = N_("The problem is to put N queens on a board of N rows and N columns, so that none "
                "attacks another."),
     .prompt = N_("Now add a third. The dots show only the first queen’s attacks."),
     .assess = nq_assess_peaceful_queen},
    {0},
};

static const NqTask ARRAY_TASKS[] = {
    {.text = ONE_NUMBER_A_ROW,
     .prompt = N_("array[0] is 1. Click the square where that queen stands."),
     .assess = nq_assess_array_entry},
    {.text = ONE_NUMBER_A_ROW,
     .prompt = N_("array[1] is 3. Click her square."),
     .assess = nq_assess_array_entry},
    {.text = ONE_NUMBER_A_ROW,
     .prompt = N_("Now the queen of array[2]."),
     .assess = nq_assess_array_entry},
    {.text = ONE_NUMBER_A_ROW,
     .prompt = N_("And the last one, array[3]."),
     .assess = nq_assess_array_entry},
    {0},
};

static const NqTask SAFETY_TASKS[] = {
    {.text = N_(
         "Here is the program; choose your language in the menu above it. For now, look only at "
         "judge(n). It compares the new queen, in row n, with the queen of each row i above her. "
         "They clash in the same column, or on a diagonal: as many rows apart as columns apart."),
     .prompt = N_("The pale queen in row 3 does not clash with the one in row 0. Click the queen "
                  "that she does clash with. (A cross is a square that was tried before.)"),
     .assess = nq_assess_attacker_of_next_square},
    {.text = N_("n-i counts the rows between two queens, and array[n]-array[i] the columns. That "
                "can be negative, as 2 − 4 is. abs drops the minus sign, so one test finds a "
                "diagonal whether it slants left or right."),
     .prompt = N_("So that square is refused. The one to its right is safe: press the Right arrow, "
                  "or click ›, until judge has found that out."),
     .goal = THE_SAFE_SQUARE},
    {0},
};

static const NqTask DEAD_END_TASKS[] = {
    {.text = N_("check(n) looks after row n. Its loop tries each column. On a safe square it calls "
                "check(n + 1) for the next row, and waits until that call has ended. A function "
                "that calls itself is recursive."),
     .prompt = N_("Press the Right arrow, or click ›, until check(2) begins. Watch the calls pile "
                  "up under “The call stack”."),
     .goal = THIRD_CALL},
    {.text = N_("The call stack lists the calls that have not ended. Each has its own n and i, so "
                "check(0) and check(1) still know how far their loops have got."),
     .prompt = N_("Can row 2 take a queen? If so, click her square. If not, press Go Back."),
     .assess = nq_assess_next_move,
     .takes_go_back = TRUE},
    {.text = N_("When a call ends, the one that waited for it goes on, with the i that it had."),
     .prompt = N_("Where does check(1) put its queen now?"),
     .caption = N_("check(2) has ended, and check(1) is running again."),
     .assess = nq_assess_next_move,
     .takes_go_back = TRUE},
    {0},
};

static const NqTask GOING_ON_TASKS[] = {
    {.text = N_("SIZE is the number of rows. When n reaches it, every row has a queen. That call "
                "prints the array, which you see below the program, and reaches return. But return "
                "ends one call, and not the program. The other calls are still waiting, each in "
                "the middle of its own loop."),
     .prompt = N_("Click the square that the program tests next. The call stack will help."),
     .caption = N_("Every row has a queen, and check(4) has printed them."),
     .assess = nq_assess_next_test},
    {0},
};

static const NqTask PRUNING_TASKS[] = {
    {.text = N_(
         "The tree shows the whole search. Each cross is a square that failed the test, so nothing "
         "below it was ever tried: that branch is pruned. With a queen in each row there are 4 × 4 "
         "× 4 × 4 = 256 boards, yet 60 tests were enough to find both solutions."),
     .prompt = N_("Which cross in the tree rules out the most boards? Click one."),
     .assess = nq_assess_pruned_branch},
    {0},
};

static const NqChapter CHAPTERS[WATCHING_CHAPTERS] = {
    {
        .title = N_("How a Queen Attacks"),
        .tasks = ATTACK_TASKS,
        .conclusion = N_("A program must avoid all three clashes: row, column and diagonal."),
        .kind = NQ_CHAPTER_BOARD,
        .size = 6,
        .scene = nq_scene_of_one_queens_attacks,
    },
    {
        .title = N_("One Queen a Row, So One Array"),
        .tasks = ARRAY_TASKS,
        .conclusion = N_("When a program prints 1 3 0 2, it means this board. With one entry for "
                         "each row, rows never need checking."),
        .kind = NQ_CHAPTER_BOARD,
        .panes = NQ_PANE_ARRAY,
        .size = 4,
        .step = FIRST_SOLUTION,
        .scene = nq_scene_of_placed_queens,
    },
    {
        .title = N_("The Safety Test"),
        .tasks = SAFETY_TASKS,
        .conclusion = N_("One clash is enough for false. But judge can say true only after its "
                         "loop has looked at every queen above."),
        .kind = NQ_CHAPTER_PROGRAM,
        .panes = NQ_PANE_ARRAY | NQ_PANE_CODE,
        .size = 5,
        .step = BEFORE_THE_CLASH,
        .substep = 1,
        .steps_into = TRUE,
    },
    {
        .title = N_("A Dead End, and Going Back"),
        .tasks = DEAD_END_TASKS,
        .conclusion = N_("This is backtracking: go back, and try the next column. No line takes "
                         "the queen off: her new column just overwrites the old."),
        .kind = NQ_CHAPTER_PROGRAM,
        .panes = NQ_PANE_ARRAY | NQ_PANE_CODE | NQ_PANE_STACK,
        .speaks_of_stack = TRUE,
        .size = 4,
    },
    {
        .title = N_("Why It Goes On After a Solution"),
        .tasks = GOING_ON_TASKS,
        .conclusion =
            N_("After a solution, the program goes back just as it does after a dead end. It stops "
               "only when every loop has run out, and so it finds every solution."),
        .kind = NQ_CHAPTER_PROGRAM,
        .panes = NQ_PANES_BUT_TREE,
        .speaks_of_stack = TRUE,
        .size = 4,
        .step = FIRST_SOLUTION,
    },
    {
        .title = N_("What Pruning Saves"),
        .tasks = PRUNING_TASKS,
        .conclusion = N_("The earlier a test fails, the more it saves. At size 8, some 16,000 "
                         "tests do the work of nearly 17 million boards."),
        .kind = NQ_CHAPTER_TREE,
        .panes = NQ_ALL_PANES,
        .size = 4,
        .step = THE_END,
    },
};

const NqChapter *nq_chapter(int number) {
  g_assert(number >= 1 && number <= NQ_CHAPTERS);
  return number <= WATCHING_CHAPTERS ? &CHAPTERS[number - 1]
                                     : &nq_writing_chapters[number - WATCHING_CHAPTERS - 1];
}

const NqLesson *nq_course_lesson(void) {
  return &nq_textbook_lesson;
}

const NqLessonVariant *nq_course_variant(void) {
  return &nq_textbook_lesson.variants[NQ_VARIANT_TUTORIAL];
}
