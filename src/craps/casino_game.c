/* Casino craps as the table sees it: its commands, words and JSON. */
#include "beyond_play.h"
#include "felt/base/text.h"
#include "felt/craps/strategy.h"
#include "rules/casino_parts.h"

static const Command COMMANDS[] = {
    {VERB_ROLL, "r", "", "roll the dice"},
    {VERB_BET, "", "BET AMOUNT",
     "add to a bet, as 'bet place 6 12'. The bets: pass, dont-pass, come, dont-come, odds, "
     "dont-odds, come-odds N, dont-come-odds N, place N, buy N, lay N, big N, hard N, field, "
     "any-seven, any-craps, two, three, eleven, twelve, horn, world, ce, hop 23, fire, small, "
     "tall, all"},
    {VERB_TAKE, "", "BET [AMOUNT]",
     "take a bet down, or part of it. After come or dont-come a number is the box, and an amount "
     "needs its $"},
    {VERB_WORK, "", "on|off|auto", "when place, buy, hard and come-odds bets work"},
    {VERB_UNDO, "", "", "step back through this seat's changes since the roll"},
    {VERB_AGAIN, "", "", "put back the bets that came down on the last roll"},
    {VERB_SEAT, "", "NUMBER|NAME", "choose who is betting"},
    {VERB_REBUY, "", "", "buy more chips, when broke"},
};

const char *working_word(Working working)
{
    static const char *const words[WORK_COUNT] = {"auto", "on", "off"};
    return words[working];
}

ADAPT_RULES(casino_craps)

static int32_t turn(const void *state)
{
    return ((const CasinoCraps *)state)->bank.betting;
}

static int64_t score(const void *state, int32_t seat)
{
    const CasinoCraps *const craps = state;
    return craps->bank.bankrolls[seat] + craps->seats[seat].staked;
}

/* People always call for the roll, whoever shoots, so that they have time to bet. */
static bool computer(const void *state, const Mind *mind, Action *action)
{
    const CasinoCraps *const craps = state;
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++) {
        if (mind->setup->seats.at[seat].skill == SKILL_PERSON)
            continue;
        *action = action_by(seat, VERB_REBUY);
        if (!refused(casino_craps_check(craps, *action)))
            return true;
        if (strategy_next(craps->strategies[seat], craps, seat, craps->bank.minimum, action) &&
            !refused(casino_craps_check(craps, *action)))
            return true;
    }
    return false;
}

static bool read_working(const Words *words, Action *action, Phrase *error)
{
    for (action->choice = 0; action->choice < WORK_COUNT; action->choice++)
        if (words->count == 1 && word_is(words->at[0], working_word((Working)action->choice)))
            return true;
    return fail_with(error, "'work' takes one word: on, off or auto.");
}

static bool read_arguments(const Words *words, Action *action, Phrase *error)
{
    if (action->verb == VERB_WORK)
        return read_working(words, action, error);
    const bool takes = action->verb == VERB_TAKE;
    Spot spot = NO_SPOT;
    int32_t used = bet_parse(words, takes, &spot, error);
    if (!takes && used > 0 &&
        used + 2 == words->count) /* As "come 6 10", which the rules explain. */
        used = bet_parse(words, true, &spot, error);
    if (used == 0)
        return false;
    action->choice = (int32_t)spot;
    action->amount = TAKE_ALL;
    if (used + 1 < words->count)
        return fail_with(error, "%s is one word too many.", quoted(words->at[used + 1]).text);
    if (used == words->count)
        return takes ||
               fail_with(error, "The amount is missing: say 'bet %s 10'.", bet_name(spot).text);
    return money_parse(words->at[used], &action->amount, error);
}

static Phrase write_record(Action action)
{
    if (action.verb == VERB_WORK)
        return phrase("%s", working_word((Working)action.choice));
    Phrase text = bet_name((Spot)action.choice);
    if (action.amount != TAKE_ALL)
        phrase_add(&text, " $%" PRId64, action.amount / DOLLAR);
    return text;
}

static Phrase spot_token(int32_t spot)
{
    return bet_name((Spot)spot);
}

static Phrase describe(const Event *event, const Voice *voice)
{
    static const char *const workings[WORK_COUNT] = {"are off on come-outs", "always work",
                                                     "are off"};
    const char *const name = voice_name(voice, event->seat);
    const Phrase bet = spot_token(event->spot);
    const Phrase amount = money_text(event->amount < 0 ? -event->amount : event->amount);
    const bool brief = (voice->medium == MEDIUM_NARROW);
    const bool on_screen = voice->medium != MEDIUM_SPEECH; /* Where the felt has the call. */
    switch (event->kind) {
    case EVENT_CALL: return on_screen ? phrase_empty() : stickman_call(event->number, event->dice);
    case EVENT_BET:
        return phrase(brief ? "%s: %s %s" : "%s bets %s on %s", name, amount.text, bet.text);
    case EVENT_TAKEN: return phrase("%s takes %s off %s", name, amount.text, bet.text);
    case EVENT_WON:
    case EVENT_LOST:
        if (brief)
            return phrase("%s: %s %s", name, bet.text, money_signed(event->amount).text);
        return phrase("%s %s %s on %s", name, event->kind == EVENT_WON ? "wins" : "loses",
                      amount.text, bet.text);
    case EVENT_PUSHED:
        return phrase("%s gets %s back from %s", name, money_text(event->stake).text, bet.text);
    case EVENT_MOVED:
        return phrase(brief ? "%s: %s to %d" : "%s's %s bet moves to the %d", name, bet.text,
                      event->number);
    case EVENT_MARKED:
        return phrase(brief ? "%s: %s marks %d" : "%s's %s bet marks the %d", name, bet.text,
                      event->number);
    case EVENT_WORK:
        return phrase("%s's place, buy, hard and come-odds bets %s", name, workings[event->number]);
    default: return describe_dice(event, voice);
    }
}

