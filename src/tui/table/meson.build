program_sources += files(
  'chips.c', 'coach.c', 'help.c', 'intent.c', 'landmarks.c', 'listing.c', 'log.c', 'match.c',
  'peek.c', 'playback.c', 'recap_turn.c', 'replay.c', 'scenery.c', 'table_buttons.c',
  'table_draw.c', 'table_keys.c', 'table_screen.c', 'tutor.c', 'visit.c', 'visit_screen.c',
)
