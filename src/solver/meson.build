# The kernels are one source, compiled for each instruction set. kernel.c picks one at run time.
kernel_sources = files('count/frontier.c', 'count/halves.c', 'count/join.c', 'count/tally.c')
kernel_flags = {'scalar': []}
solver_flags = []
if host_machine.cpu_family() == 'x86_64'
  kernel_flags += {
    'avx2': ['-mavx2', '-mbmi2', '-mpopcnt'],
    'avx512': ['-mavx512f', '-mavx512vpopcntdq', '-mbmi2', '-mpopcnt'],
  }
  solver_flags += '-DNQ_HAVE_X86_KERNELS'
elif host_machine.cpu_family() == 'aarch64' and host_machine.endian() == 'little'
  kernel_flags += {'neon': []}
  solver_flags += '-DNQ_HAVE_NEON_KERNEL'
endif

# The counting kernels must also run on processors without these.
lane_flags = {'avx512': ['-mavx512bw', '-mavx512bitalg']}

kernel_libs = []
foreach name, flags : kernel_flags
  kernel_libs += static_library('lanes-' + name, 'completion/lane-search.c',
    c_args: flags + lane_flags.get(name, []) + ['-DNQ_BUILD_' + name], dependencies: board_dep)
  kernel_libs += static_library('kernel-' + name, kernel_sources,
    c_args: flags + ['-DNQ_BUILD_' + name], dependencies: board_dep)
endforeach

solver_lib = static_library('solver',
  'completion.c', 'count.c', 'estimate.c', 'find.c', 'heat.c', 'numbering.c', 'search-size.c',
  'search.c', 'small-completion.c',
  'completion/beam-search.c', 'completion/beliefs.c',
  'completion/branch.c', 'completion/lane-table.c', 'completion/matching.c',
  'completion/remainder.c', 'completion/rounds.c', 'completion/tabu-search.c',
  'count/corners.c', 'count/halves-join.c', 'count/kernel.c', 'count/method-backtrack.c',
  'count/method-halves.c', 'count/method-quadrants.c', 'count/method-symmetric.c',
  'count/methods.c', 'count/orbit-split.c', 'count/outer-columns.c', 'count/placements.c',
  'count/plan.c', 'count/quadrant-layout.c', 'count/quadrants-join.c', 'count/shortcut.c',
  'count/split.c', 'count/units.c',
  'count/eightfold/greatest-arm.c', 'count/eightfold/join.c', 'count/eightfold/middle-queens.c',
  'list/landmarks.c', 'list/milestones.c', 'list/orbits.c', 'list/pruning.c', 'list/subtrees.c',
  c_args: solver_flags, link_with: kernel_libs, dependencies: board_dep)
solver_dep = declare_dependency(link_with: solver_lib, dependencies: board_dep)
