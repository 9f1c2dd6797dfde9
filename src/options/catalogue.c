/* The options that the tables share, and finding any option by its place or its name. */
#include "felt/base/text.h"
#include "felt/game/tournament.h"
#include "felt/options/options.h"

#include <strings.h>

#define AT(member) offsetof(Options, member)
#define MOST_SIMULATED INT64_C(1000000000000000)

enum {
    AT_TABLE = USE_LOBBY | USE_PLAY,
    ALONE = USE_LESSON | USE_DRILL | USE_TOUR | USE_DAILY,
    ON_SCREEN = AT_TABLE | USE_RESUME | USE_REPLAY | ALONE,
    EVERYWHERE = ON_SCREEN | USE_STATS | USE_ODDS | USE_SIM | USE_SYSTEMS | USE_RIVALS,
};

/* The daily table judges the date, against today's. */
static bool read_as_typed(const char *text, void *field, Phrase *error)
{
    *(Phrase *)field = phrase("%s", text);
    return text[0] != '\0' || fail_with(error, _("Give a date such as 2026-12-01."));
}

static bool read_game(const char *text, void *field, Phrase *error)
{
    const Game *const game = registry_by_family(text_plain(text).text, true);
    Phrase names = phrase_empty();
    for (int32_t i = 0; registry_with_systems_at(i) != NULL; i++)
        phrase_item(&names, registry_with_systems_at(i)->family->name);
    *(const Game **)field = game;
    return (game != NULL && game_has_systems(game)) ||
           fail_with(error, _("%1$s is not a game with systems. Those are: %2$s."),
                     quoted(text).text, names.text);
}

/* clang-format off */
static const Option FIRST[] = {
    {.name = "players", .kind = OPTION_PLAYERS, .uses = USE_GAME_FACT | ALONE, .offset = AT(setup.seats),
     .value_name = "NAMES", .label = N_("Players"),
     .help = N_("the seats, as Ann,Bo; cpu, cpu:easy, cpu:normal or cpu:perfect seats the computer")},

    /* The casino tables. */
    {.name = "casino", .kind = OPTION_FLAG, .uses = USE_PLAY | USE_ODDS | USE_SIM | USE_DRILL, .offset = AT(casino),
     .help = N_("the casino table, played for chips")},
    {.name = "bankroll", .kind = OPTION_MONEY, .uses = USE_GAME_FACT | USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(setup.bankroll), .low = DOLLAR, .high = MONEY_LIMIT, .initial = "$1,000",
     .steps = "100,200,500,1000,5000,10000,100000", .value_name = "DOLLARS", .label = N_("Bankroll"),
     .help = N_("what each seat starts with, and what a rebuy adds")},
    {.name = "min", .kind = OPTION_MONEY, .uses = USE_GAME_FACT | USE_SIM | USE_DRILL, .traits = TRAIT_CHIPS,
     .offset = AT(setup.minimum), .low = DOLLAR, .high = MONEY_LIMIT, .initial = "$5",
     .steps = "1,5,10,15,25,50,100", .value_name = "DOLLARS", .label = N_("Minimum bet"),
     .help = N_("the smallest bet")},
    {.name = "max", .kind = OPTION_MONEY, .uses = USE_GAME_FACT | USE_SIM | USE_DRILL, .traits = TRAIT_CHIPS,
     .offset = AT(setup.maximum), .low = DOLLAR, .high = MONEY_LIMIT, .initial = "$5,000",
     .steps = "100,500,1000,5000,10000,100000", .value_name = "DOLLARS", .label = N_("Maximum bet"),
     .help = N_("the largest bet")},
    {.name = "tournament", .kind = OPTION_NUMBER, .uses = AT_TABLE | USE_JOURNAL | USE_SIM, .traits = TRAIT_TOURNAMENT,
     .offset = AT(setup.tournament), .low = 1, .high = LONGEST_TOURNAMENT,
     .choices = CHOICES({"off", 0, N_("off")}), .initial = "off", .frozen = "off",
     .steps = "off,5,8,12,20,30,50", .value_name = "N", .label = N_("Tournament"),
     .help = N_("play this many rounds or rolls, with no rebuy; the most chips wins")},
};

