/* What holds in every tournament, under any house rules, whoever sits and whatever they try. */
#include "felt/game/tournament.h"
#include "felt/store/journal.h"
#include "support.h"

enum { LARGEST_STATE = 1 << 16 };

typedef struct Watch {
    Table *table;
    Money ledger[MAX_SEATS];
    int rounds;
    Buffer journal;
    int kinds[EVENT_KIND_COUNT];
} Watch;

static Table *random_table(Rng *rng, int seed)
{
    static const char *const rules[2][5] = {
        {"", "crapless", "commission=up-front", "whole-dollars commission=up-front", "max=5"},
        {"", "no-peek", "early-surrender", "no-peek early-surrender payout=6:5",
         "decks=1 penetration=90 resplit-aces"}};
    static const char *const computers[] = {"cpu:easy", "cpu:normal", "cpu:easy", "cpu:perfect"};
    const int is_cards = seed % 2;
    const int seats = 2 + (int)rng_below(rng, is_cards ? 3 : 5);
    Phrase players = phrase_empty();
    for (int seat = 0; seat < seats; seat++)
        phrase_add(&players, "%s%s", seat > 0 ? "," : "",
                   rng_below(rng, 3) > 0 ? phrase("P%d", seat).text
                                         : computers[rng_below(rng, COUNT_OF(computers))]);
    const int length = 1 + (int)rng_below(rng, 8);
    return table_for(is_cards ? "casino-blackjack" : "casino-craps",
                     phrase("seed=%d tournament=%d bankroll=%d players=%s %s", seed, length,
                            5 << rng_below(rng, 5), players.text, rules[is_cards][seed / 2 % 5])
                         .text);
}

static void watch_action(void *context, Action action, const Events *events)
{
    Watch *watch = context;
    journal_write_action(watch->table->game, action, &watch->journal);
    if (action.verb == VERB_REMATCH) {
        memset(watch->ledger, 0, sizeof watch->ledger);
        watch->rounds = 0;
    }
    watch->rounds += action.verb == VERB_DEAL || action.verb == VERB_ROLL;
    add_to_ledger(watch->ledger, action, events);
    for (int i = 0; i < events->count; i++)
        watch->kinds[events->at[i].kind]++;
}

static void check_standings(const Watch *watch, SeatSet were_in)
{
    const Table *table = watch->table;
    const GameRules *rules = &table->game->rules;
    const Tournament *tournament = game_tournament(table->game, table->state);
    const SeatSet in = tournament_seats_in(tournament);
    double shares = 0;
    for (int seat = 0; seat < tournament->seat_count; seat++) {
        assert_int_equal(rules->score(table->state, seat),
                         table->setup.bankroll + watch->ledger[seat]);
        assert_true(rules->score(table->state, seat) >= 0);
        shares += tournament_share(tournament, seat);
        for (int other = 0; seats_have(tournament->winners, seat) && other < MAX_SEATS; other++)
            if (seats_have(were_in, other) && !seats_have(tournament->winners, other))
                assert_true(rules->score(table->state, seat) > rules->score(table->state, other));
    }
    assert_near(shares, tournament->is_over, 1e-9);
    assert_true(watch->rounds <= tournament->length + MOST_EXTRAS);
    assert_true(watch->rounds == 0 || (in & ~were_in) == 0);
    assert_int_equal(game_is_over(table->game, table->state), tournament->is_over);
    if (!tournament->is_over) {
        assert_true(__builtin_popcount(in) >= 2);
        return;
    }
    assert_int_equal(rules->legal(table->state), verb_bit(VERB_REMATCH));
    assert_int_equal(rules->detail(table->state), 0);
    assert_int_equal(table_turn(table), NO_SEAT);
}

