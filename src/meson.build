# Everything that needs no curses. The tests and the fuzzers link it too.
core_sources = []

program_sources = files('cli/main.c')

foreach layer : [
  'base', 'report', 'game', 'art', 'table', 'systems', 'craps', 'blackjack', 'registry', 'options',
  'sim', 'store', 'session', 'learn', 'tour', 'statistics', 'line', 'tui', 'cli',
]
  subdir(layer)
endforeach

# The type check. `./run check` makes these warnings errors.
strict = cc.get_supported_arguments(
  '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wwrite-strings',
  '-Wformat-security', '-Wundef', '-Wvla',
)
# gcc's -Wpedantic refuses POSIX's numbered arguments, which sentences for people need.
strict += cc.get_id() == 'clang' ? ['-Wpedantic'] : []

embed = executable('embed', 'embed/embed.c', c_args: strict, native: true)
embedded_assets = custom_target(
  'assets',
  input: asset_files,
  output: 'assets.c',
  command: [embed, '@OUTPUT@', 'assets/', '@INPUT@'],
)

private_headers = include_directories('.')
core_library = static_library(
  'core', core_sources, embedded_assets,
  c_args: strict, include_directories: [headers, private_headers],
  dependencies: [libm, threads, libedit],
)
core = declare_dependency(
  link_with: core_library, include_directories: headers, dependencies: [libm, threads, libedit],
)