/* The tables' own options come between the two. */
static const Option LATER[] = {
    /* Chance. */
    {.name = "seed", .kind = OPTION_SEED, .uses = USE_GAME_FACT | USE_SIM | USE_DRILL | USE_TOUR, .offset = AT(setup.seed),
     .value_name = "N", .label = N_("Seed"),
     .help = N_("the same seed and the same moves give the same game")},
    {.name = "rng", .kind = OPTION_CHOICE, .uses = USE_GAME_FACT | USE_SIM,
     .traits = TRAIT_DICE | TRAIT_MATCH, .offset = AT(setup.generator),
     .choices = CHOICES({.name = "xoshiro", GENERATOR_XOSHIRO}, {.name = "libc", GENERATOR_LIBC}),
     .initial = "xoshiro", .value_name = "NAME",
     /* xgettext: no-c-format */
     .help = N_("the generator; libc is the textbook 1 + rand() % 6")},
    {.name = "dice", .kind = OPTION_DICE, .uses = USE_PLAY | USE_JOURNAL, .traits = TRAIT_DICE,
     .offset = AT(setup.dice), .value_name = "ROLLS",
     .help = N_("these rolls come first, as 34,66")},
    {.name = "dice-file", .kind = OPTION_PATH, .uses = USE_PLAY, .traits = TRAIT_DICE, .offset = AT(dice_file),
     .low = 1, .value_name = "FILE", .help = N_("the rolls in this file come first")},
    {.name = "cards", .kind = OPTION_CARDS, .uses = USE_PLAY | USE_JOURNAL, .traits = TRAIT_CARDS,
     .offset = AT(setup.cards), .value_name = "CARDS",
     .help = N_("these cards come first, as AS,TD,K,5")},
    {.name = "date", .kind = OPTION_CUSTOM, .uses = USE_DAILY, .offset = AT(date), .read = read_as_typed,
     .value_name = "DATE", .help = N_("practise an earlier day's table, as 2026-12-01")},

    /* Saving. */
    {.name = "save", .kind = OPTION_PATH, .uses = USE_PLAY, .offset = AT(save_file), .low = 1,
     .value_name = "FILE", .help = N_("save the game in this file, which must be new")},
    {.name = "no-save", .kind = OPTION_FLAG, .uses = AT_TABLE | ALONE | USE_SETTINGS, .offset = AT(save),
     .initial = "yes", .help = N_("leave no saved game, statistics or progress")},

    /* Preferences. */
    {.name = "speed", .kind = OPTION_CHOICE, .uses = ON_SCREEN | USE_SETTINGS,
     .offset = AT(preferences.speed),
     .choices = CHOICES({"off", SPEED_OFF, N_("off")}, {"fast", SPEED_FAST, N_("fast")},
                        {"normal", SPEED_NORMAL, N_("normal")}, {"slow", SPEED_SLOW, N_("slow")}),
     .initial = "normal", .value_name = "PACE", .label = N_("Speed"),
     .help = N_("the pace of the animation and of the computer")},
    {.name = "coach", .kind = OPTION_CHOICE, .uses = AT_TABLE | USE_RESUME | USE_REPLAY | USE_SETTINGS,
     .offset = AT(preferences.coach),
     .choices = CHOICES({"off", COACH_OFF, N_("off")}, {"always", COACH_ALWAYS, N_("always")},
                        {"mistakes", COACH_MISTAKES, N_("mistakes")}),
     .initial = "off", .value_name = "WHEN", .label = N_("Coach"),
     .help = N_("show what each move is worth: never, always, or after mistakes")},
    {.name = "no-count", .kind = OPTION_FLAG, .uses = AT_TABLE | USE_RESUME | USE_SETTINGS,
     .offset = AT(preferences.count), .initial = "yes", .label = N_("Coach's count"),
     .help = N_("hide the coach's count of the cards, so that you can keep it yourself")},
    {.name = "no-remarks", .kind = OPTION_FLAG,
     .uses = AT_TABLE | USE_RESUME | USE_REPLAY | USE_TOUR | USE_DAILY | USE_SETTINGS,
     .offset = AT(preferences.remarks), .initial = "yes", .label = N_("Rivals' remarks"),
     .help = N_("have the rivals play in silence")},
    {.name = "theme", .kind = OPTION_CHOICE, .uses = ON_SCREEN | USE_SETTINGS,
     .offset = AT(preferences.theme),
     .choices = CHOICES({"felt", THEME_FELT, N_("felt")}, {"terminal", THEME_TERMINAL, N_("terminal")},
                        {"contrast", THEME_CONTRAST, N_("contrast")}, {"four-color", THEME_FOUR_COLOR, N_("four-color")}),
     .initial = "felt", .value_name = "NAME", .label = N_("Theme"),
     .help = N_("green felt, your terminal's own background, high contrast, or a four-colour deck for "
                "colour-blind players")},
    {.name = "language", .kind = OPTION_CHOICE, .uses = EVERYWHERE | USE_SETTINGS,
     .offset = AT(preferences.language),
     .choices = CHOICES({"auto", LANGUAGE_AUTO, N_("auto")}, {"en", LANGUAGE_ENGLISH, "English"}, {"zh", LANGUAGE_CHINESE, N_("Chinese")}),
     .initial = "auto", .value_name = "CODE", .label = N_("Language"),
     .help = N_("English or Simplified Chinese; auto follows the environment")},
    {.name = "no-color", .kind = OPTION_FLAG, .uses = EVERYWHERE | USE_SETTINGS,
     .offset = AT(preferences.color), .initial = "yes", .label = N_("Colour"),
     .help = N_("draw without colour, as NO_COLOR does")},
    {.name = "ascii", .kind = OPTION_FLAG, .uses = EVERYWHERE | USE_SETTINGS,
     .offset = AT(preferences.ascii), .label = N_("ASCII only"),
     .help = N_("draw with ASCII characters only; this mends doubled borders, where ambiguous characters "
                "are two columns wide")},
    {.name = "no-mouse", .kind = OPTION_FLAG, .uses = ON_SCREEN | USE_SETTINGS,
     .offset = AT(preferences.mouse), .initial = "yes", .label = N_("Mouse"),
     .help = N_("leave the mouse to the terminal, for selecting text")},
    {.name = "assets", .kind = OPTION_PATH, .uses = ON_SCREEN | USE_SETTINGS,
     .offset = AT(preferences.assets), .value_name = "DIR",
     .help = N_("art templates that override the built-in ones")},

    /* The simulator. */
    {.name = "rounds", .kind = OPTION_COUNT, .uses = USE_SIM, .offset = AT(plan.rounds), .low = 1,
     .high = MOST_SIMULATED, .value_name = "N",
     .help = N_("how many to play; with --trips, in each trip; with --tournament, how many tournaments")},
    {.name = "rolls", .kind = OPTION_COUNT, .uses = USE_SIM, .traits = TRAIT_DICE | TRAIT_CHIPS,
     .offset = AT(plan.rounds), .low = 1, .high = MOST_SIMULATED, .value_name = "N",
     .help = N_("how many to roll; with --trips, in each trip")},
    {.name = "threads", .kind = OPTION_NUMBER, .uses = USE_SIM, .offset = AT(plan.threads), .low = 1,
     .high = 1024, .value_name = "N", .help = N_("how many to use, if not one for each core")},
    {.name = "players", .kind = OPTION_PLAYERS, .uses = USE_SIM, .traits = TRAIT_CARDS,
     .offset = AT(setup.seats), .value_name = "NAMES",
     .help = N_("two computers, as cpu:perfect,cpu:easy; with --casino, cpu:easy or cpu:normal; "
                "with --tournament, two or more")},
    {.name = "players", .kind = OPTION_PLAYERS, .uses = USE_SIM, .traits = TRAIT_DICE | TRAIT_TOURNAMENT,
     .offset = AT(setup.seats), .value_name = "NAMES",
     .help = N_("with --tournament, two computers or more, as cpu:perfect,cpu:normal")},
    {.name = "trips", .kind = OPTION_COUNT, .uses = USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(plan.trips), .low = 1, .high = 10000000, .value_name = "K",
     .help = N_("play this many separate visits, each from --bankroll")},
    {.name = "bet", .kind = OPTION_MONEY, .uses = USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(plan.bet), .low = DOLLAR, .high = MONEY_LIMIT, .value_name = "DOLLARS",
     .help = N_("the base bet, if not the minimum")},
    {.name = "shooters", .kind = OPTION_NUMBER, .uses = USE_SIM, .traits = TRAIT_DICE | TRAIT_CHIPS,
     .offset = AT(plan.shooters), .low = 1, .high = 1000000, .value_name = "N",
     .help = N_("end a trip at the Nth seven-out")},
    {.name = "dice-file", .kind = OPTION_PATH, .uses = USE_SIM, .traits = TRAIT_DICE | TRAIT_CHIPS,
     .offset = AT(dice_file), .low = 1, .value_name = "FILE",
     .help = N_("play exactly the rolls in this file, once")},
    {.name = "sweep", .kind = OPTION_CUSTOM, .read = sweep_read, .uses = USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(plan.sweep), .value_name = "NAME=A..B",
     .help = N_("run the system once for each starting value of a variable, as hits=1..5")},
    {.name = "hourly", .kind = OPTION_NUMBER, .uses = USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(plan.rounds_an_hour), .low = 1, .high = 100000, .value_name = "N",
     .help = N_("the rounds or rolls in an hour, if not 80 rounds or 100 rolls")},
    {.name = "win-goal", .kind = OPTION_MONEY, .uses = USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(plan.win_goal), .low = DOLLAR, .high = MONEY_LIMIT, .value_name = "DOLLARS",
     .help = N_("end a trip once it is this far ahead")},
    {.name = "loss-limit", .kind = OPTION_MONEY, .uses = USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(plan.loss_limit), .low = DOLLAR, .high = MONEY_LIMIT, .value_name = "DOLLARS",
     .help = N_("end a trip once it is this far behind")},

    {.name = "game", .kind = OPTION_CUSTOM, .read = read_game, .uses = USE_SYSTEMS, .offset = AT(systems_game),
     .value_name = "GAME", .help = N_("the game whose systems are meant, if not craps")},

    /* Output. */
    {.name = "plain", .kind = OPTION_FLAG, .uses = EVERYWHERE | USE_SETTINGS, .offset = AT(plain),
     .help = N_("plain lines of text, for screen readers and scripts")},
    {.name = "json", .kind = OPTION_FLAG, .uses = EVERYWHERE, .offset = AT(json),
     .help = N_("one JSON object a line")},
    {.name = "csv", .kind = OPTION_FLAG, .uses = USE_ODDS | USE_SIM | USE_STATS, .offset = AT(csv),
     .help = N_("the main table as comma-separated values, for a spreadsheet")},
};
/* clang-format on */

