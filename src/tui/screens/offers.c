#include "offers.h"

#include "felt/base/text.h"
#include "felt/learn/lesson.h"
#include "option_rows.h"
#include "screens.h"
#include "seating.h"

static bool is_on_command_line(const TableOffers *offers, const Option *option)
{
    return word_in(option->name, offers->app_options->named.on_command_line.text);
}

static bool is_stated(const TableOffers *offers, const Option *option)
{
    return is_on_command_line(offers, option) ||
           word_in(option->name, offers->settings->named.in_settings.text);
}

/* NULL if there is none, or it gives way to the command line. */
static const char *remembered(const TableOffers *offers, TableKey key, const Option *option)
{
    return is_on_command_line(offers, option) ? NULL
                                              : lobby_memory_value(&offers->memory, key, option);
}

/* A value that the option refuses leaves it as it is. */
static void set_option(const Option *option, const char *value, Options *options)
{
    Phrase unused;
    option_read(option, value, options, &unused);
}

static void recall(const TableOffers *offers, TableKey key, const Option *option, Options *options)
{
    const char *const value = remembered(offers, key, option);
    if (value != NULL)
        set_option(option, value, options);
}

/* Those who last sat at this table; none if it has not been played. */
static Seats last_seats(const TableOffers *offers, TableKey key)
{
    const char *const list = lobby_memory_value(&offers->memory, key, players_option());
    Seats seats;
    Phrase unused;
    return list != NULL && seats_parse(list, &seats, &unused) ? seats : (Seats){0};
}

/* Making an offer. */

static void seat_computer(const TableOffers *offers, Seats *seats)
{
    const bool named = seats->count > 0 && seats->at[0].skill == SKILL_PERSON;
    Phrase computer =
        phrase_is_empty(&offers->memory.computer) ? phrase("cpu") : offers->memory.computer;
    if (seats->count > 1 && seats->at[1].skill != SKILL_PERSON)
        computer = seat_kind(&seats->at[1]);
    Phrase unused;
    seats_parse(phrase("%s,%s", named ? seats->at[0].given : "Player", computer.text).text, seats,
                &unused);
}

static void offer_first_match(const TableOffers *offers, TableOffer *offer)
{
    const MatchOptions match = match_options(offer->key.game);
    if (match.first_to == NULL)
        return;
    const bool stated = is_stated(offers, match.rounds) || is_stated(offers, match.first_to);
    set_option(match.rounds, option_text(match.rounds, offers->app_options).text, &offer->options);
    set_option(match.first_to, stated ? option_text(match.first_to, offers->app_options).text : "3",
               &offer->options);
}

/* Whether they are two people who take the place of two others. */
static bool is_new_pair(const TableOffers *offers, const TableOffer *offer)
{
    if (offer->key.mode == MODE_SOLO)
        return false;
    const Seats last = last_seats(offers, offer->key);
    for (const Seat *seat = last.at; seat < last.at + last.count; seat++)
        if (seat_has_own_name(seat) && !seats_have_name(&offer->options.setup.seats, seat->given))
            return true;
    return false;
}

/* Its two options say one thing, so whatever wins over either wins over both. */
static void recall_match(const TableOffers *offers, TableOffer *offer)
{
    const MatchOptions match = match_options(offer->key.game);
    if (match.first_to != NULL &&
        (remembered(offers, offer->key, match.rounds) == NULL ||
         remembered(offers, offer->key, match.first_to) == NULL || is_new_pair(offers, offer)))
        offer_first_match(offers, offer);
}

/* Where a match may be endless, several people get one that ends, and has a winner. */
void offers_fit_match(const TableOffers *offers, TableOffer *offer, int32_t seats_before)
{
    const Game *const game = offer->key.game;
    const Option *const play_off = options_find("play-off", USE_JOURNAL, game);
    const Option *const rounds = match_options(game).rounds;
    const bool are_several = offer->options.setup.seats.count > 1;
    if (play_off == NULL || are_several == (seats_before > 1))
        return;
    const bool is_endless = word_is(option_text(rounds, &offer->options).text, rounds->initial);
    if (!is_stated(offers, rounds) && is_endless == are_several)
        set_option(rounds, are_several ? "5" : rounds->initial, &offer->options);
    if (!is_stated(offers, play_off))
        set_option(play_off, are_several ? "yes" : "no", &offer->options);
}

