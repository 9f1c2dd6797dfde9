/* The Game of casino craps: its commands, options and JSON. */
#include "casino_coach.h"
#include "felt/craps/hotkeys.h"
#include "felt/craps/system.h"
#include "tables.h"
#include "tournament_coach.h"
#include "words/words.h"

static const Command COMMANDS[] = {
    {VERB_ROLL, "r", "", N_("roll the dice")},
    {VERB_BET, "", N_("BET AMOUNT"),
     N_("add to a bet, as 'bet place 6 12'. The bets: pass, dont-pass, come, dont-come, odds, "
        "dont-odds, come-odds N, dont-come-odds N, place N, buy N, lay N, big N, hard N, field, "
        "any-seven, any-craps, two, three, eleven, twelve, horn, world, ce, hop 23, fire, small, "
        "tall, all. For a total: inside, outside, across, hardways, hi-lo, horn high N. Also "
        "put N, and 'place 6 and 8 12' for $12 on each. Odds may be full, or a multiple such as "
        "2x")},
    {VERB_TAKE, "", N_("BET [AMOUNT]"),
     N_("take a bet down, or part of it. After come or dont-come a number is the box, and an "
        "amount needs its $")},
    {VERB_MAKE, "", N_("BET AMOUNT"),
     N_("add or take so that a bet is exactly that, as 'make inside 44'")},
    {VERB_PRESS, "", N_("[NUMBER]"),
     N_("double a place bet; alone, the one that has just won. Or add 'by 6', 'one unit' or 'to "
        "18'")},
    {VERB_DOWN, "", "", N_("take down every place and buy bet")},
    {VERB_REBET, "", "",
     N_("put back the place, buy, big and hard bets that the last seven-out took")},
    {VERB_WORK, "", N_("[BET] WHEN"),
     N_("on, off or auto: when place, buy, hard and come-odds bets work; or one bet or kind, as "
        "'work place 6 off' or 'work lay off'")},
    {VERB_UNDO, "", "", N_("step back through this seat's changes since the roll")},
    {VERB_AGAIN, "", "", N_("put back the bets that came down on the last roll")},
    {VERB_SYSTEM, "", N_("NAME|off"),
     N_("let a betting system bet for this seat, or take over again; 'felt systems' lists them")},
    {VERB_SEAT, "", N_("NUMBER|NAME"), N_("choose who is betting")},
    {VERB_REBUY, "", "", N_("buy more chips, when broke")},
    {VERB_DONE, "", "", N_("pass the turn, on the last three rolls of a tournament")},
    {VERB_REMATCH, "", "", N_("start again, once a tournament is over")},
};

static Need need(const void *state)
{
    return casino_craps_need(state);
}

static int32_t turn(const void *state)
{
    return casino_craps_turn(state);
}

static const Tournament *tournament(const void *state)
{
    return &((const CasinoCraps *)state)->bank.tournament;
}

static int64_t score(const void *state, int32_t seat)
{
    return casino_craps_chips(state, seat);
}

static Phrase spot_token(int32_t spot)
{
    return bet_token((Spot)spot);
}

static Phrase spot_label(int32_t spot)
{
    return bet_label((Spot)spot);
}

static Phrase prompt(const void *state, const Voice *voice)
{
    return casino_craps_prompt(&CASINO_CRAPS_GAME, state, voice);
}

static void show(const void *state, const Voice *voice, Buffer *out)
{
    casino_craps_show(&CASINO_CRAPS_GAME, state, voice, out);
}

static int64_t chips_in_play(const void *state)
{
    const CasinoCraps *const craps = state;
    Money staked = 0;
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++)
        staked += craps->seats[seat].staked;
    return staked;
}

static void state_json(const void *state, Json *json)
{
    const CasinoCraps *const craps = state;
    json_integer(json, "point", craps->point);
    dice_json(craps->dice, json);
    json_integer(json, "shooter", craps->shooter);
}

