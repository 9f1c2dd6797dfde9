# The Tour's stops, in order.
asset_files += files(
  'back-room.txt', 'riverboat.txt', 'downtown.txt', 'night-train.txt', 'oasis.txt', 'ski-lodge.txt',
  'airship.txt', 'high-roller.txt',
)
