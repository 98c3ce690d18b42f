#include "base/processors.h"

#include "base/system.h"

int nq_processors(void) {
  /* Read once, since every small count asks. */
  static _Atomic int quota;
  if (quota == 0)
    quota = nq_processor_quota();
  const int allowed = nq_allowed_processors();
  return MIN(allowed, quota);
}
