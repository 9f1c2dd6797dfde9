# The trophies, in the order of the shelf.
asset_files += files(
)
