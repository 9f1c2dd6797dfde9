#include "seating.h"

#include "felt/base/name.h"
#include "felt/base/text.h"
#include "felt/store/rivalry.h"

#include <stdlib.h>
#include <string.h>

/* What one seat may be stepped to. */
typedef struct Candidates {
    const char **at;
    int32_t count;
} Candidates;

const Option *players_option(void)
{
    return options_find("players", USE_PLAY, NULL);
}

bool seat_has_own_name(const Seat *seat)
{
    return seat->skill == SKILL_PERSON && !name_is_stand_in(seat->given);
}

int32_t seats_count_named(const Seats *seats)
{
    int32_t count = 0;
    for (int32_t seat = 0; seat < seats->count; seat++)
        count += seat_has_own_name(&seats->at[seat]);
    return count;
}

bool seats_have_name(const Seats *seats, const char *name)
{
    for (int32_t seat = 0; seat < seats->count; seat++)
        if (seats->at[seat].rival_id[0] == '\0' && name_is(seats->at[seat].given, name))
            return true;
    return false;
}

void seating_know(Seating *seating, const Seats *seats)
{
    for (int32_t seat = seats->count - 1; seat >= 0; seat--) {
        if (!seat_has_own_name(&seats->at[seat]))
            continue;
        int32_t place = 0;
        while (place < min32(seating->known_count, MOST_KNOWN - 1) &&
               !name_is(seating->known[place].given, seats->at[seat].given))
            place++;
        seating->known_count = max32(seating->known_count, place + 1);
        memmove(seating->known + 1, seating->known, (size_t)place * sizeof(Seat));
        seating->known[0] = seats->at[seat];
    }
}

void seating_begin(Seating *seating, const Game *game, const Seats *seats)
{
    seating->game = game;
    seating->known_count = known_players(seating->known, MOST_KNOWN);
    seating_know(seating, seats);
    for (int32_t i = 0; i < seats->count; i++) {
        const Seat *const seat = &seats->at[i];
        const bool is_person = seat->skill == SKILL_PERSON;
        const bool has_gone = seat->rival_id[0] != '\0' && seat->rival == NULL;
        seating->at[i] = has_gone ? phrase("%s", skill_name(seat->skill)) : seat_token(seat);
        seating->own[i] = phrase("%s", is_person ? seat->given : "");
    }
}

/* All zero for an empty seat. */
static Seat seat_at(const Seating *seating, int32_t seat)
{
    Seats seats = {0};
    Phrase unused;
    seats_parse(seating->at[seat].text, &seats, &unused);
    return seats.at[0];
}

Skill seating_skill(const Seating *seating, int32_t seat)
{
    return seat_at(seating, seat).skill;
}

Phrase seating_label(const Seating *seating, int32_t seat)
{
    static const char *const labels[SKILL_COUNT] = {
        N_("(empty)"), N_("Computer: easy"), N_("Computer: normal"), N_("Computer: perfect")};
    const RivalProfile *const rival = seat_at(seating, seat).rival;
    if (rival != NULL)
        return phrase("%s", _(rival->name.text));
    const Skill skill = seating_skill(seating, seat);
    const bool is_name = skill == SKILL_PERSON && !phrase_is_empty(&seating->at[seat]);
    return phrase("%s", is_name ? name_shown(seating->at[seat].text).text : _(labels[skill]));
}

int32_t seating_find(const Seating *seating, const char *name)
{
    for (int32_t seat = 0; seat < seating->game->max_seats; seat++)
        if (name_is(seating->at[seat].text, name))
            return seat;
    return NO_SEAT;
}

/* What a person there is called for want of a name. */
static Phrase seating_stand_in(const Seating *seating, int32_t seat)
{
    /* Never translated: the statistics tell players apart by name. */
    for (int32_t number = seat;; number++) {
        const Phrase name = phrase("Player %d", number % MAX_SEATS + 1);
        const int32_t holder = seating_find(seating, name.text);
        if (holder == NO_SEAT || holder == seat)
            return name;
    }
}

static bool read_seats(const char *list, Seats *seats, Phrase *error)
{
    Options read; /* Only its seats are used. */
    if (!option_read(players_option(), list, &read, error))
        return false;
    *seats = read.setup.seats;
    return true;
}

bool seating_seats(const Seating *seating, Seats *seats, Phrase *error)
{
    const Game *const game = seating->game;
    int32_t missing = game->min_seats;
    for (int32_t seat = 0; seat < game->max_seats; seat++)
        missing -= !phrase_is_empty(&seating->at[seat]);
    Phrase list = phrase_empty();
    for (int32_t seat = 0; seat < game->max_seats; seat++) {
        Phrase name = seating->at[seat];
        if (phrase_is_empty(&name) && missing-- > 0)
            name = game->min_seats > 1 ? seating_stand_in(seating, seat) : phrase("Player");
        if (!phrase_is_empty(&name))
            phrase_add(&list, "%s%s", phrase_is_empty(&list) ? "" : ",", name.text);
    }
    if (!read_seats(list.text, seats, error))
        return false;
    options_fit_seats(seats, game);
    return true;
}

bool seating_put(Seating *seating, int32_t seat, const char *text, Phrase *error)
{
    Phrase name = name_trimmed(text);
    Seats seats = {0};
    const bool accepted = phrase_is_empty(&name) || read_seats(name.text, &seats, error);
    if (strchr(text, ',') != NULL || seats.count > 1)
        return fail_with(error, _("A name cannot hold a comma."));
    if (!accepted)
        return false;
    const Phrase before = seating->at[seat];
    seating->at[seat] = seats_list(&seats);
    if (!seating_seats(seating, &seats, error)) {
        seating->at[seat] = before;
        return false;
    }
    if (seating_skill(seating, seat) == SKILL_PERSON && !phrase_is_empty(&name))
        seating->own[seat] = name;
    return true;
}

static void add_person(Candidates *candidates, const Seating *seating, int32_t seat,
                       const char *name)
{
    const int32_t holder = seating_find(seating, name);
    for (int32_t i = 0; i < candidates->count; i++)
        if (name_is(candidates->at[i], name))
            return;
    if (name[0] != '\0' && (holder == NO_SEAT || holder == seat))
        candidates->at[candidates->count++] = name;
}

void seating_step(Seating *seating, int32_t seat, int32_t step, bool to_anyone)
{
    const int32_t most = MOST_KNOWN + computer_kind_count() + 2;
    Candidates candidates = {.at = (const char **)allocate((size_t)most * sizeof(char *))};
    const Phrase stand_in = seating_stand_in(seating, seat);
    add_person(&candidates, seating, seat, seating->own[seat].text);
    for (int32_t i = 0; i < seating->known_count; i++)
        add_person(&candidates, seating, seat, seating->known[i].given);
    if (to_anyone && candidates.count == 0)
        add_person(&candidates, seating, seat, stand_in.text);
    for (int32_t i = 0; i < computer_kind_count() && to_anyone; i++)
        if (i < SKILL_COUNT - SKILL_EASY)
            candidates.at[candidates.count++] = computer_kind_at(i);
        else /* A rival has one seat, as a person has. */
            add_person(&candidates, seating, seat, computer_kind_at(i));
    if (!to_anyone || seat >= seating->game->min_seats)
        candidates.at[candidates.count++] = "";
    int32_t place = 0;
    while (place < candidates.count - 1 && !name_is(candidates.at[place], seating->at[seat].text))
        place++;
    seating->at[seat] = phrase("%s", candidates.at[ring_step(place, step, candidates.count)]);
    free((void *)candidates.at);
}
