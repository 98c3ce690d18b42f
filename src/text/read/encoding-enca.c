#include "text/read/encoding.h"

#include <enca.h>

/* Enca tells the forms of Unicode apart. It knows the legacy encodings by common Chinese words,
 * which a board of ■ and □ lacks, so all that is not Unicode counts as GB18030. */
const char *nq_encoding_of(const guint8 *data, gsize size) {
  G_LOCK_DEFINE_STATIC(enca); /* it sets itself up without a lock */
  G_LOCK(enca);
  EncaAnalyser analyser = enca_analyser_alloc("zh");
  enca_set_significant(analyser, 1);
  enca_set_termination_strictness(analyser, FALSE);
  const EncaEncoding found = enca_analyse_const(analyser, data, size);
  enca_analyser_free(analyser);
  G_UNLOCK(enca);
  const char *name = enca_charset_name(found.charset, ENCA_NAME_STYLE_ENCA);
  if (g_strcmp0(name, "UCS-2") == 0)
    return found.surface & ENCA_SURFACE_PERM_21 ? "UTF-16LE" : "UTF-16BE";
  return g_strcmp0(name, "UTF-8") == 0 ? name : "GB18030";
}

gboolean nq_is_encoding_in_doubt(const guint8 *data, gsize size) {
  return FALSE;
}
