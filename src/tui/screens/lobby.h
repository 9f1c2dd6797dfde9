/* The lobby's parts. */
#ifndef FELT_TUI_SCREENS_LOBBY_H
#define FELT_TUI_SCREENS_LOBBY_H

#include "felt/store/results.h"
#include "offers.h"
#include "tui/kit/app.h"

enum { OTHER_ENTRIES = 7, MAX_ITEMS = MAX_GAMES + MAX_OFFERS + OTHER_ENTRIES };

/* An item's target is its place in the list. These are the parts of the computer's skill. */
enum { TARGET_WEAKER = MAX_ITEMS, TARGET_STRONGER };

typedef enum Group { GROUP_CONTINUE, GROUP_TABLES, GROUP_OTHER } Group;

typedef struct Item {
    Group group;
    Phrase label;
    const char *blurb;
    const View *view;
    /* Its group has one of these. */
    const Result *saved;
    Offer *offer;
    void (*open)(App *app);
} Item;

typedef struct Lobby {
    Screen screen;
    LatestGames latest;
    Item items[MAX_ITEMS];
    int32_t item_count;
    int32_t chosen;
    Phrase note;
    Offers offers;
} Lobby;

void lobby_draw(Screen *screen, const Frame *frame);

/* NULL if felt was started by a command, and so has no lobby. */
Offers *lobby_offers(const App *app);

#endif
