#include "felt/blackjack/options.h"

#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "felt/blackjack/counting.h"

#include <string.h>

const GameFamily BLACKJACK_FAMILY = {"blackjack", N_("go straight to the blackjack table"),
                                     N_("Go straight to the blackjack table.")};

BlackjackOptions blackjack_options(const OwnValues *own)
{
    BlackjackOptions options;
    _Static_assert(sizeof options <= sizeof *own, "make OwnValues larger");
    memcpy(&options, own, sizeof options);
    options.counting.indexes |= options.counting.top > 0;
    return options;
}

/* Cards can be read only once the number of decks is known. */
static bool keep_text(const char *text, void *field, Phrase *error)
{
    (void)error;
    memcpy(field, (const void *)&text, sizeof text);
    return true;
}

static bool read_risk(const char *text, void *field, Phrase *error)
{
    enum { CERTAIN = 100 * 100 };
    Phrase number = text_plain(text);
    char *const sign = strchr(number.text, '%');
    int64_t hundredths = 0;
    if (sign != NULL && sign[1] == '\0')
        *sign = '\0';
    if (typed_hundredths(number.text, &hundredths) != NUMBER_IS_READ || hundredths <= 0 ||
        hundredths >= CERTAIN)
        return fail_with(error,
                         _("%s is not a risk: give a percentage from 0.01 to 99.99, such as 5."),
                         quoted(text).text);
    *(double *)field = (double)hundredths / CERTAIN;
    return true;
}

#define USUALLY "payout=3:2 early-surrender=no resplit-aces=no hit-split-aces=no "
#define IN_AMERICA USUALLY "peek=yes double=any split-hands=4 "

static const Preset PRESETS[] = {
    {"vegas-strip", N_("Vegas Strip"), IN_AMERICA "decks=4 soft17=stand das=yes surrender=no"},
    {"downtown", N_("Downtown"), IN_AMERICA "decks=2 soft17=hit das=yes surrender=no"},
    {"atlantic-city", N_("Atlantic City"), IN_AMERICA "decks=8 soft17=stand das=yes surrender=yes"},
    {"european", N_("European"),
     USUALLY "peek=no double=9-11 split-hands=2 decks=6 soft17=stand das=yes surrender=no"},
    {"single-deck", N_("Single deck"), IN_AMERICA "decks=1 soft17=hit das=no surrender=no"},
    {"standard", N_("felt's own"), IN_AMERICA "decks=6 soft17=stand das=yes surrender=yes"},
    {0}};

enum { AT_TABLE = USE_LOBBY | USE_PLAY | USE_JOURNAL };

#define OWN_OPTION(member) offsetof(BlackjackOptions, member)
#define DUEL_RULE(...) RULE_ROW(DuelRules, USE_ODDS | USE_SIM, __VA_ARGS__)
#define CASINO_RULE(...) RULE_ROW(HouseRules, USE_ODDS | USE_SIM | USE_DRILL, __VA_ARGS__)

/* clang-format off */
#define ASKED_CARDS \
    {.name = "hand", .kind = OPTION_CUSTOM, .read = keep_text, .initial = "", .uses = USE_ODDS, \
     .offset = OWN_OPTION(hand), .value_name = "RANKS", .help = N_("your cards, as T6 or K,6; or a total, as 16 or 'soft 18'")}, \
    {.name = "against", .kind = OPTION_CUSTOM, .read = keep_text, .initial = "", .uses = USE_ODDS, \
     .offset = OWN_OPTION(against), .value_name = "RANKS", \
     .help = N_("the opponent's cards, or the dealer's up card")}, \
    {.name = "seen", .kind = OPTION_CUSTOM, .read = keep_text, .initial = "", .uses = USE_ODDS, \
     .offset = OWN_OPTION(seen), .value_name = "RANKS", .help = N_("the other cards that are out")}

static const Option DUEL_ROWS[] = {
    DUEL_RULES(DUEL_RULE)
    ASKED_CARDS,
    {.name = "stood", .kind = OPTION_FLAG, .uses = USE_ODDS,
     .offset = OWN_OPTION(stood), .help = N_("the opponent has stood")},
};

