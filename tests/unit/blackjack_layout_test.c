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

static bool rects_meet(Rect a, Rect b)
{
    return max32(a.row, b.row) < min32(a.row + a.rows, b.row + b.rows) &&
           max32(a.column, b.column) < min32(a.column + a.columns, b.column + b.columns);
}

typedef struct Parts {
    Rect within;
    Rect at[16];
    int count;
} Parts;

static void add(Parts *parts, Rect area, const char *what)
{
    const Surface *screen = &display.surface;
    if (area.rows == 0)
        return;
    if (!rect_holds(parts->within, area.row, area.column, area.columns) ||
        !rect_holds(parts->within, area.row + area.rows - 1, area.column, area.columns))
        fail_msg("%dx%d: %s leaves its place\n%s", screen->columns, screen->rows, what, story());
    for (int i = 0; i < parts->count; i++)
        if (rects_meet(parts->at[i], area))
            fail_msg("%dx%d: %s lies on part %d\n%s", screen->columns, screen->rows, what, i,
                     story());
    parts->at[parts->count++] = area;
}

/* The letters and figures in `area`, in reading order. */
static Phrase text_in(Canvas table, Rect area)
{
    Phrase text = phrase_empty();
    for (int row = area.row; row < area.row + area.rows; row++)
        for (int column = area.column; column < area.column + area.columns; column++) {
            const Rune rune = canvas_cell(table, row, column)->runes[0];
            if (rune > ' ' && rune < 0x7f)
                phrase_add(&text, "%c", (char)rune);
        }
    return text;
}

/* Large cards paint their ranks, so it is enough that each has its strip. */
static void assert_ranks_show(Canvas table, const Fan *fan, const Hand *hand)
{
    Phrase ranks = phrase_empty();
    for (int i = 0; i < hand->count; i++) {
        const Rect card = fan_card(fan, table, i);
        const Rect corner = {card.row, card.column,
                             min32(min32(2, card.rows), fan->area.row + fan->area.rows - card.row),
                             CARD_STRIP};
        const char *rank =
            hand->cards[i] == CARD_HIDDEN ? "" : rank_symbol(card_rank(hand->cards[i]));
        phrase_add(&ranks, "%s", rank);
        if (fan->ranks_only)
            continue;
        assert_true(fan->step >= card_strip(fan->size));
        assert_true(rect_holds(fan->area, card.row, card.column, card.columns));
        if (fan->size < CARD_HUGE && strstr(text_in(table, corner).text, rank) == NULL)
            fail_msg("%dx%d: card %d is hidden\n%s", table.columns, table.rows, i, story());
    }
    if (fan->ranks_only)
        assert_has(text_in(table, fan->area).text, ranks.text);
}

static void assert_tidy(const Table *played, Canvas table)
{
    const CasinoBlackjack *game = played->state;
    const BlackjackLayout layout = blackjack_layout(game, table);
    CasinoBlackjack fresh;
    casino_blackjack_start(&fresh, &played->setup);
    const BlackjackLayout first = blackjack_layout(&fresh, table);
    const Log log = {.at = &(Event){.kind = EVENT_WON}, .count = game->round > 0};
    const Scene scene = {&played->setup, game, game, .log = &log,
                         .voice = {&played->setup, MEDIUM_SCREEN, NO_SEAT}};
    const Hand seen = casino_blackjack_dealer_seen(game);
    canvas_clear(canvas_on(table, TONE_SCREEN));
    draw_blackjack_board(&scene, table);
    Parts parts = {.within = {0, 1, table.rows - 1, table.columns - 2}};
    add(&parts, layout.shoe, "the shoe");
    add(&parts, layout.tray, "the tray");
    add(&parts, layout.print, "the print");
    add(&parts, layout.dealer.area, "the dealer's hand");
    add(&parts, layout.dealer_label, "the dealer's total");
    assert_ranks_show(table, &layout.dealer, &seen);
    for (int seat = 0; seat < game->bank.seat_count; seat++) {
        const SeatPlace *place = &layout.seats[seat];
        const BlackjackSeat *own = &game->seats[seat];
        Parts inside = {.within = place->area};
        assert_memory_equal(&place->area, &first.seats[seat].area, sizeof(Rect));
        assert_memory_equal(&place->plate, &first.seats[seat].plate, sizeof(Rect));
        add(&parts, place->area, "a seat");
        add(&inside, place->plate, "a plate");
        add(&inside, place->chips, "chips");
        for (int hand = 0; hand < own->hand_count; hand++) {
            const HandPlace *at = &place->hands[hand];
            add(&inside, at->fan.area, "a hand");
            assert_ranks_show(table, &at->fan, &own->hands[hand].hand);
            if (own->hand_count == 1)
                continue;
            add(&inside, at->tag, "a tag");
            assert_has(text_in(table, at->tag).text,
                       phrase("%d", hand_total(&own->hands[hand].hand)).text);
            if (own->hands[hand].result != RESULT_PUSHED)
                assert_has(text_in(table, at->tag).text, "$5");
        }
    }
}

