/* The rivals' moods and remarks, over many games at every table. */
#include "felt/base/language.h"
#include "felt/base/text.h"
#include "felt/table/reactions.h"
#include "support.h"

#include <locale.h>

typedef struct Audience {
    Table *table;
    Reactions reactions;
    Buffer said;     /* In this match, a line each. */
    Buffer seen;     /* All that a player could tell of the rivals, after each action. */
    int32_t remarks; /* Without those that are always made. */
    uint32_t occasions;
    bool was_speaking;
} Audience;

static bool has_event(const Events *events, EventKind kind, int32_t seat)
{
    for (int32_t i = 0; i < events->count; i++)
        if (events->at[i].kind == kind && events->at[i].seat == seat)
            return true;
    return false;
}

static void check_truth(const Audience *audience, const Events *events)
{
    const Reactions *const reactions = &audience->reactions;
    const Table *const table = audience->table;
    const Game *const game = table->game;
    const int32_t seat = reactions->speaker;
    assert_non_null(table->setup.seats.at[seat].rival);
    assert_int_equal(reactions->remark.needs & ~remark_needs_met(game, &table->setup), 0);
    const Standing standing = game_standing(game, table->state, table->setup.seats.count);
    int32_t as_good = 0;
    for (int32_t other = 0; other < table->setup.seats.count; other++)
        as_good += other != seat && standing.scores[other] >= standing.scores[seat];
    switch (reactions->remark.occasion) {
    case OCCASION_AHEAD: assert_int_equal(as_good, 0); break;
    case OCCASION_BEHIND: assert_true(as_good > 0); break;
    case OCCASION_CHAMPION: assert_true(has_event(events, EVENT_MATCH_OVER, seat)); break;
    case OCCASION_DEFEATED: assert_int_equal(reactions->moods[seat], MOOD_BEATEN); break;
    case OCCASION_OUT: assert_true(has_event(events, EVENT_OUT, seat)); break;
    case OCCASION_BIG_BET:
        assert_true(has_event(events, EVENT_BET, seat));
        assert_false(audience->was_speaking);
        break;
    case OCCASION_LAST_ROUND: assert_int_equal(table_stage(table), TOURNAMENT_LAST); break;
    case OCCASION_SEVEN_OUT:
    case OCCASION_NATURAL: assert_true(game_has(game, TRAIT_DICE)); break;
    case OCCASION_BUST:
    case OCCASION_BLACKJACK: assert_true(game_has(game, TRAIT_CARDS)); break;
    default: break;
    }
}

static void hear(void *context, Action action, const Events *events)
{
    Audience *const audience = context;
    const Reactions *const reactions = &audience->reactions;
    audience->was_speaking = reactions->speaker != NO_SEAT;
    reactions_hear(&audience->reactions, audience->table->state, events);
    buffer_line(&audience->seen, "%d %d %d %s", reactions->moods[0], reactions->moods[1],
                reactions->speaker, reactions->remark.text);
    if (action.verb == VERB_REMATCH)
        buffer_clear(&audience->said);
    if (!reactions->is_new)
        return;
    check_truth(audience, events);
    assert_lacks(buffer_text(&audience->said), reactions->remark.text);
    buffer_line(&audience->said, "%s", reactions->remark.text);
    audience->remarks += reactions->remark.occasion > OCCASION_LAST_ROUND;
    audience->occasions |= 1U << reactions->remark.occasion;
}

static void sit_down(Audience *audience, const char *game, const char *options)
{
    Table *const table = table_for(game, options);
    *audience =
        (Audience){.table = table, .reactions = reactions_start(table->game, &table->setup)};
    table->recorder = (Listener){hear, audience};
}

static void leave(Audience *audience)
{
    buffer_free(&audience->said);
    buffer_free(&audience->seen);
}

static void play_at_random(Table *table, uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    for (int32_t i = 0; i < 4000; i++) {
        Action action;
        if (!table_computer_move(table, &action))
            action = random_action(table, &rng);
        if (action.verb != VERB_SYSTEM)
            table_play(table, action);
    }
}

