/* What casino craps says. */
#include "felt/craps/tournament_words.h"
#include "words.h"

#include <stdlib.h>

static const char *const WORKINGS[WORK_COUNT] = {
    [WORK_AUTO] = N_("%s's place, buy, hard and come odds bets are off on come-outs"),
    [WORK_ON] = N_("%s's place, buy, hard and come odds bets always work"),
    [WORK_OFF] = N_("%s's place, buy, hard and come odds bets are off")};

static const char *const SPOT_WORKINGS[WORK_COUNT] = {
    /* TRANSLATORS: in these, the first is a player and the second a bet. */
    [WORK_AUTO] = N_("%1$s's %2$s bet works as usual again"),
    [WORK_ON] = N_("%1$s's %2$s bet is on, come-outs included"),
    [WORK_OFF] = N_("%1$s's %2$s bet is off until it is called on")};

static const char *const KIND_WORKINGS[WORK_COUNT] = {
    /* TRANSLATORS: in these, the first is a player and the second a kind, as "place bets". */
    [WORK_AUTO] = N_("%1$s's %2$s work as usual again"),
    [WORK_ON] = N_("%1$s's %2$s are on, come-outs included"),
    [WORK_OFF] = N_("%1$s's %2$s are off until they are called on")};

static const char *const KINDS[FAMILY_COUNT] = {
    [FAMILY_PLACE] = N_("place bets"),    [FAMILY_BUY] = N_("buy bets"),
    [FAMILY_LAY] = N_("lay bets"),        [FAMILY_HARD] = N_("hardways"),
    [FAMILY_COME_ODDS] = N_("come odds"), [FAMILY_DONT_COME_ODDS] = N_("don't come odds")};

/* Each is given a player, a bet, and an amount or a number. */
static const char *const BET_EVENTS[EVENT_KIND_COUNT] = {
    /* TRANSLATORS: in these, the first is a player, the second a bet, and the third a figure. */
    [EVENT_BET] = N_("%1$s bets %3$s on %2$s"),
    [EVENT_TAKEN] = N_("%1$s takes %3$s off %2$s"),
    [EVENT_WON] = N_("%1$s wins %3$s on %2$s"),
    [EVENT_LOST] = N_("%1$s loses %3$s on %2$s"),
    [EVENT_PUSHED] = N_("%1$s gets %3$s back from %2$s"),
    [EVENT_MOVED] = N_("%1$s's %2$s bet moves to the %3$s"),
    [EVENT_MARKED] = N_("%1$s's %2$s bet marks the %3$s"),
};

/* Only a person needs telling. */
static Phrase describe_uneven(const Event *event, const Voice *voice)
{
    if (voice->setup->seats.at[event->seat].skill != SKILL_PERSON)
        return phrase_empty();
    /* TRANSLATORS: a stake, a bet, and the unit in which that pays evenly. */
    return phrase(_("%1$s on %2$s does not pay evenly: multiples of %3$s do"),
                  money_text(event->stake).text, bet_label((Spot)event->spot).text,
                  money_text(event->amount).text);
}

static Phrase describe_other(const Event *event, const Voice *voice)
{
    const char *const name = voice_name(voice, event->seat);
    switch (event->kind) {
    case EVENT_WORK: return phrase(_(WORKINGS[event->number]), name);
    case EVENT_SPOT_WORK:
        return phrase(_(SPOT_WORKINGS[event->number]), name, bet_label((Spot)event->spot).text);
    case EVENT_KIND_WORK:
        return phrase(_(KIND_WORKINGS[event->number]), name, _(KINDS[BETS[event->spot].family]));
    case EVENT_UNCHANGED: return phrase(_("%s has that already: nothing changes"), name);
    case EVENT_SYSTEM:
    case EVENT_SYSTEM_ENDED: return describe_system(event, name);
    case EVENT_UNEVEN: return describe_uneven(event, voice);
    default: return describe_dice(event, voice);
    }
}