static Phrase point_text(const CasinoCraps *craps)
{
    return craps->point == POINT_OFF ? phrase("Coming out")
                                     : phrase("The point is %d", craps->point);
}

static Phrase prompt(const void *state, const Voice *voice)
{
    const CasinoCraps *const craps = state;
    const int32_t seat = craps->bank.betting;
    const Money staked = craps->seats[seat].staked;
    if (seats_count_people(&voice->setup->seats) == 0)
        return phrase("%s. The computer has made its bets: roll.", point_text(craps).text);
    if (bank_is_broke(&craps->bank, seat, staked))
        return phrase("%s. %s is broke: rebuy, or sit out and roll.", point_text(craps).text,
                      voice_name(voice, seat));
    return phrase("%s. %s has %s, and %s staked: bet or roll.", point_text(craps).text,
                  voice_name(voice, seat), money_text(craps->bank.bankrolls[seat]).text,
                  money_text(staked).text);
}

static int64_t detail(const void *state)
{
    const CasinoCraps *const craps = state;
    Money staked = 0;
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++)
        staked += craps->seats[seat].staked;
    return staked;
}

Phrase casino_craps_rules_text(const CasinoCraps *craps)
{
    const Phrase multiple =
        craps->odds_multiple == ODDS_345 ? phrase("3-4-5") : phrase("%d", craps->odds_multiple);
    return phrase("%s · %sx odds · field 12 pays %d:1", bank_limits_text(&craps->bank).text,
                  multiple.text, craps->field_twelve);
}

static bool is_off(const CasinoCraps *craps, int32_t seat, Spot spot)
{
    return BETS[spot].flags & SLEEPS && !casino_craps_is_working(craps, seat);
}

static void show(const void *state, const Voice *voice, Buffer *out)
{
    const CasinoCraps *const craps = state;
    buffer_add(out, "%s\n%s has the dice\n", casino_craps_rules_text(craps).text,
               voice_name(voice, craps->shooter));
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++) {
        const CrapsSeat *const own = &craps->seats[seat];
        buffer_add(out, "%s has %s", voice_name(voice, seat),
                   money_text(craps->bank.bankrolls[seat]).text);
        if (voice->setup->seats.at[seat].skill != SKILL_PERSON)
            buffer_add(out, " and plays %s", STRATEGY_NAMES[craps->strategies[seat]].name);
        for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
            if (own->stakes[spot] == 0)
                continue;
            buffer_add(out, "\n  %s on %s%s", money_text(own->stakes[spot]).text,
                       bet_name(spot).text, is_off(craps, seat, spot) ? ", off" : "");
            for (int32_t total = 2; total <= HIGHEST_TOTAL && spot_is_side_bet(spot); total++)
                if (own->marks[spot - SPOT_FIRE] & TOTAL(total))
                    buffer_add(out, ", %d marked", total);
        }
        buffer_add(out, "\n");
    }
}

static void state_json(const void *state, Json *json)
{
    const CasinoCraps *const craps = state;
    json_integer(json, "point", craps->point);
    dice_json(craps->dice, json);
    json_integer(json, "shooter", craps->shooter);
}

static void seat_json(const void *state, int32_t seat, Json *json)
{
    const CasinoCraps *const craps = state;
    const CrapsSeat *const own = &craps->seats[seat];
    json_integer(json, "bankroll", craps->bank.bankrolls[seat]);
    json_integer(json, "staked", own->staked);
    json_string(json, "work", working_word(own->working));
    json_array(json, "bets");
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        if (own->stakes[spot] == 0)
            continue;
        json_object(json, NULL);
        json_string(json, "bet", bet_name(spot).text);
        json_integer(json, "amount", own->stakes[spot]);
        json_bool(json, "working", !is_off(craps, seat, spot));
        if (spot_is_side_bet(spot)) {
            json_array(json, "marks");
            for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
                if (own->marks[spot - SPOT_FIRE] & TOTAL(total))
                    json_integer(json, NULL, total);
            json_array_end(json);
        }
        json_object_end(json);
    }
    json_array_end(json);
}

DEFINE_HOUSE_RULES(CrapsRules, CASINO_CRAPS_RULES);

const Game CASINO_CRAPS_GAME = {
    .id = "casino-craps",
    .family = "craps",
    .title = "Casino craps",
    .traits = TRAIT_DICE | TRAIT_CHIPS,
    .min_seats = 1,
    .max_seats = MAX_SEATS,
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
    .rules = HOUSE_RULES,
    .rule_count = COUNT_OF(HOUSE_RULES),
    .state_size = sizeof(CasinoCraps),
    .start = start,
    .apply = apply,
    .legal = legal,
    .need = need,
    .turn = turn,
    .score = score,
    .computer = computer,
    .read_arguments = read_arguments,
    .read_record = read_arguments,
    .write_record = write_record,
    .spot_token = spot_token,
    .spot_label = spot_token,
    .describe = describe,
    .prompt = prompt,
    .detail = detail,
    .summary = describe_chips,
    .show = show,
    .state_json = state_json,
    .seat_json = seat_json,
    .new_bets = casino_craps_new_bets,
    .advise = casino_craps_advise,
    .odds = casino_craps_odds,
    .simulation = &CASINO_CRAPS_SIMULATION,
};
