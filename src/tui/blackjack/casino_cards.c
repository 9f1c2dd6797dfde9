/* The shoe, the hands and the discard tray, and the cards' ways from each to the next. */
#include "casino.h"
#include "tui/kit/pixels.h"

#include <math.h>

enum { CASE_COLOR = 236, LID_COLOR = 240, HOLLOW_COLOR = 233, EDGE_COLOR = 250, GLASS_COLOR = 109 };

static int32_t shoe_size(const CasinoBlackjack *game)
{
    return game->rules.decks * DECK_SIZE;
}

/* The cards in front of the cut card; none or fewer once it has come out. */
static int32_t cards_before_cut(const CasinoBlackjack *game)
{
    const int32_t size = shoe_size(game);
    if (game->shuffle_due && game->round > 0 && game->phase != ROUND_SHUFFLING)
        return 0;
    return game->shoe.left - size * (100 - game->rules.penetration) / 100;
}

/* Of `length`, rounded up so that the last card still shows. */
static int32_t share_of(const CasinoBlackjack *game, int32_t cards, int32_t length)
{
    return (cards * length + shoe_size(game) - 1) / shoe_size(game);
}

/* What is in the nth of `length` places behind the mouth, each half a column wide. */
static Tone edge_tone(const CasinoBlackjack *game, int32_t place, int32_t length)
{
    const int32_t cards = share_of(game, game->shoe.left, length);
    const int32_t cut = min32(share_of(game, cards_before_cut(game), length), cards - 1);
    if (cards_before_cut(game) > 0 && place / 2 == cut / 2)
        return TONE_YELLOW;
    if (place >= cards)
        return tone_of_color(HOLLOW_COLOR);
    return place % 2 == 0 ? TONE_CARD : tone_of_color(EDGE_COLOR);
}

/* Seen from the side, with its mouth to the left. */
static void paint_shoe(const CasinoBlackjack *game, Canvas shoe)
{
    const int32_t height = 2 * shoe.rows;
    const int32_t mouth = max32(2, shoe.rows - 1);
    const int32_t inside = shoe.columns - mouth - 1;
    for (int32_t x = 0; x < shoe.columns; x++) {
        const int32_t top = max32(0, (mouth - x) * (height - 2) / mouth);
        pixels_fill(shoe, (Rect){top, x, height - top, 1}, tone_of_color(CASE_COLOR));
        pixel_set(shoe, top, x, tone_of_color(LID_COLOR));
        /* The next card lies on the slope. */
        if (x < mouth && game->shoe.left > 0) {
            pixels_fill(shoe, (Rect){top - 2, x, 2, 1}, TONE_BLUE);
            pixel_set(shoe, top - 2, x, TONE_CARD);
        }
    }
    for (int32_t row = 1; row < max32(2, shoe.rows - 1); row++)
        for (int32_t x = 0; x < inside; x++) {
            const Tone left = edge_tone(game, 2 * x, 2 * inside);
            const Tone right = edge_tone(game, 2 * x + 1, 2 * inside);
            pixels_quarters(shoe, row, mouth + x, (const Tone[]){left, right, left, right});
            if (left == TONE_YELLOW && row == 1)
                pixel_set(shoe, 1, mouth + x, TONE_YELLOW);
        }
}

static void outline_shoe(const CasinoBlackjack *game, Canvas shoe)
{
    const int32_t inside = shoe.columns - 2;
    const bool framed = shoe.rows > 2;
    if (framed)
        draw_outline(shoe, (Rect){0, 0, shoe.rows, shoe.columns}, TONE_LINE);
    for (int32_t x = 0; x < inside; x++) {
        const Tone tone = edge_tone(game, 2 * x, 2 * inside);
        canvas_repeat(shoe, (Rect){framed, 1 + x, shoe.rows - 2 * framed, 1},
                      tone == TONE_YELLOW ? TONE_GOLD : TONE_TEXT,
                      tone == TONE_YELLOW ? L'█'
                      : tone == TONE_CARD ? L'│'
                                          : ' ');
    }
}

