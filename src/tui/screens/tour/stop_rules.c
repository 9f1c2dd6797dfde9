/* What is played at a stop: in a line, and as a page. */
#include "felt/art/help_page.h"
#include "felt/registry/registry.h"
#include "host_scene.h"
#include "tour.h"

#include <string.h>

Phrase stop_game_text(const Stop *stop, const Setup *setup)
{
    const int32_t length = setup->tournament;
    const Phrase title = table_title(stop->game, length > 0);
    if (length == 0)
        return phrase(_("%s, head to head"), title.text);
    return phrase(
        game_has(stop->game, TRAIT_DICE)
            ? PLURAL("%1$s, %2$d roll · %3$s each", "%1$s, %2$d rolls · %3$s each", length)
            : PLURAL("%1$s, %2$d round · %3$s each", "%1$s, %2$d rounds · %3$s each", length),
        title.text, length, money_text(setup->bankroll).text);
}

void open_stop_rules(App *app, const Stop *stop, const Setup *setup)
{
    const Venue venue = venue_of(stop);
    Buffer text = {0};
    buffer_add(&text, "# %s\n%s\n\n%s\n\n# %s\n", stop_game_text(stop, setup).text,
               venue.has_room ? _(venue.room.about.text) : "", stop->news.text, _("Rivals"));
    for (int32_t seat = HOST_SEAT; seat < setup->seats.count; seat++) {
        const RivalProfile *const rival = setup->seats.at[seat].rival;
        if (rival != NULL)
            buffer_add(&text, "  %s\n%s\n", _(rival->name.text),
                       sentences(_(rival->about.text),
                                 rival_habit_at(rival, game_has(stop->game, TRAIT_CHIPS)))
                           .text);
    }
    const bool has_stars = stop_find(stop->name.text) >= 0;
    if (has_stars)
        buffer_add(&text, "\n# %s\n", _("Stars"));
    for (int32_t star = 1; star <= MOST_STARS && has_stars; star++)
        buffer_add(
            &text, "  %s %s\n",
            text_padded(phrase("%.*s", star * (int32_t)strlen("★"), "★★★").text, MOST_STARS).text,
            stop_star_text(stop, star).text);
    if (setup->tournament > 0)
        buffer_line(&text, "\n%s",
                    _("The size of a bet is judged only on the last round, but going out early is "
                      "a mistake."));
    if (stop->game->words.explain_rules != NULL) {
        buffer_add(&text, "\n# %s\n", _("This table's rules"));
        stop->game->words.explain_rules(setup, &text);
    } else {
        buffer_add(&text, "\n");
        help_page(stop->game->id, &text);
    }
    open_pager(app, stop->title.text, &text, false);
}
