/* The coach's words in a blackjack tournament: what to bet, what a bet covers, and why to move. */
#include "felt/blackjack/tournament_player.h"

#include <string.h>

static Phrase gap_sentence(Money lead, const char *rival)
{
    if (lead == 0)
        return phrase(_("You are level with %s."), rival);
    return phrase(lead > 0 ? _("You lead %1$s by %2$s.") : _("You trail %1$s by %2$s."), rival,
                  money_text(abs64(lead)).text);
}

static void suggest_bet(const SeatStacks *stacks, const Seats *seats, int32_t seat, Advice *advice)
{
    static const char *const reasons[] = {
        [AIM_KEEP_LEAD] = N_("Bet %s, and leave the risks to those behind."),
        [AIM_MATCH] = N_("Bet %s, to stay ahead if your hands end alike."),
        [AIM_WAIT] = N_("Bet %s: there is time, and big bets often lose."),
        [AIM_TAKE_LEAD] = N_("Bet %s, so that a win puts you clear ahead."),
        [AIM_CLOSE_GAP] = N_("Bet %s, to close the gap."),
    };
    const AimedBet bet = bet_for_standings(stacks, seat);
    const Phrase gap =
        gap_sentence(stacks->chips[seat] - stacks->chips[bet.rival], seats->at[bet.rival].name);
    advice_suggest(
        advice, action_with_chips(seat, VERB_BET, 0, bet.amount),
        sentences(phrase(_(reasons[bet.aim]), money_text(bet.amount).text).text, gap.text).text);
}

static const char *cover_text(const SeatStacks *stacks, int32_t seat)
{
    const Targets to_beat = stacks_targets(stacks, seat);
    const Money chips = stacks->chips[seat];
    const Money bet = stacks->bets[seat];
    const bool two = stacks_are_two(stacks);
    const bool has_low = chips - bet > to_beat.low;
    const bool has_doubled = chips >= 2 * bet && chips + 2 * bet > to_beat.high;
    if (chips - bet > to_beat.high)
        return _("You win even if you alone lose.");
    if (chips + bet > to_beat.high && has_low)
        return two ? _("You win if both win, or both lose.")
                   : _("You win if all win, or all lose.");
    if (chips + bet > to_beat.high)
        return two ? _("You win if both win, but not if both lose.")
                   : _("You win if all win, but not if all lose.");
    if (has_low && has_doubled)
        return two ? _("You win if both lose, or both win and you double.")
                   : _("You win if all lose, or all win and you double.");
    if (has_low)
        return two ? _("You win if both lose, but not if both win.")
                   : _("You win if all lose, but not if all win.");
    if (chips + bet == to_beat.high && chips - bet == to_beat.low)
        return _("You tie if the hands end alike.");
    if (has_doubled)
        return two ? _("You win if both win and you double.")
                   : _("You win if all win and you double.");
    return chips + bet > to_beat.low ? _("You win if you alone win.")
                                     : _("Winning this bet is not enough by itself.");
}

static Phrase covers_sentence(const SeatStacks *before, const LastBet *bet, const Seats *seats,
                              int32_t seat)
{
    const int32_t rival = stacks_rival(before, seat);
    const char *const cover = cover_text(&bet->stacks, seat);
    if (seats_have(before->tournament.has_bet, rival))
        return phrase("%s", cover);
    return sentences(phrase(_("Expect %1$s to bet %2$s."), seats->at[rival].name,
                            money_text(bet->stacks.bets[rival]).text)
                         .text,
                     cover);
}

double blackjack_tournament_chance(const void *seen, const SolverContext *context, int32_t seat,
                                   Phrase *covers)
{
    const CasinoBlackjack *const game = seen;
    const SeatStacks stacks = stacks_of(game);
    const LastBet bet =
        last_bet_weigh(&game->rules, &stacks, seat, stacks.bets[seat], context->cache);
    *covers = covers_sentence(&stacks, &bet, &context->setup->seats, seat);
    return bet.chance;
}