/* A computer's move if one is due, which must be accepted; else anything. True if it was played. */
static bool try_something(Watch *watch, Rng *rng)
{
    static char before[LARGEST_STATE];
    Table *table = watch->table;
    const GameRules *rules = &table->game->rules;
    const Tournament *tournament = game_tournament(table->game, table->state);
    const SeatSet were_in = tournament_seats_in(tournament);
    Action action;
    const bool is_computers = table_computer_move(table, &action);
    if (!is_computers) {
        assert_false(tournament_plays_itself(tournament, &table->setup.seats));
        action = random_action(table, rng);
        if (rng_below(rng, 4) == 0) /* The least on the line, or else few rounds would start. */
            action = action_with_chips(table_turn(table), VERB_BET, 0, table->setup.minimum);
    }
    const VerbSet legal = rules->legal(table->state);
    const bool is_own = action.seat == table_turn(table);
    const bool is_plain = !verb_has_arguments(action.verb) && action.verb != VERB_SYSTEM;
    memcpy(before, table->state, rules->state_size);
    const bool is_played = !refused(table_play(table, action));
    assert_true(is_played || !is_computers);
    assert_true(is_played || memcmp(before, table->state, rules->state_size) == 0);
    if (is_own && (is_plain || is_played))
        assert_int_equal(verbs_have(legal, action.verb), is_played);
    if (is_played)
        check_standings(watch, were_in);
    return is_played;
}

static void start_watch(Watch *watch, Table *table)
{
    watch->table = table;
    watch->rounds = 0;
    memset(watch->ledger, 0, sizeof watch->ledger);
    buffer_clear(&watch->journal);
    journal_write_header(&(SavedGame){.table = table, .id = "a"}, &watch->journal);
    table->recorder = (Listener){watch_action, watch};
}

/* Two tournaments, with a rematch between. `after_move` may be NULL. */
static void play_two(Watch *watch, Rng *rng, void (*after_move)(const Watch *))
{
    const int ended = watch->kinds[EVENT_MATCH_OVER];
    for (int tries = 0; watch->kinds[EVENT_MATCH_OVER] < ended + 2; tries++) {
        assert_true(tries < 100000);
        if (try_something(watch, rng) && after_move != NULL)
            after_move(watch);
    }
}

TEST(every_tournament_ends_keeps_its_chips_and_refuses_without_a_trace)
{
    static Watch watch;
    Rng rng = rng_seeded(1);
    for (int seed = 0; seed < 300; seed++) {
        start_watch(&watch, random_table(&rng, seed));
        play_two(&watch, &rng, NULL);
    }
    const EventKind reached[] = {EVENT_OUT,     EVENT_EXTRA,     EVENT_DONE,
                                 EVENT_INSURED, EVENT_PLAYED_ON, EVENT_DISCARDS_SHUFFLED};
    for (int i = 0; i < COUNT_OF(reached); i++)
        assert_true(watch.kinds[reached[i]] > 0);
    assert_int_equal(watch.kinds[EVENT_REBUY], 0);
    buffer_free(&watch.journal);
}

static void describe(Table *table, Buffer *out)
{
    const Game *game = table->game;
    const Tournament *tournament = game_tournament(game, table->state);
    Json json = {.out = out};
    json_object(&json, NULL);
    game->words.state_json(table_seen(table, NO_SEAT), &json);
    for (int seat = 0; seat < tournament->seat_count; seat++)
        game->words.seat_json(table_seen(table, NO_SEAT), seat, &json);
    buffer_add(out, " %d %u %d %d %u %u %u", table_turn(table), game->rules.legal(table->state),
               tournament->played, tournament->button, tournament->out, tournament->has_bet,
               tournament->winners);
    Action move;
    if (table_computer_move(table, &move))
        journal_write_action(game, move, out);
}

static void check_resumed(const Watch *watch)
{
    Phrase error;
    Buffer played = {0};
    Buffer resumed = {0};
    Reader *reader = reader_of_memory(watch->journal.bytes, watch->journal.length);
    SavedGame saved = {&test_scripts};
    if (!saved_game_read(&saved, reader, "game", (Listener){0}, &error))
        fail_msg("%s", error.text);
    describe(watch->table, &played);
    describe(saved.table, &resumed);
    assert_string_equal(buffer_text(&resumed), buffer_text(&played));
    table_close(saved.table);
    buffer_free(&played);
    buffer_free(&resumed);
    free(reader);
}

TEST(a_tournament_resumes_after_any_move_as_it_stood)
{
    static Watch watch;
    Rng rng = rng_seeded(2);
    for (int seed = 0; seed < 40; seed++) {
        start_watch(&watch, random_table(&rng, seed));
        play_two(&watch, &rng, check_resumed);
    }
    buffer_free(&watch.journal);
}
