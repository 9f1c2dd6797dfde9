program_sources += files(
  'app.c', 'banner.c', 'buttons.c', 'canvas.c', 'decoder.c', 'field.c', 'form.c', 'input.c',
  'lettering.c', 'numerals.c', 'list.c', 'page.c', 'palette.c', 'pixels.c', 'probe.c', 'receipts.c', 'terminal.c',
  'artwork.c', 'graph.c', 'portrait.c',
  'room_draw.c', 'trophy.c', 'widgets.c', 'windows.c',
)