static void working_calls_json(const CrapsSeat *own, Json *json)
{
    json_array(json, "work_calls");
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        if (seat_working_call(own, spot) == WORK_AUTO)
            continue;
        json_object(json, NULL);
        json_string(json, "bet", bet_token(spot).text);
        json_string(json, "work", working_token(seat_working_call(own, spot)));
        json_object_end(json);
    }
    json_array_end(json);
}

static void seat_json(const void *state, int32_t seat, Json *json)
{
    const CasinoCraps *const craps = state;
    const CrapsSeat *const own = &craps->seats[seat];
    json_integer(json, "bankroll", craps->bank.bankrolls[seat]);
    json_integer(json, "staked", own->staked);
    json_string(json, "work", working_token(own->working));
    working_calls_json(own, json);
    if (craps->systems[seat].script != NULL)
        system_json(&craps->systems[seat], json);
    json_array(json, "bets");
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        if (own->stakes[spot] == 0)
            continue;
        json_object(json, NULL);
        json_string(json, "bet", bet_token(spot).text);
        json_integer(json, "amount", own->stakes[spot]);
        json_bool(json, "working", casino_craps_is_working(craps, seat, spot));
        if (spot_is_side_bet(spot)) {
            json_array(json, "marks");
            for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
                if (own->marks[spot] & TOTAL(total))
                    json_integer(json, NULL, total);
            json_array_end(json);
        }
        json_object_end(json);
    }
    json_array_end(json);
}

#define RULE(...) RULE_ROW(CrapsRules, USE_ODDS | USE_SIM | USE_DRILL, __VA_ARGS__)
static const Option OPTION_ROWS[] = {CASINO_CRAPS_RULES(RULE) SYSTEM_ROWS(USE_GAME_FACT, NULL)};
static const OptionList OPTIONS = {OPTION_ROWS, COUNT_OF(OPTION_ROWS), N_("For casino craps:")};

const Game CASINO_CRAPS_GAME = {
    .id = "casino-craps",
    .family = &CRAPS_FAMILY,
    .is_casino = true,
    .title = N_("Casino craps"),
    .traits = TRAIT_DICE | TRAIT_CHIPS | TRAIT_TOURNAMENT,
    .min_seats = 1,
    .max_seats = MAX_SEATS,
    .hotkeys = CRAPS_HOTKEYS,
    .options = &OPTIONS,
    .check_rules = craps_systems_check_rules,
    .odds = casino_craps_odds,
    .drills = (const DrillKind *const[]){&PAYOUTS_DRILL, NULL},
    .simulation = &CASINO_CRAPS_SIMULATION,
    .rules =
        {
            .state_size = sizeof(CasinoCraps),
            .start = craps_systems_start,
            .apply = craps_systems_apply,
            .legal = craps_systems_legal,
            .need = need,
            .turn = turn,
            .score = score,
            .tournament = tournament,
            .computer = craps_systems_computer,
            .detail = chips_in_play,
        },
    .words =
        {
            .commands = COMMANDS,
            .command_count = COUNT_OF(COMMANDS),
            .read_call = casino_craps_read_call,
            .read_record = casino_craps_read_record,
            .write_record = casino_craps_write_record,
            .spot_token = spot_token,
            .spot_label = spot_label,
            .describe = casino_craps_describe,
            .prompt = prompt,
            .summary = describe_chips,
            .show = show,
            .queries = CASINO_CRAPS_QUERIES,
            .explain_bet = casino_craps_explain_bet,
            .explain_rules = casino_craps_explain_rules,
            .state_json = state_json,
            .seat_json = seat_json,
        },
    .coach =
        {
            .new_bets = casino_craps_new_bets,
            .bets_of_move = casino_craps_bets_of_move,
            .figure = casino_craps_figure,
            .advise = craps_tournament_advise,
            .chance_as_bet = craps_tournament_chance_as_bet,
        },
    .systems =
        {
            .compile = craps_systems_compile,
            .usual = craps_systems_usual,
            .of_seat = craps_systems_of_seat,
            .seats = craps_systems_seats,
            .lacks_chips = craps_systems_lacks_chips,
        },
};
