#include "felt/game/game.h"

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
    default: return phrase_empty();
    }
}