static void draw_shoe(const CasinoBlackjack *game, Canvas place)
{
    const int32_t rows = place.rows - SHOE_TEXT_ROWS;
    const Canvas shoe = canvas_part(place, (Rect){0, 0, rows, place.columns});
    const bool cut_is_out = cards_before_cut(game) <= 0 && game->round > 0;
    (canvas_is_solid(place) ? paint_shoe : outline_shoe)(game, shoe);
    /* TRANSLATORS: cards in the shoe. */
    canvas_centred(place, rows, TONE_PRINT,
                   phrase(PLURAL("%d left", "%d left", game->shoe.left), game->shoe.left).text);
    /* The cut card lies on the felt until the shuffle that it calls for. */
    if (cut_is_out)
        canvas_centred(canvas_on(place, TONE_FOCUS), rows + 1, TONE_STRONG,
                       phrase(" %s ", C_("shoe", "shuffle")).text);
    else
        canvas_centred(place, rows + 1, TONE_PRINT_FAINT,
                       phrase(C_("shoe", "cut %d%%"), game->rules.penetration).text);
}

static void paint_tray(Canvas tray, int32_t layers)
{
    const int32_t floor = 2 * tray.rows - 1;
    pixels_fill(tray, (Rect){1, 1, floor - 1, tray.columns - 2}, TONE_BAND);
    for (int32_t i = 0; i < tray.rows - 1; i++) /* A gleam. */
        pixel_set(tray, tray.rows - i, 2 + i, TONE_PRINT_FAINT);
    for (int32_t x = 0; x < tray.columns; x += tray.columns - 1)
        pixels_fill(tray, (Rect){0, x, floor, 1}, tone_of_color(GLASS_COLOR));
    pixels_fill(tray, (Rect){floor, 0, 1, tray.columns}, tone_of_color(GLASS_COLOR));
    for (int32_t i = 1; i <= layers; i++)
        pixels_fill(tray, (Rect){floor - i, 1, 1, tray.columns - 2},
                    i == layers  ? TONE_BLUE
                    : i % 2 == 1 ? TONE_CARD
                                 : tone_of_color(EDGE_COLOR));
}

static void outline_tray(Canvas tray, int32_t layers)
{
    draw_edges(tray, (Rect){-1, 0, tray.rows + 1, tray.columns}, TONE_LINE,
               (const Rune[]){' ', ' ', ' ', L'│', L'│', L'╰', L'─', L'╯'});
    for (int32_t i = 0; i < layers; i += 2)
        canvas_repeat(tray, (Rect){tray.rows - 2 - i / 2, 1, 1, tray.columns - 2}, TONE_TEXT,
                      i + 1 < layers ? '=' : '_');
}

void draw_discards(Canvas tray, int32_t layers)
{
    (canvas_is_solid(tray) ? paint_tray : outline_tray)(tray, layers);
}

static void draw_tray(const CasinoBlackjack *game, Canvas place)
{
    const int32_t rows = place.rows - SHOE_TEXT_ROWS;
    const Canvas tray = canvas_part(place, (Rect){0, 0, rows, place.columns});
    const int32_t cards = casino_blackjack_discards(game).left;
    draw_discards(tray, share_of(game, cards, 2 * rows - 1 - !canvas_is_solid(tray)));
    /* TRANSLATORS: cards in the discard tray. */
    canvas_centred(place, rows, TONE_PRINT_FAINT,
                   phrase(PLURAL("%d out", "%d out", cards), cards).text);
}

void draw_shoe_and_tray(const BlackjackFelt *felt)
{
    draw_shoe(felt->scene->seen, canvas_part(felt->canvas, felt->layout.shoe));
    draw_tray(felt->scene->seen, canvas_part(felt->canvas, felt->layout.tray));
}

enum { OPENING_CARD_MS = 170 }; /* At a table of many seats. */
enum { FACE_UP_MS = 70, DEALER_PAUSE_MS = 550, SETTLE_MS = 750, SWEEP_MS = 260 };

/* The share of a card's flight that it slides for. In the rest it rises on to its edge. */
static const double SLIDE = 0.75;