/* How many last sat here; 0 if that was before a table could be given a play-off. */
static int32_t seats_remembered(const TableOffers *offers, TableKey key)
{
    const Option *const play_off = options_find("play-off", USE_JOURNAL, key.game);
    return play_off != NULL && lobby_memory_value(&offers->memory, key, play_off) != NULL
               ? last_seats(offers, key).count
               : 0;
}

/* Makes it afresh, without what has been changed and not played. */
static void offer_make(const TableOffers *offers, TableOffer *offer)
{
    const Game *const game = offer->key.game;
    Setup *const setup = &offer->options.setup;
    offer->options = *offers->app_options;
    offer->is_name_guessed = false;
    if (offer->key.mode == MODE_SOLO)
        seat_computer(offers, &setup->seats);
    for (int32_t i = 0; i < option_count(); i++)
        if (option_is_remembered(option_at(i), game))
            recall(offers, offer->key, option_at(i), &offer->options);
    recall_match(offers, offer);
    if (setup->minimum > setup->maximum) {
        setup->minimum = offers->app_options->setup.minimum;
        setup->maximum = offers->app_options->setup.maximum;
    }
    if (offer->key.mode == MODE_TOURNAMENT)
        setup_offer_tournament(setup, game);
    else
        setup->tournament = 0;
    options_fit_seats(&setup->seats, game);
    offers_fit_match(offers, offer, seats_remembered(offers, offer->key));
}

/* Reads the memory again, and notes in `problem` a value that has newly gone bad. Returns what is
 * wrong with the file as a whole; usually nothing. */
static Phrase offers_load(TableOffers *offers)
{
    LobbyMemory *const memory = &offers->memory;
    const Phrase told = memory->dropped;
    Phrase fault = phrase_empty();
    lobby_memory_free(memory);
    *memory = lobby_memory_load(offers->settings, &fault);
    if (!phrase_is_empty(&memory->dropped) && !word_is(told.text, memory->dropped.text))
        offers->problem =
            phrase(_("The remembered %1$s is not used. %2$s"), quoted(memory->dropped.text).text,
                   first_problem(memory->why_dropped.text).text);
    return fault;
}

static bool has_mode(const Game *game, TableMode mode)
{
    return mode == MODE_SOLO ? view_of(game)->solo_label != NULL
                             : mode == MODE_USUAL || game_has(game, TRAIT_TOURNAMENT);
}

void offers_open(TableOffers *offers, Options *app_options, Options *settings)
{
    offers->app_options = app_options;
    offers->settings = settings;
    const Phrase fault = offers_load(offers);
    if (!phrase_is_empty(&fault))
        offers->problem = phrase(_("The lobby starts afresh. %s"), first_problem(fault.text).text);
    recall(offers, (TableKey){0}, options_find("coach", USE_SETTINGS, NULL), app_options);
    offers->coach = app_options->preferences.coach;
    for (int32_t i = 0; i < registry_count(); i++)
        for (TableMode mode = MODE_USUAL; mode < MODE_COUNT; mode++)
            if (has_mode(registry_at(i), mode)) {
                TableOffer *const offer = &offers->at[offers->count++];
                offer->key = (TableKey){registry_at(i), mode};
                offer->view = view_of(registry_at(i));
                offer_make(offers, offer);
            }
}

TableOffer *offers_find(TableOffers *offers, TableKey key)
{
    for (TableOffer *offer = offers->at; offer < offers->at + offers->count; offer++)
        if (table_key_is(offer->key, key))
            return offer;
    return NULL;
}

static TableKey key_of(const Game *game, const Setup *setup)
{
    const bool is_solo =
        has_mode(game, MODE_SOLO) && seats_count_people(&setup->seats) < setup->seats.count;
    return (TableKey){game, has_mode(game, MODE_TOURNAMENT) && setup->tournament > 0
                                ? MODE_TOURNAMENT
                            : is_solo ? MODE_SOLO
                                      : MODE_USUAL};
}

/* Seats. */

