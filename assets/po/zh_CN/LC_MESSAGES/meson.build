# The folder's name is what gettext looks for, in the build as when installed.
custom_target(
  'zh_CN', input: '../../zh_CN.po', output: 'felt.mo', command: [msgfmt, '-o', '@OUTPUT@', '@INPUT@'],
  install: true, install_dir: get_option('localedir') / 'zh_CN/LC_MESSAGES',
)
