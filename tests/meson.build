oracle_dep = declare_dependency(sources: files('support/oracle.c'), include_directories: 'support')
foreach name, dep : {'board/test-board': board_dep, 'solver/test-search': solver_dep, 'solver/test-count': solver_dep, 'solver/test-trace': solver_dep, 'solver/test-puzzle': solver_dep}
  test(name, executable(name.split('/')[1], name + '.c', dependencies: [dep, oracle_dep]), protocol: 'tap')
endforeach
