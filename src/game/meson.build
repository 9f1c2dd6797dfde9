core_sources += files(
  'action.c', 'advice.c', 'bank.c', 'chance.c', 'estimate.c', 'event.c', 'pieces.c', 'script.c',
  'seat_names.c', 'seats.c', 'simulation.c', 'wording.c',
)