void offers_fill_in_names(TableOffers *offers, const LatestGames *latest)
{
    const Seats *const group = offers_named_group(offers);
    for (TableOffer *offer = offers->at; offer < offers->at + offers->count; offer++)
        if (offer->key.mode == MODE_TOURNAMENT && group != NULL &&
            !is_on_command_line(offers, players_option()) &&
            lobby_memory_value(&offers->memory, offer->key, players_option()) == NULL &&
            seats_count_named(&offer->options.setup.seats) < 2) {
            Seats seats = *group;
            options_fit_seats(&seats, offer->key.game);
            offers_seat(offers, offer, &seats);
        }
    Seating seating = {0};
    for (int32_t i = latest->count - 1; i >= 0; i--)
        seating_know(&seating, &latest->at[i].seats);
    if (seating.known_count == 0 || is_stated(offers, players_option()))
        return;
    for (TableOffer *offer = offers->at; offer < offers->at + offers->count; offer++) {
        Seats *const seats = &offer->options.setup.seats;
        const int32_t person = seats_only_person(seats);
        if (person == NO_SEAT || seat_has_own_name(&seats->at[person]))
            continue;
        seats->at[person] = seating.known[0];
        options_fit_seats(seats, offer->key.game);
        offer->is_name_guessed = seating.known_count > 1;
    }
}

const Seat *offer_computer(const TableOffer *offer)
{
    const Seats *const seats = &offer->options.setup.seats;
    for (int32_t seat = seats->count - 1; seat >= 0 && offer->key.mode == MODE_SOLO; seat--)
        if (seats->at[seat].skill != SKILL_PERSON)
            return &seats->at[seat];
    return NULL;
}

bool offers_lack_names(const TableOffers *offers, const TableOffer *offer)
{
    const Seats *const seats = &offer->options.setup.seats;
    const bool are_given = offers->app_options->setup.seats.count >= seats->count;
    if (offer->is_name_guessed)
        return true;
    return offer->key.game->min_seats > 1 && !offers->memory.has_asked_names && !are_given &&
           seats_count_people(seats) == seats->count && seats_count_named(seats) < seats->count;
}

const Seats *offers_named_group(const TableOffers *offers)
{
    const Seats *group = NULL;
    for (const TableOffer *offer = offers->at; offer < offers->at + offers->count; offer++)
        if (seats_count_named(&offer->options.setup.seats) > 1 &&
            (group == NULL || table_key_is(offer->key, offers->memory.last)))
            group = &offer->options.setup.seats;
    return group;
}

void offers_seat(const TableOffers *offers, TableOffer *offer, const Seats *seats)
{
    Setup *const setup = &offer->options.setup;
    const int32_t before = setup->seats.count;
    if (setup->tournament == usual_tournament_length(offer->key.game, &setup->seats))
        setup->tournament = 0;
    setup->seats = *seats;
    offers_fit_match(offers, offer, before);
    offer->is_name_guessed = false;
    if (is_new_pair(offers, offer))
        offer_first_match(offers, offer);
    if (offer->key.mode == MODE_TOURNAMENT)
        setup_offer_tournament(setup, offer->key.game);
}

/* Remembering. Each change starts from the file, so that it keeps what another felt has added. */

static LobbyMemory *begin_change(TableOffers *offers)
{
    if (offers->app_options->save) {
        offers->update = lobby_memory_begin_update();
        offers_load(offers);
    }
    return &offers->memory;
}

static void end_change(TableOffers *offers)
{
    Phrase error;
    if (offers->app_options->save && !lobby_memory_store(&offers->memory, &offers->update, &error))
        offers->problem =
            phrase(_("The set-up will not be remembered. %s"), first_problem(error.text).text);
}

static void note_coach(TableOffers *offers)
{
    offers->coach = offers->app_options->preferences.coach;
    lobby_memory_note(&offers->memory, (TableKey){0}, options_find("coach", USE_SETTINGS, NULL),
                      offers->app_options, offers->settings);
}

void offers_note_coach(TableOffers *offers)
{
    if (offers->coach == offers->app_options->preferences.coach)
        return;
    begin_change(offers);
    note_coach(offers);
    end_change(offers);
}

