# The tests are felt's only automatic feature, so meson's own switch for those is theirs:
# -Dauto_features=enabled requires them, and =disabled leaves them out.
wanted = get_option('auto_features')
cmocka = dependency('cmocka', required: wanted)
vterm = dependency('vterm', required: wanted)
# The tests read the manual page, and play in Chinese.
tools = [find_program('scdoc', required: wanted), find_program('msgfmt', required: wanted)]
has_tests = cmocka.found() and vterm.found() and tools[0].found() and tools[1].found()
summary('Tests', has_tests, bool_yn: true)
if not has_tests
  subdir_done()
endif

test_options = ['werror=false', 'warning_level=1', 'c_std=gnu11']
test_env = {
  'FELT_BUILD': meson.project_build_root(),
  'FELT_SOURCE': meson.project_source_root(),
}

unit_groups = [
  'art',
  'base',
  'blackjack_house_rules',
  'blackjack_layout',
  'call_properties',
  'card_faces',
  'casino_blackjack',
  'casino_craps',
  'chance',
  'coach',
  'counting',
  'craps',
  'craps_house_rules',
  'craps_layout',
  'craps_tournament_coach',
  'dealer_calls',
  'decoder',
  'dice_picture',
  'duel',
  'first_to',
  'habits',
  'last_round',
  'ledger',
  'lessons',
  'properties',
  'ranking',
  'reactions',
  'recap',
  'record',
  'report',
  'rivalry',
  'roll_file',
  'room',
  'sayings',
  'solver',
  'steps',
  'story',
  'system_language',
  'throw',
  'tour',
  'tournament',
  'tournament_properties',
  'trophies',
]
e2e_groups = [
  'pins',
  'advice',
  'faces',
  'call_keys',
  'call_line',
  'calls',
  'cards',
  'casino_blackjack',
  'casino_craps',
  'certainty',
  'coach',
  'comfort',
  'command_line',
  'company',
  'completions',
  'counting_calls',
  'daily',
  'craps_figures',
  'blackjack_tournament',
  'craps_tournament',
  'duel_table',
  'fifth_game',
  'first_to_calls',
  'frames',
  'install',
  'keeping',
  'key_traps',
  'keys',
  'language',
  'learning',
  'line_mode',
  'lobby',
  'manual',
  'monkey',
  'private_lines',
  'player_screen',
  'recap_screen',
  'remarks',
  'rivalry_page',
  'rivals',
  'saving',
  'screen',
  'settings',
  'sim',
  'speech',
  'stored_calls',
  'system_calls',
  'systems',
  'terminal',
  'tour_screen',
  'tour_lines',
  'tournament_calls',
  'tournament_screen',
  'trophy_news',
  'typing',
  'watch',
]

# The unit tests link the whole program but its main(), which is the first of its sources.
screen_sources = []
foreach i : range(1, program_sources.length())
  screen_sources += program_sources[i]
endforeach

# The whole program again, with a registry that has one line more.
fifth_objects = []
foreach source : program_sources
  fifth_objects += source in views_source ? [] : source
endforeach
fifth = executable(
  'felt-with-fifth', 'fifth/high_roll.c', 'fifth/high_roll_view.c', registry_source, views_source,
  objects: felt.extract_objects(fifth_objects), include_directories: ['fifth', private_headers],
  dependencies: [core, curses], override_options: test_options, build_by_default: false,
)

programs = {
  'unit': [unit_groups, ['unit/support.c'], felt.extract_objects(screen_sources)],
  'e2e': [e2e_groups, ['e2e/shell.c', 'e2e/term.c', 'e2e/pin.c', 'e2e/scene.c', 'e2e/snapshot.c', 'e2e/transcript.c'], []],
}
foreach suite, parts : programs
  sources = ['main.c'] + parts[1]
  foreach group : parts[0]
    sources += suite / group + '_test.c'
  endforeach
  program = executable(
    suite + '-tests', sources, objects: parts[2],
    include_directories: ['.', private_headers], dependencies: [core, curses, cmocka, vterm, cc.find_library('util', required: false)],
    override_options: test_options, build_by_default: false,
  )
  foreach group : parts[0]
    foreach part : group == 'pins' ? ['1/4', '2/4', '3/4', '4/4'] : ['1/1']
      test(
        part == '1/1' ? group : group + '-' + part[0], program, args: group + '_test.c', suite: suite, env: test_env + {'FELT_PART': part},
        depends: [felt, fifth], timeout: 600,
      )
    endforeach
  endforeach
endforeach

test('structure', find_program('structure.sh'), args: [meson.project_source_root(), meson.project_build_root()], depends: felt)
test('layers', find_program('layers.sh'), args: meson.project_source_root())

executable(
  'felt-bench', 'bench/main.c', 'bench/screen.c', 'bench/solvers.c', 'bench/throughput.c',
  dependencies: [core, cc.find_library('util', required: false)],
  override_options: test_options, build_by_default: false,
)

if cc.get_id() == 'clang'
  foreach reader : ['command', 'journal', 'settings', 'template', 'keys', 'state', 'system', 'rolls']
    executable(
      reader + '-fuzz', 'fuzz' / reader + '_fuzz.c', decoder_sources,
      include_directories: private_headers,
      dependencies: core, link_args: '-fsanitize=fuzzer',
      override_options: test_options, build_by_default: false,
    )
  endforeach
endif
