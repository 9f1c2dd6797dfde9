#include "felt/game/game.h"

#include <math.h>

Standing game_standing(const Game *game, const void *state, int32_t seat_count)
{
    Standing standing = {.detail = game->rules.detail(state)};
    for (int32_t seat = 0; seat < seat_count; seat++)
        standing.scores[seat] = game->rules.score(state, seat);
    return standing;
}

Phrase choice_token(const Game *game, Action action)
{
    return action.verb == VERB_BET ? game->words.spot_token(action.choice)
                                   : phrase("%s", verb_token(action.verb));
}

Phrase choice_label(const Game *game, Action action)
{
    return action.verb == VERB_BET ? game->words.spot_label(action.choice)
                                   : phrase("%s", verb_label(action.verb));
}

Phrase sized_choice_token(const Game *game, Action action)
{
    if (action.verb != VERB_BET)
        return choice_token(game, action);
    const Phrase spot = game_has(game, TRAIT_DICE) ? phrase("%s ", choice_token(game, action).text)
                                                   : phrase_empty();
    return phrase("%s %s%" PRId64, verb_token(VERB_BET), spot.text, action.amount / DOLLAR);
}

Phrase sized_choice_label(const Game *game, Action action)
{
    if (action.verb != VERB_BET)
        return choice_label(game, action);
    return game_has(game, TRAIT_DICE)
               ? phrase("%s %s", choice_label(game, action).text, money_text(action.amount).text)
               : phrase(C_("a choice", "bet %s"), money_text(action.amount).text);
}

Phrase describe_chips(const Standing *standing, const Voice *voice)
{
    const Money staked = standing->detail;
    Phrase text = phrase_empty();
    for (int32_t seat = 0; seat < voice->setup->seats.count; seat++)
        phrase_item(
            &text,
            phrase("%s %s", voice_name(voice, seat), money_text(standing->scores[seat]).text).text);
    if (staked == 0)
        return text;
    /* TRANSLATORS: a list of the players and their chips, then an amount. */
    return phrase(_("%1$s; %2$s of it in play"), text.text, money_text(staked).text);
}

Phrase describe_match(int32_t winner, const Voice *voice)
{
    const bool is_tournament = voice->setup->tournament > 0;
    if (winner == NO_SEAT)
        return phrase("%s",
                      is_tournament ? _("The tournament is a draw") : _("The match is a draw"));
    return phrase(is_tournament ? _("%s wins the tournament") : _("%s wins the match"),
                  voice_name(voice, winner));
}

Phrase describe_common(const Event *event, const Voice *voice)
{
    switch (event->kind) {
    case EVENT_MATCH_OVER: return describe_match(event->seat, voice);
    case EVENT_REMATCH:
        return phrase("%s", voice->setup->tournament > 0 ? _("A new tournament begins")
                                                         : _("A new match begins"));
    case EVENT_DONE: return phrase(_("%s has finished betting"), voice_name(voice, event->seat));
    case EVENT_OUT: return phrase(_("%s is out"), voice_name(voice, event->seat));
    case EVENT_EXTRA: return phrase(_("The leaders are level, so they play one more"));
    case EVENT_SEAT: return phrase(_("%s is betting"), voice_name(voice, event->seat));
    case EVENT_REBUY:
        return phrase(_("%1$s rebuys for %2$s"), voice_name(voice, event->seat),
                      money_text(event->amount).text);
    default: return phrase_empty();
    }
}

Phrase describe_edge(double gain)
{
    return phrase(gain > 0 ? _("You win $%.2f in every $100 bet.")
                           : _("You lose $%.2f in every $100 bet."),
                  100 * fabs(gain));
}

Phrase in_hundred(double share)
{
    return phrase("$%.2f", 100 * fabs(share));
}
