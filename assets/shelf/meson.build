# The trophies' pictures.
asset_files += files(
)