/* The least bet, the greatest, and the best of those that cover each thing. */
static bool is_worth_showing(const LastBet bets[], int32_t index, int32_t seat, int32_t shown)
{
    enum { MOST_BETWEEN = 3 };
    const SeatStacks *const stacks = &bets[index].stacks;
    if (stacks->bets[seat] == stacks->minimum ||
        stacks->bets[seat] == stacks_limit(stacks, seat, MONEY_LIMIT))
        return true;
    for (int32_t i = 0; i < index; i++)
        if (strcmp(cover_text(&bets[i].stacks, seat), cover_text(stacks, seat)) == 0)
            return false;
    return shown < MOST_BETWEEN;
}

static void advise_last_bet(const CasinoBlackjack *seen, const SolverContext *context, int32_t seat,
                            Advice *advice)
{
    const Seats *const seats = &context->setup->seats;
    const SeatStacks stacks = stacks_of(seen);
    LastBet bets[MOST_LAST_BETS];
    const int32_t count = last_bets_weigh(&seen->rules, &stacks, seat, context->cache, bets);
    for (int32_t i = 0; i < count; i++)
        if (is_worth_showing(bets, i, seat, advice->count))
            advice_add_telling(
                advice, action_with_chips(seat, VERB_BET, 0, bets[i].stacks.bets[seat]),
                bets[i].chance, covers_sentence(&stacks, &bets[i], seats, seat).text);
    advice->sentence =
        sentences(phrase(_("Bet %s."), money_text(bets[0].stacks.bets[seat]).text).text,
                  advice_covers(advice, &advice->at[0]));
    const bool bets_last = tournament_next_in(&stacks.tournament, seat) == stacks.tournament.button;
    advice->assumed = phrase(
        "%s", bets_last ? _("This assumes that everyone plays to win.")
              : stacks_are_two(&stacks)
                  ? _("This assumes the best reply to your bet, and that both play to win.")
                  : _("This assumes that the rest bet for the lead, and that all play to win."));
}

/* In play: a natural counts as paid, a surrender as lost, and the bets are the hands still open. */
static SeatStacks stacks_in_play(const CasinoBlackjack *seen)
{
    SeatStacks stacks = {.tournament = seen->bank.tournament};
    for (int32_t seat = 0; seat < seen->bank.seat_count; seat++) {
        const BlackjackSeat *const own = &seen->seats[seat];
        stacks.chips[seat] = seen->bank.bankrolls[seat] + own->staked;
        for (const BetHand *hand = own->hands; hand < own->hands + own->hand_count; hand++)
            if (hand->result != RESULT_OPEN)
                continue;
            else if (hand->surrendered)
                stacks.chips[seat] -= hand->bet / 2;
            else if (seat_has_natural(own))
                stacks.chips[seat] += hand->bet / 10 * seen->rules.natural_tenths;
            else
                stacks.bets[seat] += hand->bet;
    }
    return stacks;
}

/* To follow "because", with the rival's name; NULL where the chips give no plain reason. */
static const char *standings_reason(const CasinoBlackjack *seen, const SeatStacks *stacks,
                                    Verb move)
{
    const int32_t seat = seen->turn;
    const Targets to_beat = stacks_targets(stacks, seat);
    const Money chips = stacks->chips[seat];
    const Money bet = stacks->bets[seat];
    const bool has_high = chips + bet > to_beat.high;
    const bool has_low = chips - bet > to_beat.low;
    const bool is_live = stacks->bets[to_beat.rival] > 0;
    const bool fears_double = !seen->seats[to_beat.rival].hands[0].finished &&
                              chips + bet <= to_beat.high + stacks->bets[to_beat.rival];
    switch (move) {
    case VERB_DOUBLE:
    case VERB_SPLIT:
        /* TRANSLATORS: the messages from here to "helps you beat" follow "because". %s is a rival.
         */
        return has_high ? (fears_double ? _("a second bet guards against a double by %s") : NULL)
               : chips + bet <= to_beat.level ? _("one bet won does not pass %s")
                                              : _("one bet is too little if %s wins too");
    case VERB_SURRENDER:
        return chips - bet / 2 > to_beat.high  ? _("half the bet back keeps you ahead of %s")
               : chips - bet / 2 > to_beat.low ? _("half the bet back wins if %s loses")
                                               : NULL;
    case VERB_HIT:
    case VERB_STAND:
        return chips - bet > to_beat.high ? _("even a loss leaves you ahead of %s")
               : !is_live && !has_high    ? NULL
               : has_high && has_low      ? _("you need only do as well as %s")
               : has_high                 ? _("one bet won is enough to beat %s")
               : has_low                  ? _("you win if you and %s both lose")
                                          : _("you must do better than %s");
    case VERB_INSURE: return _("against a dealer's blackjack it helps you beat %s");
    default: return NULL;
    }
}