static bool settles_a_stake(const Scene *scene)
{
    for (int32_t i = 0; i < scene->motion.events->count; i++)
        if (event_is_result(&scene->motion.events->at[i]))
            return true;
    return false;
}

static int32_t turning_ms(const Scene *scene)
{
    return scene_landing(scene, VERB_REVEAL) ? TURN_OVER_MS / 2
           : scene_landing(scene, VERB_CARD) ? FACE_UP_MS
                                             : 0;
}

int32_t blackjack_duration(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    if (scene_in_flight(scene, VERB_CARD))
        return game->phase == ROUND_DEALING && game->bank.seat_count > 2 ? OPENING_CARD_MS
                                                                         : CARD_MS;
    if (scene_in_flight(scene, VERB_SHUFFLE))
        return SHUFFLE_MS;
    if (scene_in_flight(scene, VERB_REVEAL))
        return TURN_OVER_MS;
    if (scene_in_flight(scene, VERB_DEAL))
        return game->dealer.count > 0 ? SWEEP_MS : 0;
    if (scene->motion.stage != STAGE_LANDING)
        return 0;
    const bool dealer_is_next =
        game->phase == ROUND_DEALER_DRAWING || game->phase == ROUND_REVEALING;
    if (settles_a_stake(scene))
        return turning_ms(scene) + SETTLE_MS;
    return turning_ms(scene) > 0 && dealer_is_next ? DEALER_PAUSE_MS : turning_ms(scene);
}

static double elapsed_ms(const Scene *scene)
{
    return scene->motion.progress * blackjack_duration(scene);
}

double settling_progress(const Scene *scene)
{
    if (scene->motion.stage != STAGE_LANDING || !settles_a_stake(scene))
        return 1;
    return fmax(0, (elapsed_ms(scene) - turning_ms(scene)) / SETTLE_MS);
}

/* A painted card is smallest at `box`, the shoe or the tray, and grows as it gets `away` from
 * there. */
static void draw_sliding(const BlackjackFelt *felt, Rect box, Rect card, CardSize size, double away)
{
    const CardSize least = size > CARD_MEDIUM ? CARD_MEDIUM : size;
    const CardSize now = (CardSize)between((int32_t)least, (int32_t)size, away * away);
    const Rect shape = card_shape(felt->canvas, now);
    draw_card(felt->canvas,
              max32(0, between(box.row + 1, card.row + card.rows / 2, away) - shape.rows / 2),
              between(box.column, middle_column(card), away) - shape.columns / 2, now, CARD_HIDDEN);
}

/* Whether the card of this stage goes, or went, to this hand. */
static bool gets_card(const Scene *scene, int32_t seat, int32_t hand)
{
    const CasinoBlackjack *const before = game_before_move(scene);
    if (scene->motion.stage == STAGE_STILL)
        return false;
    if (scene->motion.action.verb == VERB_REVEAL)
        return seat == DEALER_SEAT;
    return scene->motion.action.verb == VERB_CARD && before->turn == seat &&
           (seat == DEALER_SEAT || before->hand == hand);
}

/* A table that has not opened yet has its cards spread between the tray and the shoe. */
static void draw_spread(const BlackjackFelt *felt)
{
    const BlackjackLayout *const layout = &felt->layout;
    const CardSize size = layout->dealer.size;
    const int32_t step = card_strip(size);
    const int32_t room = 2 * layout->shoe.column - felt->canvas.columns - 2 * step;
    const int32_t count = 1 + (room - card_shape(felt->canvas, size).columns) / step;
    const int32_t left = (felt->canvas.columns - cards_width(felt->canvas, size, count, step)) / 2;
    for (int32_t i = 0; i < count; i++)
        draw_card(felt->canvas, layout->dealer.area.row, left + i * step, size, CARD_HIDDEN);
}

