datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

install_data('completion.bash', rename: 'nqueens',
  install_dir: datadir / 'bash-completion/completions')
install_man('nqueens.6')
if not with_window
  install_subdir('manual', install_dir: datadir / 'doc/nqueens')
  subdir_done()
endif

manual = custom_target('manual', output: 'manual', depfile: 'manual.d',
  command: [find_program('build-manual.sh'), meson.current_source_dir() / 'manual', '@OUTPUT@',
    '@DEPFILE@', 'lowdown' in left_out ? [] : find_program('lowdown')],
  install: true, install_dir: datadir / 'doc/nqueens')

schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps')

desktop_file = i18n.merge_file(input: app_id + '.desktop.in', output: app_id + '.desktop',
  type: 'desktop', po_dir: po_dir, install: true, install_dir: datadir / 'applications')
metainfo = i18n.merge_file(input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml',
  po_dir: po_dir, install: true, install_dir: datadir / 'metainfo')
gnome.post_install(glib_compile_schemas: true)

# The project has no web address yet. Older validators neither ask for one nor know the excuse.
excuse = ['--override=url-homepage-missing=info']
appstream = find_program('appstreamcli', required: false)
if appstream.found() and run_command(appstream, 'validate', '--no-net', excuse,
    files(app_id + '.metainfo.xml.in'), check: false).stderr().contains('not recognized')
  excuse = []
endif

foreach name, check : {
  'desktop-file-validate': [desktop_file],
  'glib-compile-schemas': ['--strict', '--dry-run', meson.current_source_dir()],
  'appstreamcli': ['validate', '--no-net', excuse, metainfo],
}
  validator = find_program(name, required: false)
  if validator.found()
    test(name, validator, args: check, suite: 'data')
  endif
endforeach
