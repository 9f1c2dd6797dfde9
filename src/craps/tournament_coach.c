#include "tournament_coach.h"

#include "casino_coach.h"
#include "tournament_solver.h"
#include "tournament_standings.h"

enum { TELLING_BETS = 4, MOST_ROLLS_NAMED = 24 };

#define EVERY_ROLL ((UINT64_C(1) << DICE_OUTCOMES) - 1)

/* Names the first of these rolls, with all that go by the same name, and takes them out. */
static Phrase take_name(RollSet *rolls)
{
    const RollSet craps = rolls_totalling(2) | rolls_totalling(3) | rolls_totalling(12);
    const RollSet others = (*rolls & craps) == craps ? *rolls & ~craps : *rolls;
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const RollSet ways = rolls_totalling(total);
        if ((others & ways) == 0)
            continue;
        if ((others & ways) == ways) {
            *rolls &= ~ways;
            return phrase("%d", total);
        }
        const Dice dice = dice_outcome(__builtin_ctzll(others & ways));
        *rolls &= ~rolls_showing(dice.first, dice.second);
        return phrase("%d-%d", dice.first, dice.second);
    }
    *rolls = 0;
    return phrase("%s", bet_label(SPOT_ANY_CRAPS).text);
}

static Phrase roll_list(RollSet rolls)
{
    int32_t count = 0;
    for (RollSet left = rolls; left != 0; count++)
        take_name(&left);
    Phrase list = phrase_empty();
    for (int32_t i = 0; i < count; i++)
        phrase_list(&list, take_name(&rolls).text, i, count, _("or"));
    return list;
}

/* "7, 11 or any craps", "3-3", or "any roll but 7" */
static Phrase rolls_text(RollSet rolls)
{
    if (rolls == EVERY_ROLL)
        return phrase("%s", _("any roll"));
    return __builtin_popcountll(rolls) > MOST_ROLLS_NAMED
               ? phrase(_("any roll but %s"), roll_list(EVERY_ROLL & ~rolls).text)
               : roll_list(rolls);
}

static Phrase covers_text(const WeighedBet *weighed_bet)
{
    const Phrase wins = rolls_text(weighed_bet->wins);
    const Phrase ties = rolls_text(weighed_bet->ties);
    if (weighed_bet->wins == 0)
        return weighed_bet->ties == 0 ? phrase("%s", _("No roll wins for you."))
                                      : phrase(_("You tie on %s."), ties.text);
    return weighed_bet->ties == 0
               ? phrase(_("You win on %s."), wins.text)
               : phrase(_("You win on %1$s, and tie on %2$s."), wins.text, ties.text);
}

static Phrase reason_text(const WeighedBet *best, const WeighedBet *as_bet)
{
    if (best->amount == 0)
        return phrase("%s", best->chance > 0 ? _("Bet no more: no bet would raise your chance.")
                                             : _("No single bet can put you first."));
    const Phrase amount = money_text(best->amount);
    const Phrase label = bet_label(best->spot);
    const RollSet won = best->wins & ~as_bet->wins;
    const RollSet tied = best->ties & ~(as_bet->wins | as_bet->ties);
    if (won != 0)
        return phrase(_("Bet %1$s on %2$s: that puts you first on %3$s."), amount.text, label.text,
                      rolls_text(won).text);
    if (tied != 0)
        return phrase(_("Bet %1$s on %2$s: that draws you level on %3$s."), amount.text, label.text,
                      rolls_text(tied).text);
    return phrase(_("Bet %1$s on %2$s: no other bet gives a better chance."), amount.text,
                  label.text);
}

static void add_weighed_bet(Advice *advice, int32_t seat, const WeighedBet *weighed_bet)
{
    const Action action = weighed_bet->amount > 0
                              ? craps_bet(seat, weighed_bet->spot, weighed_bet->amount)
                              : action_by(seat, VERB_DONE);
    advice_add_telling(advice, action, weighed_bet->chance, covers_text(weighed_bet).text);
}

static void drop_alike(WeighedBets *weighed_bets, WeighedBet told)
{
    for (WeighedBet *other = weighed_bets->on; other < weighed_bets->on + SPOT_COUNT; other++)
        if (other->wins == told.wins && other->ties == told.ties)
            other->amount = 0;
}

/* The next best bets, of which no two cover the same rolls; or else the field, the widest. */
static void add_telling_bets(Advice *advice, int32_t seat, WeighedBets *weighed_bets)
{
    const WeighedBet field = weighed_bets->on[SPOT_FIELD];
    drop_alike(weighed_bets, weighed_bets->as_bet);
    drop_alike(weighed_bets, weighed_bets->best);
    while (advice->count < TELLING_BETS) {
        const WeighedBet *next = NULL;
        for (const WeighedBet *bet = weighed_bets->on; bet < weighed_bets->on + SPOT_COUNT; bet++)
            if (bet->amount > 0 && (next == NULL || bet->chance > next->chance))
                next = bet;
        if (next == NULL)
            break;
        add_weighed_bet(advice, seat, next);
        drop_alike(weighed_bets, *next);
    }
    if (advice->count == 1 && field.amount > 0)
        add_weighed_bet(advice, seat, &field);
}

