/* What every game offers: its table of operations. `state` is always the game's own struct. */
#ifndef FELT_GAME_GAME_H
#define FELT_GAME_GAME_H

#include "felt/base/words.h"
#include "felt/game/action.h"
#include "felt/game/advice.h"
#include "felt/game/event.h"
#include "felt/game/hotkey.h"
#include "felt/game/simulation.h"

/* What is common to several tables goes by these, and never by a game's name. */
typedef enum Trait {
    TRAIT_DICE = 1,
    TRAIT_CARDS = 2,
    TRAIT_MATCH = 4,
    TRAIT_CHIPS = 8,
    TRAIT_TOURNAMENT = 16, /* It can be played as one. */
} Trait;

/* One command of line mode. */
typedef struct Command {
    Verb verb;
    const char *aliases;   /* Parted by spaces. */
    const char *arguments; /* As help shows them; empty for a command that takes none. */
    const char *help;
} Command;

static inline const char *command_arguments(const Command *command)
{
    return command->arguments[0] != '\0' ? _(command->arguments) : "";
}

typedef enum Medium {
    MEDIUM_SPEECH, /* Line mode, which a screen reader may say aloud. */
    MEDIUM_SCREEN, /* Beside the felt, which shows some things itself. */
} Medium;

/* To whom, and where, things are put into words. */
typedef struct Voice {
    const Setup *setup;
    Medium medium;
    int32_t viewer; /* The seat whose own face-down card may be told, or NO_SEAT. */
} Voice;

static inline CardStyle voice_cards(const Voice *voice)
{
    return voice->medium == MEDIUM_SPEECH ? CARD_SPOKEN : CARD_SYMBOL;
}

/* How a game stands, as figures that can be stored and worded later. */
typedef struct Standing {
    int64_t scores[MAX_SEATS];
    int64_t detail; /* The game's own: the round, the losses or the chips in play. */
} Standing;

/* What a computer player or the coach thinks with. */
typedef struct SolverContext {
    const Setup *setup;
    void **cache;         /* The game may allocate it; `free_cache` releases it. */
    uint64_t random_bits; /* Random bits that owe nothing to the dice or the cards. */
} SolverContext;

/* A face-down card that the seat on turn may look at. */
typedef struct Secret {
    Card card;
    int32_t total;
} Secret;

/* A question that line mode answers at this table, and that changes nothing. */
typedef struct Query {
    const char *words; /* Parted by spaces. Help shows the first. */
    const char *help;
    const char *type; /* Of its event in JSON. */
    void (*answer)(const void *seen, const Voice *voice, const SolverContext *context, Buffer *out);
} Query;

typedef enum CallReading { CALL_IS_READ, CALL_IS_BAD, CALL_IS_NONE } CallReading;

typedef struct Tournament Tournament;

/* The state machine. `apply` checks everything itself, and changes nothing when it refuses. */
typedef struct GameRules {
    size_t state_size;
    void (*start)(void *state, const Setup *setup);
    Refusal (*apply)(void *state, Action action, Events *events);
    VerbSet (*legal)(const void *state);
    Need (*need)(const void *state);
    int32_t (*turn)(const void *state);
    int64_t (*score)(const void *state, int32_t seat);  /* Points, or all of a seat's chips. */
    int64_t (*detail)(const void *state);               /* For a Standing. */
    const Shoe *(*shoe)(const void *state);             /* NULL at a dice table. */
    const Tournament *(*tournament)(const void *state); /* With TRAIT_TOURNAMENT; else NULL. */

    /* Turns a copy of the state into what `viewer` can know. A parameter named `seen` takes nothing
     * else. These three are NULL where nothing is hidden. */
    void (*conceal)(void *state, int32_t viewer);
    bool (*secret)(const void *state, Secret *secret);
    bool (*has_secrets)(const Setup *setup); /* Ever, under these rules. */

    /* The next move of a computer seat, if one is to move. */
    bool (*computer)(const void *seen, const SolverContext *context, Action *action);
    void (*free_cache)(void *cache); /* May be NULL. */
} GameRules;