static const char *bet_event_form(const Event *event)
{
    /* At a real table, to "take odds" is to put them up. */
    if (event->kind == EVENT_TAKEN && BETS[event->spot].flags & IS_ODDS)
        return N_("%1$s takes %3$s of %2$s down");
    return BET_EVENTS[event->kind];
}

Phrase casino_craps_describe(const Event *event, const Voice *voice)
{
    const char *const name = voice_name(voice, event->seat);
    const CrapsRules rules = casino_craps_rules(voice->setup);
    if (event->kind == EVENT_CALL && voice->medium == MEDIUM_SPEECH) /* Else the felt has it. */
        return phrase("%s", stickman_announcement(craps_boxes(&rules), event->number, event->dice));
    if (BET_EVENTS[event->kind] == NULL)
        return describe_other(event, voice);
    const Money amount = event->kind == EVENT_PUSHED ? event->stake : llabs(event->amount);
    const Phrase figure = event->number != 0 ? phrase("%d", event->number) : money_text(amount);
    return phrase(_(bet_event_form(event)), name, bet_label((Spot)event->spot).text, figure.text);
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

Phrase casino_craps_prompt(const Game *game, const void *state, const Voice *voice)
{
    const CasinoCraps *const craps = state;
    if (bank_is_tournament(&craps->bank))
        return craps_tournament_prompt(game, craps, voice);
    if (voice->medium == MEDIUM_SCREEN) /* The puck and the title show the point. */
        return invitation(craps, voice);
    return sentences(point_text(craps->point).text, invitation(craps, voice).text);
}

static Phrase rules_text(const CasinoCraps *craps, const char *limits)
{
    const int32_t multiple = craps->rules.odds_multiple;
    const Phrase odds =
        multiple == ODDS_345 ? phrase(_("3-4-5x odds")) : phrase(_("%dx odds"), multiple);
    Phrase text = phrase("%s", limits);
    if (craps->rules.crapless)
        phrase_add(&text, " · %s", _("crapless"));
    phrase_add(&text, " · %s", odds.text);
    if (craps->rules.commission_up_front)
        phrase_add(&text, " · %s", _("commission up front"));
    if (craps->rules.whole_dollars)
        phrase_add(&text, " · %s", _("whole dollars"));
    phrase_add(&text, " · %s", phrase(_("field 12 pays %d:1"), craps->rules.field_twelve).text);
    return text;
}

Phrase casino_craps_rules_text(const CasinoCraps *craps)
{
    return rules_text(craps, bank_limits_text(&craps->bank).text);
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

static void show_working_calls(SpotSet called, const char *form, Buffer *out)
{
    Buffer list = {0};
    for (Spot spot = 0; (spot = spots_next(&called, spot)) != NO_SPOT; spot++)
        buffer_add(&list, "%s%s", list.length > 0 ? C_("between the items of a list", ", ") : "",
                   bet_label(spot).text);
    if (list.length > 0) {
        buffer_add(out, "\n  ");
        buffer_add(out, form, buffer_text(&list));
    }
    buffer_free(&list);
}

static void show_bets(const CasinoCraps *craps, int32_t seat, Buffer *out)
{
    for (Spot spot = 0; (spot = spots_next(&craps->seats[seat].up, spot)) != NO_SPOT; spot++)
        show_bet(craps, seat, spot, out);
    show_working_calls(craps->seats[seat].called_on, _("Called on: %s"), out);
    show_working_calls(craps->seats[seat].called_off, _("Called off: %s"), out);
    buffer_add(out, "\n");
}

void casino_craps_show(const Game *game, const void *state, const Voice *voice, Buffer *out)
{
    const CasinoCraps *const craps = state;
    /* In full, since "$1.2M" is said as letters. */
    const Phrase limits = phrase(C_("limits", "%1$s to %2$s"), money_text(craps->bank.minimum).text,
                                 money_text(craps->bank.maximum).text);
    buffer_add(out, "%s\n%s\n", rules_text(craps, limits.text).text,
               phrase(_("%s has the dice"), voice_name(voice, craps->shooter)).text);
    if (bank_is_tournament(&craps->bank))
        buffer_line(out, "%s", describe_standings(game, craps, voice).text);
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++) {
        if (!tournament_is_in(&craps->bank.tournament, seat))
            continue;
        buffer_add(out, "%s",
                   system_seat_text(&craps->systems[seat], voice_name(voice, seat),
                                    craps->bank.bankrolls[seat])
                       .text);
        show_bets(craps, seat, out);
        if (seats_have(craps->bank.tournament.has_bet, seat))
            buffer_line(out, "  %s",
                        describe_common(&(Event){.kind = EVENT_DONE, .seat = seat}, voice).text);
    }
    if (is_last_roll(craps))
        craps_tournament_tell_winners(craps, voice, out);
}

static Phrase gain_text(Money gain)
{
    if (gain == 0)
        return phrase("%s", _("breaks even"));
    /* TRANSLATORS: These follow "A roll of 6". */
    return phrase(gain > 0 ? _("wins %s") : _("loses %s"), money_text(abs64(gain)).text);
}

/* Totals that do the same share a sentence. */
static void tell_next_roll(const void *seen, const Voice *voice, const SolverContext *context,
                           Buffer *out)
{
    (void)context;
    const CasinoCraps *const craps = seen;
    if (is_last_roll(craps)) {
        craps_tournament_tell_winners(craps, voice, out);
        return;
    }
    GainRange gains[HIGHEST_TOTAL + 1];
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        gains[total] = casino_craps_preview_total(craps, craps->bank.betting, total);
    Totals told = 0;
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const GainRange gain = gains[total];
        Totals alike = 0;
        for (int32_t other = total; other <= HIGHEST_TOTAL; other++)
            alike |= (Totals)((gains[other].least == gain.least && gains[other].most == gain.most)
                              << other);
        if ((alike & told) != 0 || (gain.least == 0 && gain.most == 0))
            continue;
        told |= alike;
        const Phrase totals = totals_text(alike, _("or"));
        if (gain.least != gain.most)
            buffer_line(out, _("A roll of %1$s %2$s at worst, and %3$s at best."), totals.text,
                        gain_text(gain.least).text, gain_text(gain.most).text);
        else
            buffer_line(out,
                        gain.least > 0 ? _("A roll of %1$s wins %2$s.")
                                       : _("A roll of %1$s loses %2$s."),
                        totals.text, money_text(llabs(gain.least)).text);
    }
    if (told == 0)
        buffer_line(out, _("The next roll wins and loses nothing."));
}

