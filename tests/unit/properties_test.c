/* What holds at every table, whatever is thrown at it. */
#include "felt/registry/registry.h"
#include "felt/table/notation.h"
#include "support.h"

TEST(a_refusal_changes_nothing_and_legal_tells_the_truth)
{
    static char before[1 << 16];
    Rng rng = rng_seeded(1);
    for (int g = 0; g < registry_count(); g++) {
        const Game *game = registry_at(g);
        Table *table = table_for(game->id, "seed=2 players=Ann,Bo");
        int accepted = 0;
        for (int i = 0; i < 20000; i++) {
            const Action action = random_action(table, &rng);
            const VerbSet legal = game->legal(table->state);
            const bool own_seat = action.seat == table_turn(table);
            const bool plain = !verb_has_arguments(action.verb);
            memcpy(before, table->state, game->state_size);
            const bool was_refused = refused(table_play(table, action));
            if (was_refused)
                assert_true(memcmp(before, table->state, game->state_size) == 0);
            if (own_seat && (plain || !was_refused))
                assert_int_equal(verbs_have(legal, action.verb), !was_refused);
            assert_int_equal(game->need(table->state), NEED_PLAYER);
            accepted += !was_refused;
        }
        assert_true(accepted > 2000);
    }
}

static void note_card(void *context, Action action, const Events *events)
{
    (void)events;
    if (action.verb == VERB_CARD)
        assert_int_equal(((int *)context)[action.card]++, 0);
}

TEST(every_match_ends_and_no_card_comes_twice)
{
    Rng rng = rng_seeded(2);
    for (int seed = 0; seed < 600; seed++) {
        int seen[DECK_SIZE] = {0};
        Table *table = seed % 3
                           ? table_for("blackjack", phrase("seed=%d rounds=deck", seed).text)
                           : table_for("craps", phrase("seed=%d rounds=3 players=A,B", seed).text);
        table->recorder = (Listener){note_card, seen};
        for (int tries = 0; !game_is_over(table->game, table->state); tries++) {
            assert_true(tries < 2000);
            table_play(table, random_action(table, &rng));
        }
    }
}

static void check_notation(void *context, Action action, const Events *events)
{
    (void)events;
    static Buffer line;
    static Buffer again;
    const Table *table = context;
    buffer_clear(&line);
    buffer_clear(&again);
    notation_write_record(table->game, action, &line);
    Phrase copy = phrase("%.*s", (int)line.length - 1, line.bytes);
    const Words words = words_split(copy.text);
    Phrase error;
    Action read;
    if (!notation_read_record(table, &words, &read, &error))
        fail_msg("%s: %s", line.bytes, error.text);
    notation_write_record(table->game, read, &again);
    assert_string_equal(line.bytes, again.bytes);
}

TEST(every_accepted_action_reads_back_from_its_text)
{
    Rng rng = rng_seeded(3);
    for (int g = 0; g < registry_count(); g++) {
        Table *table = table_for(registry_at(g)->id, "seed=4 players=Ann,Bo");
        table->recorder = (Listener){check_notation, table};
        for (int i = 0; i < 10000; i++)
            table_play(table, random_action(table, &rng));
        assert_true(table->actions > 1000);
    }
}
