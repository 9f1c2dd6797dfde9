#include "felt/options/options.h"

#define AT(member) offsetof(Options, member)
#define MOST_SIMULATED INT64_C(1000000000000000)
#define CHOICES(...) ((const Choice[]){__VA_ARGS__, {NULL, 0}})

enum {
    AT_TABLE = USE_LOBBY | USE_PLAY,
    ON_SCREEN = AT_TABLE | USE_RESUME | USE_REPLAY,
    EVERYWHERE = ON_SCREEN | USE_STATS | USE_ODDS | USE_SIM,
    GAME_FACT = AT_TABLE | USE_SETTINGS | USE_JOURNAL,
    HOUSE_RULE = GAME_FACT | USE_ODDS | USE_SIM,
    CASINO_CRAPS = TRAIT_DICE | TRAIT_CHIPS,
    CASINO_BLACKJACK = TRAIT_CARDS | TRAIT_CHIPS,
    MOST_ROUNDS = 1000000,
};

/* clang-format off */
static const Option OPTIONS[] = {
    {.name = "players", .kind = OPTION_PLAYERS, .uses = GAME_FACT, .offset = AT(setup.seats),
     .value_name = "NAMES", .label = "Players",
     .help = "the seats, as Ann,Bo; cpu, cpu:easy, cpu:normal or cpu:perfect seats the computer"},
    {.name = "rounds", .kind = OPTION_NUMBER, .uses = GAME_FACT, .traits = TRAIT_DICE | TRAIT_MATCH,
     .offset = AT(setup.craps_rounds), .low = 1, .high = MOST_ROUNDS,
     .choices = CHOICES({"endless", NO_ROUND_LIMIT}), .initial = "endless",
     .steps = "endless,1,3,5,10,20", .value_name = "N", .label = "Rounds",
     .help = "how many games each player shoots"},
    {.name = "rounds", .kind = OPTION_NUMBER, .uses = GAME_FACT, .traits = TRAIT_CARDS | TRAIT_MATCH,
     .offset = AT(setup.duel_rounds), .low = 1, .high = MOST_ROUNDS,
     .choices = CHOICES({"deck", NO_ROUND_LIMIT}), .initial = "5", .steps = "deck,1,3,5,7,9",
     .value_name = "N", .label = "Rounds",
     .help = "the length of a match; deck plays until the cards run out"},
    {.name = "hole", .kind = OPTION_FLAG, .uses = GAME_FACT | USE_SIM, .traits = TRAIT_CARDS | TRAIT_MATCH,
     .offset = AT(setup.hole), .label = "Hidden card",
     .help = "each player's first card stays face down until the round is judged"},

    /* The casino tables. */
    {.name = "casino", .kind = OPTION_FLAG, .uses = USE_PLAY | USE_ODDS | USE_SIM, .offset = AT(casino),
     .help = "the casino table, played for chips"},
    {.name = "bankroll", .kind = OPTION_MONEY, .uses = GAME_FACT | USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(setup.bankroll), .low = DOLLAR, .high = MONEY_LIMIT, .initial = "$1,000",
     .steps = "100,200,500,1000,5000,10000,100000", .value_name = "DOLLARS", .label = "Bankroll",
     .help = "what each seat starts with, and what a rebuy adds"},
    {.name = "min", .kind = OPTION_MONEY, .uses = GAME_FACT | USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(setup.minimum), .low = DOLLAR, .high = MONEY_LIMIT, .initial = "$5",
     .steps = "1,5,10,15,25,50,100", .value_name = "DOLLARS", .label = "Minimum bet",
     .help = "the smallest bet"},
    {.name = "max", .kind = OPTION_MONEY, .uses = GAME_FACT | USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(setup.maximum), .low = DOLLAR, .high = MONEY_LIMIT, .initial = "$5,000",
     .steps = "100,500,1000,5000,10000,100000", .value_name = "DOLLARS", .label = "Maximum bet",
     .help = "the largest bet"},
    {.name = "odds", .kind = OPTION_CHOICE, .uses = HOUSE_RULE, .traits = CASINO_CRAPS,
     .offset = AT(setup.odds_multiple),
     .choices = CHOICES({"1", 1}, {"2", 2}, {"345", 345}, {"5", 5}, {"10", 10}, {"100", 100}),
     .initial = "345", .value_name = "TIMES", .label = "Odds multiple",
     .help = "the odds allowed behind a bet; 345 is 3x on 4 and 10, 4x on 5 and 9, 5x on 6 and 8"},
    {.name = "field", .kind = OPTION_CHOICE, .uses = HOUSE_RULE, .traits = CASINO_CRAPS,
     .offset = AT(setup.field_twelve), .choices = CHOICES({"2", 2}, {"3", 3}), .initial = "2",
     .value_name = "N", .label = "Field 12 pays", .help = "a 12 pays this to 1 in the field"},
    {.name = "strategy", .kind = OPTION_CHOICE, .uses = GAME_FACT, .traits = CASINO_CRAPS,
     .offset = AT(setup.strategy), .choices = STRATEGY_NAMES, .initial = "auto",
     .value_name = "NAME", .label = "Computers play",
     .help = "how computer seats bet; auto is pass for easy, pass-odds for normal, dont-pass for perfect"},

    {.name = "decks", .kind = OPTION_NUMBER, .uses = HOUSE_RULE, .traits = CASINO_BLACKJACK,
     .offset = AT(setup.house.decks), .low = 1, .high = MAX_DECKS, .initial = "6",
     .steps = "1,2,3,4,5,6,7,8", .value_name = "N", .label = "Decks", .help = "the decks in the shoe"},
    {.name = "soft17", .kind = OPTION_CHOICE, .uses = HOUSE_RULE, .traits = CASINO_BLACKJACK,
     .offset = AT(setup.house.hits_soft_17), .choices = CHOICES({"stand", false}, {"hit", true}),
     .initial = "stand", .value_name = "MOVE", .label = "Dealer on soft 17",
     .help = "what the dealer does on soft 17"},
    {.name = "payout", .kind = OPTION_CHOICE, .uses = HOUSE_RULE, .traits = CASINO_BLACKJACK,
     .offset = AT(setup.house.natural_tenths),
     .choices = CHOICES({"3:2", PAYS_3_TO_2}, {"6:5", PAYS_6_TO_5}), .initial = "3:2",
     .value_name = "RATIO", .label = "Blackjack pays", .help = "what a natural pays"},
    {.name = "no-das", .kind = OPTION_FLAG, .uses = HOUSE_RULE, .traits = CASINO_BLACKJACK,
     .offset = AT(setup.house.double_after_split), .initial = "yes", .label = "Double after split",
     .help = "forbid doubling after a split"},
    {.name = "no-surrender", .kind = OPTION_FLAG, .uses = HOUSE_RULE, .traits = CASINO_BLACKJACK,
     .offset = AT(setup.house.surrender), .initial = "yes", .label = "Late surrender",
     .help = "forbid surrender"},
    {.name = "split-hands", .kind = OPTION_NUMBER, .uses = HOUSE_RULE, .traits = CASINO_BLACKJACK,
     .offset = AT(setup.house.split_hands), .low = 2, .high = 4, .initial = "4", .steps = "2,3,4",
     .value_name = "N", .label = "Split up to", .help = "the most hands that a seat may split into"},
    {.name = "penetration", .kind = OPTION_NUMBER, .uses = HOUSE_RULE, .traits = CASINO_BLACKJACK,
     .offset = AT(setup.house.penetration), .low = 0, .high = 90, .initial = "75",
     .steps = "0,50,60,75,80,90", .value_name = "PERCENT", .label = "Shuffle after, %",
     .help = "shuffle between rounds once this share of the shoe is dealt; 0 is every round"},

    /* Chance. */
    {.name = "seed", .kind = OPTION_SEED, .uses = GAME_FACT | USE_SIM, .offset = AT(setup.seed),
     .value_name = "N", .label = "Seed",
     .help = "the same seed and the same moves give the same game"},
    {.name = "rng", .kind = OPTION_CHOICE, .uses = GAME_FACT | USE_SIM,
     .traits = TRAIT_DICE | TRAIT_MATCH, .offset = AT(setup.generator),
     .choices = CHOICES({"xoshiro", GENERATOR_XOSHIRO}, {"libc", GENERATOR_LIBC}),
     .initial = "xoshiro", .value_name = "NAME",
     .help = "the generator; libc is the textbook 1 + rand() % 6"},
    {.name = "dice", .kind = OPTION_DICE, .uses = USE_PLAY | USE_JOURNAL, .traits = TRAIT_DICE,
     .offset = AT(setup.dice), .value_name = "ROLLS",
     .help = "these rolls come first, as 34,66"},
    {.name = "cards", .kind = OPTION_CARDS, .uses = USE_PLAY | USE_JOURNAL, .traits = TRAIT_CARDS,
     .offset = AT(setup.cards), .value_name = "CARDS",
     .help = "these cards come first, as AS,TD,K,5"},

    /* Saving. */
    {.name = "save", .kind = OPTION_TEXT, .uses = USE_PLAY, .offset = AT(save_file), .low = 1,
     .value_name = "FILE", .help = "save the game in this file, which must be new"},
    {.name = "no-save", .kind = OPTION_FLAG, .uses = AT_TABLE | USE_SETTINGS, .offset = AT(save),
     .initial = "yes", .help = "leave no saved game and no statistics"},

    /* Preferences. */
    {.name = "speed", .kind = OPTION_CHOICE, .uses = ON_SCREEN | USE_SETTINGS,
     .offset = AT(preferences.speed),
     .choices = CHOICES({"off", SPEED_OFF}, {"fast", SPEED_FAST}, {"normal", SPEED_NORMAL},
                        {"slow", SPEED_SLOW}),
     .initial = "normal", .value_name = "PACE", .label = "Speed",
     .help = "the pace of the animation and of the computer"},
    {.name = "coach", .kind = OPTION_CHOICE, .uses = AT_TABLE | USE_RESUME | USE_SETTINGS,
     .offset = AT(preferences.coach),
     .choices = CHOICES({"off", COACH_OFF}, {"always", COACH_ALWAYS}, {"mistakes", COACH_MISTAKES}),
     .initial = "off", .value_name = "WHEN", .label = "Coach",
     .help = "show what each move is worth: never, always, or after mistakes"},
    {.name = "theme", .kind = OPTION_CHOICE, .uses = ON_SCREEN | USE_SETTINGS,
     .offset = AT(preferences.theme),
     .choices = CHOICES({"felt", THEME_FELT}, {"terminal", THEME_TERMINAL},
                        {"contrast", THEME_CONTRAST}, {"four-color", THEME_FOUR_COLOR}),
     .initial = "felt", .value_name = "NAME", .label = "Theme",
     .help = "green felt, your terminal's own background, high contrast, or a four-colour deck for "
             "colour-blind players"},
    {.name = "no-color", .kind = OPTION_FLAG, .uses = EVERYWHERE | USE_SETTINGS,
     .offset = AT(preferences.color), .initial = "yes", .label = "Colour",
     .help = "draw without colour, as NO_COLOR does"},
    {.name = "ascii", .kind = OPTION_FLAG, .uses = EVERYWHERE | USE_SETTINGS,
     .offset = AT(preferences.ascii), .label = "ASCII only",
     .help = "draw with ASCII characters only; this mends doubled borders, where ambiguous characters "
             "are two columns wide"},
    {.name = "no-mouse", .kind = OPTION_FLAG, .uses = ON_SCREEN | USE_SETTINGS,
     .offset = AT(preferences.mouse), .initial = "yes", .label = "Mouse",
     .help = "leave the mouse to the terminal, for selecting text"},
    {.name = "assets", .kind = OPTION_TEXT, .uses = ON_SCREEN | USE_SETTINGS,
     .offset = AT(preferences.assets), .value_name = "DIR",
     .help = "art templates that override the built-in ones"},

    /* The odds. */
    {.name = "hand", .kind = OPTION_TEXT, .uses = USE_ODDS, .traits = TRAIT_CARDS,
     .offset = AT(question.hand), .value_name = "RANKS", .help = "your cards, as T6 or K,6"},
    {.name = "against", .kind = OPTION_TEXT, .uses = USE_ODDS, .traits = TRAIT_CARDS,
     .offset = AT(question.against), .value_name = "RANKS",
     .help = "the opponent's cards, or the dealer's up card"},
    {.name = "seen", .kind = OPTION_TEXT, .uses = USE_ODDS, .traits = TRAIT_CARDS,
     .offset = AT(question.seen), .value_name = "RANKS", .help = "the other cards that are out"},
    {.name = "stood", .kind = OPTION_FLAG, .uses = USE_ODDS, .traits = TRAIT_CARDS | TRAIT_MATCH,
     .offset = AT(question.stood), .help = "the opponent has stood"},

    /* The simulator. */
    {.name = "rounds", .kind = OPTION_COUNT, .uses = USE_SIM, .offset = AT(plan.rounds), .low = 1,
     .high = MOST_SIMULATED, .value_name = "N", .help = "how many to play; with --trips, in each trip"},
    {.name = "rolls", .kind = OPTION_COUNT, .uses = USE_SIM, .traits = CASINO_CRAPS,
     .offset = AT(plan.rounds), .low = 1, .high = MOST_SIMULATED, .value_name = "N",
     .help = "how many to roll; with --trips, in each trip"},
    {.name = "threads", .kind = OPTION_NUMBER, .uses = USE_SIM, .offset = AT(plan.threads), .low = 1,
     .high = 1024, .value_name = "N", .help = "how many to use, if not one for each core"},
    {.name = "players", .kind = OPTION_PLAYERS, .uses = USE_SIM, .traits = TRAIT_CARDS | TRAIT_MATCH,
     .offset = AT(setup.seats), .value_name = "NAMES", .help = "two computers, as cpu:perfect,cpu:easy"},
    {.name = "strategy", .kind = OPTION_STRATEGIES, .uses = USE_SIM, .traits = CASINO_CRAPS,
     .offset = AT(plan.strategies), .choices = &STRATEGY_NAMES[STRATEGY_PASS], .value_name = "NAMES",
     .help = "the betting systems to compare, parted by commas"},
    {.name = "trips", .kind = OPTION_COUNT, .uses = USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(plan.trips), .low = 1, .high = 10000000, .value_name = "K",
     .help = "play this many separate visits, each from --bankroll"},
    {.name = "bet", .kind = OPTION_MONEY, .uses = USE_SIM, .traits = TRAIT_CHIPS,
     .offset = AT(plan.bet), .low = DOLLAR, .high = MONEY_LIMIT, .value_name = "DOLLARS",
     .help = "the base bet, if not the minimum"},

    /* Output. */
    {.name = "plain", .kind = OPTION_FLAG, .uses = EVERYWHERE | USE_SETTINGS, .offset = AT(plain),
     .help = "plain lines of text, for screen readers and scripts"},
    {.name = "json", .kind = OPTION_FLAG, .uses = EVERYWHERE, .offset = AT(json),
     .help = "one JSON object a line"},
};
/* clang-format on */

int32_t option_count(void)
{
    return COUNT_OF(OPTIONS);
}

const Option *option_at(int32_t index)
{
    return &OPTIONS[index];
}
