#include "felt/game/game.h"

const Choice STRATEGY_NAMES[STRATEGY_COUNT + 1] = {
    {"auto", STRATEGY_BY_SKILL},
    {"pass", STRATEGY_PASS},
    {"dont-pass", STRATEGY_DONT_PASS},
    {"pass-odds", STRATEGY_PASS_ODDS},
    {"three-point-molly", STRATEGY_MOLLY},
    {"place-68", STRATEGY_PLACE_68},
    {"iron-cross", STRATEGY_IRON_CROSS},
    {"martingale", STRATEGY_MARTINGALE},
    {NULL, 0},
};

Phrase describe_chips(const Game *game, const void *state, const Voice *voice, Money staked)
{
    Phrase text = phrase_empty();
    for (int32_t seat = 0; seat < voice->setup->seats.count; seat++)
        phrase_add(&text, "%s%s %s", seat > 0 ? ", " : "", voice_name(voice, seat),
                   money_text(game->score(state, seat)).text);
    if (staked > 0)
        phrase_add(&text, "; %s of it in play", money_text(staked).text);
    return text;
}

Phrase describe_match(int32_t winner, const Voice *voice)
{
    if (winner == NO_SEAT)
        return phrase("The match is a draw");
    return phrase("%s wins the match", voice_name(voice, winner));
}

Phrase describe_common(const Event *event, const Voice *voice)
{
    switch (event->kind) {
    case EVENT_MATCH_OVER: return describe_match(event->seat, voice);
    case EVENT_REMATCH: return phrase("A new match begins");
    case EVENT_SEAT: return phrase("%s is betting", voice_name(voice, event->seat));
    case EVENT_REBUY:
        return phrase("%s rebuys for %s", voice_name(voice, event->seat),
                      money_text(event->amount).text);
    default: return phrase_empty();
    }
}
