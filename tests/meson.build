support_dep = declare_dependency(include_directories: 'support', dependencies: glib_dep,
  link_with: static_library('support', 'support/oracle.c', 'support/properties.c',
    'support/shell.c', dependencies: [board_dep, gio_dep]))

# The commands on plain POSIX and without Enca. A file that is named here goes before a library's.
plain_nqueens = executable('nqueens-plain', main_source, posix_sources, plain_encoding_source,
  dependencies: cli_dep)

test_environment = {
  'NQUEENS_FOLDER': meson.project_build_root() / 'src',
  'PLAIN_NQUEENS': plain_nqueens.full_path(),
  'SAMPLES': meson.current_source_dir() / 'samples',
  'MANUAL': meson.project_source_root() / 'data/manual',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'G_DEBUG': 'fatal-warnings',
  'GOBJECT_DEBUG': 'instance-count',
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'support/leaks.supp'
    + ':print_suppressions=0',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}
if get_option('b_sanitize') != 'none'
  test_environment += {'SANITIZED': 'yes'}
endif
# From the machine file of aarch64/run.sh.
if meson.has_external_property('emulated_commands')
  test_environment += {
    'EMULATED': 'yes',
    'NQUEENS_FOLDER': meson.get_external_property('emulated_commands'),
    'OTHER_NQUEENS': meson.get_external_property('other_nqueens'),
  }
endif
used_by_tests = [nqueens, plain_nqueens, translations[0]]
if with_window
  used_by_tests += [manual, schemas]
endif
common = {'env': test_environment, 'protocol': 'tap', 'timeout': 900, 'depends': used_by_tests}

# What a whole test is skipped without. The sandbox sees only the compilers under /usr.
needing = find_program('support/needing.sh')
sandbox = ['bwrap', '/usr/bin/gcc', '/usr/bin/g++', '/usr/bin/javac', '/usr/bin/python3']
display = ['Xvfb', 'openbox']
needs = {
  'test-commands': ['pdftotext'],
  'test-export': ['pdftotext', 'rsvg-convert'],
  'test-lecturing': ['pdftotext'],
  'test-trace-and-compare': ['pdftotext', 'rsvg-convert'],
  'test-run': [sandbox, 'pgrep'],
  'test-mark': sandbox,
  'test-wrong-steps': sandbox,
  'test-saved-gradebook': sandbox,
  'test-download-page': sandbox,
  'test-own-program': sandbox,
  'test-course': ['/usr/bin/python3'],
  'test-clipboard': ['xclip', 'xsel'],
  'test-export-dialog': ['xclip', 'pdftotext'],
  'test-lectures': ['pdfinfo'],
  'test-large-boards': ['xclip'],
  'test-play-puzzles': ['xclip'],
  'test-play-input': ['setxkbmap'],
  'three-jobs-wayland': ['weston'],
}

