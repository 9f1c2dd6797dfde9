/* The bets that a tournament has on one key: match, take the lead, half and all in. Each makes a
 * spot hold an amount, so that a second press adds nothing. */
#include "casino.h"
#include "felt/craps/next_roll.h"

typedef struct SizedBet {
    Spot spot;
    Money stake;
    Money wanted; /* The stake, were there no limits; 0 if there is none to want. */
} SizedBet;

static Money held_on(const CasinoCraps *craps, Spot spot)
{
    return craps->seats[craps->bank.betting].stakes[spot];
}

/* To the last dollar, unless a commission must be kept back. */
static Money largest_stake(const CasinoCraps *craps, Spot spot)
{
    const int32_t seat = craps->bank.betting;
    const Money held = held_on(craps, spot);
    const Money free = whole_dollars(craps->bank.bankrolls[seat]);
    for (Money stake = min64(casino_craps_most(craps, seat, spot), held + free); stake > held;) {
        const Money lacking = bet_outlay(spot, stake, &craps->rules) -
                              bet_outlay(spot, held, &craps->rules) - craps->bank.bankrolls[seat];
        if (lacking <= 0)
            return stake;
        stake -= max64(DOLLAR, whole_dollars(lacking / 2));
    }
    return held;
}

/* The latest of another seat's that is still up; or NULL. */
static const Event *bet_to_match(const Scene *scene)
{
    const CasinoCraps *const craps = scene->state;
    const Log *const log = scene->log;
    for (int32_t at = log->count - 1; at >= 0 && log->at[at].kind != EVENT_REMATCH; at--) {
        const Event *const bet = &log->at[at];
        if (bet->kind == EVENT_BET && bet->seat != craps->bank.betting &&
            craps->seats[bet->seat].stakes[bet->spot] > 0)
            return bet;
    }
    return NULL;
}

static Money least_stake_to_win(Verdict verdict, Money gain, const CrapsRules *rules)
{
    Money enough = DOLLAR;
    while (bet_gain(verdict, enough, rules) < gain)
        enough *= 2;
    for (Money step = enough / 2; step >= DOLLAR; step /= 2)
        enough -= bet_gain(verdict, enough - step, rules) >= gain ? step : 0;
    return enough;
}

/* On every roll that wins it, and with what that roll does to everybody's other bets. 0 if the next
 * roll cannot win it. Before the last roll, a bet that is off counts as it will when it works. */
static Money stake_to_lead(const CasinoCraps *craps, Spot spot)
{
    const int32_t seat = craps->bank.betting;
    const NextRoll next = casino_craps_next_roll(craps);
    const Conditions now = {&craps->rules, craps->point, casino_craps_is_working(craps, seat, spot),
                            craps->seats[seat].marks[spot]};
    Conditions later = now;
    later.working |= !is_last_roll(craps);
    Money stake = 0;
    for (int32_t index = 0; index < DICE_OUTCOMES; index++) {
        const Dice dice = dice_outcome(index);
        const Verdict verdict = bet_judge(spot, later, dice);
        if (verdict.fate != FATE_WINS)
            continue;
        Money best = 0;
        for (int32_t other = 0; other < craps->bank.seat_count; other++)
            best = other != seat ? max64(best, next.chips[other][index]) : best;
        const Money without =
            next.chips[seat][index] -
            bet_gain(bet_judge(spot, now, dice), held_on(craps, spot), &craps->rules);
        stake = max64(stake, least_stake_to_win(verdict, best - without + 1, &craps->rules));
    }
    return stake;
}

static SizedBet useful_bet(const Scene *scene, Hotkey hotkey)
{
    const CasinoCraps *const craps = scene->state;
    const int32_t seat = craps->bank.betting;
    SizedBet bet = {.spot = scene_cursor(scene)->spot};
    const Event *const other = hotkey == HOTKEY_BET_MATCH ? bet_to_match(scene) : NULL;
    if (other != NULL) {
        bet.spot = (Spot)other->spot;
        bet.wanted = craps->seats[other->seat].stakes[bet.spot];
    } else if (hotkey == HOTKEY_BET_HALF) {
        bet.wanted = max64(DOLLAR, whole_dollars(casino_craps_chips(craps, seat) / 2));
    } else if (hotkey == HOTKEY_BET_ALL) {
        bet.wanted =
            max64(DOLLAR, held_on(craps, bet.spot) + whole_dollars(craps->bank.bankrolls[seat]));
    } else if (hotkey == HOTKEY_BET_LEAD &&
               !refused(casino_craps_check_spot(craps, seat, bet.spot))) {
        bet.wanted = stake_to_lead(craps, bet.spot);
    }
    bet.stake =
        clamp64(bet.wanted, casino_craps_least(craps, bet.spot), largest_stake(craps, bet.spot));
    return bet;
}

static Action action_of(const CasinoCraps *craps, SizedBet bet)
{
    const Money added = bet.stake - held_on(craps, bet.spot);
    return added < 0 ? craps_take(craps->bank.betting, bet.spot, -added)
                     : craps_bet(craps->bank.betting, bet.spot, added);
}

