# What each rival says.
asset_files += files(
  'ned.txt', 'moss.txt', 'dot.txt', 'lark.txt', 'sirocco.txt', 'frost.txt',
  'quill.txt', 'sterling.txt',
)
