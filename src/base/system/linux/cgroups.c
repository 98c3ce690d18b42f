#include "base/system/linux/cgroups.h"

#include "base/system.h"

#include <math.h>

/* Of a line of /proc/self/cgroup, such as "4:cpu,cpuacct:/slurm/job_7". Version 2 of cgroups names
 * no controllers. */
enum { HIERARCHY, CONTROLLERS, GROUP, FIELDS };

/* Empty if there is no such file. */
static char *read_setting(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  char *text = NULL;
  return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

/* Version 2 has the quota and its period in one file, and version 1 in two. "max" and −1 are no
 * quota. */
static int quota_in(const char *folder) {
  g_autofree char *both = read_setting(folder, "cpu.max");
  g_autofree char *old_quota = read_setting(folder, "cpu.cfs_quota_us");
  g_autofree char *old_period = read_setting(folder, "cpu.cfs_period_us");
  g_autofree char *text = g_strconcat(both, old_quota, old_period, NULL);
  char *rest = NULL;
  const double quota = g_ascii_strtod(text, &rest);
  const double period = g_ascii_strtod(rest, NULL);
  return quota > 0 && period > 0 ? (int)MIN(ceil(quota / period), G_MAXINT) : G_MAXINT;
}

/* A container may see only its own group, as the root. */
static int quota_up_from(const char *root, const char *group) {
  g_autofree char *folder = g_build_filename(root, group, NULL);
  g_autofree char *parent = g_path_get_dirname(group);
  const int own = quota_in(folder);
  const int above = g_str_equal(parent, group) ? G_MAXINT : quota_up_from(root, parent);
  return MIN(own, above);
}

int nq_cgroup_quota(const char *memberships, const char *mount) {
  g_auto(GStrv) lines = g_strsplit(memberships, "\n", -1);
  int tightest = G_MAXINT;
  for (char **line = lines; *line; line++) {
    g_auto(GStrv) fields = g_strsplit(*line, ":", FIELDS);
    if (g_strv_length(fields) < FIELDS)
      continue;
    g_autofree char *root = g_build_filename(mount, fields[CONTROLLERS], NULL);
    const int quota = quota_up_from(root, fields[GROUP]);
    tightest = MIN(tightest, quota);
  }
  return tightest;
}

int nq_processor_quota(void) {
  g_autofree char *memberships = read_setting("/proc/self", "cgroup");
  return nq_cgroup_quota(memberships, "/sys/fs/cgroup");
}
