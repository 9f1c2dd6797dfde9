/* The screen that asks who is playing. */
#ifndef FELT_TUI_SCREENS_NAMES_H
#define FELT_TUI_SCREENS_NAMES_H

#include "offers.h"
#include "seating.h"
#include "tui/kit/app.h"
#include "tui/kit/field.h"

/* A seat's target is its number. */
enum { TARGET_KNOWN = MAX_SEATS, TARGET_PLAY = TARGET_KNOWN + MOST_KNOWN };

typedef struct Names {
    Screen screen;
    const Offers *offers;
    Offer *offer;
    bool is_unasked; /* It came in the way of a game, which Esc goes on to. */
    Seating seating;
    int32_t seat;
    Field field; /* That seat's name. */
    Phrase note;
} Names;

/* Seats people at this offer, and starts its game. */
void open_names(App *app, const Offers *offers, Offer *offer, bool is_unasked);

/* The seat that Enter goes on to; NO_SEAT if it starts the game. */
int32_t names_next_seat(const Names *names);

void names_draw(Screen *screen, const Frame *frame);

#endif