static Refusal check(const CasinoCraps *craps, Hotkey hotkey, SizedBet bet)
{
    const Action action = action_of(craps, bet);
    Refusal refusal = casino_craps_check_turn(craps, &action);
    if (refused(refusal))
        return refusal;
    if (hotkey == HOTKEY_BET_MATCH && bet.wanted == 0)
        return refuse(N_("No other seat has a bet to match."));
    refusal = casino_craps_check_spot(craps, action.seat, bet.spot);
    if (refused(refusal))
        return refusal;
    if (bet.wanted == 0)
        return refuse(N_("The next roll cannot win that bet, so it cannot take the lead."));
    return action.amount == 0 ? accepted() : casino_craps_check(craps, action);
}

/* Nothing, if the bet does its job. */
static Phrase shortfall_text(const CasinoCraps *craps, Hotkey hotkey, SizedBet bet)
{
    if (bet.stake >= bet.wanted)
        return phrase_empty();
    const bool is_limit = bet.stake == casino_craps_most(craps, craps->bank.betting, bet.spot);
    Phrase text =
        phrase(is_limit ? _("%1$s is the limit on %2$s.") : _("%1$s is all that is left for %2$s."),
               money_text(bet.stake).text, bet_label(bet.spot).text);
    if (hotkey == HOTKEY_BET_MATCH || hotkey == HOTKEY_BET_LEAD)
        phrase_then(&text, phrase(hotkey == HOTKEY_BET_LEAD ? _("The lead would take %s.")
                                                            : _("A match would take %s."),
                                  money_text(bet.wanted).text)
                               .text);
    return text;
}

Request request_useful_bet(const Scene *scene, Hotkey hotkey)
{
    const CasinoCraps *const craps = scene->state;
    const SizedBet bet = useful_bet(scene, hotkey);
    const Refusal refusal = check(craps, hotkey, bet);
    if (refused(refusal))
        return request_note(refusal_text(refusal).text);
    Request request = request_action(action_of(craps, bet));
    request.text = shortfall_text(craps, hotkey, bet);
    cursor_point(scene_cursor(scene), scene_memory(scene)->spec, (int32_t)bet.spot);
    if (request.action.amount != 0)
        return request;
    return request_note(!phrase_is_empty(&request.text)
                            ? request.text.text
                            : phrase(_("There is %1$s on %2$s already."),
                                     money_text(bet.stake).text, bet_label(bet.spot).text)
                                  .text);
}

/* With `room` to spare it names the spot that a match goes on. */
static Phrase label_of(const Scene *scene, Hotkey hotkey, int32_t room)
{
    enum { ROOM_FOR_SPOT = 74, ROOM_FOR_SUMS = 64, SHORT_SUM = 6, LONG_SUM = 8 };
    const SizedBet bet = useful_bet(scene, hotkey);
    const bool is_short = bet.stake < bet.wanted;
    const char *const word = is_short                     ? C_("a bet at its limit", "max")
                             : hotkey == HOTKEY_BET_MATCH ? C_("a bet", "match")
                             : hotkey == HOTKEY_BET_LEAD  ? C_("a bet", "lead")
                             : hotkey == HOTKEY_BET_HALF  ? C_("a bet", "half")
                                                          : C_("a bet", "all");
    if (refused(check(scene->state, hotkey, bet)))
        return phrase("%s ·", word);
    const Phrase sum = money_within(bet.stake, false, room >= ROOM_FOR_SUMS ? LONG_SUM : SHORT_SUM);
    return hotkey == HOTKEY_BET_MATCH && room >= ROOM_FOR_SPOT
               ? phrase("%s %s %s", word, bet_label(bet.spot).text, sum.text)
               : phrase("%s %s", word, sum.text);
}

bool draw_useful_bets(const Scene *scene, Canvas rail)
{
    enum { COUNT = HOTKEY_BET_ALL - HOTKEY_BET_MATCH + 1, WIDEST_GAP = 3 };
    if (scene->setup->tournament == 0 || scene->watching || !person_is_betting(scene) ||
        scene_in_flight(scene, VERB_DICE))
        return false;
    Phrase labels[COUNT];
    Hotkey hotkeys[COUNT];
    const SizedBet half = useful_bet(scene, HOTKEY_BET_HALF);
    int32_t width = 0;
    int32_t count = 0;
    for (Hotkey hotkey = HOTKEY_BET_MATCH; hotkey <= HOTKEY_BET_ALL; hotkey++) {
        if (hotkey == HOTKEY_BET_HALF && half.stake < half.wanted)
            continue; /* It is then the same bet as all in. */
        hotkeys[count] = hotkey;
        labels[count] = label_of(scene, hotkey, rail.columns);
        width += text_width(keymap_first(rail.display->keymap, hotkey).text) + 1 +
                 text_width(labels[count++].text);
    }
    const int32_t gap = clamp32((rail.columns - 2 - width) / (count - 1), 1, WIDEST_GAP);
    int32_t column = max32(0, (rail.columns - width - gap * (count - 1)) / 2);
    canvas_patch(rail, (Rect){0, column - 1, 1, width + gap * (count - 1) + 2}, rail.paper);
    for (int32_t i = 0; i < count; i++) {
        const Hotkey hotkey = hotkeys[i];
        const int32_t key_end = canvas_text(rail, 0, column, TONE_GOLD,
                                            keymap_first(rail.display->keymap, hotkey).text);
        const int32_t end =
            canvas_text(rail, 0, key_end, TONE_STRONG, phrase(" %s", labels[i].text).text);
        canvas_hotkey(canvas_part(rail, (Rect){0, column, 1, end - column}), hotkey);
        column = end + gap;
    }
    return true;
}
