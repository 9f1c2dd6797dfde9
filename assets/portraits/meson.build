# The rivals' faces: a folder for each.
foreach rival : ['ned', 'moss', 'dot', 'lark', 'sirocco', 'frost', 'quill', 'sterling']
  foreach size : ['large', 'medium', 'small']
    asset_files += files(rival / size + '.txt', rival / 'line-' + size + '.txt')
  endforeach
endforeach
