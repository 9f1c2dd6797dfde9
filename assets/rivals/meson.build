# The rivals, in the order in which they are listed.
asset_files += files(
  'ned.txt', 'moss.txt', 'dot.txt', 'lark.txt', 'sirocco.txt', 'frost.txt', 'quill.txt',
  'sterling.txt',
)