/* How the game is typed, saved and told. */
typedef struct GameWords {
    const Command *commands;
    int32_t command_count;
    const Query *queries; /* Ends with NULL words. May be NULL. */
    /* A command's help in a tournament: NULL for the usual, and "" to leave it out. May be NULL. */
    const char *(*tournament_help)(Verb verb);

    /* The arguments of bets and the like: as players say them, and in the one form that a saved
     * game has. The first two are offered the whole line. Any may be NULL. */
    CallReading (*read_call)(const Words *words, Action *action, Phrase *error);
    /* A way of saying a move that is more than another word for it. */
    CallReading (*read_saying)(const void *state, const Words *words, Action *action,
                               Phrase *error);
    bool (*read_record)(const Words *words, Action *action, Phrase *error);
    Phrase (*write_record)(Action action);

    /* A bet's name in files and JSON, and for people. NULL where there is nothing to bet on. */
    Phrase (*spot_token)(int32_t spot);
    Phrase (*spot_label)(int32_t spot);

    /* It may return nothing, for an event that goes without saying. */
    Phrase (*describe)(const Event *event, const Voice *voice);
    Phrase (*prompt)(const void *state, const Voice *voice);
    Phrase (*summary)(const Standing *standing, const Voice *voice);
    void (*show)(const void *state, const Voice *voice, Buffer *out);
    Phrase (*explain_bet)(const void *state, const Words *name); /* May be NULL, or give nothing. */
    void (*explain_rules)(const Setup *setup, Buffer *out);      /* Those in force, a line each. */
    void (*state_json)(const void *state, Json *json);
    void (*seat_json)(const void *state, int32_t seat, Json *json);
} GameWords;

/* A game may leave out any of these, or the whole coach. */
typedef struct GameCoach {
    /* For the seat on turn. False when there is nothing to decide. */
    bool (*advise)(const void *seen, const SolverContext *context, Advice *advice);
    /* On a tournament's last round, once `seat` has finished betting and before any card or roll:
     * its chance of winning, and a sentence on what its bets cover. */
    double (*chance_as_bet)(const void *seen, const SolverContext *context, int32_t seat,
                            Phrase *covers);
    /* Where a bet can be taken back, `new_bets` gives those that a roll would now make final, with
     * their values. `bets_of_move` gives those that a seat's move would make, and a sentence on any
     * cheaper way to one of them. */
    void (*new_bets)(const void *state, int32_t seat, Advice *bets);
    void (*bets_of_move)(const void *state, Action move, Advice *bets);
    /* A figure that a lesson names in braces, such as {pays place 6}; or nothing. */
    Phrase (*figure)(const void *seen, const Setup *setup, const Words *name);
    /* The count of the cards, in a few words for the panel, and as a sentence. */
    Phrase (*card_count)(const void *seen);
    Phrase (*count_sentence)(const void *seen);
    /* Before the deal. False unless the seat's bet is held to a ramp; `fault` then says how it
     * departs from that, or is empty. */
    bool (*check_bet)(const void *seen, const Setup *setup, int32_t seat, Phrase *fault);
    /* These take a search. The move that the count calls for; what the count now means for the edge
     * or the play; and the expected gain of a fresh table, for each unit bet.
     */
    Verb (*counted_move)(const void *seen, const SolverContext *context);
    Phrase (*count_outlook)(const void *seen, const SolverContext *context);
    double (*expected_gain)(const Setup *setup);
} GameCoach;

/* Only for a game whose seats can bet by written systems. */
typedef struct GameSystems {
    const void *(*compile)(const char *text, ScriptFault *fault); /* For system_free. */
    const char *(*usual)(const Setup *setup,
                         Skill skill); /* A shipped system's name. May be NULL. */
    const struct SystemSeat *(*seats)(const void *state);      /* One for each. */
    const Script *(*of_seat)(const void *state, int32_t seat); /* While it bets for the seat. */
    bool (*lacks_chips)(const void *state, int32_t seat);      /* For its bet. Only with dice. */
} GameSystems;

/* The command that opens a table. Two tables may share one, if one of them is the casino's. */
typedef struct GameFamily {
    const char *name;
    const char *help;     /* In the list of commands. */
    const char *sentence; /* At the head of its own help. */
} GameFamily;

typedef struct RecapKind RecapKind;
typedef struct DrillKind DrillKind;

