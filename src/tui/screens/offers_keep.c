/* The half of offers.h that remembers. Each change starts from the file, so that it keeps what
 * another felt has added. */
#include "offers.h"

#include "option_rows.h"
#include "seating.h"

static LobbyMemory *begin_change(Offers *offers)
{
    if (offers->app_options->save) {
        offers->update = lobby_memory_begin_update();
        offers_load(offers);
    }
    return &offers->memory;
}

static void end_change(Offers *offers)
{
    Phrase error;
    if (offers->app_options->save && !lobby_memory_store(&offers->memory, &offers->update, &error))
        offers->problem =
            phrase(_("The set-up will not be remembered. %s"), first_problem(error.text).text);
}

static void note_coach(Offers *offers)
{
    offers->coach = offers->app_options->preferences.coach;
    lobby_memory_note(&offers->memory, (TableKey){0}, options_find("coach", USE_SETTINGS, NULL),
                      offers->app_options, offers->settings);
}

void offers_note_coach(Offers *offers)
{
    if (offers->coach == offers->app_options->preferences.coach)
        return;
    begin_change(offers);
    note_coach(offers);
    end_change(offers);
}

void offers_note_game(Offers *offers, const Game *game, const Options *options)
{
    Offer *const offer = offers_find(offers, game, &options->setup.seats);
    LobbyMemory *const memory = begin_change(offers);
    offer->options = *options;
    offer->options.setup.seed = offers->app_options->setup.seed;
    offer->options.setup.has_seed = offers->app_options->setup.has_seed;
    for (int32_t i = 0; i < option_count(); i++)
        if (option_is_remembered(option_at(i), game))
            lobby_memory_note(memory, offer->key, option_at(i), options, offers->settings);
    memory->last = offer->key;
    memory->has_asked_names |= offer->view->solo_label != NULL && !offer->key.solo;
    if (offer_computer(offer) != NULL)
        memory->skill = offer_computer(offer)->skill;
    note_coach(offers);
    end_change(offers);
    /* Seats that were changed into another offer's go back to their own. */
    for (Offer *other = offers->at; other < offers->at + offers->count; other++)
        if (other != offer && &other->options == options)
            offer_make(offers, other);
}

void offers_note_visit(Offers *offers, const Game *game, const Seats *seats)
{
    begin_change(offers)->last = offers_find(offers, game, seats)->key;
    note_coach(offers);
    end_change(offers);
}

void offers_note_setting(Offers *offers, const Option *option)
{
    Phrase unused;
    option_read(option, option_text(option, offers->app_options).text, offers->settings, &unused);
    options_note_name(&offers->settings->named.in_settings, option->name);
    lobby_memory_forget(begin_change(offers), option);
    if (offers->memory.is_stale)
        end_change(offers);
    else if (offers->app_options->save)
        update_end(&offers->update, NULL, &unused);
    offers->coach = offers->app_options->preferences.coach;
    for (int32_t i = 0; i < offers->count && option->kind == OPTION_PLAYERS; i++)
        offer_make(offers, &offers->at[i]);
}

void offers_close(Offers *offers)
{
    offers_note_coach(offers);
    if (offers->memory.is_stale) {
        begin_change(offers);
        end_change(offers);
    }
    lobby_memory_free(&offers->memory);
}

void offers_step_skill(Offers *offers, Offer *offer, int32_t step)
{
    Seats *const seats = &offer->options.setup.seats;
    Seat *const computer = &seats->at[offer_computer(offer) - seats->at];
    const int32_t place = (int32_t)computer->skill - SKILL_EASY;
    computer->skill = (Skill)(SKILL_EASY + ring_step(place, step, SKILL_COUNT - SKILL_EASY));
    begin_change(offers)->skill = computer->skill;
    Phrase unused;
    seats_parse(seats_list(seats).text, seats, &unused); /* For the computer's new name. */
    options_fit_seats(seats, offer->key.game);
    lobby_memory_note(&offers->memory, offer->key, players_option(), &offer->options,
                      offers->settings);
    end_change(offers);
}
