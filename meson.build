project('nqueens', 'c',
  version: '1.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 0.62',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'])

app_id = 'org.nqueens.NQueens'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2', '-Wmissing-prototypes', '-Wshadow', '-Wstrict-prototypes', '-Wvla',
    '-Wno-cast-function-type', '-Wno-format-nonliteral', '-Wno-missing-field-initializers', '-Wno-unused-parameter'),
  # A seed gives the same on a processor that can multiply and add in one step.
  cc.get_supported_arguments('-ffp-contract=off'),
  '-D_XOPEN_SOURCE=700',
  # One code path for the oldest toolkit that we support and for the newest.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DNQ_APP_ID="@0@"'.format(app_id),
  '-DNQ_VERSION="@0@"'.format(meson.project_version()),
  language: 'c')

if host_machine.system() == 'darwin'
  # It hides flock() from a program that asks for POSIX, and has its own name for a file's time.
  add_project_arguments('-D_DARWIN_C_SOURCE', '-Dst_mtim=st_mtimespec', language: 'c')
endif

# Nothing is left out because it happens to be missing: a machine file has to name it.
left_out = meson.get_external_property('left_out', [])
foreach name : left_out
  warning('Building without @0@, so @1@.'.format(name, {
    'enca': 'a text whose encoding is in doubt is refused',
    'lowdown': 'the manual is plain text',
  }[name]))
endforeach

glib_dep = declare_dependency(dependencies: [
  dependency('glib-2.0', version: '>= 2.74', include_type: 'system'),
  cc.find_library('m', required: false),
  dependency('intl'),
])
gio_dep = dependency('gio-2.0', include_type: 'system')
archive_dep = dependency('libarchive', include_type: 'system')
cairo_dep = dependency('pangocairo', include_type: 'system')
gif_dep = declare_dependency(dependencies: [
  cc.find_library('gif', has_headers: 'gif_lib.h'),
  dependency('imagequant', include_type: 'system'),
])
# Meson's own option stands for the window.
with_window = not get_option('auto_features').disabled()
if with_window
  adwaita_dep = declare_dependency(dependencies: [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ])
endif

subdir('po')
subdir('data')
subdir('src')
# A build without the window has the other tests only if its machine file asks for them.
if with_window or meson.get_external_property('with_tests', false)
  subdir('tests')
endif
