/* The CPU quotas of containers and batch systems. */
#pragma once

#include <glib.h>

/* The tightest CPU quota on the way from a process's cgroups up to their root, in processors and
 * rounded up; G_MAXINT where there is none. `memberships` is the text of /proc/self/cgroup, and
 * `mount` the folder of the cgroups. */
int nq_cgroup_quota(const char *memberships, const char *mount);
