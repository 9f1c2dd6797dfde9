/* An option is declared once, as a row. The command line, the help, the completions, the setting,
 * the row of the set-up screen and the line of a saved game are all made from it. */
#ifndef FELT_GAME_OPTION_H
#define FELT_GAME_OPTION_H

#include "felt/base/phrase.h"

typedef struct Choice {
    const char *name;
    int32_t value;
    const char *label; /* On screen, if not the name. */
} Choice;

#define CHOICES(...) ((const Choice[]){__VA_ARGS__, {0}})

/* A usual table: `settings` is house rules, as "decks=2 soft17=hit". */
typedef struct Preset {
    const char *name;
    const char *label;
    const char *settings;
} Preset;

/* The commands that an option belongs to. */
typedef enum Use {
    USE_LOBBY = 1 << 0,
    USE_PLAY = 1 << 1,
    USE_RESUME = 1 << 2,
    USE_REPLAY = 1 << 3,
    USE_STATS = 1 << 4,
    USE_ODDS = 1 << 5,
    USE_SIM = 1 << 6,
    USE_COMPLETIONS = 1 << 9,
    USE_SYSTEMS = 1 << 10,
    USE_LESSON = 1 << 11,
    USE_DRILL = 1 << 12,
    USE_RIVALS = 1 << 13,
    USE_TOUR = 1 << 14,
    USE_DAILY = 1 << 15,
    USE_SETTINGS = 1 << 7, /* The settings file. */
    USE_JOURNAL = 1 << 8,  /* The header of a saved game. */
} Use;

/* What is fixed when a game starts, and is saved with it. */
enum { USE_GAME_FACT = USE_LOBBY | USE_PLAY | USE_SETTINGS | USE_JOURNAL };

typedef enum OptionKind {
    OPTION_FLAG,   /* bool, which holds the meaning of the name without "no-" */
    OPTION_CHOICE, /* an enum or an int32_t */
    OPTION_NUMBER, /* int32_t */
    OPTION_COUNT,  /* int64_t */
    OPTION_MONEY,
    OPTION_PATH,
    OPTION_SEED,
    OPTION_PLAYERS,
    OPTION_DICE,
    OPTION_CARDS,
    OPTION_PRESET, /* It has no field, and sets the house rules. */
    OPTION_SEAT_SYSTEMS,
    OPTION_STRATEGIES, /* Each use adds to the list. */
    OPTION_CUSTOM,     /* Its `read` knows the field. To be saved or shown, it needs `write` too. */
} OptionKind;

typedef struct Option {
    const char *name; /* A flag that is usually on is named "no-...". */
    OptionKind kind;
    uint32_t uses;
    uint32_t unless; /* Uses that a house rule lacks, */
    uint32_t also;   /* and those that it has beyond the others. */
    uint32_t traits; /* A shared option applies at the tables that have all of these. */
    bool is_rule;
    size_t
        offset; /* In Options; or in the game's RuleValues if it is a rule, else its OwnValues. */
    int64_t low;
    int64_t high;
    const Choice *choices; /* Ends with a NULL name. A number may have some too. */
    const Preset *presets; /* Likewise. */
    bool (*read)(const char *text, void *field, Phrase *error);
    Phrase (*write)(const void *field);
    const char *steps; /* The numbers that the arrow keys go through. */
    const char *initial;
    const char *frozen;     /* What a saved game without this line means; NULL if all have it. */
    const char *outranks;   /* A rule that counts only while this one is at its frozen value. */
    const char *shorthands; /* Options that each stand for a value: "h17=hit s17=stand". */
    const char *value_name;
    const char *label; /* On screen; NULL keeps it off the forms. */
    const char *help;
} Option;

typedef struct OptionList {
    const Option *at;
    int32_t count;
    const char *heading; /* In --help. */
} OptionList;

/* Room for any table's struct of house rules, and for its struct of other options. */
typedef struct RuleValues {
    int32_t words[24];
} RuleValues;

typedef struct OwnValues {
    int64_t words[96];
} OwnValues;

/* A table lists its house rules as RULE(kind, member, ...). This makes their struct, and `reader`,
 * which takes it from a Setup. */
#define RULE_TYPE_FLAG bool
#define RULE_TYPE_CHOICE int32_t
#define RULE_TYPE_NUMBER int32_t
#define RULE_MEMBER(kind, member, ...) RULE_TYPE_##kind member;
#define DECLARE_HOUSE_RULES(Type, LIST, reader)                                                    \
    typedef struct Type {                                                                          \
        LIST(RULE_MEMBER)                                                                          \
    } Type; /* NOLINT(bugprone-macro-parentheses): a name being declared takes none. */            \
    _Static_assert(sizeof(Type) <= sizeof(RuleValues), "make RuleValues larger");                  \
    static inline Type reader(const Setup *setup)                                                  \
    {                                                                                              \
        return (union {                                                                            \
                   RuleValues values;                                                              \
                   Type rules;                                                                     \
               }){setup->rules}                                                                    \
            .rules;                                                                                \
    }

/* And this makes a rule's row. It counts in play, and in `more_uses`. */
#define RULE_ROW(Type, more_uses, KIND, member, ...)                                               \
    {.kind = OPTION_##KIND,                                                                        \
     .uses = USE_GAME_FACT | (more_uses),                                                          \
     .is_rule = true,                                                                              \
     .offset = offsetof(Type, member),                                                             \
     __VA_ARGS__},

/* The two rows of a table that has betting systems. `seat_uses` and `seat_frozen` are the first's.
 */
#define SYSTEM_ROWS(seat_uses, seat_frozen)                                                        \
    {.name = "strategy",                                                                           \
     .kind = OPTION_SEAT_SYSTEMS,                                                                  \
     .uses = (seat_uses),                                                                          \
     .initial = "auto",                                                                            \
     .frozen = (seat_frozen),                                                                      \
     .value_name = "NAMES",                                                                        \
     .label = N_("Computers play"),                                                                \
     .help = N_("a betting system for each computer seat, or one for all; auto goes by skill")},   \
        {.name = "strategy",                                                                       \
         .kind = OPTION_STRATEGIES,                                                                \
         .uses = USE_SIM,                                                                          \
         .value_name = "NAMES",                                                                    \
         .help = N_("the betting systems to compare, parted by commas: names from 'felt "          \
                    "systems', or paths")},

enum { NO_ROUND_LIMIT = 0, MOST_ROUNDS = 1000000 };

#endif
