/* Checks that need more than one option, or the table. */
#include "felt/base/console.h"
#include "felt/base/rng.h"
#include "felt/options/options.h"
#include "lists.h"
#include "system_lists.h"

#include <stdio.h>
#include <stdlib.h>

static void tell_apart(Seats *seats, const Game *game)
{
    seats_tell_apart(seats, game_has(game, TRAIT_CHIPS), console_is_ascii());
}

void options_fit_seats(Seats *seats, const Game *game)
{
    seats->count = min32(seats->count, game->max_seats);
    for (int32_t number = seats->count + 1; seats->count < game->min_seats; number++) {
        /* Never translated: the statistics tell players apart by name. */
        Seat seat = {.given = "Player"};
        if (game->min_seats > 1)
            snprintf(seat.given, sizeof seat.given, "Player %d", number);
        if (seats_find(seats, seat.given) == NO_SEAT)
            seats->at[seats->count++] = seat;
    }
    tell_apart(seats, game);
}

static bool settle_seats(Seats *seats, const Game *game, Phrase *error)
{
    if (seats->count == 0)
        options_fit_seats(seats, game);
    tell_apart(seats, game);
    if (seats->count >= game->min_seats && seats->count <= game->max_seats)
        return true;
    const Phrase allowed = game->min_seats == game->max_seats
                               ? grouped(game->min_seats)
                               : phrase(_("%1$s to %2$s"), grouped(game->min_seats).text,
                                        grouped(game->max_seats).text);
    return fail_with(
        error,
        PLURAL("%1$s takes %2$s player, such as Ann or cpu; the list has %3$d.",
               "%1$s takes %2$s players, such as Ann,Bo or Ann,cpu; the list has %3$d.",
               game->max_seats),
        _(game->title), allowed.text, seats->count);
}

void options_take_rules(Options *options, const Game *game)
{
    options->setup.rules = options->rules[registry_index(game)];
    options->setup.own = options->own[registry_index(game)];
    options->setup.systems = *options_systems(options, game);
}

void options_adopt(Options *options, const Game *game, const Setup *setup)
{
    options->setup = *setup;
    options->rules[registry_index(game)] = setup->rules;
    options->own[registry_index(game)] = setup->own;
    *options_systems(options, game) = setup->systems;
}

void options_copy(Options *to, const Options *from, const Game *game, Use use)
{
    for (const Option *option = game->options->at;
         option < game->options->at + game->options->count; option++)
        if (option_applies(option, use, game))
            option_read(option, option_text(option, from).text, to, &(Phrase){0});
}

static int32_t count_decks(const Game *game, const Setup *setup)
{
    if (game->rules.shoe == NULL)
        return 0;
    void *const state = allocate(game->rules.state_size);
    game->rules.start(state, setup);
    const int32_t decks = game->rules.shoe(state)->left / DECK_SIZE;
    free(state);
    return decks;
}

static bool settle_tournament(Setup *setup, const Game *game, Phrase *error)
{
    if (!game_has(game, TRAIT_TOURNAMENT))
        setup->tournament = 0;
    if (setup->tournament > 0 && setup->seats.count < 2)
        return fail_with(
            error,
            _("A tournament needs two seats or more: give players such as Ann,Bo or Ann,cpu."));
    return setup->tournament == 0 || setup->bankroll >= setup->minimum ||
           fail_with(error,
                     _("The bankroll, %1$s, is below the minimum bet, %2$s: nobody could play."),
                     money_text(setup->bankroll).text, money_text(setup->minimum).text);
}

static bool check_limits(const Setup *setup, Phrase *error)
{
    if (setup->minimum > setup->maximum)
        return fail_with(error,
                         _("The minimum bet, %1$s, is above the maximum, %2$s: lower the one or "
                           "raise the other."),
                         money_text(setup->minimum).text, money_text(setup->maximum).text);
    if (setup->bankroll < setup->minimum && seats_count_people(&setup->seats) < setup->seats.count)
        return fail_with(
            error,
            _("The bankroll, %1$s, is below the minimum bet, %2$s: the computer could never play."),
            money_text(setup->bankroll).text, money_text(setup->minimum).text);
    return true;
}

static bool settle_seed(Setup *setup, const Game *game, Phrase *error)
{
    if (!game_has(game, TRAIT_DICE | TRAIT_MATCH))
        setup->generator = GENERATOR_XOSHIRO;
    if (!setup->has_seed) {
        setup->seed = rng_fresh_seed();
        setup->seed_is_drawn = true;
    }
    setup->has_seed = true;
    if (setup->generator == GENERATOR_LIBC && setup->seed > UINT32_MAX)
        return fail_with(error,
                         _("The seed %1$s is too large for the libc generator: give 0 to %2$s, or "
                           "--rng xoshiro."),
                         phrase("%" PRIu64, setup->seed).text, phrase("%" PRIu32, UINT32_MAX).text);
    return true;
}

bool options_settle(Options *options, const Game *game, Phrase *error)
{
    Setup *const setup = &options->setup;
    options_take_rules(options, game);
    return settle_seats(&setup->seats, game, error) && settle_tournament(setup, game, error) &&
           settle_seat_systems(game, options, error) &&
           (game->check_rules == NULL || game->check_rules(setup, &options->plan.systems, error)) &&
           (!game_has(game, TRAIT_CHIPS) || check_limits(setup, error)) &&
           settle_seed(setup, game, error) &&
           settle_card_list(&setup->cards, count_decks(game, setup), error);
}

void options_drop_unused_rules(Options *options, const Game *game, Use use)
{
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        if (option_owner(option) == game && (option->unless & use) != 0 && option->frozen != NULL)
            options_assign(options, option_key(option), option->frozen, USE_SETTINGS, game, "",
                           &(Phrase){0});
    }
}
