#include "files/permissions.h"

#include "base/system.h"

#include <gio/gio.h>
#include <sys/stat.h>

/* As text, to be compared. NULL if there is no such file. */
static char *describe(GFileInfo *info) {
  if (!info)
    return NULL;
  g_auto(GStrv) names = g_file_info_list_attributes(info, NULL);
  GString *text = g_string_new(NULL);
  for (char **name = names; *name; name++) {
    g_autofree char *value = g_file_info_get_attribute_as_string(info, *name);
    g_string_append_printf(text, "%s=%s\n", *name, value);
  }
  return g_string_free(text, FALSE);
}

static gboolean has_attributes(GFile *file, const char *attributes, GFileInfo *wanted) {
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, attributes, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autofree char *actual_text = describe(info);
  g_autofree char *wanted_text = describe(wanted);
  return g_strcmp0(actual_text, wanted_text) == 0;
}

/* New contents must not run with the rights that were given to the old. */
static void drop_set_id_bits(GFileInfo *info) {
  if (g_file_info_has_attribute(info, G_FILE_ATTRIBUTE_UNIX_MODE))
    g_file_info_set_attribute_uint32(
        info, G_FILE_ATTRIBUTE_UNIX_MODE,
        g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_UNIX_MODE) &
            ~(guint32)(S_ISUID | S_ISGID));
}

/* Only the result counts: a network share refuses to set an owner, and has the right one anyway. */
gboolean nq_copy_permissions(const char *from, const char *to) {
  /* In this order, so that at no moment more people may open the file than at the end. */
  const char *const attributes[] = {"unix::uid,unix::gid", nq_extended_attributes(), "unix::mode"};
  g_autoptr(GFile) source = g_vfs_get_file_for_path(g_vfs_get_local(), from);
  g_autoptr(GFile) target = g_vfs_get_file_for_path(g_vfs_get_local(), to);
  for (gsize i = 0; i < G_N_ELEMENTS(attributes); i++) {
    g_autoptr(GFileInfo) wanted =
        g_file_query_info(source, attributes[i], G_FILE_QUERY_INFO_NONE, NULL, NULL);
    if (!wanted)
      return FALSE;
    drop_set_id_bits(wanted);
    g_file_set_attributes_from_info(target, wanted, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    if (!has_attributes(target, attributes[i], wanted))
      return FALSE;
  }
  return TRUE;
}