static void tell_point(const void *seen, const Voice *voice, const SolverContext *context,
                       Buffer *out)
{
    (void)context;
    (void)voice;
    buffer_line(out, "%s", point_text(((const CasinoCraps *)seen)->point).text);
}

static void tell_bets(const void *seen, const Voice *voice, const SolverContext *context,
                      Buffer *out)
{
    (void)context;
    const CasinoCraps *const craps = seen;
    /* In a tournament the others' bets matter as much as one's own, and follow them. */
    const int32_t count = bank_is_tournament(&craps->bank) ? craps->bank.seat_count : 1;
    for (int32_t step = 0; step < count; step++) {
        const int32_t seat = ring_step(craps->bank.betting, step, craps->bank.seat_count);
        if (step > 0 && !tournament_is_in(&craps->bank.tournament, seat))
            continue;
        buffer_add(out, _("%1$s has %2$s staked."), voice_name(voice, seat),
                   money_text(craps->seats[seat].staked).text);
        show_bets(craps, seat, out);
    }
}

const Query CASINO_CRAPS_QUERIES[] = {
    {"bets", N_("your bets"), "fact", tell_bets},
    {"point", N_("the point"), "fact", tell_point},
    {"next", N_("what the next roll would do"), "fact", tell_next_roll},
    {0},
};

