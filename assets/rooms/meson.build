# The rooms of the Tour. Each is a record, and a folder of the templates that docs/art.md
# describes. Besides `name`, `short-name` and `about`, the record has:
#
#   felt, band, rail                      xterm colours of the cloth, its second shade and the rail
#   print, faint-print, red-print, line   those of what is printed on the cloth
#   glow                                  a colour for behind the host's portrait
#   sky                                   up to 12 bands from the top; the first takes the spare rows
#   layer                                 a painting, then its pixels from the right and from the
#                                         bottom; either may be `repeat`
#
# There may be ten layers, listed from the back. A scene of 130 x 26 cells or more is drawn twice
# as large. Only the felt theme, in 256 colours, takes a room's cloth. tests/unit/room_test.c
# checks every room's templates and contrast.
asset_files += files(
  'back-room.txt', 'back-room/bricks.txt', 'back-room/emblem.txt', 'back-room/line-emblem.txt',
  'back-room/line-scene.txt', 'back-room/panelling.txt', 'back-room/small-emblem.txt',
  'back-room/small-line-emblem.txt', 'back-room/stores.txt', 'back-room/table.txt',
  'riverboat.txt', 'riverboat/bank.txt', 'riverboat/boat.txt', 'riverboat/emblem.txt',
  'riverboat/line-emblem.txt', 'riverboat/line-scene.txt', 'riverboat/moon.txt',
  'riverboat/river.txt', 'riverboat/small-emblem.txt', 'riverboat/small-line-emblem.txt',
  'downtown.txt', 'downtown/emblem.txt', 'downtown/line-emblem.txt', 'downtown/line-scene.txt',
  'downtown/signs.txt', 'downtown/small-emblem.txt', 'downtown/small-line-emblem.txt',
  'downtown/street.txt', 'downtown/towers.txt',
  'night-train.txt', 'night-train/emblem.txt', 'night-train/hills.txt',
  'night-train/line-emblem.txt', 'night-train/line-scene.txt', 'night-train/small-emblem.txt',
  'night-train/small-line-emblem.txt', 'night-train/train.txt', 'night-train/viaduct.txt',
  'oasis.txt', 'oasis/clouds.txt', 'oasis/dunes.txt', 'oasis/emblem.txt', 'oasis/line-emblem.txt',
  'oasis/line-scene.txt', 'oasis/palms.txt', 'oasis/small-emblem.txt',
  'oasis/small-line-emblem.txt', 'oasis/sun.txt',
  'ski-lodge.txt', 'ski-lodge/aurora.txt', 'ski-lodge/emblem.txt', 'ski-lodge/line-emblem.txt',
  'ski-lodge/line-scene.txt', 'ski-lodge/lodge.txt', 'ski-lodge/peaks.txt', 'ski-lodge/pines.txt',
  'ski-lodge/small-emblem.txt', 'ski-lodge/small-line-emblem.txt',
  'airship.txt', 'airship/airship.txt', 'airship/balloon.txt', 'airship/clouds.txt',
  'airship/emblem.txt', 'airship/haze.txt', 'airship/line-emblem.txt', 'airship/line-scene.txt',
  'airship/small-emblem.txt', 'airship/small-line-emblem.txt', 'airship/sun.txt',
  'high-roller.txt', 'high-roller/carpet.txt', 'high-roller/city.txt', 'high-roller/cup.txt',
  'high-roller/curtain.txt', 'high-roller/emblem.txt', 'high-roller/fireworks.txt',
  'high-roller/line-emblem.txt', 'high-roller/line-scene.txt', 'high-roller/mullion.txt',
  'high-roller/small-emblem.txt', 'high-roller/small-line-emblem.txt',
  'common/stars.txt',
)
