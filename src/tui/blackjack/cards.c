#include "cards.h"

#include "tui/kit/widgets.h"

#include <math.h>

enum { SMALL_ROWS = 4, SMALL_COLUMNS = 5, RIFFLED_CARDS = 6 };

static const ArtSet *art_for(Canvas canvas, CardSize size)
{
    return &canvas.display->art->sets[size == CARD_LARGE ? ART_LARGE : ART_NORMAL];
}

Rect card_area(Canvas canvas, CardSize size, int32_t row, int32_t column)
{
    if (size == CARD_LINE)
        return (Rect){row, column, 1, CARD_STRIP};
    if (size == CARD_SMALL)
        return (Rect){row, column, SMALL_ROWS, SMALL_COLUMNS};
    if (size == CARD_MEDIUM)
        return (Rect){row, column, 9, 13};
    if (size == CARD_LARGE)
        return (Rect){row, column, 13, 19};
    if (size == CARD_HUGE)
        return (Rect){row, column, 18, 27};
    const Picture *const back = &art_for(canvas, size)->back;
    return (Rect){row, column, back->rows + 2, back->columns + 2};
}

CardSize card_size_within(Canvas canvas, int32_t rows, int32_t columns)
{
    CardSize size = CARD_HUGE;
    while (size > CARD_NORMAL && (card_area(canvas, size, 0, 0).rows > rows ||
                                  card_area(canvas, size, 0, 0).columns > columns))
        size--;
    return size;
}

static Tone suit_tone(Card card)
{
    return card == CARD_HIDDEN ? TONE_BLUE : (Tone)(TONE_SPADES + card_suit(card));
}

static Tone paint_tone(char paint, Card card)
{
    switch (paint | 0x20) {
    case 'k': return TONE_BLACK;
    case 'r': return TONE_RED;
    case 'b': return TONE_BLUE;
    case 'y': return TONE_YELLOW;
    case 'g': return TONE_GREEN;
    default: return suit_tone(card);
    }
}

static void draw_picture(Canvas face, const Picture *picture, Card card)
{
    const char *suit = card == CARD_HIDDEN ? "*" : suit_symbol(card_suit(card));
    const Rune suit_rune = text_next(&suit);
    const int32_t shift = (face.columns - picture->columns) / 2; /* A turning card is narrower. */

    for (int32_t row = 0; row < picture->rows; row++)
        for (int32_t column = 0; column < picture->columns; column++) {
            const PictureCell cell = picture_at(picture, row, column);
            const Rune rune = cell.rune == SUIT_MARK ? suit_rune : cell.rune;
            const bool filled = cell.paint >= 'A' && cell.paint <= 'Z';
            const Tone tone = paint_tone(cell.paint, card);
            if (filled)
                canvas_rune(canvas_on(face, tone), row, column + shift,
                            tone == TONE_YELLOW ? TONE_BLACK : TONE_CARD, rune);
            else
                canvas_rune(face, row, column + shift, tone == TONE_YELLOW ? TONE_OCHRE : tone,
                            rune);
        }
    /* Ranks go on last, because a 10 spills into the next cell, towards the middle. */
    for (int32_t row = 0; row < picture->rows && card != CARD_HIDDEN; row++)
        for (int32_t column = 0; column < picture->columns; column++)
            if (picture_at(picture, row, column).rune == RANK_MARK) {
                const char *const rank = rank_symbol(card_rank(card));
                const int32_t spill = column > picture->columns / 2 ? text_width(rank) - 1 : 0;
                canvas_text(face, row, column + shift - spill, suit_tone(card), rank);
            }
}

static void draw_in(Canvas canvas, Rect area, CardSize size, Card card)
{
    const bool hidden = card == CARD_HIDDEN;
    if (size == CARD_LINE) {
        const Canvas face = canvas_patch(canvas, area, hidden ? TONE_BLUE : TONE_CARD);
        canvas_right(face, 0, face.columns, hidden ? TONE_CARD : suit_tone(card),
                     card_text(card, CARD_SYMBOL).text);
        return;
    }
    const Canvas face = draw_slab(canvas, area, TONE_CARD, TONE_BLACK);
    if (size > CARD_SMALL) {
        const ArtSet *const art = art_for(canvas, size);
        draw_picture(face, hidden ? &art->back : &art->faces[card_rank(card) - 1], card);
    } else if (hidden) {
        canvas_repeat(canvas_on(face, TONE_BLUE), (Rect){0, 0, face.rows, face.columns}, TONE_CARD,
                      '/');
    } else {
        canvas_text(face, 0, 0, suit_tone(card), rank_symbol(card_rank(card)));
        canvas_text(face, 1, 0, suit_tone(card), suit_symbol(card_suit(card)));
    }
}

static void draw_card(Canvas canvas, int32_t row, int32_t column, CardSize size, Card card)
{
    draw_in(canvas, card_area(canvas, size, row, column), size, card);
}

void draw_card_turning(Canvas canvas, Rect area, CardSize size, Card card, double width)
{
    const int32_t margin = between((area.columns - 2) / 2, 0, width);
    canvas_patch(canvas, area, canvas.paper);
    area.column += margin;
    area.columns -= 2 * margin;
    draw_in(canvas, area, size, card);
}

void draw_card_flying(Canvas canvas, Rect from, Rect to, CardSize size, double progress)
{
    const double eased = ease_out(progress);
    draw_card(canvas, between(from.row, to.row, eased), between(from.column, to.column, eased),
              size, CARD_HIDDEN);
}

void draw_shuffle(Canvas canvas, int32_t row, CardSize size, double progress)
{
    const int32_t width = card_area(canvas, size, 0, 0).columns;
    const double spread = fabs(sin(progress * 2 * M_PI)); /* Cut and riffled twice. */
    for (int32_t i = 0; i < RIFFLED_CARDS; i++) {
        const int32_t reach = (width + 6 - i * 2) * (i % 2 == 0 ? -1 : 1);
        draw_card(canvas, row, (canvas.columns - width) / 2 + between(0, reach, spread), size,
                  CARD_HIDDEN);
    }
}

int32_t cards_step(Canvas canvas, CardSize size, int32_t count, int32_t columns)
{
    const int32_t width = card_area(canvas, size, 0, 0).columns;
    return clamp32(count > 1 ? (columns - width) / (count - 1) : width, CARD_STRIP, width);
}

int32_t cards_width(Canvas canvas, CardSize size, int32_t count, int32_t step)
{
    return card_area(canvas, size, 0, 0).columns + max32(count - 1, 0) * step;
}

void draw_hand(Canvas canvas, int32_t row, int32_t column, CardSize size, int32_t step,
               const Hand *hand)
{
    for (int32_t i = 0; i < hand->count; i++) {
        const Rect area = card_area(canvas, size, row, column + i * step);
        draw_in(canvas, area, size, hand->cards[i]);
        if (i > 0 && step < area.columns && canvas_is_solid(canvas)) {
            /* The edge lies on the card below, as a shadow, not on the felt. */
            const Rect edge = {row + 1, area.column, area.rows - 2, 1};
            canvas_repeat(canvas_on(canvas, TONE_CARD_EDGE), edge, TONE_CARD, L'▐');
            canvas_rune(canvas, row, area.column, TONE_CARD, L'▄');
            canvas_rune(canvas, row + area.rows - 1, area.column, TONE_CARD, L'▀');
        }
    }
}
