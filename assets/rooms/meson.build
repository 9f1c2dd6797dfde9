# The rooms of the Tour, with their emblems and scenes.
asset_files += files(
)
