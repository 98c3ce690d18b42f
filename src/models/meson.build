models_needs = [export_dep, grading_dep, checkpoints_dep, state_dep]
models_lib = static_library('models',
  'autosave.c', 'background-task.c', 'blank-list.c', 'job.c', 'lecture.c', 'lecture-files.c',
  'page-model.c',
  'save-monitor.c', 'task-manager.c', 'workspace.c',
  'check/captions.c', 'check/check-run.c', 'check/checker.c', 'check/grader.c',
  'check/grading-jobs.c', 'check/report-rows.c', 'check/run-fields.c', 'check/runner.c',
  'export/export-field.c', 'export/export-model.c', 'export/preferences.c',
  'learn/bug-watching.c', 'learn/course-progress.c', 'learn/exercises.c', 'learn/homework.c',
  'learn/lesson-player.c', 'learn/own-program.c', 'learn/playback.c', 'learn/race.c',
  'learn/restarts.c', 'learn/timeline-maker.c', 'learn/tutor.c',
  'play/captions.c', 'play/completions.c', 'play/game-model.c', 'play/game-status.c',
  'play/coaching.c', 'play/stopwatch.c',
  'solutions/browser.c', 'solutions/captions.c', 'solutions/large-board.c',
  'solutions/loaded-rows.c', 'solutions/pins.c', 'solutions/selection.c', 'solutions/totals.c',
  dependencies: models_needs)
models_dep = declare_dependency(link_with: models_lib, dependencies: models_needs)
