#include "cards.h"

#include "painted_card.h"
#include "tui/kit/pixels.h"
#include "tui/kit/widgets.h"

#include <math.h>

enum { RIFFLED_CARDS = 6, HUGE_STRIP = 6 };

Rect card_area(Canvas canvas, CardSize size, int32_t row, int32_t column)
{
    static const int32_t sides[][2] = {
        [CARD_LINE] = {1, CARD_STRIP}, [CARD_SMALL] = {4, 5},   [CARD_COMPACT] = {5, 7},
        [CARD_MEDIUM] = {9, 13},       [CARD_LARGE] = {13, 19}, [CARD_HUGE] = {18, 27}};
    const Picture *const back = &art_set(canvas.display->art, ART_NORMAL)->back;
    return size == CARD_NORMAL ? (Rect){row, column, back->rows + 2, back->columns + 2}
                               : (Rect){row, column, sides[size][0], sides[size][1]};
}

int32_t card_strip(CardSize size)
{
    return size == CARD_HUGE ? HUGE_STRIP : CARD_STRIP;
}

CardSize card_size_within(Canvas canvas, int32_t rows, int32_t columns)
{
    CardSize size = CARD_HUGE;
    while (size > CARD_NORMAL &&
           (card_shape(canvas, size).rows > rows || card_shape(canvas, size).columns > columns))
        size--;
    return size;
}

static Tone paint_tone(char paint, Card card)
{
    switch (paint | 0x20) {
    case 'k': return TONE_BLACK;
    case 'r': return TONE_RED;
    case 'b': return TONE_BLUE;
    case 'y': return TONE_YELLOW;
    case 'g': return TONE_GREEN;
    default: return card_tone(card);
    }
}

static void draw_cell(Canvas face, int32_t row, int32_t column, PictureCell cell, Card card)
{
    const char *suit = card == CARD_HIDDEN ? "*" : suit_symbol(card_suit(card));
    const Rune rune = cell.rune == SUIT_MARK ? text_next(&suit) : cell.rune;
    const Tone tone = paint_tone(cell.paint, card);
    const bool is_block =
        face.display->glyphs != GLYPHS_ASCII && (rune == L'█' || rune == L'▀' || rune == L'▄');
    if (cell.paint >= 'A' && cell.paint <= 'Z') /* A capital paints the background. */
        canvas_rune(canvas_on(face, tone), row, column,
                    tone == TONE_YELLOW ? TONE_BLACK : TONE_CARD, rune);
    else if (is_block) /* Many fonts leave a seam between full blocks, which a background hides. */
        canvas_rune(rune == L'█' ? canvas_on(face, tone) : face, row, column, tone, rune);
    else
        canvas_rune(face, row, column, tone == TONE_YELLOW ? TONE_OCHRE : tone, rune);
}

/* The two corners that may hold an index. Each is the step from there towards the middle. */
typedef enum Corner { UPPER_LEFT = 1, LOWER_RIGHT = -1 } Corner;

static PictureCell *from_corner(Picture *picture, Corner corner, int32_t rows, int32_t columns)
{
    const int32_t steps = rows * picture->columns + columns;
    return &picture->cells[corner == UPPER_LEFT ? steps
                                                : picture->rows * picture->columns - 1 - steps];
}

/* An index is a rank in the corner and a suit in the next row. False if there is none. */
static bool erase_index(Picture *picture, Corner corner)
{
    PictureCell *const rank = from_corner(picture, corner, 0, 0);
    PictureCell *const suit = from_corner(picture, corner, 1, 0);
    if (rank->rune != RANK_MARK || suit->rune != SUIT_MARK)
        return false;
    rank->rune = suit->rune = ' ';
    return true;
}

static void draw_in_corner(Canvas face, Corner corner, int32_t rows, Card card, const char *text)
{
    if (corner == UPPER_LEFT)
        draw_badge(face, rows, 0, card, text);
    else
        draw_badge(face, face.rows - 1 - rows, face.columns - text_width(text), card, text);
}

/* The suit goes in the next row where it would hide a part of the picture. */
static void draw_index(Canvas face, Picture *picture, Corner corner, Card card)
{
    const char *const rank = rank_symbol(card_rank(card));
    if (face.columns > picture->columns ||
        from_corner(picture, corner, 0, text_width(rank))->rune == ' ') {
        draw_in_corner(face, corner, 0, card, card_text(card, CARD_SYMBOL).text);
        return;
    }
    draw_in_corner(face, corner, 0, card, rank);
    draw_in_corner(face, corner, 1, card, suit_symbol(card_suit(card)));
}

