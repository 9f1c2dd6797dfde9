program_sources += files(
  'awards.c', 'challenge_table.c', 'daily_page.c', 'host_scene.c', 'map.c', 'map_draw.c',
  'result.c', 'review.c', 'route.c', 'stop_rules.c',
)
