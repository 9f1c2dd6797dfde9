/* What holds at every table, whatever is thrown at it. */
#include "felt/registry/registry.h"
#include "felt/store/journal.h"
#include "felt/table/notation.h"
#include "support.h"

/* After each table as it comes: a match that is long enough to be shuffled again, and side bets. */
static const char *const VARIANTS[][2] = {{"blackjack", "first-to=12 hole"},
                                          {"casino-blackjack", "side-bet=pairs early-surrender"},
                                          {"casino-blackjack", "side-bet=21+3 no-peek"}};

static int kind_count(void)
{
    return registry_count() + COUNT_OF(VARIANTS);
}

static Table *table_of_kind(int kind, int seed)
{
    const bool usual = kind < registry_count();
    return table_for(
        usual ? registry_at(kind)->id : VARIANTS[kind - registry_count()][0],
        phrase("seed=%d players=Ann,Bo %s", seed, usual ? "" : VARIANTS[kind - registry_count()][1])
            .text);
}

TEST(a_refusal_changes_nothing_and_legal_tells_the_truth)
{
    static char before[1 << 16];
    Rng rng = rng_seeded(1);
    for (int g = 0; g < kind_count(); g++) {
        Table *table = table_of_kind(g, 2);
        const Game *game = table->game;
        int accepted = 0;
        for (int i = 0; i < 20000; i++) {
            const Action action = random_action(table, &rng);
            const VerbSet legal = game->rules.legal(table->state);
            const bool own_seat = action.seat == table_turn(table);
            const bool plain = !verb_has_arguments(action.verb) && action.verb != VERB_SYSTEM;
            memcpy(before, table->state, game->rules.state_size);
            const bool was_refused = refused(table_play(table, action));
            if (was_refused)
                assert_true(memcmp(before, table->state, game->rules.state_size) == 0);
            if (own_seat && (plain || !was_refused))
                assert_int_equal(verbs_have(legal, action.verb), !was_refused);
            assert_int_equal(game->rules.need(table->state), NEED_PLAYER);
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

typedef struct DealtCards {
    int seen[DECK_SIZE];
    int left;
    int shuffles;
} DealtCards;

static void check_dealing(void *context, Action action, const Events *events)
{
    DealtCards *dealing = context;
    if (action.verb == VERB_SHUFFLE) {
        assert_true(dealing->left < 10);
        *dealing = (DealtCards){.left = DECK_SIZE, .shuffles = dealing->shuffles + 1};
    }
    note_card(dealing->seen, action, events);
    dealing->left -= action.verb == VERB_CARD;
    for (int i = 0; i < events->count; i++) {
        assert_int_not_equal(events->at[i].kind, EVENT_DECK_OUT);
        assert_true(events->at[i].kind != EVENT_ROUND || dealing->left >= 10);
    }
}

TEST(a_match_to_a_number_of_points_has_a_winner_and_never_runs_out_of_cards)
{
    Rng rng = rng_seeded(4);
    int reshuffles = 0;
    for (int seed = 0; seed < 200; seed++) {
        const int target = 1 + seed % 15;
        DealtCards dealing = {0};
        Table *table = table_for(
            "blackjack", phrase("seed=%d first-to=%d hole=%d", seed, target, seed % 2).text);
        table->recorder = (Listener){check_dealing, &dealing};
        for (int tries = 0; !game_is_over(table->game, table->state); tries++) {
            assert_true(tries < 20000);
            table_play(table, random_action(table, &rng));
        }
        const Standing end = game_standing(table->game, table->state, 2);
        assert_int_equal(max64(end.scores[0], end.scores[1]), target);
        assert_true(min64(end.scores[0], end.scores[1]) < target);
        reshuffles += dealing.shuffles - 1;
    }
    assert_true(reshuffles > 100);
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
    for (int g = 0; g < kind_count(); g++) {
        Table *table = table_of_kind(g, 4);
        table->recorder = (Listener){check_notation, table};
        for (int i = 0; i < 10000; i++)
            table_play(table, random_action(table, &rng));
        assert_true(table->actions > 1000);
    }
}

static bool is_record(const char *game, const char *line, Action *action)
{
    Phrase copy = phrase("%s", line);
    const Words words = words_split(copy.text);
    return notation_read_record(table_for(game, "seed=1 players=Ann,Bo"), &words, action,
                                &(Phrase){0});
}

TEST(a_saved_game_takes_tokens_and_seat_numbers_only)
{
    Action action;
    const char *right[] = {"2 hit", "1 STAND", "deal", "seat 2", "card TH", "shuffle", "1 bet $5"};
    for (int i = 0; i < COUNT_OF(right); i++)
        if (!is_record("casino-blackjack", right[i], &action))
            fail_msg("refused: %s", right[i]);
    const char *wrong[] = {"1 h",       "1 y",   "hit",       "3 hit",   "01 hit",
                           "Ann hit",   "1",     "1 deal",    "1 hit 2", "seat Bo",
                           "seat 3",    "seat",  "card 10H",  "card T♥", "card T",
                           "1 card TH", "1 bet", "1 take $5", "roll"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        if (is_record("casino-blackjack", wrong[i], &action))
            fail_msg("accepted: %s", wrong[i]);
    assert_false(is_record("craps", "1 bet pass $5", &action));
    assert_true(is_record("casino-craps", "1 bet odds $1000000000000", &action));
    assert_true(action.amount == STAKE_LIMIT);
    assert_false(is_record("casino-craps", "1 bet odds $1000000000001", &action));
}

static Phrase header_of(Table *table)
{
    Buffer out = {0};
    journal_write_header(&(SavedGame){.table = table, .id = "a"}, &out);
    const Phrase header = phrase("%s", buffer_text(&out));
    buffer_free(&out);
    return header;
}

/* The header that its table would be saved with, or why it does not open. */
static Phrase reopened(const char *header)
{
    Phrase result;
    Reader *reader = reader_of_memory(header, strlen(header));
    SavedGame saved = {&test_scripts};
    if (saved_game_read(&saved, reader, "game", (Listener){0}, &result)) {
        result = header_of(saved.table);
        table_close(saved.table);
    }
    free(reader);
    return result;
}

static Phrase edited(Phrase text, const char *old, const char *new)
{
    const char *at = strstr(text.text, old);
    assert_non_null(at);
    return phrase("%.*s%s%s", (int)(at - text.text), text.text, new, at + strlen(old));
}

static void check_newer_rule(const char *other_value, const char *frozen_line)
{
    const Phrase old = header_of(table_for("casino-blackjack", "seed=1"));
    const Phrase newer =
        header_of(table_for("casino-blackjack", phrase("seed=1 %s", other_value).text));
    const Phrase spelt_out = edited(old, "begin", phrase("%sbegin", frozen_line).text);
    assert_lacks(old.text, frozen_line);
    assert_string_not_equal(newer.text, old.text);
    assert_string_equal(reopened(old.text).text, old.text);
    assert_string_equal(reopened(newer.text).text, newer.text);
    assert_string_equal(reopened(spelt_out.text).text, old.text);
    assert_has(reopened(edited(spelt_out, "journal 3", "journal 1").text).text,
               "is no line of format 1");
    assert_string_equal(reopened(edited(old, "journal 3", "journal 1").text).text, old.text);
    assert_has(reopened(edited(old, "das = yes\n", "").text).text, "The header lacks");
}

/* fifth_game_test.c has a rule whose frozen value is not its usual one. */
TEST(a_save_without_a_newer_rule_has_its_frozen_value)
{
    check_newer_rule("no-peek", "peek = yes\n");
    check_newer_rule("double=9-11", "double = any\n");
}

TEST(a_save_from_a_newer_felt_is_told_from_damage)
{
    const Phrase second = header_of(table_for("craps", "seed=1"));
    const Phrase first = edited(second, "journal 3", "journal 1");
    assert_string_equal(reopened(first.text).text, second.text);
    assert_has(reopened(edited(second, "rounds = endless\n", "").text).text, "lacks 'rounds'");
    assert_has(reopened(edited(second, "begin", "tips = yes\nbegin").text).text, "newer felt");
    assert_lacks(reopened(edited(first, "begin", "tips = yes\nbegin").text).text, "newer felt");
    assert_has(reopened(edited(first, "journal 1", "journal 9").text).text,
               "format 9, from a newer");
}

TEST(every_initial_and_frozen_value_is_one_that_its_option_accepts)
{
    static Options options;
    Phrase error;
    for (int i = 0; i < option_count(); i++) {
        const Option *option = option_at(i);
        const char *values[] = {option->initial, option->frozen};
        for (int v = 0; v < COUNT_OF(values); v++)
            if (values[v] != NULL && !option_read(option, values[v], &options, &error))
                fail_msg("%s: %s", option->name, error.text);
    }
}