/* Each on its own shade of paper, so that they need no spaces. */
static void draw_ranks(Canvas place, const Hand *hand)
{
    const bool spaced = 2 * hand->count + 1 < place.columns;
    int32_t row = 0;
    int32_t column = 0;
    for (int32_t i = 0; i < hand->count; i++) {
        const Card card = hand->cards[i];
        const char *const rank = card == CARD_HIDDEN ? "?" : rank_symbol(card_rank(card));
        if (column + text_width(rank) > place.columns) {
            row++;
            column = 0;
        }
        column = canvas_text(canvas_on(place, i % 2 == 0 ? TONE_CARD : TONE_PRINT), row, column,
                             TONE_BLACK, rank);
        column += spaced;
    }
}

static void draw_cards(const BlackjackFelt *felt, const Fan *fan, const Hand *hand, bool gets)
{
    const Scene *const scene = felt->scene;
    const Canvas canvas = canvas_clipped(felt->canvas, fan->area);
    const bool lifts = gets && scene_in_flight(scene, VERB_REVEAL);
    const bool falls = gets && elapsed_ms(scene) < turning_ms(scene) &&
                       hand->cards[hand->count - 1] != CARD_HIDDEN;
    if (scene_in_flight(scene, VERB_DEAL)) {
        const Rect tray = {felt->layout.tray.row, middle_column(felt->layout.tray), 0, 0};
        if (hand->count > 0)
            draw_sliding(felt, tray, fan_card(fan, canvas, 0), fan->size,
                         1 - scene->motion.progress);
        return;
    }
    if (fan->ranks_only) {
        draw_ranks(canvas_part(canvas, fan->area), hand);
        return;
    }
    for (int32_t i = 0; i < hand->count; i++) {
        const Rect area = fan_card(fan, canvas, i);
        if (i < hand->count - (lifts || falls))
            draw_card(canvas, area.row, area.column, fan->size, hand->cards[i]);
        else
            draw_card_turning(canvas, area, fan->size, hand->cards[i],
                              lifts ? 1 - scene->motion.progress
                                    : elapsed_ms(scene) / turning_ms(scene));
    }
}

void draw_dealt_card(const BlackjackFelt *felt)
{
    const CasinoBlackjack *const game = felt->game;
    const bool to_dealer = game->turn == DEALER_SEAT;
    const Fan *const fan =
        to_dealer ? &felt->layout.dealer : &felt->layout.seats[game->turn].hands[game->hand].fan;
    const int32_t count =
        to_dealer ? game->dealer.count : game->seats[game->turn].hands[game->hand].hand.count;
    const Rect area = fan_card(fan, felt->canvas, count);
    const double slide =
        to_dealer && count == 1 && game->rules.peeks ? 1 : SLIDE; /* The hole card stays down. */
    const double progress = felt->scene->motion.progress;
    if (progress <= slide)
        draw_sliding(felt, felt->layout.shoe, area, fan->size, ease_out(progress / slide));
    else
        draw_card_turning(canvas_clipped(felt->canvas, fan->area), area, fan->size, CARD_HIDDEN,
                          (1 - progress) / (1 - slide));
}

void draw_all_cards(const BlackjackFelt *felt)
{
    const Scene *const scene = felt->scene;
    const CasinoBlackjack *const game = felt->game;
    const Fan *const dealer = &felt->layout.dealer;
    const Hand seen = casino_blackjack_dealer_seen(game);
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        for (int32_t hand = 0; hand < game->seats[seat].hand_count; hand++)
            draw_cards(felt, &felt->layout.seats[seat].hands[hand].fan,
                       &game->seats[seat].hands[hand].hand, gets_card(scene, seat, hand));
    if (game->round == 0)
        draw_spread(felt);
    else if (scene_in_flight(scene, VERB_SHUFFLE))
        draw_shuffle(felt->canvas, dealer->area.row,
                     dealer->size > CARD_MEDIUM ? dealer->size - 1 : dealer->size,
                     scene->motion.progress);
    else if (seen.count > 0)
        draw_cards(felt, dealer, &seen, gets_card(scene, DEALER_SEAT, 0));
    else
        for (int32_t i = 0; i < 2; i++)
            draw_empty_place(felt->canvas, fan_card(dealer, felt->canvas, i));
}
