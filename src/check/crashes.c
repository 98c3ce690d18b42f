/* What the usual crashes mean. Their messages do not show the cause, so none is guessed. */
#include "check/diagnosis.h"

#include <glib/gi18n.h>

enum { MOST_SIGNS = 5 };

static const struct {
  const char *signs[MOST_SIGNS];
  const char *meaning;
} CRASHES[] = {
    {.signs = {"StackOverflow", "RecursionError", "recursion depth", "stack-overflow", "C00000FD"},
     .meaning = N_("The calls were nested deeper than the stack allows.")},
    {.signs = {"IndexOutOfBounds", "IndexError", "out_of_range", "buffer-overflow", "smashing"},
     .meaning = N_("An index was outside its array.")},
    {.signs = {"NullPointer", "NoneType"}, .meaning = N_("Something was used that holds nothing.")},
    {.signs = {"OutOfMemory", "MemoryError", "bad_alloc"}, .meaning = N_("The memory ran out.")},
    {.signs = {"InputMismatch", "NoSuchElement", "NumberFormat", "EOFError", "invalid literal"},
     .meaning = N_("The program wanted a number, and got none.")},
    {.signs = {"NameError", "UnboundLocalError"},
     .meaning = N_("A name was used before it had a value.")},
    {.signs = {"egmentation", "段错误", "SEGV", "C0000005", "signal 11"},
     .meaning = N_("The program touched memory that is not its own.")},
};

const char *nq_explain_crash(const char *message) {
  for (gsize i = 0; i < G_N_ELEMENTS(CRASHES); i++)
    for (gsize sign = 0; sign < MOST_SIGNS && CRASHES[i].signs[sign]; sign++)
      if (strstr(message, CRASHES[i].signs[sign]))
        return _(CRASHES[i].meaning);
  return NULL;
}
