#include "system_lists.h"

#include "felt/options/scripts.h"

#include <stdlib.h>

/* A comma parts two names only if the whole text names nothing. */
static Phrase next_name(const Game *game, const char **list)
{
    const char *const whole = *list;
    const Phrase first = typed_list_next(list);
    if (*list == NULL || !script_exists(game, whole))
        return first;
    *list = NULL;
    return phrase("%s", whole);
}

bool read_compared_systems(ScriptCache *cache, const Game *game, const char *list, Systems *systems,
                           Phrase *error)
{
    while (list != NULL) {
        const Script *const script = script_find(cache, game, next_name(game, &list).text, error);
        if (script == NULL)
            return false;
        int32_t place = 0;
        while (place < systems->count && systems->at[place] != script)
            place++;
        if (place == MAX_COMPARED)
            return fail_with(error, _("At most %d systems can be compared."), MAX_COMPARED);
        systems->at[place] = script;
        systems->count = max32(systems->count, place + 1);
    }
    return true;
}

bool read_seat_systems(ScriptCache *cache, const Game *game, const char *list, Systems *systems,
                       Phrase *error)
{
    Systems parsed = {0};
    for (; list != NULL; parsed.count++) {
        const Phrase name = next_name(game, &list);
        if (parsed.count == MAX_SEATS)
            return fail_with(error, _("A table has %d seats at most."), MAX_SEATS);
        if (word_is(name.text, "auto"))
            continue;
        parsed.at[parsed.count] = script_find(cache, game, name.text, error);
        if (parsed.at[parsed.count] == NULL)
            return false;
    }
    *systems = parsed.count == 1 && parsed.at[0] == NULL ? (Systems){0} : parsed;
    return true;
}

Phrase write_seat_systems(const Systems *systems)
{
    Phrase list = phrase_empty();
    for (int32_t i = 0; i < max32(systems->count, 1); i++)
        phrase_add(&list, "%s%s", i > 0 ? "," : "",
                   systems->at[i] != NULL ? text_safe(systems->at[i]->source).text : "auto");
    return list;
}

void step_seat_systems(ScriptCache *cache, const Game *game, int32_t step, Systems *systems)
{
    Buffer problems = {0};
    const ScriptList all = scripts_list(cache, game, &problems);
    int32_t place = 0; /* One past the end is "auto". */
    while (place < all.count && all.at[place] != systems->at[0])
        place++;
    place = ring_step(place, step, all.count + 1);
    *systems = place < all.count ? (Systems){{all.at[place]}, 1} : (Systems){0};
    buffer_free(&problems);
    free(all.at);
}

bool settle_seat_systems(const Game *game, Options *options, Phrase *error)
{
    Setup *const setup = &options->setup;
    const Systems *const asked = &setup->systems;
    int32_t computers = 0;
    for (Seat *seat = setup->seats.at; seat < setup->seats.at + setup->seats.count; seat++) {
        seat->script = NULL;
        if (!game_has_systems(game) || seat->skill == SKILL_PERSON)
            continue;
        seat->script = asked->at[computers++ % max32(asked->count, 1)];
        /* Given no system, a rival bets by its habit, and a tournament's computer by its skill. */
        if (seat->script == NULL && game->systems.usual != NULL && setup->tournament == 0 &&
            seat->rival_id[0] == '\0')
            seat->script =
                script_find(options->scripts, game, game->systems.usual(setup, seat->skill), error);
    }
    return !game_has_systems(game) || asked->count <= max32(computers, 1) ||
           !word_in("strategy", options->named.on_command_line.text) ||
           fail_with(error,
                     _("--strategy names %1$d systems, which is more than the computer has seats. "
                       "Add some, as in --players %2$s."),
                     asked->count, "Ann,cpu,cpu");
}
