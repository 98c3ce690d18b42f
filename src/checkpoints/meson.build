checkpoints_needs = [solver_dep, files_dep]
checkpoints_lib = static_library('checkpoints',
  'checkpoint.c', 'parts.c',
  dependencies: checkpoints_needs)
checkpoints_dep = declare_dependency(link_with: checkpoints_lib, dependencies: checkpoints_needs)
