/* What the usual crashes mean in a program that places queens. */
#include "check/diagnosis.h"

#include <glib/gi18n.h>

enum { MOST_SIGNS = 5 };

static const struct {
  const char *signs[MOST_SIGNS];
  const char *meaning;
} CRASHES[] = {
    {.signs = {"StackOverflow", "RecursionError", "recursion depth", "stack-overflow", "C00000FD"},
     .meaning = N_("The calls went on without end. The recursion needs a case that returns when "
                   "every row has a queen, and each call must move on to the next row.")},
    {.signs = {"IndexOutOfBounds", "IndexError", "out_of_range", "buffer-overflow", "smashing"},
     .meaning = N_("An index was outside its array. Rows and columns run from 0 to N − 1, there "
                   "are 2N − 1 diagonals each way, and row − column can be negative.")},
    {.signs = {"NullPointer", "NoneType"},
     .meaning = N_("Something was used that holds nothing: an array that was never created, or "
                   "the result of a function that returns none.")},
    {.signs = {"OutOfMemory", "MemoryError", "bad_alloc"},
     .meaning = N_("The memory ran out. Something is stored again and again, and never removed.")},
    {.signs = {"InputMismatch", "NoSuchElement", "NumberFormat", "EOFError", "invalid literal"},
     .meaning = N_("The program wanted a number, and got none. It may be waiting for the size.")},
    {.signs = {"NameError", "UnboundLocalError"},
     .meaning = N_("A name was used before it had a value. A counter that a Python function "
                   "changes must be declared global or nonlocal.")},
    {.signs = {"egmentation", "段错误", "SEGV", "C0000005", "signal 11"},
     .meaning = N_("The program touched memory that is not its own. The usual causes are an index "
                   "outside its array, and a recursion that never ends.")},
};

const char *nq_explain_crash(const char *message) {
  for (gsize i = 0; i < G_N_ELEMENTS(CRASHES); i++)
    for (gsize sign = 0; sign < MOST_SIGNS && CRASHES[i].signs[sign]; sign++)
      if (strstr(message, CRASHES[i].signs[sign]))
        return _(CRASHES[i].meaning);
  return NULL;
}
