/* The casino blackjack felt, laid out and drawn with no terminal. */
#include "support.h"
#include "tui/blackjack/casino.h"
#include "tui/kit/palette.h"

/* The board's window on terminals from 80x24 to 200x55, and on some of odd shapes. */
static const int SIZES[][2] = {{57, 20}, {58, 21},  {67, 23},  {77, 26},  {97, 26},
                               {97, 29}, {107, 34}, {125, 38}, {142, 43}, {167, 50},
                               {57, 50}, {167, 20}, {77, 36}};

static Display display;

static Canvas table_of(int columns, int rows, bool solid)
{
    static Keymap keymap;
    Phrase error;
    if (display.art == NULL)
        display.art = art_load("", &error);
    display.keymap = &keymap;
    display.glyphs = solid ? GLYPHS_ALL : GLYPHS_ASCII;
    display.palette.colors = 256;
    display.hotspot_count = 0;
    for (Tone tone = 0; tone < TONE_COUNT; tone++)
        display.palette.numbers[tone] = theme_color(THEME_FELT, tone, 256);
    if (display.surface.rows != rows || display.surface.columns != columns)
        surface_resize(&display.surface, rows, columns);
    return (Canvas){&display, {0, 0, rows, columns}, 0, 0, rows, columns, TONE_UNDER};
}

typedef struct Parts {
    Rect at[128];
    int count;
} Parts;

static void add(Parts *parts, const BlackjackLayout *layout, Rect area, const char *what)
{
    if (area.rows == 0)
        return;
    const Rail *rail = &layout->rail;
    if (!rail_holds(rail, area))
        fail_msg("%dx%d: %s leaves the felt\n%s", rail->columns, rail->rows, what, story());
    for (int i = 0; i < parts->count; i++)
        if (rects_meet(parts->at[i], area))
            fail_msg("%dx%d: %s lies on part %d\n%s", rail->columns, rail->rows, what, i, story());
    parts->at[parts->count++] = area;
}

static void add_hand(Parts *parts, const BlackjackLayout *layout, Canvas table,
                     const HandPlace *place, int count)
{
    assert_true(place->step >= card_strip(place->size));
    assert_true(place->cards.columns >= cards_width(table, place->size, count, place->step));
    assert_true(place->tag.rows == 1 && place->note.rows == 1);
    add(parts, layout, place->cards, "a hand");
    add(parts, layout, place->tag, "a tag");
    add(parts, layout, place->note, "a note");
    add(parts, layout, place->total, "a total");
    add(parts, layout, place->winnings, "a payment");
    const int shared = rects_meet(place->circle, place->note);
    add(parts, layout,
        (Rect){place->circle.row + shared, place->circle.column, place->circle.rows - shared,
               place->circle.columns},
        "a circle");
}

static void assert_tidy(const CasinoBlackjack *game, Canvas table)
{
    const BlackjackLayout layout = blackjack_layout(game, table);
    Parts parts = {0};
    add(&parts, &layout, layout.shoe, "the shoe");
    add(&parts, &layout, layout.tray, "the tray");
    add(&parts, &layout, layout.print, "the print");
    add_hand(&parts, &layout, table, &layout.dealer, game->dealer.count);
    for (int seat = 0; seat < game->bank.seat_count; seat++) {
        add(&parts, &layout, layout.names[seat], "a name");
        for (int hand = 0; hand < places_for(game, seat); hand++) {
            const HandPlace *place = &layout.hands[seat][hand];
            add_hand(&parts, &layout, table, place, game->seats[seat].hands[hand].hand.count);
            if (game->phase != ROUND_DECIDING)
                continue;
            const CardSize playing = layout.hands[game->turn][game->hand].size;
            assert_true(place->size <= playing && layout.dealer.size <= playing);
        }
    }
}

static void assert_tidy_everywhere(const CasinoBlackjack *game)
{
    for (int i = 0; i < 2 * COUNT_OF(SIZES); i++)
        assert_tidy(game, table_of(SIZES[i / 2][0], SIZES[i / 2][1], i % 2 == 0));
}

static const char *const PLAYERS[] = {"A", "A,B", "A,B,C", "A,B,C,D"};

/* Splits whenever it can, and hits more than is wise. */
static const char *next_move(const CasinoBlackjack *game)
{
    if (game->phase != ROUND_DECIDING)
        return game->phase == ROUND_BETTING ? "deal" : "insure";
    if (verbs_have(casino_blackjack_legal(game), VERB_SPLIT))
        return "split";
    return hand_total(&game->seats[game->turn].hands[game->hand].hand) < 17 ? "hit" : "stand";
}

static void play_rounds(const char *options, int rounds)
{
    Table *table = table_for("casino-blackjack", options);
    const CasinoBlackjack *game = table->state;
    assert_tidy_everywhere(game);
    while (game->round < rounds || game->phase != ROUND_BETTING) {
        play(table, next_move(game));
        assert_tidy_everywhere(game);
    }
}

