/* CPU quotas, in a mock of /sys/fs/cgroup. */
#include "base/system/linux/cgroups.h"
#include "shell.h"

static void test_the_tightest_quota_above_a_group_counts(void) {
  shell_ok("mkdir -p new/slurm/job/step && echo max 100000 | tee new/cpu.max "
           ">new/slurm/job/step/cpu.max && "
           "echo 800000 100000 >new/slurm/cpu.max && echo 250000 100000 >new/slurm/job/cpu.max");
  g_assert_cmpint(nq_cgroup_quota("0::/slurm/job/step\n", "new"), ==, 3);
  g_assert_cmpint(nq_cgroup_quota("0::/slurm\n", "new"), ==, 8);
  g_assert_cmpint(nq_cgroup_quota("0::/\n", "new"), ==, G_MAXINT);
}

static void test_a_container_of_version_1_sees_its_group_as_the_root(void) {
  const char *memberships = "5:memory:/docker/1\n4:cpu,cpuacct:/docker/1\n";
  shell_ok("mkdir -p old/cpu,cpuacct && cd old/cpu,cpuacct && echo 50000 >cpu.cfs_quota_us && "
           "echo 100000 >cpu.cfs_period_us");
  g_assert_cmpint(nq_cgroup_quota(memberships, "old"), ==, 1);
  shell_ok("echo -1 >old/cpu,cpuacct/cpu.cfs_quota_us");
  g_assert_cmpint(nq_cgroup_quota(memberships, "old"), ==, G_MAXINT);
}

static void test_a_system_without_cgroups_has_no_quota(void) {
  g_assert_cmpint(nq_cgroup_quota("", "absent"), ==, G_MAXINT);
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/processors/version-2", test_the_tightest_quota_above_a_group_counts);
  g_test_add_func("/processors/version-1",
                  test_a_container_of_version_1_sees_its_group_as_the_root);
  g_test_add_func("/processors/no-cgroups", test_a_system_without_cgroups_has_no_quota);
  return shell_run_tests();
}
