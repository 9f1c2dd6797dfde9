# The rooms of the Tour, with their emblems and scenes.
asset_files += files(
  'back-room.txt',
  'riverboat.txt',
  'downtown.txt',
  'night-train.txt',
  'oasis.txt',
  'ski-lodge.txt',
  'airship.txt',
  'high-roller.txt',
)
