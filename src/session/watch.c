#include "felt/session/watch.h"

#include "felt/base/text.h"

enum { NAME_COLUMNS = 16 };

static bool bets_by_system(const Session *session, int32_t seat)
{
    const Game *const game = session_game(session);
    return game_has_systems(game) && session_setup(session)->seats.at[seat].skill == SKILL_PERSON &&
           game->systems.of_seat(session_seen(session), seat) != NULL;
}

Watch watch_begin(const Session *session)
{
    Watch watch = {0};
    for (int32_t seat = 0; seat < session_setup(session)->seats.count; seat++)
        watch.had_system[seat] = bets_by_system(session, seat);
    return watch;
}

Phrase watch_obstacle(const Watch *watch, const Session *session)
{
    const Game *const game = session_game(session);
    const Seats *const seats = &session_setup(session)->seats;
    if (session_is_over(session))
        return phrase("%s", _("The match is over, so the dice have stopped."));
    for (int32_t seat = 0; seat < seats->count; seat++) {
        if (!watch->had_system[seat])
            continue;
        const Phrase name = text_clipped(seats->at[seat].name, NAME_COLUMNS);
        if (!bets_by_system(session, seat))
            return phrase(_("%s's system has quit, so the dice have stopped."), name.text);
        if (game->systems.lacks_chips(session_seen(session), seat))
            return phrase(_("%s's system is short of chips, so the dice have stopped."), name.text);
    }
    /* Only a tournament holds up a roll. */
    if (!verbs_have(game->rules.legal(session_seen(session)), VERB_ROLL))
        return phrase("%s", _("The dice have stopped, since somebody must bet first."));
    return phrase_empty();
}

Refusal watch_roll(Session *session)
{
    return session_play_computer(session)
               ? accepted()
               : session_play(session, action_by(session_turn(session), VERB_ROLL));
}
