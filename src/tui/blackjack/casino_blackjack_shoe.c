/* The shoe, seen from the side with its mouth to the left, and the discard tray. */
#include "casino_blackjack.h"
#include "tui/kit/pixels.h"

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
    canvas_centred(place, rows, TONE_PRINT, shoe_text(game->shoe.left).text);
    /* The cut card lies on the felt until the shuffle that it calls for. */
    if (cut_is_out)
        canvas_centred(canvas_on(place, TONE_FOCUS), rows + 1, TONE_STRONG,
                       phrase(" %s ", C_("shoe", "shuffle")).text);
    else
        canvas_centred(place, rows + 1, TONE_PRINT_FAINT, cut_text(game->rules.penetration).text);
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

void draw_discards(Canvas tray, int32_t cards, int32_t shoe)
{
    const int32_t layers = (cards * (2 * tray.rows - 1 - !canvas_is_solid(tray)) + shoe - 1) / shoe;
    (canvas_is_solid(tray) ? paint_tray : outline_tray)(tray, layers);
}

static void draw_tray(const CasinoBlackjack *game, Canvas place)
{
    const int32_t rows = place.rows - SHOE_TEXT_ROWS;
    const Canvas tray = canvas_part(place, (Rect){0, 0, rows, place.columns});
    const int32_t cards = casino_blackjack_discards(game).left;
    draw_discards(tray, cards, shoe_size(game));
    /* TRANSLATORS: cards in the discard tray. */
    canvas_centred(place, rows, TONE_PRINT_FAINT,
                   phrase(PLURAL("%d out", "%d out", cards), cards).text);
}

void draw_shoe_and_tray(const Felt *felt)
{
    if (felt->layout.shoe.rows == 0)
        return;
    draw_shoe(felt->scene->seen, canvas_part(felt->canvas, felt->layout.shoe));
    draw_tray(felt->scene->seen, canvas_part(felt->canvas, felt->layout.tray));
}