/* Bets that were made this turn may have thrown away what no further bet can bring back. */
static void urge_undo(const CasinoCraps *craps, int32_t seat, Advice *advice)
{
    CasinoCraps before = *craps;
    while (!refused(casino_craps_apply(&before, action_by(seat, VERB_UNDO), NULL)))
        continue;
    WeighedBets weighed_bets;
    last_roll_weigh(&before, seat, WEIGH_BEST_BET, &weighed_bets);
    const WeighedBet *const best = &weighed_bets.best;
    /* Taking bets back is offered only if to leave them would be a mistake. */
    if (best->chance < advice->at[advice->best].value + MISTAKEN_CHANCE - SAME_VALUE)
        return;
    advice->sentence =
        best->amount == 0 ? phrase("%s", _("Undo this turn's bets: you stood better without them."))
                          : phrase(_("Undo this turn's bets: %1$s on %2$s alone does better."),
                                   money_text(best->amount).text, bet_label(best->spot).text);
}

static Phrase assumed_text(const CasinoCraps *craps, int32_t seat)
{
    const bool owes = casino_craps_owes_line_bet(craps, seat);
    if (seats_to_bet_after(craps, seat) == 0)
        return phrase("%s", owes ? _("This assumes the least pass bet, if you bet elsewhere first.")
                                 : "");
    return phrase("%s",
                  craps->point == POINT_OFF
                      ? _("This assumes the least pass bet where a line bet is owed, and that "
                          "each seat still to bet adds its best single bet.")
                      : _("This assumes that each seat still to bet adds its best single bet."));
}

static void advise_last_roll(const CasinoCraps *craps, int32_t seat, Advice *advice)
{
    WeighedBets weighed_bets;
    last_roll_weigh(craps, seat, WEIGH_WIDE_BETS, &weighed_bets);
    *advice = (Advice){.are_chances = true,
                       .exact = seats_to_bet_after(craps, seat) == 0,
                       .assumed = assumed_text(craps, seat)};
    WeighedBet least = weighed_bets.as_bet;
    if (casino_craps_owes_line_bet(craps, seat)) {
        least.spot = SPOT_PASS;
        least.amount = craps->bank.minimum;
    }
    const WeighedBet *const best = weighed_bets.best.amount > 0 ? &weighed_bets.best : &least;
    add_weighed_bet(advice, seat, &least);
    add_weighed_bet(advice, seat, best);
    advice->sentence = reason_text(best, &least);
    add_telling_bets(advice, seat, &weighed_bets);
    if (craps->seats[seat].change_count > 0)
        urge_undo(craps, seat, advice);
}

static Phrase gap_text(const CasinoCraps *craps, int32_t seat, const char *rival)
{
    const Money gap = standings_gap(craps, seat);
    if (gap == 0)
        return phrase(_("You are level with %s."), rival);
    return phrase(gap > 0 ? _("You trail %1$s by %2$s.") : _("You lead %1$s by %2$s."), rival,
                  money_text(abs64(gap)).text);
}

static Phrase tactic_text(const CasinoCraps *craps, int32_t seat, TacticalBet suggestion)
{
    const Phrase amount = money_text(suggestion.bet.amount);
    const Phrase label = bet_label((Spot)suggestion.bet.choice);
    const Money gap = standings_gap(craps, seat);
    switch (suggestion.tactic) {
    case TACTIC_MATCH:
        return phrase(_("Bet %1$s on %2$s: a lead is safe while you both win and lose together."),
                      amount.text, label.text);
    case TACTIC_LEAST:
        return phrase(_("Bet %1$s on %2$s: a line bet is due, and the least keeps your chips."),
                      amount.text, label.text);
    case TACTIC_CHASE:
        return phrase(suggestion.bet.amount > gap
                          ? _("Bet %s on the field, to go for the lead in one roll.")
                          : _("Bet %s on the field, to close the gap while there is time."),
                      amount.text);
    default: break;
    }
    if (gap < 0)
        return phrase("%s", _("Bet no more, and let the others take the risks."));
    return phrase("%s", craps->seats[seat].stakes[SPOT_FIELD] > 0
                            ? _("Bet no more: your field bet is enough for this roll.")
                            : _("Bet no more, and keep your chips for the finish."));
}

bool craps_tournament_advise(const void *seen, const SolverContext *context, Advice *advice)
{
    const CasinoCraps *const craps = seen;
    const int32_t seat = casino_craps_turn(craps);
    if (!bank_is_tournament(&craps->bank)) {
        casino_craps_advise(craps, advice);
        return true;
    }
    if (seat == NO_SEAT || !tournament_is_in(&craps->bank.tournament, seat))
        return false;
    const TournamentStage stage = tournament_stage(&craps->bank.tournament);
    if (stage == TOURNAMENT_LAST) {
        advise_last_roll(craps, seat, advice);
        return true;
    }
    *advice = (Advice){.exact = true};
    if (stage == TOURNAMENT_EARLY)
        casino_craps_advise(craps, advice);
    /* Its reason, which is the house's edge, would argue with the standings. */
    advice->sentence = phrase_empty();
    const TacticalBet suggestion = standings_suggestion(craps, seat);
    const Action no_bet = action_by(seat, stage == TOURNAMENT_EARLY ? VERB_ROLL : VERB_DONE);
    const char *const rival = context->setup->seats.at[standings_seat_to_beat(craps, seat)].name;
    advice_suggest(
        advice, suggestion.bet.amount > 0 ? suggestion.bet : no_bet,
        sentences(gap_text(craps, seat, rival).text, tactic_text(craps, seat, suggestion).text)
            .text);
    return true;
}

double craps_tournament_chance_as_bet(const void *seen, const SolverContext *context, int32_t seat,
                                      Phrase *covers)
{
    (void)context;
    WeighedBets weighed_bets;
    last_roll_weigh(seen, seat, WEIGH_NO_BET, &weighed_bets);
    *covers = covers_text(&weighed_bets.as_bet);
    return weighed_bets.as_bet.chance;
}