typedef struct Game {
    const char *id;
    const GameFamily *family;
    bool is_casino; /* It is opened with --casino. */
    const char *title;
    uint32_t traits;
    int32_t min_seats;
    int32_t max_seats;
    const OptionList *options; /* Its house rules, and any others of its own. */
    const Binding *hotkeys;    /* Its own. Ends with a NULL name. May be NULL. */
    /* Against each other, and any systems that are to be simulated. May be NULL. */
    bool (*check_rules)(const Setup *setup, const Systems *simulated, Phrase *error);

    /* Any of these may be NULL. `odds` fails if its options ask what is impossible. */
    bool (*odds)(const Setup *setup, Report *report, Phrase *error);
    const Simulation *simulation;
    const RecapKind *recap;
    const DrillKind *const *drills; /* Ends with NULL. */

    GameRules rules;
    GameWords words;
    GameCoach coach;
    GameSystems systems;
} Game;

static inline bool game_has_systems(const Game *game)
{
    return game->systems.compile != NULL;
}

/* Defines a Game's start, apply, legal and need from the typed PREFIX_start and so on. */
#define ADAPT_RULES(prefix)                                                                        \
    static void start(void *state, const Setup *setup)                                             \
    {                                                                                              \
        prefix##_start(state, setup);                                                              \
    }                                                                                              \
    static Refusal apply(void *state, Action action, Events *events)                               \
    {                                                                                              \
        return prefix##_apply(state, action, events);                                              \
    }                                                                                              \
    static VerbSet legal(const void *state)                                                        \
    {                                                                                              \
        return prefix##_legal(state);                                                              \
    }                                                                                              \
    static Need need(const void *state)                                                            \
    {                                                                                              \
        return prefix##_need(state);                                                               \
    }

static inline bool game_has(const Game *game, uint32_t traits)
{
    return (game->traits & traits) == traits;
}

/* Whether it ends, with a winner and a recap. */
static inline bool game_is_match(const Game *game, const Setup *setup)
{
    return game_has(game, TRAIT_MATCH) || setup->tournament > 0;
}

/* What is legal, less the moves of a seat that the computer plays. */
static inline VerbSet game_legal_for_people(const Game *game, const void *state, const Setup *setup)
{
    const int32_t turn = game->rules.turn(state);
    const bool is_computers = turn != NO_SEAT && setup->seats.at[turn].skill != SKILL_PERSON;
    return game->rules.legal(state) & (is_computers ? ~SEAT_VERBS : ~(VerbSet)0);
}

static inline bool game_is_over(const Game *game, const void *state)
{
    return verbs_have(game->rules.legal(state), VERB_REMATCH);
}

static inline bool game_secret(const Game *game, const void *state, Secret *secret)
{
    return game->rules.secret != NULL && game->rules.secret(state, secret);
}

static inline bool game_has_secret(const Game *game, const void *state)
{
    return game_secret(game, state, &(Secret){0});
}

/* Whether a game by these rules ever has one. */
static inline bool game_may_have_secret(const Game *game, const Setup *setup)
{
    return game->rules.has_secrets != NULL && game->rules.has_secrets(setup);
}

static inline const char *voice_name(const Voice *voice, int32_t seat)
{
    return seat < 0 ? _("Dealer") : voice->setup->seats.at[seat].name;
}

Standing game_standing(const Game *game, const void *state, int32_t seat_count);

/* A move or a bet that the coach weighs: "dont-odds" for JSON, and "don't pass odds" for people. */
Phrase choice_token(const Game *game, Action action);
Phrase choice_label(const Game *game, Action action);

/* The same, with a bet's amount: "bet field 215" as it is typed, and "field $215". */
Phrase sized_choice_token(const Game *game, Action action);
Phrase sized_choice_label(const Game *game, Action action);

/* Words the events that mean the same at every table. */
Phrase describe_common(const Event *event, const Voice *voice);

/* "You lose $0.33 in every $100 bet." An edge is always given so. */
Phrase describe_edge(double gain);

/* The size of a share, as the dollars in every $100: "$1.41". */
Phrase in_hundred(double share);

/* "Ann wins the match" or "The match is a draw". */
Phrase describe_match(int32_t winner, const Voice *voice);

/* "Ann $1,020, Bo $985; $30 of it in play": a summary whose detail is the chips in play. */
Phrase describe_chips(const Standing *standing, const Voice *voice);

#endif