TEST(remarks_are_true_and_sparing_and_never_repeated_in_a_match)
{
    /* The options go on from the list of players. */
    static const char *const tables[][2] = {
        {"craps", " rounds=6"},
        {"blackjack", ""},
        {"blackjack", " hole"},
        {"casino-craps", ",cpu:ned tournament=20 bankroll=200"},
        {"casino-blackjack", ",cpu:ned tournament=8 bankroll=100 min=15"},
    };
    static const char *const rivals[] = {"quill", "moss", "dot", "lark", "sirocco"};
    uint32_t occasions = 0;
    int64_t remarks = 0;
    int64_t rounds = 0;
    for (int32_t i = 0; i < COUNT_OF(tables) * COUNT_OF(rivals); i++) {
        const char *const *const table = tables[i / COUNT_OF(rivals)];
        Audience audience;
        sit_down(
            &audience, table[0],
            phrase("seed=%d players=Ann,cpu:%s%s", i, rivals[i % COUNT_OF(rivals)], table[1]).text);
        assert_int_equal(audience.reactions.speaker, 1);
        play_at_random(audience.table, (uint64_t)i);
        assert_in_range(audience.remarks, 1, audience.reactions.round + 1);
        remarks += audience.remarks;
        rounds += audience.reactions.round;
        occasions |= audience.occasions;
        leave(&audience);
    }
    assert_in_range(remarks, rounds / 10, rounds * 2 / 3);
    for (Occasion occasion = 0; occasion < OCCASION_MAP_HELLO; occasion++)
        if ((occasions >> occasion & 1U) == 0)
            fail_msg("Nobody spoke of %s.\n", occasion_token(occasion));
}

static Phrase seen_with(const char *game, const char *options, int32_t seed, const char *cards,
                        const char *moves)
{
    Audience audience;
    sit_down(&audience, game, phrase("seed=%d %s cards=%s", seed, options, cards).text);
    for (const char *move = moves; *move != '\0'; move += strcspn(move, ";") + 1) {
        Action action;
        while (table_computer_move(audience.table, &action))
            table_play(audience.table, action);
        play(audience.table, phrase("%.*s", (int)strcspn(move, ";"), move).text);
    }
    const Phrase seen = phrase("%s", buffer_text(&audience.seen));
    assert_int_equal(strlen(seen.text), audience.seen.length);
    leave(&audience);
    return seen;
}

/* In one game of each pair there is a blackjack, or a bust, that has yet to be shown. */
TEST(a_hidden_card_changes_no_mood_or_remark)
{
    const char *const duel = "players=Ann,cpu:ned hole";
    const char *const casino = "players=Ann,cpu:ned";
    for (int32_t seed = 0; seed < 20; seed++) {
        assert_string_equal(seen_with("blackjack", duel, seed, "2,A,5,K,3", "deal;hit;").text,
                            seen_with("blackjack", duel, seed, "2,6,5,K,3", "deal;hit;").text);
        assert_string_equal(seen_with("blackjack", duel, seed, "K,9,5,K,9", "deal;hit;").text,
                            seen_with("blackjack", duel, seed, "2,9,5,K,9", "deal;hit;").text);
        assert_string_equal(
            seen_with("casino-blackjack", casino, seed, "5,K,A,6,9,K", "bet 10;deal;").text,
            seen_with("casino-blackjack", casino, seed, "5,K,A,6,9,4", "bet 10;deal;").text);
    }
}

static int32_t rows_of(const char *text, int32_t columns)
{
    int32_t rows = 0;
    for (; *text != '\0'; rows++)
        text_wrap(&text, columns);
    return rows;
}

static void check_fit(Language language)
{
    language_use(language);
    for (int32_t rival = 0; rival < rival_count(); rival++) {
        Remarks remarks;
        remarks_load(rival_at(rival)->id, &remarks);
        for (const Remark *remark = remarks.at; remark < remarks.at + remarks.count; remark++) {
            const char *const text = _(remark->text);
            if (text_is_ascii(text) != (language == LANGUAGE_ENGLISH))
                fail_msg("This is in the wrong language: %s\n", text);
            if (remark->occasion >= OCCASION_MAP_HELLO
                    ? rows_of(text, MAP_REMARK_COLUMNS) > MAP_REMARK_ROWS
                    : rows_of(text, REMARK_COLUMNS) > REMARK_ROWS)
                fail_msg("This does not fit: %s\n", text);
        }
    }
    language_use(LANGUAGE_ENGLISH);
}

TEST(every_remark_fits_its_bubble)
{
    check_fit(LANGUAGE_ENGLISH);
}

TEST(every_remark_fits_its_bubble_in_chinese)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    check_fit(LANGUAGE_CHINESE);
}

TEST(every_rival_has_words_for_every_occasion)
{
    for (int32_t rival = 0; rival < rival_count(); rival++)
        for (Occasion occasion = 0; occasion < OCCASION_COUNT; occasion++)
            if (occasion != OCCASION_BIG_BET && /* Not all make one. */
                remark_for(rival_at(rival)->id, occasion).text[0] == '\0')
                fail_msg("%s lacks %s.\n", rival_at(rival)->id, occasion_token(occasion));
}
