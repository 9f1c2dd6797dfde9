core_sources += files(
  'action.c', 'advice.c', 'bank.c', 'chance.c', 'event.c', 'pieces.c', 'seat_names.c', 'seats.c',
  'wording.c',
)
