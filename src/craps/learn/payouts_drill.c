/* What a craps bet pays, and how much odds may go behind one. */
#include "craps/tables.h"

#include "felt/craps/casino.h"

typedef struct PayoutsDrill {
    Spot spot;
    int32_t point;
    Money stake;
    bool asks_for_most; /* Of the odds behind `stake`. */
    Money answer;
    Phrase reason;
} PayoutsDrill;

static Spot pick_spot(Drill *drill, const CrapsRules *rules, int32_t number)
{
    const Spot spots[] = {SPOT_PASS,
                          SPOT_PASS,
                          SPOT_DONT_PASS,
                          SPOT_ODDS,
                          SPOT_ODDS,
                          SPOT_ODDS,
                          SPOT_DONT_ODDS,
                          spot_at(FAMILY_PLACE, number),
                          spot_at(FAMILY_PLACE, number),
                          spot_at(FAMILY_PLACE, number),
                          spot_at(FAMILY_BUY, number),
                          spot_at(FAMILY_LAY, number),
                          spot_at(FAMILY_HARD, number),
                          drill_pick(drill, 2) == 0 ? SPOT_ANY_CRAPS : SPOT_ELEVEN};
    for (;;) {
        const Spot spot = spots[drill_pick(drill, COUNT_OF(spots))];
        if (spot != NO_SPOT && spot_is_offered(spot, rules))
            return spot;
    }
}

/* One that pays evenly, if the limits allow any. */
static Money pick_stake(Drill *drill, const CasinoCraps *craps, Spot spot)
{
    const Money unit = bet_even_stake(spot, craps->point, &craps->rules);
    const Money most = casino_craps_most(craps, 0, spot);
    const int64_t fewest =
        (max64(casino_craps_least(craps, spot), craps->bank.minimum) + unit - 1) / unit;
    const int64_t units = min64(fewest + drill_pick(drill, 6), most / unit);
    return units >= fewest ? units * unit : most;
}

static void act(Drill *drill, CasinoCraps *craps, Action action)
{
    casino_craps_apply(craps, action, NULL);
    question_add_action(&drill->question, action);
}

static void ask_for_most(Drill *drill, const CasinoCraps *craps, PayoutsDrill *own)
{
    const int32_t multiple = odds_multiple_on(own->point, &craps->rules);
    own->answer = casino_craps_most(craps, 0, spot_odds(own->spot));
    own->reason = phrase(own->spot == SPOT_PASS
                             ? _("On the %1$d you may take %2$d times your bet.")
                             : _("Against the %1$d you may lay enough to win %2$d times your bet."),
                         own->point, multiple);
    drill->question.brief = phrase(_("the most odds for %2$s on %3$s, point %1$d"), own->point,
                                   money_text(own->stake).text, bet_label(own->spot).text);
    drill->question.text =
        phrase(_("The point is %1$d, and you have %2$s on %3$s. What is the most in odds?"),
               own->point, money_text(own->stake).text, bet_label(own->spot).text);
}

static void ask_for_payout(Drill *drill, const CasinoCraps *craps, PayoutsDrill *own)
{
    own->answer = bet_gain((Verdict){FATE_WINS, 0, spot_in_force(own->spot, own->point)},
                           own->stake, &craps->rules);
    own->reason = phrase(_("%1$s pays %2$s."), bet_heading(own->spot).text,
                         bet_pays_text(own->spot, own->point, &craps->rules).text);
    if (BETS[own->spot].flags & IS_ODDS)
        phrase_then(&own->reason,
                    phrase(_("Those are the true odds for a point of %d."), own->point).text);
    const Ratio ratio = bet_ratio(spot_in_force(own->spot, own->point), 0, &craps->rules);
    const Money gross = own->stake * ratio.win / ratio.per;
    if (own->answer < gross)
        phrase_then(&own->reason, phrase(_("That is %1$s, less %2$s."), money_text(gross).text,
                                         money_text(gross - own->answer).text)
                                      .text);
    drill->question.brief = phrase(_("what %2$s on %3$s wins, point %1$d"), own->point,
                                   money_text(own->stake).text, bet_label(own->spot).text);
    drill->question.text = phrase(_("The point is %1$d. What does %2$s on %3$s win?"), own->point,
                                  money_text(own->stake).text, bet_label(own->spot).text);
}

static void ask(Drill *drill)
{
    PayoutsDrill *const own = drill->own;
    CasinoCraps craps;
    casino_craps_start(&craps, &drill->setup);
    const Totals boxes = craps_boxes(&craps.rules);
    own->point = totals_at(boxes, drill_pick(drill, totals_count(boxes)));
    own->spot =
        pick_spot(drill, &craps.rules, totals_at(boxes, drill_pick(drill, totals_count(boxes))));
    own->asks_for_most = BETS[own->spot].kind == BET_LINE;
    own->stake = min64(craps.bank.minimum * (1 + drill_pick(drill, 5)), craps.bank.maximum);
    if (own->asks_for_most || BETS[own->spot].flags & IS_ODDS)
        act(drill, &craps,
            craps_bet(0, own->asks_for_most ? own->spot : BETS[own->spot].partner, own->stake));
    act(drill, &craps, action_by(0, VERB_ROLL));
    act(drill, &craps, action_of_dice(dice_totalling(own->point)));
    if (!own->asks_for_most) {
        own->stake = pick_stake(drill, &craps, own->spot);
        act(drill, &craps, craps_bet(0, own->spot, own->stake));
    }
    (own->asks_for_most ? ask_for_most : ask_for_payout)(drill, &craps, own);
    drill->question.gist =
        phrase("%d %" PRId64 " %" PRId64, (int32_t)own->spot, own->stake, own->answer);
}

static DrillVerdict judge(Drill *drill, int64_t answer)
{
    const PayoutsDrill *const own = drill->own;
    const Phrase amount = money_text(own->answer);
    return (DrillVerdict){
        answer == own->answer,
        phrase(answer == own->answer ? _("Right: %1$s. %2$s") : _("It is %1$s. %2$s"), amount.text,
               own->reason.text),
        amount, amount};
}

static void question_json(const Drill *drill, Json *json)
{
    const PayoutsDrill *const own = drill->own;
    json_string(json, "kind", own->asks_for_most ? "most-odds" : "payout");
    json_string(json, "bet", bet_token(own->spot).text);
    json_integer(json, "amount", own->stake);
    json_integer(json, "point", own->point);
}

const DrillKind PAYOUTS_DRILL = {
    .name = "payouts",
    .title = N_("Payouts drill"),
    .blurb = N_("What each craps bet pays, and how much odds may go behind it."),
    .own_size = sizeof(PayoutsDrill),
    .ask = ask,
    .judge = judge,
    .question_json = question_json,
    .if_no_number = N_("The answer is one amount, such as 14."),
};
