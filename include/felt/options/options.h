/* The options, shared and each game's own. The command line, --help, the settings file, the header
 * of a saved game and the set-up screen are all made from it. */
#ifndef FELT_OPTIONS_OPTIONS_H
#define FELT_OPTIONS_OPTIONS_H

#include "felt/base/language.h"
#include "felt/game/game.h"
#include "felt/options/keymap.h"
#include "felt/options/scripts.h"
#include "felt/options/sweep.h"
#include "felt/registry/registry.h"

typedef enum Speed { SPEED_OFF, SPEED_FAST, SPEED_NORMAL, SPEED_SLOW } Speed;

typedef enum Theme { THEME_FELT, THEME_TERMINAL, THEME_CONTRAST, THEME_FOUR_COLOR } Theme;

typedef enum CoachSetting { COACH_OFF, COACH_ALWAYS, COACH_MISTAKES } CoachSetting;

enum { OPTION_PATH_SIZE = 4096 };

typedef struct Preferences {
    Speed speed;
    CoachSetting coach;
    bool count;
    bool remarks;
    bool ascii;
    bool color;
    bool mouse;
    Theme theme;
    Language language;
    char assets[OPTION_PATH_SIZE];
    Keymap keymap;
} Preferences;

/* What `felt sim` is asked. Zero stands for the default. */
typedef struct SimPlan {
    int64_t rounds;
    int64_t trips;
    int32_t threads;
    int32_t rounds_an_hour;
    bool ends_when_sure; /* Of the game's own figures, and so `rounds` is only the most. */
    Money bet;
    Money win_goal;
    Money loss_limit;
    int32_t shooters;
    Systems systems;
    Sweep sweep;
} SimPlan;

/* The lines of the settings file that the limits come from; 0 for a limit that comes from none. */
typedef struct LimitLines {
    int64_t minimum;
    int64_t maximum;
} LimitLines;

/* The options that were given a value, even their usual one: their names, parted by spaces. */
typedef struct GivenOptions {
    Phrase in_settings;
    Phrase on_command_line;
} GivenOptions;

typedef struct Options {
    ScriptCache *scripts; /* Holds the systems that they name. */
    Setup setup;
    RuleValues rules[MAX_GAMES]; /* Each table's, until one is chosen. */
    OwnValues own[MAX_GAMES];
    Systems seat_systems[MAX_GAMES];
    LimitLines limit_lines;
    GivenOptions named;
    Preferences preferences;
    SimPlan plan;
    bool save;
    char save_file[OPTION_PATH_SIZE];
    char dice_file[OPTION_PATH_SIZE];
    const Game *systems_game; /* For `felt systems`; or NULL. */
    Phrase date;              /* Of the daily table, as typed; or nothing. */
    bool casino;
    bool plain;
    bool json;
    bool csv;
} Options;

static inline bool option_names_systems(const Option *option)
{
    return option->kind == OPTION_SEAT_SYSTEMS || option->kind == OPTION_STRATEGIES;
}

int32_t option_count(void);
const Option *option_at(int32_t index);
int32_t option_index(const Option *option);

/* The table whose own option it is; NULL for a shared one. */
const Game *option_owner(const Option *option);

/* Its choices, or its usual tables; past the last, one with a NULL name. */
Choice option_choice(const Option *option, int32_t index);

/* A NULL game stands for any table. */
bool option_applies(const Option *option, uint32_t uses, const Game *game);

/* The name without "no-". Files, forms, option_read and option_write all go by this. */
const char *option_key(const Option *option);

/* What the option accepts: "1 to 8", "stand or hit". */
Phrase option_accepts(const Option *option);

/* Changes `options` if `text` is accepted, and else only `error`. */
bool option_read(const Option *option, const char *text, Options *options, Phrase *error);
void option_write(const Option *option, const Options *options, Buffer *out);

/* The value's token, which option_read takes back. Dice, cards and paths need option_write. */
Phrase option_text(const Option *option, const Options *options);

/* The value as people read it, and the help as a sentence. Both are for options with a label. */
Phrase option_label_text(const Option *option, const Options *options);
Phrase option_help_sentence(const Option *option);

/* Whether the option has a frozen value, and is at it. */
bool option_is_frozen(const Option *option, const Options *options);

/* Moves to the next value (`step` 1) or the previous one (-1). */
void option_step(const Option *option, int32_t step, Options *options);

void options_init(Options *options, ScriptCache *scripts);

/* The option called `name`, or NULL. A flag is also found by its opposite. */
const Option *options_find(const char *name, uint32_t uses, const Game *game);

/* The house rule that this one outranks, if the command has both; else NULL. */
const Option *option_outranked(const Option *option, uint32_t uses);

/* Makes a bare "h17" into "soft17" and "hit". Any other name stays. */
void options_expand_shorthand(const char **name, const char **value);

/* Sets the option called `name`. `text` is NULL for a bare flag. `dashes` goes before names in
 * the message. */
bool options_assign(Options *options, const char *name, const char *text, uint32_t uses,
                    const Game *game, const char *dashes, Phrase *error);

/* Keeps `limit_lines` and `named`: the option called `name` was set on this line, or 0 for the
 * command line. */
void options_note_line(Options *options, const char *name, int64_t line);
void options_note_name(Phrase *names, const char *name);

/* Whether --rules sets this option. */
bool option_is_in_presets(const Option *option);

/* Puts this table's house rules, systems and own options into `options->setup`; and the other way
 * round, with the rest. */
void options_take_rules(Options *options, const Game *game);
void options_adopt(Options *options, const Game *game, const Setup *setup);

/* The systems that are asked for the computer's seats at this table. */
static inline Systems *options_systems(Options *options, const Game *game)
{
    return &options->seat_systems[registry_index(game)];
}

/* Copies those of the table's own options that `use` takes. */
void options_copy(Options *to, const Options *from, const Game *game, Use use);

/* Turns off the house rules that `use` does not take, which the settings may have turned on. */
void options_drop_unused_rules(Options *options, const Game *game, Use use);

/* Adds or drops seats until this table can take them. */
void options_fit_seats(Seats *seats, const Game *game);

/* Checks the options against each other and the table, and fills in the seats, the names that they
 * are shown by, the suits and the seed. */
bool options_settle(Options *options, const Game *game, Phrase *error);

#endif