TEST(nothing_overlaps_or_leaves_the_felt_in_ordinary_play)
{
    for (int i = 0; i < COUNT_OF(PLAYERS); i++)
        play_rounds(phrase("seed=%d players=%s", i, PLAYERS[i]).text, 4);
}

TEST(nor_when_every_seat_splits_to_four_hands)
{
    for (int i = 0; i < COUNT_OF(PLAYERS); i++) {
        Phrase cards = phrase("K");
        for (int card = 1; card < 10 * (i + 1) + 2; card++)
            phrase_add(&cards, ",%c", "KQJT"[card % 4]);
        play_rounds(phrase("seed=1 players=%s cards=%s", PLAYERS[i], cards.text).text, 1);
    }
}

TEST(nor_when_hands_are_long)
{
    play_rounds("seed=1 decks=8 cards=2,2,3,2,A,2,2,2,2,2,2,2,A,A,A,A,A,A,A,A,A,A", 1);
    play_rounds("seed=1 decks=8 players=A,B,C,D "
                "cards=2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3",
                1);
}

TEST(cards_grow_with_the_window_and_four_seats_keep_to_the_arc)
{
    const struct {
        int columns, rows;
        CardSize size;
    } wanted[] = {{57, 20, CARD_NORMAL}, {97, 26, CARD_LARGE}, {167, 50, CARD_HUGE}};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        const Canvas canvas = table_of(wanted[i].columns, wanted[i].rows, true);
        Table *table = table_for("casino-blackjack", "cards=K,9,6,9");
        play(table, "deal");
        assert_int_equal(blackjack_layout(table->state, canvas).hands[0][0].size, wanted[i].size);
        table = table_for("casino-blackjack", "seed=3 players=A,B,C,D");
        play(table, "deal");
        assert_false(blackjack_layout(table->state, canvas).is_list);
    }
}

static void assert_cards_clear(const Scene *scene, Canvas table)
{
    const CasinoBlackjack *game = scene->state;
    const BlackjackLayout layout = blackjack_layout(game, table);
    const HandPlace *places[] = {&layout.dealer, &layout.hands[0][0]};
    const Hand *hands[] = {&game->dealer, &game->seats[0].hands[0].hand};
    const size_t size = sizeof(ScreenCell) * (size_t)(table.rows * table.columns);
    canvas_clear(canvas_on(table, TONE_SCREEN));
    draw_blackjack_board(scene, table);
    ScreenCell *seen = memcpy(malloc(size), display.surface.cells, size);
    canvas_clear(canvas_on(table, TONE_FELT));
    for (int i = 0; i < COUNT_OF(places); i++) {
        const Rect area = places[i]->cards;
        draw_hand(table, area.row, area.column, places[i]->size, places[i]->step, hands[i]);
        for (int row = area.row + 1; row < area.row + area.rows - 1; row++)
            for (int column = area.column + 1; column < area.column + area.columns - 1; column++)
                assert_int_equal(seen[row * table.columns + column].runes[0],
                                 canvas_cell(table, row, column)->runes[0]);
    }
    free(seen);
}

TEST(each_ending_has_its_own_moment_and_headline_and_covers_no_card)
{
    const struct {
        const char *cards, *moves;
        OutcomeKind kind;
        const char *headline;
    } endings[] = {
        {"A,5,K,5", "", OUTCOME_NATURAL, "Blackjack: +$15."},
        {"8,6,8,K,3,9,K,Q", "split; double; stand", OUTCOME_DEALER_BUSTS,
         "Dealer busts: +$30 on 2 hands."},
        {"K,9,Q,9", "stand", OUTCOME_WIN, "20 beats 18: +$10."},
        {"K,9,8,9", "stand", OUTCOME_PUSH, "Push at 18: $0."},
        {"K,6,6,5,K", "hit", OUTCOME_BUST, "Bust with 26: -$10."},
        {"K,K,6,5", "surrender", OUTCOME_SURRENDER, "Surrendered: -$5."},
        {"9,A,9,K", "insure", OUTCOME_DEALER_NATURAL, "Dealer has blackjack: $0 with insurance."},
        {"K,9,7,9", "stand", OUTCOME_LOSS, "17 loses to 18: -$10."},
    };
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Table *table = table_for("casino-blackjack", phrase("cards=%s", endings[i].cards).text);
        play(table, "bet 10; deal");
        play(table, endings[i].moves);
        Log log = {.at = &(Event){.kind = EVENT_WON}, .count = 1};
        const Scene scene = {&table->setup, table->state, table->state, .log = &log,
                             .voice = {&table->setup, MEDIUM_SCREEN, NO_SEAT}};
        assert_int_equal(blackjack_outcome(&scene).kind, endings[i].kind);
        assert_string_equal(blackjack_headline(&scene).text, endings[i].headline);
        for (int size = 0; size < 2 * COUNT_OF(SIZES); size++)
            assert_cards_clear(&scene, table_of(SIZES[size / 2][0], SIZES[size / 2][1], size % 2));
        log.news = log.count;
        assert_string_equal(blackjack_headline(&scene).text, "");
    }
}
