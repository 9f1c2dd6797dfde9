program_sources += files(
  'app.c', 'buttons.c', 'canvas.c', 'chinese_font.c', 'choice.c', 'clicks.c', 'decoder.c', 'field.c', 'form.c', 'form_draw.c',
  'input.c', 'lettering.c', 'lines.c', 'menu.c', 'pace.c', 'pager.c', 'palette.c', 'pixels.c',
  'probe.c', 'sequence.c', 'surface.c', 'terminal.c', 'themes.c', 'widgets.c', 'windows.c',
)
