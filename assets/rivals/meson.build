# The rivals, in the order in which they are listed.
asset_files += files(
)