Phrase casino_craps_explain_bet(const void *state, const Words *name)
{
    const CasinoCraps *const craps = state;
    Action action = action_by(craps->bank.betting, VERB_BET);
    Phrase error;
    if (word_in(name->at[0], "inside outside across"))
        return phrase("%s", _("These are place bets on several numbers: inside is 5, 6, 8 and 9, "
                              "outside is 4, 5, 9 and 10, and across is every box."));
    if (word_is(name->at[0], "put"))
        return phrase("%s", _("A put bet is a come bet set straight on a number. It may take odds, "
                              "but gives up the come-out's wins on 7 and 11."));
    if (word_is(name->at[0], "hi-lo"))
        return phrase("%s",
                      _("Hi-lo is half on the 2 and half on the 12, for the next roll only."));
    if (word_is(name->at[0], "hardways") && name->count == 1)
        return phrase(
            "%s",
            _("Hardways is equal bets on hard 4, 6, 8 and 10. Each wins if its number comes as a "
              "pair, before a 7 or that number any other way. For its price, type help hard 8."));
    /* A family of bets is explained by one of them. */
    static const char *const members[] = {"", "6", "2 4"};
    for (int32_t try = 0; try < COUNT_OF(members); try++) {
        Phrase call = phrase("bet %s %s $30", words_joined(name).text, members[try]);
        const Words words = words_split(call.text);
        if (casino_craps_read_call(&words, &action, &error) != CALL_IS_READ || action.choice < 0 ||
            action.choice >= SPOT_COUNT)
            continue;
        const Spot spot = (Spot)action.choice;
        return sentences(bet_how_text(spot, craps->point, &craps->rules).text,
                         phrase(_("Pays %1$s. House edge %2$.2f%%."),
                                bet_pays_text(spot, craps->point, &craps->rules).text,
                                100 * bet_edge(spot, craps->point, &craps->rules))
                             .text);
    }
    return phrase_empty();
}

static Phrase odds_rule_text(const CrapsRules *rules)
{
    if (rules->odds_multiple != ODDS_345)
        return rules->odds_multiple == 1
                   ? phrase("%s", _("Odds may be as much as the bet."))
                   : phrase(_("Odds may be as much as %d times the bet."), rules->odds_multiple);
    return sentences(
        _("Odds may be 3 times the bet on 4 and 10, 4 times on 5 and 9, and 5 times on 6 and 8."),
        rules->crapless
            ? _("On 2 and 12 they may be as much as the bet, and on 3 and 11 twice as much.")
            : "");
}

void casino_craps_explain_rules(const Setup *setup, Buffer *out)
{
    const CrapsRules rules = casino_craps_rules(setup);
    if (rules.crapless)
        buffer_line(
            out, _("This table is crapless: a come-out 7 wins, and every other total is a point."));
    buffer_line(out, _("A pass bet wins and loses with the shooter. Once there is a point you may "
                       "back it with odds, which have no house edge."));
    buffer_line(out, "%s", odds_rule_text(&rules).text);
    buffer_line(out, rules.crapless
                         ? _("The other main bets are come, place, buy, field and hardways.")
                         : _("The other main bets are don't pass, come, don't come, place, buy, "
                             "lay, field and hardways."));
    buffer_line(out, _("The table's minimum is %1$s, and its maximum %2$s."),
                money_text(setup->minimum).text, money_text(setup->maximum).text);
    buffer_line(out, _("A 12 in the field pays %d to 1."), rules.field_twelve);
    buffer_line(out, rules.commission_up_front ? _("Commission is paid up front.")
                                               : _("Commission is paid only on a win."));
    if (rules.whole_dollars)
        buffer_line(out, _("Wins are paid in whole dollars, and the house keeps the cents."));
    if (setup->tournament > 0)
        craps_tournament_explain_rules(setup, out);
}
