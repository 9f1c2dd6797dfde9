/* What casino craps says. */
#include "words.h"

static Phrase describe_bet(const Event *event, const char *name, bool brief)
{
    const Phrase bet = bet_label((Spot)event->spot);
    const Phrase amount = money_text(event->amount < 0 ? -event->amount : event->amount);
    if (brief && (event->kind == EVENT_WON || event->kind == EVENT_LOST))
        /* TRANSLATORS: a player, a bet, and what it won or lost. */
        return phrase(C_("result", "%1$s: %2$s %3$s"), name, bet.text,
                      money_signed(event->amount).text);
    switch (event->kind) {
    case EVENT_BET:
        /* TRANSLATORS: a player, an amount and a bet. */
        return phrase(brief ? C_("new bet", "%1$s: %2$s %3$s") : _("%1$s bets %2$s on %3$s"), name,
                      amount.text, bet.text);
    case EVENT_TAKEN: return phrase(_("%1$s takes %2$s off %3$s"), name, amount.text, bet.text);
    case EVENT_WON: return phrase(_("%1$s wins %2$s on %3$s"), name, amount.text, bet.text);
    case EVENT_LOST: return phrase(_("%1$s loses %2$s on %3$s"), name, amount.text, bet.text);
    case EVENT_PUSHED:
        return phrase(_("%1$s gets %2$s back from %3$s"), name, money_text(event->stake).text,
                      bet.text);
    case EVENT_MOVED:
        return phrase(brief ? _("%1$s: %2$s to %3$d") : _("%1$s's %2$s bet moves to the %3$d"),
                      name, bet.text, event->number);
    default:
        return phrase(brief ? _("%1$s: %2$s marks %3$d") : _("%1$s's %2$s bet marks the %3$d"),
                      name, bet.text, event->number);
    }
}

Phrase casino_craps_describe(const Event *event, const Voice *voice)
{
    static const char *const workings[WORK_COUNT] = {
        [WORK_AUTO] = N_("%s's place, buy, hard and come odds bets are off on come-outs"),
        [WORK_ON] = N_("%s's place, buy, hard and come odds bets always work"),
        [WORK_OFF] = N_("%s's place, buy, hard and come odds bets are off")};
    const EventKind kind = event->kind;
    const char *const name = voice_name(voice, event->seat);
    if (kind == EVENT_CALL) /* On screen, the felt has the call. */
        return phrase(
            "%s", voice->medium == MEDIUM_SPEECH ? stickman_call(event->number, event->dice) : "");
    if (kind == EVENT_WORK)
        return phrase(_(workings[event->number]), name);
    if (event_is_result(event) || kind == EVENT_BET || kind == EVENT_TAKEN || kind == EVENT_MOVED ||
        kind == EVENT_MARKED)
        return describe_bet(event, name, voice->medium == MEDIUM_NARROW);
    return describe_dice(event, voice);
}

static Phrase invitation(const CasinoCraps *craps, const Voice *voice)
{
    const int32_t seat = craps->bank.betting;
    const Money staked = craps->seats[seat].staked;
    if (seats_count_people(&voice->setup->seats) == 0)
        return phrase(_("The computer has made its bets: roll."));
    if (bank_is_broke(&craps->bank, seat, staked))
        return phrase(_("%s is broke: rebuy, or sit out and roll."), voice_name(voice, seat));
    return phrase(_("%1$s has %2$s, and %3$s staked: bet or roll."), voice_name(voice, seat),
                  money_text(craps->bank.bankrolls[seat]).text, money_text(staked).text);
}

Phrase casino_craps_prompt(const void *state, const Voice *voice)
{
    const CasinoCraps *const craps = state;
    const Phrase point = craps->point == POINT_OFF ? phrase(_("Coming out."))
                                                   : phrase(_("The point is %d."), craps->point);
    return phrase("%s %s", point.text, invitation(craps, voice).text);
}

Phrase casino_craps_rules_text(const CasinoCraps *craps)
{
    const int32_t multiple = craps->rules.odds_multiple;
    const Phrase odds =
        multiple == ODDS_345 ? phrase(_("3-4-5x odds")) : phrase(_("%dx odds"), multiple);
    return phrase("%s · %s · %s", bank_limits_text(&craps->bank).text, odds.text,
                  phrase(_("field 12 pays %d:1"), craps->rules.field_twelve).text);
}

static void show_bet(const CasinoCraps *craps, int32_t seat, Spot spot, Buffer *out)
{
    const CrapsSeat *const own = &craps->seats[seat];
    /* TRANSLATORS: an amount and a bet. */
    const char *const form =
        casino_craps_is_working(craps, seat, spot) ? _("%1$s on %2$s") : _("%1$s on %2$s, off");
    buffer_add(out, "\n  %s",
               phrase(form, money_text(own->stakes[spot]).text, bet_label(spot).text).text);
    for (int32_t i = 0; i < totals_count(own->marks[spot]); i++)
        buffer_add(out, ", %s", phrase(_("%d marked"), totals_at(own->marks[spot], i)).text);
}

void casino_craps_show(const void *state, const Voice *voice, Buffer *out)
{
    const CasinoCraps *const craps = state;
    buffer_add(out, "%s\n%s\n", casino_craps_rules_text(craps).text,
               phrase(_("%s has the dice"), voice_name(voice, craps->shooter)).text);
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++) {
        const Phrase bankroll = money_text(craps->bank.bankrolls[seat]);
        if (voice->setup->seats.at[seat].skill == SKILL_PERSON)
            buffer_add(out, C_("bankroll", "%1$s has %2$s"), voice_name(voice, seat),
                       bankroll.text);
        else
            buffer_add(out, _("%1$s has %2$s and plays %3$s"), voice_name(voice, seat),
                       bankroll.text, STRATEGY_NAMES[craps->strategies[seat]].name);
        for (Spot spot = 0; (spot = spots_next(&craps->seats[seat].up, spot)) != NO_SPOT; spot++)
            show_bet(craps, seat, spot, out);
        buffer_add(out, "\n");
    }
}

Phrase casino_craps_advice_text(const Advice *sorted)
{
    if (sorted->at[0].action.verb == VERB_BET)
        return phrase(_("Take %s: odds are the one bet on which the house has no edge."),
                      bet_label((Spot)sorted->at[0].action.choice).text);
    if (sorted->count == 1)
        return phrase(_("This seat can make no bet now."));
    return phrase(_("Every bet costs you on average. The cheapest is %1$s: $%2$.2f in $100."),
                  bet_label((Spot)sorted->at[1].action.choice).text, -100 * sorted->at[1].value);
}
