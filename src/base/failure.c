#include "base/failure.h"

#include <glib/gi18n.h>

GQuark nq_error_quark(void) {
  return g_quark_from_static_string("nq-error");
}

gboolean nq_fail(GError **error, NqError code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(NQ_ERROR, (int)code, format, arguments));
  va_end(arguments);
  return FALSE;
}

gboolean nq_fail_stopped(GError **error) {
  return nq_fail(error, NQ_ERROR_STOPPED, _("Stopped"));
}
