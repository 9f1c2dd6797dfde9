/* How a hotkey is declared, and those that belong to no one game. Dispatch, the buttons, the menu
 * and the help are made from these declarations. */
#ifndef FELT_GAME_HOTKEY_H
#define FELT_GAME_HOTKEY_H

#include "felt/game/action.h"

/* One of those below, or one of a game's own. */
typedef int32_t Hotkey;
enum {
    HOTKEY_NONE,
    HOTKEY_REMATCH,
    HOTKEY_RECAP,
    HOTKEY_FIGURES,
    HOTKEY_CHANGE,
    HOTKEY_TAKE,
    HOTKEY_AMOUNT,
    HOTKEY_CHIP_1,
    HOTKEY_CHIP_2,
    HOTKEY_CHIP_3,
    HOTKEY_CHIP_4,
    HOTKEY_CHIP_5,
    HOTKEY_BET_MATCH,
    HOTKEY_BET_LEAD,
    HOTKEY_BET_HALF,
    HOTKEY_BET_ALL,
    HOTKEY_SYSTEM,
    HOTKEY_SEAT,
    HOTKEY_REBUY,
    HOTKEY_PAUSE,
    HOTKEY_VISIT,
    HOTKEY_GO_ON,
    HOTKEY_PRACTISE,
    HOTKEY_RULES,
    HOTKEY_REVIEW,
    HOTKEY_GIVE_UP,
    HOTKEY_COACH,
    HOTKEY_LESSON,
    HOTKEY_NAMES,
    HOTKEY_SET_UP,
    HOTKEY_MENU,
    HOTKEY_LOG,
    HOTKEY_HELP,
    HOTKEY_LEAVE,
};

/* A game numbers its own hotkeys from three letters of its name, so it need know no other game. */
#define FIRST_HOTKEY_OF(a, b, c) ((a) << 24 | (b) << 16 | (c) << 8)

/* Those three letters; 0 for a shared hotkey. */
static inline int32_t hotkey_game(Hotkey hotkey)
{
    return hotkey >> 8;
}

/* Where a hotkey works. Two that meet in one game may share a key only if they share no place. */
enum {
    PLACE_LOBBY = 1 << 0,
    PLACE_REPLAY = 1 << 1,
    PLACE_TABLE = 1 << 2,     /* Every table has this one, whatever else it has. */
    PLACE_MATCH = 1 << 3,     /* A table with a winner. */
    PLACE_BETTING = 1 << 4,   /* A table with chips, while bets are made. */
    PLACE_FINISH = 1 << 5,    /* A tournament, once it is over. */
    PLACE_TOUR = 1 << 6,      /* The map, and the result of a stop. */
    FIRST_OWN_PLACE = 1 << 7, /* This bit and those above it mean what each game likes. */
    PLACE_ANY_TABLE = INT32_MAX & ~(PLACE_LOBBY | PLACE_REPLAY | PLACE_TOUR),
};

enum { NO_VERB = VERB_COUNT };

typedef struct Binding {
    Hotkey hotkey;
    const char *name; /* In the settings, after "key-". */
    const char *keys;
    uint32_t places;
    int32_t verb; /* The move that it makes, or NO_VERB. */
    const char *label;
    const char *help;

    /* The rest may be left out. */
    Hotkey after;         /* The help lists a game's rows from here on after this shared hotkey. */
    int32_t seat_number;  /* From 1, for a key that is one seat's own. */
    bool yields;          /* It is newer than some settings files, whose keys win over it. */
    bool in_tournaments;  /* It is at no other table. */
    bool leads_menu;      /* It comes first there, so that a long menu never hides it. */
    bool is_backspace;    /* That key does the same. */
    bool assists;         /* It tells the best play, or makes it, so a run refuses it. */
    bool peeks;           /* It lifts the hidden card of the seat on turn. */
    bool watches;         /* It has the dice roll by themselves. */
    bool tells_news;      /* What it did is told afterwards, as for any move but a bet. */
    bool awaits_result;   /* What it does depends on how the dice or cards fall. */
    bool takes_next_keys; /* The keys typed after it are meant for what it opens. */
} Binding;

#endif
