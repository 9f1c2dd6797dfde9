program_sources += files(
  'app.c', 'buttons.c', 'canvas.c', 'choice.c', 'decoder.c', 'field.c', 'form.c', 'form_draw.c',
  'input.c', 'menu.c', 'pager.c', 'palette.c', 'probe.c', 'sequence.c', 'terminal.c', 'themes.c',
  'widgets.c', 'windows.c',
)
