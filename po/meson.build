translations = i18n.gettext('nqueens', preset: 'glib',
  args: ['--add-location=file', '--package-name=N-Queens'])
