/* The chapters in which the student works on the program. */
#include "lessons/course/tasks.h"

#include <glib/gi18n.h>

#define CLICK_THE_LINE N_("Run it, or go to its first mistake. Then click the wrong line.")

static const NqTask ORDERING_TASKS[] = {
    {.text = N_("The lines of check are shuffled. It should print each solution, and this time "
                "also add 1 to count for each. The indenting follows by itself. Any order can be "
                "tried: the board shows what it does."),
     .prompt = N_("Drag the lines into order, or select one and move it with the buttons. Then "
                  "press Try It."),
     .hints =
         {N_("A recursive function first asks whether it is done. Here that is when n is SIZE."),
          N_("If it is done, it prints and counts the board, and only then returns."),
          N_("If not, it loops over the columns: store the column, judge it, and call check for "
             "the next row.")}},
    {0},
};

static const NqTask BLANKS_TASKS[] = {
    {.text = N_("judge(n) says whether the queen in row n is safe from those above her. Her column "
                "is array[n]. A wrong choice is worth trying too: the board shows the first square "
                "that it gets wrong."),
     .prompt = N_("Fill the four blanks from the lists below the program. Then press Try It."),
     .hints = {N_("The rows above row n are 0 to n − 1. The loop must take each of them, and not "
                  "row n itself."),
               N_("i is a row. The column of the queen in that row is array[i]."),
               N_("The difference of two columns can be negative. And the last line is reached "
                  "only if no clash was found.")}},
    {0},
};

static const NqTask BUG_TASKS[] = {
    {.text = N_("Four programs follow, each with one wrong line. Each should print the two "
                "solutions of size 4. The first prints boards on which queens attack each other."),
     .prompt = CLICK_THE_LINE,
     .hints = {N_("A square is accepted that should be refused. Which function decides that?"),
               N_("The queens who attack each other are on a diagonal."),
               N_("The test of the diagonals has lost its abs.")},
     .bug = NQ_BUG_FALLING_UNTESTED},
    {.text = N_("The second program prints boards whose last number is always 0."),
     .prompt = CLICK_THE_LINE,
     .hints = {N_("How many queens are on the board when it prints?"),
               N_("Look at the test that ends the recursion."),
               N_("It compares n with SIZE - 1, which is one row too soon.")},
     .bug = NQ_BUG_BASE_CASE_EARLY},
    {.text = N_("The third program prints the first solution, and nothing more."),
     .prompt = CLICK_THE_LINE,
     .hints = {N_("What should happen just after a solution is printed?"),
               N_("One call should end there, and not the whole program."),
               N_("The line with exit should be a return.")},
     .bug = NQ_BUG_STOPS_AT_FIRST},
    {.text =
         N_("The last program prints nothing at all. It is in another common style: place is its "
            "check, and it has no judge. A queen sets three flags instead, for her column and her "
            "rising and falling diagonals. A square is refused if one of its flags is set."),
     .prompt = CLICK_THE_LINE,
     .hints = {N_("Watch what becomes of a queen when the search goes back."),
               N_("What is set before the recursive call must be cleared after it."),
               N_("The line after the recursive call sets the flags again.")},
     .bug = NQ_BUG_QUEEN_NOT_REMOVED},
    {0},
};

static const NqTask HOMEWORK_TASKS[] = {
    {.text = N_(
         "Now write it yourself, in your own editor. The starter file has three empty functions, "
         "and you fill them one at a time. Each time you save, the course runs it and checks it."),
     .prompt = N_("Write the function that prints: the numbers in array, on one line, with spaces "
                  "between them."),
     .hints = {N_("It needs one loop over the entries of array, from 0 up to SIZE."),
               N_("Print each entry with a space after it, and no line end. End the line once, "
                  "after the loop.")}},
    {.text = N_("When judge(n) is called, the new queen is already in array[n]. The entries after "
                "it are left over from earlier tries, and mean nothing."),
     .prompt = N_("Write judge(n): true (in Python, True) if the queen in row n clashes with no "
                  "queen above her."),
     .hints = {N_("Loop over the rows i above her: from 0, while i is less than n."),
               N_("Return false if array[n] equals array[i]. Also if abs(n − i) equals "
                  "abs(array[n] − array[i])."),
               N_("Return true only after the loop, and not inside it.")}},
    {.text = N_("When check(n) is called, the rows above n are filled. It only has to look after "
                "row n, and can leave the rest to check(n + 1)."),
     .prompt = N_("Write check(n), so that the program prints a solution."),
     .hints =
         {N_("Begin with the end of the recursion: if n equals SIZE, print the board and return."),
          N_("Otherwise loop over the columns i, from 0 up to SIZE, and store each in array[n]."),
          N_("After storing, if judge(n) is true, call check(n + 1).")}},
    {.text = N_("The board of size 8 has 92 solutions. The search finds them all if nothing stops "
                "it after the first."),
     .prompt = N_("Make it print all 92, each once."),
     .hints = {N_("After check(n + 1) returns, the loop must go on to its next column: no return, "
                  "break or exit there."),
               N_("The loop must try every column, from 0 to SIZE − 1.")}},
    {.text = N_(
         "Your search finds the 92. Nothing in it depends on the number 8, so one step is left."),
     .prompt = N_("Make main read SIZE from the keyboard, and solve a board of that size. The "
                  "array must be large enough for it."),
     .hints = {N_("Read one whole number into SIZE at the start of main, before check(0)."),
               N_("The array must have room for SIZE entries. In Java and Python, make it anew "
                  "after reading."),
               N_("Look for an 8 or a 7 in your functions that should be SIZE.")}},
    {0},
};

const NqChapter nq_writing_chapters[NQ_WRITING_CHAPTERS] = {
    {
        .title = N_("Put the Search in Order"),
        .tasks = ORDERING_TASKS,
        .conclusion = N_("First the case that ends the recursion, then a loop of choices with the "
                         "call inside it. Every backtracking program has this shape."),
        .kind = NQ_CHAPTER_ORDERING,
        .panes = NQ_PANES_BUT_TREE,
        .size = 4,
    },
    {
        .title = N_("Fill In the Safety Test"),
        .tasks = BLANKS_TASKS,
        .conclusion =
            N_("Same column, or same diagonal, against each row above: that is the whole test."),
        .kind = NQ_CHAPTER_BLANKS,
        .panes = NQ_PANES_BUT_TREE,
        .size = 4,
    },
    {
        .title = N_("Find the Bug"),
        .tasks = BUG_TASKS,
        .conclusion = N_("With flags or a grid, whatever is set before the call must be undone "
                         "after it. The plain array needs no undoing."),
        .kind = NQ_CHAPTER_BUGS,
        .panes = NQ_PANES_BUT_TREE,
        .size = 4,
    },
    {
        .title = N_("Write It"),
        .tasks = HOMEWORK_TASKS,
        .conclusion = N_("You have written backtracking yourself. The file is a whole program: run "
                         "it in your editor or a terminal, and type a size."),
        .kind = NQ_CHAPTER_HOMEWORK,
        .size = 8,
    },
};
