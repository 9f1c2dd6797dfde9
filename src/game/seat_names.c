/* The names that seats are shown by. */
#include "felt/game/setup.h"

#include "felt/base/name.h"
#include "felt/base/text.h"

#include <string.h>

static void rename_if_it_fits(Seat *seat, Phrase name)
{
    if (strlen(name.text) < sizeof seat->name)
        memcpy(seat->name, name.text, strlen(name.text) + 1);
}

static Phrase look_of(const Seat *seat, bool in_ascii)
{
    return in_ascii ? text_in_ascii(seat->name) : phrase("%s", seat->name);
}

static bool is_unclear(const Seats *seats, int32_t seat, bool has_dealer, bool in_ascii)
{
    const Phrase look = look_of(&seats->at[seat], in_ascii);
    for (int32_t other = 0; other < seats->count; other++)
        if (other != seat && name_is(look.text, look_of(&seats->at[other], in_ascii).text))
            return true;
    return name_is(look.text, "") || (has_dealer && name_is(look.text, _("Dealer")));
}

/* The number goes first, where cutting a long name leaves it. */
static void number_unclear(Seats *seats, bool has_dealer, bool in_ascii)
{
    const Seats before = *seats;
    for (int32_t i = 0; i < before.count; i++)
        if (is_unclear(&before, i, has_dealer, in_ascii))
            rename_if_it_fits(&seats->at[i],
                              /* TRANSLATORS: P is short for player. */

                              phrase(_("P%1$d %2$s"), i + 1, seat_plain_name(&before.at[i]).text));
}

void seats_tell_apart(Seats *seats, bool has_dealer, bool in_ascii)
{
    for (int32_t i = 0; i < seats->count; i++)
        rename_if_it_fits(&seats->at[i], seat_plain_name(&seats->at[i]));
    /* A numbered name may in turn be one that somebody else has given. */
    for (int32_t pass = 0; pass < seats->count; pass++)
        number_unclear(seats, has_dealer, in_ascii);
}

void seats_shorten(Seats *seats, int32_t width)
{
    for (int32_t i = 0; i < seats->count; i++)
        rename_if_it_fits(&seats->at[i], text_clipped(seats->at[i].name, width));
}