void offers_note_game(TableOffers *offers, const Game *game, const Options *options)
{
    TableOffer *const offer = offers_find(offers, key_of(game, &options->setup));
    LobbyMemory *const memory = begin_change(offers);
    offer->options = *options;
    offer->is_name_guessed = false;
    offer->options.setup.seed = offers->app_options->setup.seed;
    offer->options.setup.has_seed = offers->app_options->setup.has_seed;
    for (int32_t i = 0; i < option_count(); i++)
        if (option_is_remembered(option_at(i), game))
            lobby_memory_note(memory, offer->key, option_at(i), options, offers->settings);
    memory->last = offer->key;
    memory->has_asked_names |= offer->view->solo_label != NULL && offer->key.mode == MODE_USUAL;
    if (offer_computer(offer) != NULL)
        memory->computer = seat_kind(offer_computer(offer));
    note_coach(offers);
    end_change(offers);
    /* Seats that were changed into another offer's go back to their own. */
    for (TableOffer *other = offers->at; other < offers->at + offers->count; other++)
        if (other != offer && &other->options == options)
            offer_make(offers, other);
}

bool offers_lack_lone_player(const TableOffers *offers)
{
    return remembered(offers, (TableKey){0}, players_option()) == NULL &&
           seats_count_people(&offers->app_options->setup.seats) != 1;
}

Phrase offers_lone_player(const TableOffers *offers)
{
    const Seats *const given = &offers->app_options->setup.seats;
    const char *const kept = remembered(offers, (TableKey){0}, players_option());
    if (kept != NULL)
        return phrase("%s", kept);
    for (const TableOffer *offer = offers->at; offer < offers->at + offers->count; offer++)
        if (seats_count_people(given) == 0 && seats_count_named(&offer->options.setup.seats) > 0)
            return phrase("%s", learner_name(&offer->options.setup.seats));
    return phrase("%s", learner_name(given));
}

void offers_note_lone_player(TableOffers *offers, const Seats *seats)
{
    Options options = *offers->app_options;
    options.setup.seats = *seats;
    lobby_memory_note(begin_change(offers), (TableKey){0}, players_option(), &options,
                      offers->settings);
    end_change(offers);
}

void offers_note_visit(TableOffers *offers, const Game *game, const Setup *setup)
{
    begin_change(offers)->last = key_of(game, setup);
    note_coach(offers);
    end_change(offers);
}

void offers_note_setting(TableOffers *offers, const Option *option)
{
    set_option(option, option_text(option, offers->app_options).text, offers->settings);
    options_note_name(&offers->settings->named.in_settings, option->name);
    lobby_memory_forget(begin_change(offers), option);
    if (offers->memory.is_stale)
        end_change(offers);
    else if (offers->app_options->save)
        update_cancel(&offers->update);
    offers->coach = offers->app_options->preferences.coach;
    for (int32_t i = 0; i < offers->count && option->kind == OPTION_PLAYERS; i++)
        offer_make(offers, &offers->at[i]);
}

void offers_close(TableOffers *offers)
{
    offers_note_coach(offers);
    if (offers->memory.is_stale) {
        begin_change(offers);
        end_change(offers);
    }
    lobby_memory_free(&offers->memory);
}

void offers_step_skill(TableOffers *offers, TableOffer *offer, int32_t step)
{
    Seats *const seats = &offer->options.setup.seats;
    const Seat *const computer = offer_computer(offer);
    int32_t place = computer_kind_count() - 1;
    while (place > 0 && !word_is(computer_kind_at(place), seat_kind(computer).text))
        place--;
    const char *const kind = computer_kind_at(ring_step(place, step, computer_kind_count()));
    begin_change(offers)->computer = phrase("%s", kind);
    Phrase list = phrase_empty();
    for (const Seat *seat = seats->at; seat < seats->at + seats->count; seat++)
        phrase_add(&list, "%s%s", seat > seats->at ? "," : "",
                   seat == computer ? kind : seat_token(seat).text);
    Phrase unused;
    seats_parse(list.text, seats, &unused);
    options_fit_seats(seats, offer->key.game);
    lobby_memory_note(&offers->memory, offer->key, players_option(), &offer->options,
                      offers->settings);
    end_change(offers);
}
