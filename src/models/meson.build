models_needs = [export_dep, storage_dep]
models_lib = static_library('models',
  'autosave.c', 'background-task.c', 'background-tasks.c', 'blank-list.c', 'browser.c',
  'game-model.c', 'job.c', 'lesson-player.c', 'loaded-rows.c', 'page-model.c', 'published-values.c',
  'race.c', 'check.c', 'checker.c',
  'report-rows.c', 'tutor.c', 'workspace.c',
  'browser/captions.c', 'browser/large-board.c', 'browser/pins.c',
  'browser/selection.c', 'browser/totals.c',
  'game/captions.c', 'game/completions.c', 'game/help.c', 'game/stopwatch.c',
  dependencies: models_needs)
models_dep = declare_dependency(link_with: models_lib, include_directories: '.',
  dependencies: models_needs)