static void draw_picture(Canvas face, const Picture *picture, Card card)
{
    for (int32_t row = 0; row < picture->rows; row++)
        for (int32_t column = 0; column < picture->columns; column++)
            draw_cell(face, row, column, picture_at(picture, row, column), card);
    /* Ranks go on last, because a 10 spills into the next cell, towards the middle. */
    for (int32_t row = 0; row < picture->rows && card != CARD_HIDDEN; row++)
        for (int32_t column = 0; column < picture->columns; column++)
            if (picture_at(picture, row, column).rune == RANK_MARK) {
                const char *const rank = rank_symbol(card_rank(card));
                const int32_t spill = column > picture->columns / 2 ? text_width(rank) - 1 : 0;
                canvas_text(face, row, column - spill, card_tone(card), rank);
            }
}

/* Fills the room round a template that is smaller than the card. */
static void draw_surround(Canvas face, Rect middle, const Picture *picture, Card card)
{
    const PictureCell ground = {L'░', picture_at(picture, 0, 0).paint};
    const Rect frame = {middle.row - 1, middle.column - 2, middle.rows + 2, middle.columns + 4};
    for (int32_t row = 0; row < face.rows && card == CARD_HIDDEN; row++)
        for (int32_t column = 0; column < face.columns; column++)
            draw_cell(face, row, column, ground, card);
    if (card != CARD_HIDDEN && frame.column >= 2)
        draw_outline(face, frame, card_tone(card));
}

static const Picture *picture_within(Canvas face, Card card)
{
    const Art *const art = face.display->art;
    const Picture *const normal = art_card(art_set(art, ART_NORMAL), card);
    if (normal->rows >= face.rows)
        return normal;
    const Picture *const largest = art_card(art_set(art, art->largest_cards), card);
    return largest->rows <= face.rows ? largest : normal;
}

/* `face` is the inside of the card as it lies flat, cut to what shows of it. The largest template
 * that fits is centred there. */
static void draw_line_art(Canvas face, Card card)
{
    Picture picture = *picture_within(face, card);
    const Rect middle = {(face.rows - picture.rows) / 2, (face.columns - picture.columns) / 2,
                         picture.rows, picture.columns};
    /* On a larger card the index moves out to the corners, where it shows under the next card. */
    const bool is_larger = middle.column > 0;
    const bool has_upper = card != CARD_HIDDEN && (erase_index(&picture, UPPER_LEFT) || is_larger);
    const bool has_lower = card != CARD_HIDDEN && (erase_index(&picture, LOWER_RIGHT) || is_larger);
    if (is_larger)
        draw_surround(face, middle, &picture, card);
    draw_picture(canvas_part(face, middle), &picture, card);
    if (has_upper)
        draw_index(face, &picture, UPPER_LEFT, card);
    if (has_lower)
        draw_index(face, &picture, LOWER_RIGHT, card);
}

static bool is_painted(Canvas canvas, CardSize size)
{
    return (size == CARD_COMPACT || size > CARD_NORMAL) && canvas_is_solid(canvas) &&
           !canvas.display->art->has_own_cards;
}

/* The blank card, whose inside is returned. */
static Canvas draw_blank(Canvas canvas, Rect area)
{
    if (!canvas_is_solid(canvas))
        return draw_slab(canvas, area, TONE_CARD, TONE_BLACK);
    draw_bare_card(canvas, area);
    return canvas_patch(
        canvas, (Rect){area.row + 1, area.column + 1, area.rows - 2, area.columns - 2}, TONE_CARD);
}

/* Under the index of a compact card: the face from a court card's template, or two rows of pips. */
static void draw_compact_art(Canvas face, Card card)
{
    enum { FACE_COLUMN = 2, MOST_SPACED = 6 };
    const int32_t rank = card_rank(card);
    if (rank > RANK_TEN) {
        const Picture *const picture = art_card(art_set(face.display->art, ART_NORMAL), card);
        draw_picture(canvas_part(face, (Rect){0, -FACE_COLUMN, picture->rows, picture->columns}),
                     picture, card);
        return;
    }
    const int32_t step = rank <= MOST_SPACED ? 2 : 1;
    for (int32_t i = 0; i < rank; i++) {
        const int32_t in_row = (rank + 1 - i % 2) / 2;
        canvas_text(face, 1 + i % 2, (face.columns - 1 - (in_row - 1) * step) / 2 + i / 2 * step,
                    card_tone(card), suit_symbol(card_suit(card)));
    }
}

static void draw_small(Canvas face, CardSize size, Card card)
{
    if (card == CARD_HIDDEN) {
        canvas_repeat(canvas_on(face, TONE_BLUE), (Rect){0, 0, face.rows, face.columns}, TONE_CARD,
                      '/');
        return;
    }
    if (size == CARD_COMPACT)
        draw_compact_art(canvas_clipped(face, (Rect){1, 0, face.rows - 1, face.columns}), card);
    draw_badge(face, 0, 0, card, card_text(card, CARD_SYMBOL).text);
}

