#include "felt/options/options.h"
#include "presets.h"

#define AT(member) offsetof(Options, member)
#define MOST_SIMULATED INT64_C(1000000000000000)

enum {
    AT_TABLE = USE_LOBBY | USE_PLAY,
    LEARNING = USE_LESSON | USE_DRILL,
    ON_SCREEN = AT_TABLE | USE_RESUME | USE_REPLAY | LEARNING,
    EVERYWHERE = ON_SCREEN | USE_STATS | USE_ODDS | USE_SIM | USE_SYSTEMS,
    GAME_FACT = AT_TABLE | USE_SETTINGS | USE_JOURNAL,
};

/* clang-format off */
static const Option FIRST[] = {
    {.name = "players", .kind = OPTION_PLAYERS, .uses = GAME_FACT | LEARNING, .offset = AT(setup.seats),
     .value_name = "NAMES", .label = N_("Players"),
     .help = N_("the seats, as Ann,Bo; cpu, cpu:easy, cpu:normal or cpu:perfect seats the computer")},

    /* The casino tables. */
    {.name = "casino", .kind = OPTION_FLAG, .uses = USE_PLAY | USE_ODDS | USE_SIM | USE_DRILL, .offset = AT(casino),
     .help = N_("the casino table, played for chips")},
    {.name = "bankroll", .kind = OPTION_MONEY, .uses = GAME_FACT | USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(setup.bankroll), .low = DOLLAR, .high = MONEY_LIMIT, .initial = "$1,000",
     .steps = "100,200,500,1000,5000,10000,100000", .value_name = "DOLLARS", .label = N_("Bankroll"),
     .help = N_("what each seat starts with, and what a rebuy adds")},
    {.name = "min", .kind = OPTION_MONEY, .uses = GAME_FACT | USE_SIM | USE_DRILL, .traits = TRAIT_CHIPS,
     .offset = AT(setup.minimum), .low = DOLLAR, .high = MONEY_LIMIT, .initial = "$5",
     .steps = "1,5,10,15,25,50,100", .value_name = "DOLLARS", .label = N_("Minimum bet"),
     .help = N_("the smallest bet")},
    {.name = "max", .kind = OPTION_MONEY, .uses = GAME_FACT | USE_SIM | USE_DRILL, .traits = TRAIT_CHIPS,
     .offset = AT(setup.maximum), .low = DOLLAR, .high = MONEY_LIMIT, .initial = "$5,000",
     .steps = "100,500,1000,5000,10000,100000", .value_name = "DOLLARS", .label = N_("Maximum bet"),
     .help = N_("the largest bet")},
};

