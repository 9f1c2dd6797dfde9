# The rivals' faces.
asset_files += files(
)
