bugs_needs = [board_dep]
bugs_lib = static_library('bugs', 'bug.c', dependencies: bugs_needs)
bugs_dep = declare_dependency(link_with: bugs_lib, dependencies: bugs_needs)