/* The tables' house rules come between the two. */
static const Option LATER[] = {
    {.name = "strategy", .kind = OPTION_SEAT_SYSTEMS, .uses = GAME_FACT, .offset = AT(setup.systems),
     .initial = "auto", .value_name = "NAMES", .label = N_("Computers play"),
     .help = N_("a betting system for each computer seat, or one for all; auto goes by skill")},

    /* Chance. */
    {.name = "seed", .kind = OPTION_SEED, .uses = GAME_FACT | USE_SIM | USE_DRILL, .offset = AT(setup.seed),
     .value_name = "N", .label = N_("Seed"),
     .help = N_("the same seed and the same moves give the same game")},
    {.name = "rng", .kind = OPTION_CHOICE, .uses = GAME_FACT | USE_SIM,
     .traits = TRAIT_DICE | TRAIT_MATCH, .offset = AT(setup.generator),
     .choices = CHOICES({.name = "xoshiro", GENERATOR_XOSHIRO}, {.name = "libc", GENERATOR_LIBC}),
     .initial = "xoshiro", .value_name = "NAME",
     /* xgettext: no-c-format */
     .help = N_("the generator; libc is the textbook 1 + rand() % 6")},
    {.name = "dice", .kind = OPTION_DICE, .uses = USE_PLAY | USE_JOURNAL, .traits = TRAIT_DICE,
     .offset = AT(setup.dice), .value_name = "ROLLS",
     .help = N_("these rolls come first, as 34,66")},
    {.name = "cards", .kind = OPTION_CARDS, .uses = USE_PLAY | USE_JOURNAL, .traits = TRAIT_CARDS,
     .offset = AT(setup.cards), .value_name = "CARDS",
     .help = N_("these cards come first, as AS,TD,K,5")},

    /* Saving. */
    {.name = "save", .kind = OPTION_PATH, .uses = USE_PLAY, .offset = AT(save_file), .low = 1,
     .value_name = "FILE", .help = N_("save the game in this file, which must be new")},
    {.name = "no-save", .kind = OPTION_FLAG, .uses = AT_TABLE | LEARNING | USE_SETTINGS, .offset = AT(save),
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

    /* The odds. */
    {.name = "hand", .kind = OPTION_TEXT, .uses = USE_ODDS, .traits = TRAIT_CARDS,
     .offset = AT(question.hand), .value_name = "RANKS", .help = N_("your cards, as T6 or K,6; or a total, as 16 or 'soft 18'")},
    {.name = "against", .kind = OPTION_TEXT, .uses = USE_ODDS, .traits = TRAIT_CARDS,
     .offset = AT(question.against), .value_name = "RANKS",
     .help = N_("the opponent's cards, or the dealer's up card")},
    {.name = "seen", .kind = OPTION_TEXT, .uses = USE_ODDS, .traits = TRAIT_CARDS,
     .offset = AT(question.seen), .value_name = "RANKS", .help = N_("the other cards that are out")},
    {.name = "stood", .kind = OPTION_FLAG, .uses = USE_ODDS, .traits = TRAIT_CARDS | TRAIT_MATCH,
     .offset = AT(question.stood), .help = N_("the opponent has stood")},
    {.name = "indexes", .kind = OPTION_FLAG, .uses = USE_ODDS, .traits = TRAIT_CARDS | TRAIT_CHIPS,
     .offset = AT(question.indexes), .help = N_("list the true counts at which plays change")},

    /* The simulator. */
    {.name = "rounds", .kind = OPTION_COUNT, .uses = USE_SIM, .offset = AT(plan.rounds), .low = 1,
     .high = MOST_SIMULATED, .value_name = "N", .help = N_("how many to play; with --trips, in each trip")},
    {.name = "rolls", .kind = OPTION_COUNT, .uses = USE_SIM, .traits = TRAIT_DICE | TRAIT_CHIPS,
     .offset = AT(plan.rounds), .low = 1, .high = MOST_SIMULATED, .value_name = "N",
     .help = N_("how many to roll; with --trips, in each trip")},
    {.name = "threads", .kind = OPTION_NUMBER, .uses = USE_SIM, .offset = AT(plan.threads), .low = 1,
     .high = 1024, .value_name = "N", .help = N_("how many to use, if not one for each core")},
    {.name = "players", .kind = OPTION_PLAYERS, .uses = USE_SIM, .traits = TRAIT_CARDS,
     .offset = AT(setup.seats), .value_name = "NAMES",
     .help = N_("two computers, as cpu:perfect,cpu:easy; with --casino, cpu:easy or cpu:normal")},
    {.name = "ramp", .kind = OPTION_RAMP, .uses = USE_SIM, .traits = TRAIT_CARDS | TRAIT_CHIPS,
     .offset = AT(plan.counting), .value_name = "BETS",
     .help = N_("count cards, and bet so many base bets at a true count of 1 or less, 2, 3 and so on, as 1,2,4,8")},
    {.name = "indexes", .kind = OPTION_FLAG, .uses = USE_SIM, .traits = TRAIT_CARDS | TRAIT_CHIPS,
     .offset = AT(plan.counting.indexes), .help = N_("change plays and insure by the count")},
    {.name = "strategy", .kind = OPTION_STRATEGIES, .uses = USE_SIM,
     .offset = AT(plan.systems), .value_name = "NAMES",
     .help = N_("the betting systems to compare, parted by commas: names from 'felt systems', or paths")},
    {.name = "trips", .kind = OPTION_COUNT, .uses = USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(plan.trips), .low = 1, .high = 10000000, .value_name = "K",
     .help = N_("play this many separate visits, each from --bankroll")},
    {.name = "bet", .kind = OPTION_MONEY, .uses = USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(plan.bet), .low = DOLLAR, .high = MONEY_LIMIT, .value_name = "DOLLARS",
     .help = N_("the base bet, if not the minimum")},
    {.name = "win-goal", .kind = OPTION_MONEY, .uses = USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(plan.win_goal), .low = DOLLAR, .high = MONEY_LIMIT, .value_name = "DOLLARS",
     .help = N_("end a trip once it is this far ahead")},
    {.name = "loss-limit", .kind = OPTION_MONEY, .uses = USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(plan.loss_limit), .low = DOLLAR, .high = MONEY_LIMIT, .value_name = "DOLLARS",
     .help = N_("end a trip once it is this far behind")},

    /* The count drill. */
    {.name = "dealing", .kind = OPTION_CHOICE, .uses = USE_DRILL | USE_SETTINGS, .traits = TRAIT_CARDS | TRAIT_CHIPS,
     .offset = AT(dealing),
     .choices = CHOICES({"singles", DEALING_SINGLY, N_("one at a time")}, {"pairs", DEALING_PAIRS, N_("in pairs")},
                        {"rounds", DEALING_ROUNDS, N_("whole rounds")}),
     .initial = "singles", .value_name = "HOW", .help = N_("how the count drill shows its cards")},
    {.name = "pace", .kind = OPTION_NUMBER, .uses = USE_DRILL | USE_SETTINGS, .traits = TRAIT_CARDS | TRAIT_CHIPS,
     .offset = AT(pace), .low = 10, .high = 600, .initial = "45", .steps = "10,20,30,45,60,90,120,180,240,360,600",
     .value_name = "N", .help = N_("the count drill's cards a minute, on the full screen")},

    /* Output. */
    {.name = "plain", .kind = OPTION_FLAG, .uses = EVERYWHERE | USE_SETTINGS, .offset = AT(plain),
     .help = N_("plain lines of text, for screen readers and scripts")},
    {.name = "json", .kind = OPTION_FLAG, .uses = EVERYWHERE, .offset = AT(json),
     .help = N_("one JSON object a line")},
};
/* clang-format on */

static Option *options;
static size_t capacity;
static int32_t count;

static void add(Option option)
{
    options = grow(options, &capacity, (size_t)count + 1, sizeof option);
    options[count++] = option;
}

static Option option_of_rule(int32_t table, const HouseRule *rule)
{
    static const OptionKind kinds[] = {OPTION_FLAG, OPTION_CHOICE, OPTION_NUMBER};
    static const uint32_t uses[] = {USE_ODDS | USE_SIM, USE_SIM, 0};
    return (Option){rule->name,
                    kinds[rule->kind],
                    GAME_FACT | uses[rule->reach] |
                        (game_has(registry_at(table), TRAIT_CHIPS) ? USE_DRILL : 0),
                    registry_at(table)->traits,
                    registry_at(table),
                    AT(rules) + (size_t)table * sizeof(RuleValues) + rule->offset,
                    rule->low,
                    rule->high,
                    rule->choices,
                    rule->initial,
                    rule->frozen,
                    rule->steps,
                    rule->value_name,
                    rule->label,
                    rule->help,
                    rule->outranks,
                    rule->shorthands};
}

/* An option that names systems is one for each table that has some. */
static void add_for_systems(Option option)
{
    for (int32_t table = 0; table < registry_count(); table++) {
        option.game = registry_at(table);
        option.traits = option.game->traits;
        if (game_has_systems(option.game))
            add(option);
    }
}

static void add_presets(const Game *game)
{
    if (game->presets != NULL)
        add((Option){
            "rules", OPTION_PRESET, AT_TABLE | USE_SETTINGS | USE_ODDS | USE_SIM | USE_DRILL,
            game->traits, game, .choices = preset_choices(game), .value_name = "NAME",
            .label = N_("Usual table"),
            .help = N_("the house rules of a well-known table, which later options change")});
}

int32_t option_count(void)
{
    if (count > 0)
        return count;
    for (int32_t i = 0; i < COUNT_OF(FIRST); i++)
        add(FIRST[i]);
    for (int32_t table = 0; table < registry_count(); table++) {
        add_presets(registry_at(table));
        for (int32_t i = 0; i < registry_at(table)->house_rule_count; i++)
            add(option_of_rule(table, &registry_at(table)->house_rules[i]));
    }
    for (int32_t i = 0; i < COUNT_OF(LATER); i++)
        (option_names_systems(&LATER[i]) ? add_for_systems : add)(LATER[i]);
    return count;
}

const Option *option_at(int32_t index)
{
    return index < option_count() ? &options[index] : NULL;
}
