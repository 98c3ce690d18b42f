base_needs = [glib_dep, declare_dependency(include_directories: '..')]

# What answers system.h.
posix_sources = files('system/posix.c')
system_sources = posix_sources
system_needs = []
if host_machine.system() == 'linux'
  system_sources = files('system/linux/bubblewrap.c', 'system/linux/cgroups.c',
    'system/linux/process.c', 'system/linux/system-calls.c', 'system/linux/usage.c')
  system_needs = dependency('libseccomp', include_type: 'system')
endif

base_lib = static_library('base',
  'failure.c', 'file-names.c', 'processors.c', 'watch.c', system_sources,
  dependencies: [base_needs, system_needs])
base_dep = declare_dependency(link_with: base_lib, dependencies: base_needs)
