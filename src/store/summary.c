/* How a stored game stands, in words. */
#include "felt/base/console.h"
#include "shelves.h"

enum { SUMMARY_NAME_WIDTH = 24 };

bool result_has_rematch(const Result *result)
{
    return tally_match_count(&result->tally.seats[0]) > (result->over ? 1 : 0);
}

static Phrase matches_won_text(const Result *result, const Seats *seats)
{
    const SeatTally *const tallies = result->tally.seats;
    if (seats->count == 2)
        return phrase(_("%1$s : %2$s in matches, %3$s v %4$s"),
                      grouped(tallies[0].matches_won).text, grouped(tallies[1].matches_won).text,
                      seats->at[0].name, seats->at[1].name);
    Phrase list = phrase_empty();
    for (int32_t seat = 0; seat < seats->count; seat++)
        phrase_item(
            &list,
            phrase("%s %s", seats->at[seat].name, grouped(tallies[seat].matches_won).text).text);
    /* TRANSLATORS: a list such as "Ann 2, Bo 1, Cy 0". */
    return phrase(_("matches: %s"), list.text);
}

static Phrase present_score(const Result *result)
{
    Phrase score = phrase_empty();
    for (int32_t seat = 0; seat < result->seats.count; seat++)
        phrase_add(&score, "%s%" PRId64, seat > 0 ? " : " : "", result->standing.scores[seat]);
    return score;
}

static Phrase evening_text(const Result *result, const Seats *seats)
{
    const int64_t drawn = matches_without_winner(result->tally.seats, seats->count);
    Phrase text = matches_won_text(result, seats);
    if (drawn > 0)
        /* TRANSLATORS: the score in matches, then a number of matches. */
        text = phrase(PLURAL("%1$s; %2$s drawn", "%1$s; %2$s drawn", drawn), text.text,
                      grouped(drawn).text);
    if (result->over)
        return text;
    if (!result->has_standing)
        return phrase(_("%s; another under way"), text.text);
    /* TRANSLATORS: the score in matches, then the score of the match that is being played. */
    return phrase(_("%1$s; %2$s in this one"), text.text, present_score(result).text);
}

Phrase result_summary(const Result *result)
{
    if (!result->has_standing && !result_has_rematch(result))
        return result->summary;
    Setup setup = {.seats = result->seats};
    seats_tell_apart(&setup.seats, game_has(result->game, TRAIT_CHIPS), console_is_ascii());
    seats_shorten(&setup.seats, SUMMARY_NAME_WIDTH);
    if (result_has_rematch(result))
        return evening_text(result, &setup.seats);
    return result->game->words.summary(&result->standing, &(Voice){&setup, MEDIUM_SCREEN, NO_SEAT});
}