static Phrase last_move_sentence(const CasinoBlackjack *seen, const Seats *seats,
                                 const Advice *advice)
{
    enum { PERCENT = 100 };
    const Advised *const best = &advice->at[advice->best];
    const Advised *second = &advice->at[advice->best == 0];
    double least = best->value;
    for (const Advised *choice = advice->at; choice < advice->at + advice->count; choice++) {
        second = choice != best && choice->value > second->value ? choice : second;
        least = choice->value < least ? choice->value : least;
    }
    if (best->value - least < SAME_VALUE)
        return phrase("%s", best->value < SAME_VALUE ? _("No move can win the tournament now.")
                            : best->value > 1 - SAME_VALUE
                                ? _("The tournament is yours, whatever you do.")
                                : _("Every move gives the same chance."));
    const SeatStacks stacks = stacks_in_play(seen);
    const char *const reason = standings_reason(seen, &stacks, best->action.verb);
    const Phrase because =
        reason != NULL ? phrase(reason, seats->at[stacks_targets(&stacks, seen->turn).rival].name)
                       : phrase(_("you then finish first %1$.0f%% of the time, against %2$.0f%% at "
                                  "best otherwise"),
                                PERCENT * best->value, PERCENT * second->value);
    const TableView view = casino_blackjack_view(seen);
    return teaching_text(situation_text(&view.hand, view.up).text, best->action.verb, because.text);
}

static bool others_will_play(const CasinoBlackjack *seen)
{
    for (int32_t seat = 0; seat < seen->bank.seat_count; seat++)
        if (seat != seen->turn && seen->seats[seat].hand_count > 0 &&
            !seen->seats[seat].hands[0].finished)
            return true;
    return false;
}

bool blackjack_tournament_coach(const CasinoBlackjack *seen, const SolverContext *context,
                                Advice *advice)
{
    const TournamentStage stage = tournament_stage(&seen->bank.tournament);
    const Seats *const seats = &context->setup->seats;
    const int32_t seat = casino_blackjack_turn(seen);
    const bool is_betting = seen->phase == ROUND_BETTING;
    if (seat == NO_SEAT || (!is_betting && !casino_blackjack_asks(seen)))
        return false;
    *advice = (Advice){.are_chances = stage == TOURNAMENT_LAST};
    if (is_betting && advice->are_chances) {
        advise_last_bet(seen, context, seat, advice);
    } else if (is_betting) {
        const SeatStacks stacks = stacks_of(seen);
        suggest_bet(&stacks, seats, seat, advice);
    } else if (advice->are_chances) {
        last_moves_weigh(seen, context->cache, advice);
        advice->sentence = last_move_sentence(seen, seats, advice);
        if (others_will_play(seen))
            advice->assumed = phrase(
                "%s", seen->phase == ROUND_DECIDING
                          ? _("This assumes that those after you play to win.")
                          : _("This assumes that all play to win, and that no one else insures."));
    } else {
        casino_blackjack_coach(seen, context, advice);
        if (stage == TOURNAMENT_CLOSING) {
            const SeatStacks stacks = stacks_in_play(seen);
            const int32_t rival = stacks_rival(&stacks, seat);
            advice_suggest(
                advice, advice_choice(advice),
                gap_sentence(stacks.chips[seat] - stacks.chips[rival], seats->at[rival].name).text);
        }
    }
    return true;
}
