# Everything that needs no curses. The tests and the fuzzers link it too.
core_sources = files(
  'art/art.c', 'art/picture.c',
  'base/console.c', 'base/json.c', 'base/memory.c', 'base/money.c', 'base/phrase.c',
  'base/reader.c', 'base/rng.c', 'base/text.c', 'base/words.c',
  'blackjack/casino.c', 'blackjack/casino_game.c', 'blackjack/casino_player.c',
  'blackjack/casino_round.c', 'blackjack/casino_solver.c', 'blackjack/chart.c',
  'blackjack/dealer_odds.c', 'blackjack/duel.c', 'blackjack/duel_estimate.c',
  'blackjack/duel_game.c', 'blackjack/duel_player.c', 'blackjack/duel_solver.c',
  'blackjack/hand.c', 'blackjack/hand_search.c', 'blackjack/hand_words.c', 'blackjack/memo.c',
  'craps/bet_edges.c', 'craps/bet_table.c', 'craps/bet_words.c', 'craps/bets.c', 'craps/casino.c',
  'craps/casino_bets.c', 'craps/casino_coach.c', 'craps/casino_game.c', 'craps/casino_roll.c',
  'craps/classic.c', 'craps/classic_game.c', 'craps/point.c', 'craps/stickman.c',
  'craps/strategy.c',
  'game/action.c', 'game/advice.c', 'game/bank.c', 'game/event.c', 'game/pieces.c',
  'game/seats.c', 'game/wording.c',
  'line/lobby.c', 'line/play.c', 'line/queries.c', 'line/replay.c', 'line/reply.c',
  'odds/blackjack_odds.c', 'odds/craps_odds.c', 'odds/questions.c',
  'options/bindings.c', 'options/catalogue.c', 'options/keymap.c', 'options/lists.c',
  'options/lookup.c', 'options/settle.c', 'options/value.c',
  'sim/findings.c', 'sim/players.c', 'sim/sim.c', 'sim/workers.c',
  'store/journal_file.c', 'store/journal_read.c', 'store/journal_write.c', 'store/pairs.c',
  'store/paths.c', 'store/results.c', 'store/session.c', 'store/settings.c', 'store/statistics.c',
  'store/statistics_report.c',
  'table/chance.c', 'table/grade.c', 'table/notation.c', 'table/registry.c', 'table/table.c',
  'table/tally.c',
)

program_sources = files(
  'main.c',
  'cli/cli.c', 'cli/completions.c', 'cli/help.c', 'cli/odds.c', 'cli/parse.c', 'cli/play.c',
  'cli/sim.c', 'cli/stats.c',
  'tui/app.c', 'tui/input.c', 'tui/probe.c', 'tui/terminal.c', 'tui/windows.c',
  'tui/draw/canvas.c', 'tui/draw/cards.c', 'tui/draw/dice.c', 'tui/draw/palette.c',
  'tui/draw/themes.c', 'tui/draw/widgets.c',
  'tui/screens/chart.c', 'tui/screens/field.c', 'tui/screens/form.c', 'tui/screens/help.c',
  'tui/screens/lobby.c', 'tui/screens/menu.c', 'tui/screens/open.c', 'tui/screens/pager.c',
  'tui/screens/past_games.c', 'tui/screens/set_up.c', 'tui/screens/settings.c',
  'tui/screens/visit_screen.c',
  'tui/table/coach.c', 'tui/table/log.c', 'tui/table/playback.c', 'tui/table/replay.c',
  'tui/table/scenery.c', 'tui/table/table_draw.c', 'tui/table/table_keys.c',
  'tui/table/table_screen.c', 'tui/table/visit.c',
  'tui/views/blackjack_layout.c', 'tui/views/casino_blackjack.c',
  'tui/views/casino_blackjack_board.c', 'tui/views/casino_craps.c',
  'tui/views/casino_craps_board.c', 'tui/views/chips.c', 'tui/views/craps.c',
  'tui/views/craps_layout.c', 'tui/views/craps_parts.c', 'tui/views/duel.c', 'tui/views/poster.c',
  'tui/views/views.c',
)

# The type check. `./run check` makes these warnings errors.
strict = cc.get_supported_arguments(
  '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wwrite-strings',
  '-Wformat-security', '-Wundef', '-Wvla',
)

embed = executable('embed', 'embed/embed.c', c_args: strict, native: true)
embedded_assets = custom_target(
  'assets',
  input: asset_files,
  output: 'assets.c',
  command: [embed, '@OUTPUT@', 'assets/', '@INPUT@'],
)

core_library = static_library(
  'core', core_sources, embedded_assets,
  c_args: strict, include_directories: headers, dependencies: [libm, threads],
)
core = declare_dependency(
  link_with: core_library, include_directories: headers, dependencies: [libm, threads],
)
private_headers = include_directories('.')