# A test links only the floor that it tests. The suite `listings` runs the lessons' programs, which no
# sanitizer sees. Long tests start first.
floors = {
  'base/test-posix': glib_dep,
  'board/test-board': board_dep,
  'solver/test-count': solver_dep,
  'checkpoints/test-checkpoint': checkpoints_dep,
  'puzzles/test-classic-puzzles': puzzles_dep,
  'solver/test-search': solver_dep,
  'solver/test-completion': solver_dep,
  'solver/test-symmetric-solutions': solver_dep,
  'puzzles/test-region-puzzles': puzzles_dep,
  'puzzles/test-coach': puzzles_dep,
  'puzzles/test-daily-puzzles': puzzles_dep,
  'puzzles/test-mistake-reason': puzzles_dep,
  'lessons/test-every-lesson': lessons_dep,
  'lessons/test-moments': lessons_dep,
  'lessons/test-russell-and-norvig': lessons_dep,
  'lessons/test-textbook-steps': lessons_dep,
  'lessons/test-running-textbook-listings': lessons_dep,
  'lessons/test-faulty-search': [lessons_dep, check_dep],
  'lessons/test-running-listings': lessons_dep,
  'lessons/test-running-attempts': lessons_dep,
  'lessons/test-running-printed': lessons_dep,
  'lessons/test-attempts': lessons_dep,
  'lessons/test-algorithm-results': lessons_dep,
  'lessons/test-algorithm-scenes': lessons_dep,
  'lessons/test-predict-and-course': lessons_dep,
  'lessons/test-syntax-colors': lessons_dep,
  'lessons/test-search-tree': lessons_dep,
  'text/test-reader-writer': text_dep,
  'text/test-without-enca': glib_dep,
  'text/test-time-left': text_dep,
  'text/test-verdicts': check_dep,
  'draw/test-large-scenes': draw_dep,
  'draw/test-text-layout': draw_dep,
  'draw/test-scene-marks': draw_dep,
  'draw/test-themes': draw_dep,
  'follow/test-trace': follow_dep,
  'follow/test-wrong-steps': follow_dep,
  'grading/test-download': grading_dep,
  'grading/test-homework': grading_dep,
  'grading/test-saved-gradebook': grading_dep,
  'export/test-formats': export_dep,
  'export/test-slides': export_dep,
  'export/test-subjects': export_dep,
  'files/test-output-file': files_dep,
  'state/test-saved-state': state_dep,
  'cli/test-check': glib_dep,
  'cli/test-marking': glib_dep,
  'cli/test-mark': glib_dep,
  'cli/test-run': gio_dep,
  'cli/test-commands': glib_dep,
  'cli/test-long-counts': glib_dep,
  'cli/test-sum': glib_dep,
  'cli/test-export': cairo_dep,
  'cli/test-trace-and-compare': glib_dep,
  'cli/test-lecturing': glib_dep,
  'cli/test-released': glib_dep,
  'scripts/test-set-up': glib_dep,
}
if host_machine.system() == 'linux'
  floors += {'base/test-processors': base_dep}
endif
if with_window
  floors += {
    'models/test-task-manager': models_dep,
    'models/test-browser': models_dep,
    'models/test-checker': models_dep,
    'models/test-export-model': models_dep,
    'models/test-game-model': models_dep,
    'models/test-large-board': models_dep,
    'models/test-lesson-player': models_dep,
    'models/test-race': models_dep,
    'models/test-tutor': models_dep,
    'models/test-workspace': models_dep,
  }
endif
foreach path, floor : floors
  parts = path.split('/')
  program = executable(parts[1], path + '.c', dependencies: [floor, support_dep])
  skippable = parts[1] in needs
  test(parts[1], skippable ? needing : program,
    args: skippable ? [needs[parts[1]], '--', program] : [],
    suite: parts[1].startswith('test-running-') ? 'listings' : parts[0],
    priority: parts[0] == 'cli' ? 1 : 0, kwargs: common)
endforeach

test('reader-without-enca', executable('test-plain-reader', 'text/test-reader-writer.c',
    plain_encoding_source, dependencies: [text_dep, support_dep]),
  suite: 'text', kwargs: common)

if host_machine.cpu_family() == 'x86_64'
  emulated = executable('test-emulated', 'solver/test-count.c', kernel_sources,
    c_args: ['-DNQ_EMULATED', '-DNQ_BUILD_avx512', '-Wno-psabi'],
    include_directories: 'support/emulated', dependencies: [solver_dep, support_dep])
  test('emulated-avx512', emulated, args: ['-p', '/count/kernel/avx512'], suite: 'emulated',
    kwargs: common)
endif

# Every build knows it, so that clang-tidy does.
two_architectures = executable('test-two-architectures', 'aarch64/test-two-architectures.c',
  dependencies: support_dep, build_by_default: false)
if 'OTHER_NQUEENS' in test_environment
  test('test-two-architectures', two_architectures, suite: 'aarch64', kwargs: common)
endif

