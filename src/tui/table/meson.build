program_sources += files(
  'chips.c', 'closing.c', 'coach.c', 'drill.c', 'face.c', 'intent.c', 'leaderboard.c', 'listing.c',
  'log.c', 'match.c', 'playback.c', 'replay.c', 'rival_panel.c', 'scene.c', 'system_menu.c',
  'table_draw.c', 'table_play.c', 'table_recap.c', 'table_screen.c', 'table_state.c',
  'table_watch.c', 'tournament_notice.c', 'tournament_story.c', 'tutor.c', 'visit.c',
)