/* The column that only a 10 needs is left bare, to part the card from the one before. */
static void draw_as_text(Canvas canvas, Rect area, Card card)
{
    const bool hidden = card == CARD_HIDDEN;
    canvas_right(canvas_on(canvas_part(canvas, area), hidden ? TONE_BLUE : TONE_CARD), 0,
                 area.columns, hidden ? TONE_CARD : card_tone(card),
                 card_text(card, CARD_SYMBOL).text);
}

void draw_card_turning(Canvas canvas, Rect area, CardSize size, Card card, double width)
{
    const int32_t margin = between((area.columns - 2) / 2, 0, width);
    const Rect seen = {area.row, area.column + margin, area.rows, area.columns - 2 * margin};
    const Rect flat = {0, -margin, area.rows - 2, area.columns - 2};
    if (size == CARD_LINE)
        draw_as_text(canvas, seen, card);
    else if (is_painted(canvas, size) && size == CARD_COMPACT)
        draw_compact_card(canvas, area, card, width);
    else if (is_painted(canvas, size))
        draw_painted_card(canvas, pixels_of(area), (PaintedSize)(size - CARD_MEDIUM), card, width);
    else if (size < CARD_NORMAL)
        draw_small(canvas_part(draw_blank(canvas, seen), flat), size, card);
    else
        draw_line_art(canvas_part(draw_blank(canvas, seen), flat), card);
}

/* Half of a covered 10 would read as a 1. */
static void hide_cut_rank(Canvas canvas, Rect area)
{
    for (int32_t row = area.row; row < area.row + area.rows; row++) {
        ScreenCell *const before = canvas_cell(canvas, row, area.column - 1);
        const ScreenCell *const covered = canvas_cell(canvas, row, area.column);
        if (before != NULL && covered != NULL && before->runes[0] == '1' &&
            covered->runes[0] == '0')
            *before = (ScreenCell){{' '}, .ink = TONE_BLACK, .paper = TONE_CARD};
    }
}

void draw_card(Canvas canvas, int32_t row, int32_t column, CardSize size, Card card)
{
    hide_cut_rank(canvas, card_area(canvas, size, row, column));
    draw_card_turning(canvas, card_area(canvas, size, row, column), size, card, 1);
}

void draw_card_flying(Canvas canvas, Rect from, Rect to, CardSize size, double progress)
{
    const double eased = ease_out(progress);
    const Rect pixels = {between(2 * from.row, 2 * to.row, eased),
                         between(from.column, to.column, eased), 2 * to.rows, to.columns};
    if (size > CARD_NORMAL && is_painted(canvas, size))
        draw_painted_card(canvas, pixels, (PaintedSize)(size - CARD_MEDIUM), CARD_HIDDEN, 1);
    else
        draw_card(canvas, between(from.row, to.row, eased), pixels.column, size, CARD_HIDDEN);
}

void draw_shuffle(Canvas canvas, int32_t row, CardSize size, double progress)
{
    const int32_t width = card_shape(canvas, size).columns;
    const double spread = fabs(sin(progress * 2 * M_PI)); /* Cut and riffled twice. */
    for (int32_t i = 0; i < RIFFLED_CARDS; i++) {
        const int32_t reach = (width + 6 - i * 2) * (i % 2 == 0 ? -1 : 1);
        draw_card(canvas, row, (canvas.columns - width) / 2 + between(0, reach, spread), size,
                  CARD_HIDDEN);
    }
}

int32_t cards_step(Canvas canvas, CardSize size, int32_t count, int32_t columns)
{
    const int32_t width = card_shape(canvas, size).columns;
    return clamp32(count > 1 ? (columns - width) / (count - 1) : width, card_strip(size), width);
}

int32_t cards_width(Canvas canvas, CardSize size, int32_t count, int32_t step)
{
    return card_shape(canvas, size).columns + max32(count - 1, 0) * step;
}

void draw_hand(Canvas canvas, int32_t row, int32_t column, CardSize size, int32_t step,
               const Hand *hand)
{
    for (int32_t i = 0; i < hand->count; i++)
        draw_card(canvas, row, column + i * step, size, hand->cards[i]);
}

void draw_card_corner(Canvas canvas, Rect area, CardSize size, Card card)
{
    enum { FOLD = 9, INDEX_COLUMNS = 4 };
    const int32_t inset = size == CARD_NORMAL; /* A line card's edge is half a cell in. */
    const Canvas face = canvas_part(canvas, area);
    for (int32_t down = 0; down < FOLD; down++)
        for (int32_t across = 0; down + across < FOLD; across++)
            pixel_set(face, 1 + down, inset + across,
                      down + across == FOLD - 1 ? TONE_CARD_EDGE : TONE_CARD);
    draw_badge(canvas_patch(face, (Rect){1, 1, 1, INDEX_COLUMNS}, TONE_CARD), 0, 0, card,
               card_text(card, CARD_SYMBOL).text);
}
