/* The seats: how they are read, and the names that they are shown by. */
#include "felt/base/name.h"
#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "felt/base/words.h"
#include "felt/game/setup.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define COMPUTER_PREFIX "cpu:"

static bool is_rival(const Seat *seat)
{
    return seat->rival_id[0] != '\0';
}

Phrase seat_kind(const Seat *seat)
{
    return is_rival(seat) ? phrase(COMPUTER_PREFIX "%s", seat->rival_id)
                          : phrase("%s", skill_name(seat->skill));
}

Phrase seat_token(const Seat *seat)
{
    return seat->skill == SKILL_PERSON ? phrase("%s", seat->given) : seat_kind(seat);
}

bool seat_is_same_player(const Seat *seat, const Seat *other)
{
    return (seat->skill == SKILL_PERSON) == (other->skill == SKILL_PERSON) &&
           word_is(seat->rival_id, other->rival_id) && word_is(seat->given, other->given);
}

enum { PLAIN_COMPUTERS = SKILL_COUNT - SKILL_EASY };

int32_t computer_kind_count(void)
{
    return PLAIN_COMPUTERS + rival_count();
}

const char *computer_kind_at(int32_t index)
{
    return index < PLAIN_COMPUTERS ? skill_name((Skill)(SKILL_EASY + index))
                                   : rival_at(index - PLAIN_COMPUTERS)->kind;
}

/* A rival may share its name with a person, so only seats with this `rival_id` count. */
static int32_t find_name(const Seats *seats, const char *name, const char *rival_id)
{
    for (int32_t seat = 0; seat < seats->count; seat++)
        if (word_is(name, seats->at[seat].given) && word_is(rival_id, seats->at[seat].rival_id))
            return seat;
    return NO_SEAT;
}

static bool refuse_computer(const char *text, Phrase *error)
{
    Suggestion suggestion = {.typed = text};
    Phrase choices = phrase("cpu");
    for (int32_t i = 0; i < computer_kind_count(); i++) {
        suggestion_consider(&suggestion, computer_kind_at(i));
        phrase_item(&choices, computer_kind_at(i));
    }
    const Phrase fault =
        phrase(_("%1$s is no computer player: use one of %2$s."), quoted(text).text, choices.text);
    return fail_with(error, "%s%s", fault.text, suggestion_text(&suggestion, "").text);
}

bool seats_check_rivals(const Seats *seats, Phrase *error)
{
    for (const Seat *seat = seats->at; seat < seats->at + seats->count; seat++)
        if (is_rival(seat) && seat->rival == NULL)
            return refuse_computer(seat_kind(seat).text, error);
    return true;
}

static bool parse_computer(const char *text, Seat *seat, Phrase *error)
{
    seat->skill = word_is(text, "cpu") ? SKILL_NORMAL : skill_named(text);
    if (seat->skill != SKILL_PERSON)
        return true;
    const char *const id = text + strlen(COMPUTER_PREFIX);
    seat->rival = rival_find(id);
    seat->skill = seat->rival != NULL ? seat->rival->skill : SKILL_NORMAL;
    if (seat->rival == NULL && (id[0] == '\0' || strlen(id) > RIVAL_ID_LIMIT ||
                                id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-")] != '\0'))
        return refuse_computer(text, error);
    memcpy(seat->rival_id, seat->rival != NULL ? seat->rival->id : id, strlen(id) + 1);
    return true;
}

static bool add_seat(Seats *seats, const char *text, Phrase *error)
{
    if (seats->count == MAX_SEATS)
        return fail_with(error, _("There are too many names: no table seats more than %d."),
                         MAX_SEATS);
    Seat *const seat = &seats->at[seats->count];
    if (word_is(text, "cpu") || strncasecmp(text, COMPUTER_PREFIX, strlen(COMPUTER_PREFIX)) == 0) {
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
    } else if (find_name(seats, text, "") != NO_SEAT) {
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

/* In English, and without the number that a second of its kind gets. */
static const char *computer_name(const Seat *seat)
{
    return seat->rival != NULL ? seat->rival->name.text
           : is_rival(seat)    ? seat->rival_id
                               : COMPUTER_NAMES[seat->skill];
}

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
    const char *const name = computer_name(seat);
    const char *const number = seat->given + strlen(name);
    return phrase("%s%s", _(name), number);
}

static void name_computer(Seats *seats, Seat *seat)
{
    Phrase name = phrase("%s", computer_name(seat));
    for (int32_t number = 2; find_name(seats, name.text, seat->rival_id) != NO_SEAT; number++)
        name = phrase("%s %d", computer_name(seat), number);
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
    for (int32_t i = 0; i < seats->count; i++)
        phrase_add(&list, "%s%s", i > 0 ? "," : "", seat_token(&seats->at[i]).text);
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

int32_t seats_model(const Seats *seats, int32_t seat, const Money stakes[MAX_SEATS])
{
    int32_t largest[2] = {NO_SEAT, NO_SEAT}; /* Of the computers, and of the people. */
    for (int32_t other = 0; other < seats->count; other++) {
        int32_t *const best = &largest[seats->at[other].skill == SKILL_PERSON];
        if (other != seat && stakes[other] > (*best != NO_SEAT ? stakes[*best] : -1))
            *best = other;
    }
    return largest[largest[1] != NO_SEAT];
}

int32_t seats_find(const Seats *seats, const char *text)
{
    int64_t number = 0;
    if (parse_integer(text_plain(text).text, 1, seats->count, &number))
        return (int32_t)number - 1;
    int32_t found = find_name(seats, text, "");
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
    for (Seat *seat = seats->at; seat < seats->at + seats->count; seat++) {
        if (seat->rival != NULL && text_width(seat->name) > width &&
            strcmp(seat->name, _(seat->rival->name.text)) == 0 &&
            seats_find(seats, _(seat->rival->short_name.text)) == NO_SEAT)
            rename_if_it_fits(seat, phrase("%s", _(seat->rival->short_name.text)));
        rename_if_it_fits(seat, text_clipped(seat->name, width));
    }
}