static void assert_tidy_everywhere(const Table *table)
{
    for (int i = 0; i < 2 * COUNT_OF(SIZES); i++)
        assert_tidy(table, table_of(SIZES[i / 2][0], SIZES[i / 2][1], i % 2 == 0));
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
    assert_tidy_everywhere(table);
    while (game->round < rounds || game->phase != ROUND_BETTING) {
        play(table, next_move(game));
        assert_tidy_everywhere(table);
    }
}

TEST(no_seat_moves_and_no_rank_is_hidden_in_ordinary_play)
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

TEST(cards_grow_with_the_window)
{
    const struct {
        int columns, rows;
        CardSize size;
    } wanted[] = {{57, 20, CARD_NORMAL}, {97, 26, CARD_LARGE}, {167, 50, CARD_HUGE}};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        const Canvas canvas = table_of(wanted[i].columns, wanted[i].rows, true);
        Table *table = table_for("casino-blackjack", "cards=K,9,6,9");
        play(table, "deal");
        assert_int_equal(blackjack_layout(table->state, canvas).seats[0].hands[0].fan.size,
                         wanted[i].size);
    }
}

/* Read from the screen: a written chip by its figures, and a painted one by its left end. */
static int dollars_in_stacks(Canvas table)
{
    const int sides[][2] = {{253, 1},   {160, 5},    {40, 25},   {238, 100},
                            {128, 500}, {220, 1000}, {208, 5000}};
    const Phrase text = text_in(table, (Rect){0, 0, table.rows, table.columns});
    int dollars = 0;
    for (const char *at = text.text; (at = strstr(at, "($")) != NULL;) {
        char *end = NULL;
        const int value = (int)strtol(at + 2, &end, 10);
        dollars += *end == 'k' ? 1000 * value : value;
        at = end;
    }
    for (int row = 0; row < table.rows; row++)
        for (int column = 1; column < table.columns; column++) {
            const ScreenCell *cell = canvas_cell(table, row, column);
            for (int i = 0; i < COUNT_OF(sides) && cell[-1].runes[0] != L'▂'; i++)
                if (cell->runes[0] == L'▂' &&
                    palette_color(&display.palette, cell->paper) == sides[i][0])
                    dollars += sides[i][1];
        }
    return dollars;
}

TEST(stacks_add_up_to_the_bet)
{
    for (int dollars = 1; dollars <= 5000; dollars += 1 + dollars / 20)
        for (int solid = 0; solid <= 1; solid++) {
            const Canvas table = table_of(60, 3, solid);
            canvas_clear(canvas_on(table, TONE_FELT));
            draw_stacks(table, (Rect){0, 0, 3, 60},
                        (const ChipGroup[]){{.amount = dollars * DOLLAR}, {.amount = 5 * DOLLAR}},
                        2);
            assert_int_equal(dollars_in_stacks(table), dollars + 5);
        }
    const Canvas table = table_of(18, 2, false);
    canvas_clear(canvas_on(table, TONE_FELT));
    draw_stacks(table, (Rect){0, 0, 2, 18}, &(ChipGroup){.amount = 230 * DOLLAR}, 1);
    assert_string_equal(text_in(table, (Rect){0, 0, 2, 18}).text, "($100)($100)($25)($5)");
}

static void assert_cards_clear(const Scene *scene, Canvas table)
{
    const CasinoBlackjack *game = scene->state;
    const BlackjackLayout layout = blackjack_layout(game, table);
    const Fan *fans[] = {&layout.dealer, &layout.seats[0].hands[0].fan};
    const Hand *hands[] = {&game->dealer, &game->seats[0].hands[0].hand};
    const size_t size = sizeof(ScreenCell) * (size_t)(table.rows * table.columns);
    canvas_clear(canvas_on(table, TONE_SCREEN));
    draw_blackjack_board(scene, table);
    ScreenCell *seen = memcpy(malloc(size), display.surface.cells, size);
    canvas_clear(canvas_on(table, TONE_FELT));
    for (int i = 0; i < COUNT_OF(fans); i++) {
        for (int card = 0; card < hands[i]->count; card++) {
            const Rect at = fan_card(fans[i], table, card);
            draw_card(table, at.row, at.column, fans[i]->size, hands[i]->cards[card]);
        }
        const Rect area = fan_card(fans[i], table, 0);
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
