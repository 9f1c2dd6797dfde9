/* The seats: how they are read, and the names that they are shown by. */
#include "felt/base/name.h"
#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "felt/base/words.h"
#include "felt/game/setup.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

const char *skill_name(Skill skill)
{
    static const char *const names[SKILL_COUNT] = {"person", "cpu:easy", "cpu:normal",
                                                   "cpu:perfect"};
    return names[skill];
}

static int32_t find_name(const Seats *seats, const char *name)
{
    for (int32_t seat = 0; seat < seats->count; seat++)
        if (word_is(name, seats->at[seat].given))
            return seat;
    return NO_SEAT;
}

static bool parse_computer(const char *text, Seat *seat, Phrase *error)
{
    Suggestion suggestion = {.typed = text};
    for (Skill skill = SKILL_EASY; skill < SKILL_COUNT; skill++) {
        if (word_is(text, skill_name(skill)) || (skill == SKILL_NORMAL && word_is(text, "cpu"))) {
            seat->skill = skill;
            return true;
        }
        suggestion_consider(&suggestion, skill_name(skill));
    }
    const Phrase fault =
        phrase(_("%s is no computer player: use cpu, cpu:easy, cpu:normal or cpu:perfect."),
               quoted(text).text);
    return fail_with(error, "%s%s", fault.text, suggestion_text(&suggestion, "").text);
}

static bool add_seat(Seats *seats, const char *text, Phrase *error)
{
    if (seats->count == MAX_SEATS)
        return fail_with(error, _("There are too many names: no table seats more than %d."),
                         MAX_SEATS);
    Seat *const seat = &seats->at[seats->count];
    if (word_is(text, "cpu") || strncasecmp(text, "cpu:", 4) == 0) {
        if (!parse_computer(text, seat, error))
            return false;
    } else if (text_width(text) == 0) {
        return fail_with(error, _("A name is empty: give names between commas, such as Ann,Bo."));
    } else if (strlen(text) > NAME_LIMIT) {
        return fail_with(error,
                         PLURAL("The name %1$s is too long: the limit is %2$d byte.",
                                "The name %1$s is too long: the limit is %2$d bytes.", NAME_LIMIT),
                         quoted(text).text, NAME_LIMIT);
    } else if (!text_is_printable(text)) {
        return fail_with(error, _("The name %s must be UTF-8 text without control characters."),
                         quoted(text).text);
    } else if (find_name(seats, text) != NO_SEAT) {
        return fail_with(error, _("The name %s is given twice: each seat needs its own."),
                         quoted(text).text);
    } else {
        memcpy(seat->given, text, strlen(text) + 1);
    }
    seats->count++;
    return true;
}

static const char *const COMPUTER_NAMES[SKILL_COUNT] = {"", N_("CPU easy"), N_("CPU"),
                                                        N_("CPU perfect")};

bool name_is_stand_in(const char *given)
{
    static const char unnamed[] = "Player";
    if (strncasecmp(given, unnamed, strlen(unnamed)) != 0)
        return false;
    const char *const rest = given + strlen(unnamed);
    int64_t number = 0;
    return rest[0] == '\0' || (rest[0] == ' ' && parse_integer(rest + 1, 1, MAX_SEATS, &number));
}

Phrase name_shown(const char *given)
{
    /* TRANSLATORS: default names. Each may stand next to a score, so a word may be better than a
     * digit. */
    static const char *const names[MAX_SEATS + 1] = {N_("Player"),   N_("Player 1"), N_("Player 2"),
                                                     N_("Player 3"), N_("Player 4"), N_("Player 5"),
                                                     N_("Player 6")};
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(given, names[i]) == 0)
            return phrase("%s", _(names[i]));
    return phrase("%s", given);
}

Phrase seat_plain_name(const Seat *seat)
{
    if (seat->skill == SKILL_PERSON)
        return name_shown(seat->given);
    const char *const name = COMPUTER_NAMES[seat->skill];
    const char *const number = seat->given + strlen(name);
    return phrase("%s%s", _(name), number);
}

static void name_computer(Seats *seats, Seat *seat)
{
    Phrase name = phrase("%s", COMPUTER_NAMES[seat->skill]);
    for (int32_t number = 2; find_name(seats, name.text) != NO_SEAT; number++)
        name = phrase("%s %d", COMPUTER_NAMES[seat->skill], number);
    snprintf(seat->given, sizeof seat->given, "%.*s", NAME_LIMIT, name.text);
}

bool seats_parse(const char *list, Seats *seats, Phrase *error)
{
    Seats parsed = {0};
    while (list != NULL)
        if (!add_seat(&parsed, list_next(&list).text, error))
            return false;
    for (Seat *seat = parsed.at; seat < parsed.at + parsed.count; seat++) {
        if (seat->skill != SKILL_PERSON)
            name_computer(&parsed, seat);
        snprintf(seat->name, sizeof seat->name, "%.*s", NAME_LIMIT, seat_plain_name(seat).text);
    }
    *seats = parsed;
    return true;
}

Phrase seats_list(const Seats *seats)
{
    Phrase list = phrase_empty();
    for (int32_t i = 0; i < seats->count; i++) {
        const Seat *const seat = &seats->at[i];
        phrase_add(&list, "%s%s", i > 0 ? "," : "",
                   seat->skill == SKILL_PERSON ? seat->given : skill_name(seat->skill));
    }
    return list;
}

int32_t seats_count_people(const Seats *seats)
{
    int32_t people = 0;
    for (int32_t seat = 0; seat < seats->count; seat++)
        people += seats->at[seat].skill == SKILL_PERSON;
    return people;
}

int32_t seats_only_person(const Seats *seats)
{
    for (int32_t seat = 0; seat < seats->count && seats_count_people(seats) == 1; seat++)
        if (seats->at[seat].skill == SKILL_PERSON)
            return seat;
    return NO_SEAT;
}

int32_t seats_find(const Seats *seats, const char *text)
{
    int64_t number = 0;
    if (parse_integer(text_plain(text).text, 1, seats->count, &number))
        return (int32_t)number - 1;
    int32_t found = find_name(seats, text);
    for (int32_t seat = 0; seat < seats->count && found == NO_SEAT; seat++)
        if (name_is(text, seats->at[seat].given) || name_is(text, seats->at[seat].name))
            found = seat;
    /* Somebody may be called Two. */
    return found == NO_SEAT && typed_integer(text, 1, seats->count, &number) ? (int32_t)number - 1
                                                                             : found;
}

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
