# What each rival says.
asset_files += files(
)
