#include "felt/odds/odds.h"
#include "call.h"
#include "felt/base/console.h"

ExitStatus run_odds(Call *call)
{
    const bool casino = game_has(call->game, TRAIT_CHIPS);
    Buffer out = {0};
    Phrase error;
    if (game_has(call->game, TRAIT_DICE))
        (casino ? odds_of_casino_craps : odds_of_craps)(&call->options, &out);
    else if (!(casino ? odds_of_casino_blackjack : odds_of_duel)(&call->options, &out, &error))
        return console_error(STATUS_WRONG_CALL, error.text);
    return console_finish(&out);
}
