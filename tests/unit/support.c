#include "support.h"

#include "felt/registry/registry.h"
#include "felt/table/notation.h"

enum { LONGEST_STORY = 1 << 20 };

static Table *current;
static Buffer told;
static Phrase refusal_reason;

static void hear(void *context, Action action, const Events *events)
{
    (void)action;
    const Table *table = context;
    const Voice voice = {&table->setup, MEDIUM_SPEECH, NO_SEAT};
    for (int i = 0; i < events->count && told.length < LONGEST_STORY; i++)
        buffer_add(&told, "%s\n", table->game->words.describe(&events->at[i], &voice).text);
}

Table *table_for(const char *game_id, const char *text)
{
    static Options options;
    const Game *game = registry_by_id(game_id);
    options_init(&options, &test_scripts);
    options.setup.has_seed = true;
    Phrase error = phrase_empty();
    Phrase copy = phrase("%s", text);
    const Words words = words_split(copy.text);
    for (int i = 0; i < words.count; i++) {
        char *value = strchr(words.at[i], '=');
        if (value != NULL)
            *value++ = '\0';
        if (!options_assign(&options, words.at[i], value, USE_PLAY, game, "", &error))
            fail_msg("%s", error.text);
    }
    if (!options_settle(&options, game, &error))
        fail_msg("%s", error.text);
    table_close(current);
    buffer_clear(&told);
    current = table_open(game, &options.setup);
    current->front_end = (Listener){hear, current};
    return current;
}

static bool try_command(Table *table, char *command)
{
    const Words words = words_split(command);
    Action action;
    if (!notation_read_command(table, &words, &action, &refusal_reason))
        return false;
    const Refusal refusal = table_play(table, action);
    if (refused(refusal))
        refusal_reason = refusal_text(refusal);
    return !refused(refusal);
}

void play(Table *table, const char *commands)
{
    static char before[1 << 16];
    const size_t size = table->game->rules.state_size;
    assert_true(size <= sizeof before);
    while (*commands != '\0') {
        const size_t length = strcspn(commands, ";");
        Phrase copy = phrase("%.*s", (int)length, commands);
        const Phrase command = phrase("%s", trim(copy.text));
        commands += length + (commands[length] == ';');
        const bool must_refuse = command.text[0] == '!';
        copy = phrase("%s", command.text + must_refuse);
        memcpy(before, table->state, size);
        if (try_command(table, copy.text) == must_refuse)
            fail_msg("%s: %s", command.text, must_refuse ? "accepted" : refusal_reason.text);
        if (must_refuse)
            assert_memory_equal(before, table->state, size);
    }
}

const char *last_refusal(void)
{
    return refusal_reason.text;
}

const char *story(void)
{
    return buffer_text(&told);
}

Action random_action(const Table *table, Rng *rng)
{
    const Game *game = table->game;
    Action action = action_by(table_turn(table),
                              game->words.commands[rng_below(rng, game->words.command_count)].verb);
    if (rng_below(rng, 16) == 0)
        action.verb = (Verb)rng_below(rng, VERB_COUNT);
    if (rng_below(rng, 16) == 0)
        action.seat = (int)rng_below(rng, MAX_SEATS + 3) - 2;
    action.choice = (int)rng_below(rng, rng_below(rng, 2) ? 12 : 100) - 1;
    action.amount = ((Money)rng_below(rng, 60) - 2) * (rng_below(rng, 20) ? DOLLAR : 12345);
    action.card = (Card)rng_below(rng, 256);
    action.dice = dice_outcome((int)rng_below(rng, DICE_OUTCOMES));
    return action;
}

void add_to_ledger(void *context, Action action, const Events *events)
{
    (void)action;
    for (int i = 0; i < events->count; i++)
        if (event_is_result(&events->at[i]) || events->at[i].kind == EVENT_REBUY)
            ((Money *)context)[events->at[i].seat] += events->at[i].amount;
}
