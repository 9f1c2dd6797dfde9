#include "felt/game/standings.h"

Standings standings_ranked(const Money chips[MAX_SEATS], const int32_t lasted[MAX_SEATS],
                           int32_t count)
{
    Standings standings = {.count = count};
    for (int32_t seat = 0; seat < count; seat++) {
        int32_t ahead = 0;
        int32_t level_before = 0;
        for (int32_t other = 0; other < count; other++) {
            const int64_t gap = lasted[other] != lasted[seat] ? lasted[other] - lasted[seat]
                                                              : chips[other] - chips[seat];
            ahead += gap > 0;
            level_before += gap == 0 && other < seat;
        }
        standings.chips[seat] = chips[seat];
        standings.places[seat] = ahead + 1;
        standings.order[ahead + level_before] = seat;
    }
    return standings;
}

Standings standings_of(const Game *game, const void *state)
{
    const Tournament *const tournament = game_tournament(game, state);
    int32_t lasted[MAX_SEATS] = {0};
    for (int32_t seat = 0; seat < tournament->seat_count; seat++)
        lasted[seat] = seat == tournament->winner ? 2 : tournament_is_in(tournament, seat);
    return standings_ranked(game_standing(game, state, tournament->seat_count).scores, lasted,
                            tournament->seat_count);
}

Phrase standings_leaders(const Standings *standings, const Voice *voice)
{
    int32_t count = 0;
    while (count < standings->count && standings->places[standings->order[count]] == 1)
        count++;
    Phrase names = phrase_empty();
    for (int32_t i = 0; i < count; i++)
        phrase_list(&names, voice_name(voice, standings->order[i]), i, count, _("and"));
    return names;
}

Phrase tournament_round_name(const Game *game, const Tournament *tournament, int32_t round)
{
    const bool has_dice = game_has(game, TRAIT_DICE);
    if (round > tournament->length)
        return phrase(has_dice ? _("extra roll %d") : _("extra round %d"),
                      round - tournament->length);
    return phrase(has_dice ? _("roll %d") : _("round %d"), round);
}

Phrase tournament_round_text(const Game *game, const void *state)
{
    const Tournament *const tournament = game_tournament(game, state);
    const bool has_dice = game_has(game, TRAIT_DICE);
    const int32_t round = tournament->played + 1;
    if (tournament->is_over)
        return phrase("%s", C_("a tournament", "finished"));
    if (round > tournament->length)
        return tournament_round_name(game, tournament, round);
    if (round == tournament->length)
        return phrase("%s", has_dice ? _("last roll") : _("last round"));
    return phrase(has_dice ? _("roll %1$d of %2$d") : _("round %1$d of %2$d"), round,
                  tournament->length);
}

Phrase describe_gap(const Game *game, const void *state, int32_t seat, const Voice *voice)
{
    const Standings standings = standings_of(game, state);
    const Money lead = standings_lead(&standings, seat);
    const char *const name = voice_name(voice, seat);
    const char *const rival = voice_name(voice, standings_rival(&standings, seat));
    if (!tournament_is_in(game_tournament(game, state), seat))
        return as_sentence(phrase(_("%s is out"), name).text);
    if (lead == 0)
        return phrase(_("%1$s is level with %2$s."), name, rival);
    return lead > 0 ? phrase(_("%1$s leads by %2$s."), name, money_text(lead).text)
                    : phrase(_("%1$s is %2$s behind %3$s."), name, money_text(-lead).text, rival);
}

static Phrase describe_progress(const Game *game, const void *state, const Voice *voice)
{
    const Tournament *const tournament = game_tournament(game, state);
    if (tournament->is_over)
        return as_sentence(describe_match(tournament->winner, voice).text);
    /* TRANSLATORS: "last round"; or else "round 3 of 12" or "extra round 1". */
    return phrase(tournament->played + 1 == tournament->length ? _("This is the %s.")
                                                               : _("This is %s."),
                  tournament_round_text(game, state).text);
}

Phrase describe_standings(const Game *game, const void *state, const Voice *voice)
{
    const Tournament *const tournament = game_tournament(game, state);
    const Standings standings = standings_of(game, state);
    const Money most = standings.chips[standings.order[0]];
    const bool is_level = standings.places[standings.order[1]] == 1;
    Phrase text = describe_progress(game, state, voice);
    if (tournament_seats_in(tournament) == 0)
        return text;
    phrase_then(&text, phrase(is_level              ? _("%1$s are level, with %2$s each.")
                              : tournament->is_over ? _("%1$s finished with %2$s.")
                                                    : _("%1$s leads with %2$s."),
                              standings_leaders(&standings, voice).text, money_text(most).text)
                           .text);
    for (int32_t i = 1; i < standings.count; i++) {
        const int32_t seat = standings.order[i];
        if (!tournament_is_in(tournament, seat))
            phrase_then(&text, describe_gap(game, state, seat, voice).text);
        else if (standings.places[seat] > 1)
            phrase_then(&text, phrase(_("%1$s is %2$s behind."), voice_name(voice, seat),
                                      money_text(most - standings.chips[seat]).text)
                                   .text);
    }
    return text;
}