int32_t option_count(void)
{
    int32_t count = COUNT_OF(FIRST) + COUNT_OF(LATER);
    for (int32_t table = 0; table < registry_count(); table++)
        count += registry_at(table)->options->count;
    return count;
}

const Option *option_at(int32_t index)
{
    if (index < COUNT_OF(FIRST))
        return &FIRST[index];
    index -= COUNT_OF(FIRST);
    for (int32_t table = 0; table < registry_count(); table++) {
        const OptionList *const own = registry_at(table)->options;
        if (index < own->count)
            return &own->at[index];
        index -= own->count;
    }
    return &LATER[index];
}

int32_t option_index(const Option *option)
{
    int32_t index = 0;
    while (option_at(index) != option)
        index++;
    return index;
}

const Game *option_owner(const Option *option)
{
    for (int32_t table = 0; table < registry_count(); table++) {
        const OptionList *const own = registry_at(table)->options;
        if ((uintptr_t)option - (uintptr_t)own->at < (size_t)own->count * sizeof *option)
            return registry_at(table);
    }
    return NULL;
}

Choice option_choice(const Option *option, int32_t index)
{
    if (option->presets != NULL)
        return (Choice){option->presets[index].name, index, option->presets[index].label};
    return option->choices != NULL ? option->choices[index] : (Choice){0};
}

static const char *without_no(const char *name)
{
    return strncasecmp(name, "no-", 3) == 0 ? name + 3 : name;
}

const char *option_key(const Option *option)
{
    return without_no(option->name);
}

bool option_applies(const Option *option, uint32_t uses, const Game *game)
{
    if (((option->uses | option->also) & ~option->unless & uses) == 0)
        return false;
    if (game == NULL)
        return true;
    const Game *const owner = option_owner(option);
    return owner != NULL ? owner == game : game_has(game, option->traits);
}

const Option *options_find(const char *name, uint32_t uses, const Game *game)
{
    const Option *opposite = NULL;
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        if (!option_applies(option, uses, game))
            continue;
        if (word_is(name, option->name))
            return option;
        if (option->kind == OPTION_FLAG && word_is(without_no(name), option_key(option)))
            opposite = option;
    }
    return opposite;
}
