program_sources += files(
  'app.c', 'banner.c', 'buttons.c', 'canvas.c', 'chinese_font.c', 'choice.c', 'clicks.c',
  'decoder.c', 'field.c', 'form.c', 'form_draw.c', 'input.c', 'lettering.c', 'list.c', 'menu.c',
  'pace.c', 'page.c', 'palette.c', 'pixels.c', 'probe.c', 'sequence.c', 'surface.c', 'terminal.c',
  'widgets.c', 'windows.c',
)
