# The Tour's stops, in order.
asset_files += files(
)
