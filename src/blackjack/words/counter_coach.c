/* The coach for one who has asked to be held to the indexes or to a ramp. */
#include "counter_coach.h"

/* Chips are played for the standings there. */
static bool is_tournament(const CasinoBlackjack *game)
{
    return game->bank.tournament.length > 0;
}

/* 0 if the seat is held to none. A seat cannot sit out, so the least is the minimum. */
static Money ramp_calls_for(const CasinoBlackjack *game, const Setup *setup, int32_t seat,
                            int32_t *count)
{
    const Counting counting = blackjack_options(&setup->own).counting;
    if (counting.ramp_length == 0 || is_tournament(game) ||
        casino_blackjack_next_bet(game, seat) == 0)
        return 0;
    const Counts unseen = casino_blackjack_unseen(game);
    *count = true_count(&unseen);
    const Money most = min64(game->bank.maximum, whole_dollars(game->bank.bankrolls[seat]));
    return max64(
        game->bank.minimum,
        min64(game->bank.minimum * counting.ramp[clamp32(*count, 1, counting.ramp_length) - 1],
              most));
}

Phrase ramp_outlook(const CasinoBlackjack *seen, const Setup *setup)
{
    int32_t count = 0;
    const Money bet = ramp_calls_for(seen, setup, max32(seen->bank.betting, 0), &count);
    return bet > 0 ? phrase(_("The ramp calls for %s."), money_text(bet).text) : phrase_empty();
}

bool casino_blackjack_check_bet(const void *seen, const Setup *setup, int32_t seat, Phrase *fault)
{
    int32_t count = 0;
    const Money right = ramp_calls_for(seen, setup, seat, &count);
    const Money bet = casino_blackjack_next_bet(seen, seat);
    if (right > 0 && bet != right)
        *fault = phrase(_("At a count of %1$+d the ramp calls for %2$s, and you bet %3$s."), count,
                        money_text(right).text, money_text(bet).text);
    return right > 0;
}

void hold_to_indexes(const CasinoBlackjack *seen, const SolverContext *context, Advice *advice)
{
    const Counting counting = blackjack_options(&context->setup->own).counting;
    if (!counting.indexes || is_tournament(seen))
        return;
    const TableView view = casino_blackjack_view(seen);
    const CountedMove move = casino_blackjack_counted_move(&view, context->cache);
    const int32_t count = true_count(&view.unseen);
    if (move.counted == move.charted ||
        (counting.top > 0 &&
         ranking_move(casino_blackjack_ranking(&view.rules, &counting, context->cache), view.up,
                      &view.hand, view.legal, count) != move.counted))
        return;
    const Advised *const counted = advice_find(advice, action_by(seen->turn, move.counted));
    advice->by_indexes = true;
    advice->charted = (int32_t)(counted - advice->at);
    advice->chart_differs = advice->at[advice->best].value - counted->value > advice->tolerance;
    advice->teaching = teaching_text(
        situation_text(&view.hand, view.up).text, move.counted,
        /* TRANSLATORS: these two follow "because". */
        phrase(count >= move.index ? _("the count is %1$+d, and that is the play from %2$+d")
                                   : _("the count is %1$+d, and that is the play below %2$+d"),
               count, move.index)
            .text);
}