# tests/fuzz/run.sh and tests/bench/run.sh build these.
foreach name : ['fuzz-reader', 'fuzz-state']
  executable(name, 'fuzz' / name + '.c', dependencies: [check_dep, state_dep], link_args: '-fsanitize=fuzzer',
    build_by_default: false)
endforeach
foreach name, floor : {'bench-solver': solver_dep, 'bench-completing': [solver_dep, text_dep],
  'bench-files': glib_dep, 'bench-programs': glib_dep, 'bench-class': base_dep}
  executable(name, 'bench' / name + '.c', dependencies: [floor, support_dep],
    build_by_default: false)
endforeach

if not with_window
  subdir_done()
endif

driver_dep = declare_dependency(dependencies: [support_dep, ui_dep],
  link_with: static_library('driver', 'support/driver.c', 'support/warnings.c',
    dependencies: [support_dep, ui_dep]))
executable('bench-window', 'bench/bench-window.c', dependencies: driver_dep, build_by_default: false)

with_display = find_program('support/with-display.sh').full_path()
xtst_dep = dependency('xtst', include_type: 'system', required: false)
if xtst_dep.found()
  real_input_deps = [driver_dep, xtst_dep, dependency('x11', include_type: 'system')]
  real_input_dep = declare_dependency(dependencies: real_input_deps,
    link_with: static_library('real-input', 'support/real-input.c', dependencies: real_input_deps))
  own_leaks_only = find_program('support/own-leaks-only.sh').full_path()
  foreach name, prefix : {
    'test-learn-algorithms': own_leaks_only,
    'test-solutions-input': [],
    'test-folded-controls': [],
    'test-check-page': own_leaks_only,
    'test-closing': [],
    'test-course': own_leaks_only,
    'test-clipboard': own_leaks_only,
    'test-download-page': own_leaks_only,
    'test-export-dialog': own_leaks_only,
    'test-file-actions': [],
    'test-large-boards': [],
    'test-learn-actions': [],
    'test-learn-input': [],
    'test-lectures': own_leaks_only,
    'test-layout': [],
    'test-manual': [],
    'test-random-actions': [],
    'test-random-input': own_leaks_only,
    'test-notices': [],
    'test-own-program': own_leaks_only,
    'test-play-actions': [],
    'test-play-input': [],
    'test-play-puzzles': [],
    'test-solutions-actions': [],
    'test-tab-order': [],
    'test-window': [],
  }
    program = executable(name, 'ui' / name + '.c', dependencies: real_input_dep)
    test(name, needing, suite: 'ui', priority: 1, kwargs: common,
      args: [display, needs.get(name, []), '--', with_display, prefix, program])
  endforeach
  three_jobs = executable('test-three-jobs', 'ui/test-three-jobs.c', dependencies: real_input_dep)
  foreach name, desktop : {
    'x11': [],
    'scale-2': ['env', 'GDK_SCALE=2'],
    'wayland': ['--wayland'],
  }
    test('three-jobs-' + name, needing, suite: 'ui', priority: 1, kwargs: common,
      args: [display, needs.get('three-jobs-' + name, []), '--', with_display, desktop,
        own_leaks_only, three_jobs])
  endforeach
else
  test('window', needing, args: ['libXtst', '--'], suite: 'ui', kwargs: common)
endif

atspi_dep = dependency('atspi-2', include_type: 'system', required: false)
if atspi_dep.found()
  desktop = executable('test-screen-reader-and-scripts', 'ui/test-screen-reader-and-scripts.c',
    dependencies: [support_dep, atspi_dep, gio_dep])
  # The accessibility client library leaks, and the program under test ends by being killed.
  test('test-screen-reader-and-scripts', needing, suite: 'desktop', priority: 2, kwargs: common,
    args: [display, 'dbus-daemon', 'gdbus', '--', with_display, '--buses', 'env',
      'ASAN_OPTIONS=detect_leaks=0', desktop])
else
  test('screen-reader', needing, args: ['libatspi', '--'], suite: 'desktop', kwargs: common)
endif