static const Option CASINO_ROWS[] = {
    {.name = "rules", .kind = OPTION_PRESET, .presets = PRESETS,
     .uses = USE_LOBBY | USE_PLAY | USE_SETTINGS | USE_ODDS | USE_SIM | USE_DRILL,
     .value_name = "NAME", .label = N_("Usual table"),
     .help = N_("the house rules of a well-known table, which later options change")},
    CASINO_BLACKJACK_RULES(CASINO_RULE)
    /* The setting, and the lobby's option, are for craps. */
    SYSTEM_ROWS(USE_PLAY | USE_JOURNAL, "auto")
    ASKED_CARDS,
    {.name = "indexes", .kind = OPTION_FLAG, .uses = USE_ODDS,
     .offset = OWN_OPTION(counting.indexes), .help = N_("list the counts at which plays change")},
    {.name = "removal", .kind = OPTION_FLAG, .uses = USE_ODDS, .offset = OWN_OPTION(removal),
     .help = N_("give the effect of removing each card, and how well the count follows it")},
    {.name = "ramp", .kind = OPTION_CUSTOM, .read = ramp_read, .write = ramp_write,
     .uses = AT_TABLE | USE_SIM | USE_ODDS | USE_DRILL, .offset = OWN_OPTION(counting.ramp),
     .choices = CHOICES({"off", 0, N_("off")}, {.name = "1:1,2:2,3:4"}, {.name = "1:1,2:4,3:8,4:12"}),
     .frozen = "off", .value_name = "BETS", .label = N_("Bet by the count"),
     .help = N_("the base bets or dollars from each count up, as -1:0,0:1,2:4,4:12; 0 sits out")},
    {.name = "spread", .kind = OPTION_CUSTOM, .read = spread_read, .write = spread_write,
     .uses = USE_SIM, .offset = OWN_OPTION(counting.spread),
     .choices = CHOICES({.name = "1-4"}, {.name = "1-8"}, {.name = "1-12"}, {.name = "1-16"},
                        {.name = "0-4"}, {.name = "0-8"}, {.name = "0-12"}),
     .value_name = "A-B", .help = N_("find the best ramp between so many base bets, as 1-12")},
    {.name = "risk", .kind = OPTION_CUSTOM, .read = read_risk, .uses = USE_SIM,
     .offset = OWN_OPTION(counting.risk), .value_name = "PERCENT",
     .help = N_("give the bankroll that a counter needs for this risk of ruin")},
    {.name = "indexes", .kind = OPTION_FLAG, .uses = AT_TABLE | USE_SIM, .frozen = "no",
     .offset = OWN_OPTION(counting.indexes), .label = N_("Play by the count"),
     .help = N_("change plays and insure by the count")},
    {.name = "top", .kind = OPTION_NUMBER, .uses = AT_TABLE | USE_SIM | USE_ODDS | USE_DRILL,
     .offset = OWN_OPTION(counting.top), .low = 1, .high = 999, .choices = CHOICES({"all", 0, N_("all")}),
     .frozen = "all", .value_name = "N", .help = N_("keep only the N indexes that earn most")},
    {.name = "dealing", .kind = OPTION_CHOICE, .uses = USE_DRILL | USE_SETTINGS,
     .offset = OWN_OPTION(dealing),
     .choices = CHOICES({"singles", DEALING_SINGLY, N_("one at a time")}, {"pairs", DEALING_PAIRS, N_("in pairs")},
                        {"rounds", DEALING_ROUNDS, N_("whole rounds")}),
     .initial = "singles", .value_name = "HOW", .help = N_("how the count drill shows its cards")},
    {.name = "pace", .kind = OPTION_NUMBER, .uses = USE_DRILL | USE_SETTINGS,
     .offset = OWN_OPTION(pace), .low = 10, .high = 600, .initial = "45", .steps = "10,20,30,45,60,90,120,180,240,360,600",
     .value_name = "N", .help = N_("the count drill's cards a minute, on the full screen")},
};
/* clang-format on */

const OptionList DUEL_OPTIONS = {DUEL_ROWS, COUNT_OF(DUEL_ROWS), N_("For head-to-head blackjack:")};
const OptionList CASINO_BLACKJACK_OPTIONS = {CASINO_ROWS, COUNT_OF(CASINO_ROWS),
                                             N_("For casino blackjack:")};
