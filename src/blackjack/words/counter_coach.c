/* The coach for one who has asked to be held to the indexes or to a ramp. Neither holds in a
 * tournament, where chips are played for the standings. */
#include "counter_coach.h"

/* What a ramp calls for. A seat cannot sit out, so the least is the minimum. */
typedef struct RampCall {
    Money bet; /* 0 if the seat is held to no ramp. */
    int32_t count;
    bool sits_out;
} RampCall;

static RampCall ramp_call(const CasinoBlackjack *game, const Setup *setup, int32_t seat)
{
    const Bettor bettor = bettor_of(setup, game->bank.minimum);
    if (bettor.ramp.length == 0 || bank_is_tournament(&game->bank) ||
        casino_blackjack_next_bet(game, seat) == 0)
        return (RampCall){0};
    const Counts unseen = casino_blackjack_unseen(game);
    const int32_t count = betting_count(&game->rules.counting, &unseen);
    const Money bet = min64(bettor_bet(&bettor, count), whole_dollars(game->bank.bankrolls[seat]));
    return (RampCall){max64(bet, game->bank.minimum), count, bet == 0};
}

Phrase ramp_outlook(const CasinoBlackjack *seen, const Setup *setup)
{
    const RampCall call = ramp_call(seen, setup, max32(seen->bank.betting, 0));
    if (call.bet == 0)
        return phrase_empty();
    return phrase(call.sits_out ? _("The ramp would sit out, so bet the least, %s.")
                                : _("The ramp calls for %s."),
                  money_text(call.bet).text);
}

bool casino_blackjack_check_bet(const void *seen, const Setup *setup, int32_t seat, Phrase *fault)
{
    const RampCall call = ramp_call(seen, setup, seat);
    const Money bet = casino_blackjack_next_bet(seen, seat);
    if (call.bet > 0 && bet != call.bet)
        *fault = phrase(_("At a count of %1$+d the ramp calls for %2$s, and you bet %3$s."),
                        call.count, money_text(call.bet).text, money_text(bet).text);
    return call.bet > 0;
}

/* With --top, the index that makes the move must be among those kept. */
static bool is_kept(const TableView *view, const SolverContext *context, CountedMove move)
{
    return blackjack_options(&context->setup->own).counting.top == 0 ||
           indexes_move(&casino_blackjack_ranking(context->setup, context->cache)->indexes,
                        view->up, &view->hand, view->legal, move.count) == move.counted;
}

Verb expected_move(const CasinoBlackjack *seen, const TableView *view, const SolverContext *context,
                   Advice *advice)
{
    if (!blackjack_options(&context->setup->own).counting.indexes ||
        bank_is_tournament(&seen->bank))
        return casino_blackjack_choose(view, SKILL_NORMAL, context->cache);
    const CountedMove move = casino_blackjack_counted_move(view, context->cache);
    if (move.counted == move.charted || !is_kept(view, context, move))
        return move.charted;
    advice->by_indexes = true;
    advice->teaching = teaching_text(
        situation_text(&view->hand, view->up).text, move.counted,
        /* TRANSLATORS: these two follow "because". */
        phrase(move.count >= move.index ? _("the count is %1$+d, and that is the play from %2$+d")
                                        : _("the count is %1$+d, and that is the play below %2$+d"),
               move.count, move.index)
            .text);
    return move.counted;
}
