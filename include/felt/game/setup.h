/* All that is fixed when a game starts: the seats, the seed and the house rules. */
#ifndef FELT_GAME_SETUP_H
#define FELT_GAME_SETUP_H

#include "felt/base/money.h"
#include "felt/game/option.h"
#include "felt/game/pieces.h"
#include "felt/game/rival.h"
#include "felt/game/script.h"

enum { MAX_SEATS = 6, NO_SEAT = -1, DEALER_SEAT = -2 };
enum { NAME_LIMIT = 128, MAX_STACKED_ROLLS = 10000 };

typedef struct Seat {
    char given[NAME_LIMIT + 1]; /* For files and JSON. */
    char name[NAME_LIMIT + 16]; /* For display: it may be numbered or cut short. */
    Skill skill;
    const Script *script;              /* The betting system that it sits down with, or NULL. */
    char rival_id[RIVAL_ID_LIMIT + 1]; /* Empty unless it is a rival's. */
    const RivalProfile
        *rival; /* NULL too if that rival's file has gone: it then plays as cpu:normal. */
} Seat;

typedef struct Seats {
    Seat at[MAX_SEATS];
    int32_t count;
} Seats;

typedef enum Generator { GENERATOR_XOSHIRO, GENERATOR_LIBC } Generator;

/* The rolls that come before the seed's own. */
typedef struct StackedDice {
    Dice at[MAX_STACKED_ROLLS];
    int32_t count;
} StackedDice;

/* The cards that come before the seed's own. */
typedef struct StackedCards {
    Card at[MAX_SHOE];
    bool has_suit[MAX_SHOE];
    int32_t count;
} StackedCards;

typedef struct Setup {
    Seats seats;
    uint64_t seed;
    bool has_seed;
    bool seed_is_drawn; /* By felt, or from a saved game: the player did not give it. */
    Generator generator;
    StackedDice dice;
    StackedCards cards;
    /* These four are for tables with chips. */
    Money bankroll;
    Money minimum;
    Money maximum;
    int32_t tournament; /* Its length; 0 for none. */
    Systems systems;    /* Those asked for, from which the seats' are settled. */
    RuleValues rules;   /* These two are the table's own structs. */
    OwnValues own;
} Setup;

/* "person", "cpu:easy", "cpu:moss" and so on. */
Phrase seat_kind(const Seat *seat);

/* As a list of players has it: a person's name, or a computer's kind. */
Phrase seat_token(const Seat *seat);

/* Whether results of the two belong together. A name alone does not say so. */
bool seat_is_same_player(const Seat *seat, const Seat *other);

/* The kinds of computer that can be asked for: the three skills, and then the rivals. */
int32_t computer_kind_count(void);
const char *computer_kind_at(int32_t index);

/* Fails with the choices if a seat's rival has no file. */
bool seats_check_rivals(const Seats *seats, Phrase *error);

/* Reads "Ann,cpu:easy", as files hold it. Computer seats get names of their own. It must never
 * refuse more than it does, or saved games would not open: see read_name_list for what is typed. */
bool seats_parse(const char *list, Seats *seats, Phrase *error);

/* The name as given, but a computer's in the player's language. */
Phrase seat_plain_name(const Seat *seat);

/* "Player" and "Player 2" are what felt calls those who gave no name. Only they are translated. */
bool name_is_stand_in(const char *given);
Phrase name_shown(const char *given);

/* The list that seats_parse reads back. */
Phrase seats_list(const Seats *seats);

int32_t seats_count_people(const Seats *seats);

/* The seat of the one person at the table; NO_SEAT if there are more, or none. */
int32_t seats_only_person(const Seats *seats);

/* The seat whose bet a rival copies or outbets: the largest of the people's, or else of the
 * others'. A stake below 0 is that of a seat that is out. NO_SEAT if there is no other. */
int32_t seats_model(const Seats *seats, int32_t seat, const Money stakes[MAX_SEATS]);

/* Shows as "P2 Name" each seat that would look blank, or like another seat or the dealer. */
void seats_tell_apart(Seats *seats, bool has_dealer, bool in_ascii);

/* Cuts every name to `width` columns, for display. A rival takes its short name first. */
void seats_shorten(Seats *seats, int32_t width);

/* Finds a seat by its number from 1 or by its name. Returns NO_SEAT for none. */
int32_t seats_find(const Seats *seats, const char *text);

#endif
