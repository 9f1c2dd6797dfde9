/* What classic craps says. */
#include "felt/craps/classic.h"
#include "words.h"

static Phrase figure(int64_t number)
{
    return phrase("%" PRId64, number);
}

Phrase craps_describe(const Event *event, const Voice *voice)
{
    switch (event->kind) {
    case EVENT_WON: return phrase(_("%s wins"), voice_name(voice, event->seat));
    case EVENT_LOST: return phrase(_("%s loses"), voice_name(voice, event->seat));
    case EVENT_MATCH_OVER:
        if (voice->setup->seats.count == 1)
            return phrase(_("The match is over"));
        return describe_common(event, voice);
    default: return describe_dice(event, voice);
    }
}

Phrase craps_summary(const Standing *standing, const Voice *voice)
{
    if (voice->setup->seats.count == 1)
        return phrase(_("%1$s won %2$s, lost %3$s"), voice_name(voice, 0),
                      figure(standing->scores[0]).text, figure(standing->detail).text);
    Phrase text = phrase_empty();
    for (int32_t seat = 0; seat < voice->setup->seats.count; seat++)
        phrase_item(&text,
                    phrase("%s %" PRId64, voice_name(voice, seat), standing->scores[seat]).text);
    return text;
}

Phrase craps_prompt(const void *state, const Voice *voice)
{
    const Craps *const craps = state;
    const char *const name = voice_name(voice, craps->shooter);
    const int32_t ways = dice_ways(craps->point);
    const Standing standing = game_standing(&CRAPS_GAME, state, craps->seat_count);
    if (craps_is_over(craps))
        return phrase(_("Final score: %s. A rematch?"), craps_summary(&standing, voice).text);
    if (craps->point == POINT_OFF)
        return phrase(_("%s, come out: 7 or 11 wins, and 2, 3 or 12 loses."), name);
    return phrase(PLURAL("%1$s, roll the point, %2$d, before a 7 (%3$d chance in %4$d).",
                         "%1$s, roll the point, %2$d, before a 7 (%3$d chances in %4$d).", ways),
                  name, craps->point, ways, ways + dice_ways(7));
}

void craps_show(const void *state, const Voice *voice, Buffer *out)
{
    const Craps *const craps = state;
    const Phrase round = figure(craps_round(craps));
    if (craps->round_limit == NO_ROUND_LIMIT)
        buffer_add(out, _("Round %s"), round.text);
    else
        buffer_add(out, _("Round %1$s of %2$d"), round.text, craps->round_limit);
    for (int32_t seat = 0; seat < craps->seat_count; seat++)
        buffer_add(out, "\n%s",
                   phrase(_("%1$s has won %2$s and lost %3$s"), voice_name(voice, seat),
                          figure(craps->wins[seat]).text, figure(craps->losses[seat]).text)
                       .text);
    buffer_add(out, "\n");
}

Phrase craps_advice_text(double chance)
{
    return phrase(_("Roll: there is nothing to decide. You win %.1f%% of games from here."),
                  100 * chance);
}
