scdoc = find_program('scdoc', required: false, native: true)
if scdoc.found()
  custom_target(
    'manual', input: 'felt.6.scd', output: 'felt.6', command: scdoc, feed: true, capture: true,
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
