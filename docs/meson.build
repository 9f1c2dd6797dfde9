manual_dir = get_option('datadir') / 'doc' / meson.project_name()
install_data('../README.md', install_dir: manual_dir)
install_subdir(
  meson.current_source_dir(), install_dir: manual_dir,
  exclude_files: ['meson.build', 'pictures.sh', 'felt.6.scd'],
)

scdoc = find_program('scdoc', required: false, native: true)
if scdoc.found()
  page = configure_file(
    input: 'felt.6.scd', output: 'felt.6.scd',
    configuration: {'MANUAL': (get_option('prefix') / manual_dir).replace('_', '\\_')},
  )
  custom_target(
    'manual', input: page, output: 'felt.6', command: scdoc, feed: true, capture: true,
    install: true, install_dir: get_option('mandir') / 'man6',
  )
endif

# felt writes its own completions, which a cross build cannot run it to do.
if meson.can_run_host_binaries()
  foreach shell, place : {
    'bash': ['felt', 'bash-completion/completions'],
    'zsh': ['_felt', 'zsh/site-functions'],
    'fish': ['felt.fish', 'fish/vendor_completions.d'],
  }
    custom_target(
      shell + '-completions', output: place[0], command: [felt, 'completions', shell], capture: true,
      install: true, install_dir: get_option('datadir') / place[1],
    )
  endforeach
endif
