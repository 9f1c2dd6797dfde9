project(
  'felt',
  'c',
  version: '2.0.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release', 'b_lto=true'],
)

cc = meson.get_compiler('c')

add_project_arguments(
  # POSIX with the BSD additions, such as flock, under each system's name for that.
  '-D_DEFAULT_SOURCE',
  '-D_DARWIN_C_SOURCE',
  # Apple's curses.h keeps its wide characters behind this.
  '-D_XOPEN_SOURCE_EXTENDED',
  '-DFELT_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)

# Without pkg-config data, wide curses is looked for by the names it goes by.
curses = dependency('ncursesw', required: false, method: 'pkg-config')
foreach name : ['ncursesw', 'ncurses', 'curses']
  if not curses.found()
    library = cc.find_library(name, required: false)
    if library.found() and cc.has_function('wadd_wch', dependencies: library)
      terminfo = []
      foreach part : ['tinfow', 'tinfo']
        if not cc.has_function('tigetstr', dependencies: [library, terminfo])
          terminfo = cc.find_library(part, required: false)
        endif
      endforeach
      curses = declare_dependency(dependencies: [library, terminfo])
    endif
  endif
endforeach
if not curses.found()
  error('Wide curses was not found. Install libncurses-dev, or your system\'s ncurses package.')
endif
if cc.has_header('ncursesw/curses.h', dependencies: curses)
  add_project_arguments('-DFELT_NCURSESW_FOLDER', language: 'c')
endif
if host_machine.system() in ['linux', 'gnu', 'cygwin']
  # Debian's pkg-config data defines this as 600, and two definitions would clash.
  add_project_arguments('-D_XOPEN_SOURCE=600', language: 'c')
endif

headers = include_directories('include')
libm = cc.find_library('m', required: false)
threads = dependency('threads')
libedit = dependency('libedit', required: false)
add_project_arguments('-DFELT_HAS_LIBEDIT=@0@'.format(libedit.found().to_int()), language: 'c')

subdir('assets')
subdir('src')
felt = executable(
  'felt', program_sources,
  c_args: strict, include_directories: private_headers, dependencies: [core, curses], install: true,
  # Only the core gains from level 3. In the front end it just costs memory.
  override_options: get_option('optimization') == '3' ? ['optimization=2'] : [],
)

subdir('docs')
subdir('tests')
