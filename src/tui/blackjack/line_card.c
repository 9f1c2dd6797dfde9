#include "line_card.h"

#include "card_face.h"
#include "tui/kit/widgets.h"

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

static bool is_filled(PictureCell cell)
{
    return cell.paint >= 'A' && cell.paint <= 'Z';
}

static void draw_cell(Canvas face, int32_t row, int32_t column, PictureCell cell, Card card)
{
    const char *suit = card == CARD_HIDDEN ? "*" : suit_symbol(card_suit(card));
    const Rune rune = cell.rune == SUIT_MARK ? text_next(&suit) : cell.rune;
    const Tone tone = paint_tone(cell.paint, card);
    const bool is_block =
        face.display->glyphs != GLYPHS_ASCII && (rune == L'█' || rune == L'▀' || rune == L'▄');
    if (is_filled(cell))
        canvas_rune(canvas_on(face, tone), row, column,
                    tone == TONE_YELLOW ? TONE_BLACK : TONE_CARD, rune);
    else if (is_block) /* Many fonts leave a seam between full blocks, which a background hides. */
        canvas_rune(rune == L'█' ? canvas_on(face, tone) : face, row, column, tone, rune);
    else
        canvas_rune(face, row, column, tone == TONE_YELLOW ? TONE_OCHRE : tone, rune);
}

static bool is_index(const Picture *picture, int32_t row, int32_t column)
{
    const Rune rune = picture_at(picture, row, column).rune;
    return (rune == RANK_MARK || rune == SUIT_MARK) &&
           ((column == 0 && row < 2) ||
            (column == picture->columns - 1 && row >= picture->rows - 2));
}

static void draw_picture(Canvas face, const Picture *picture, Card card, bool with_index)
{
    for (int32_t row = 0; row < picture->rows; row++)
        for (int32_t column = 0; column < picture->columns; column++) {
            PictureCell cell = picture_at(picture, row, column);
            if (!with_index && is_index(picture, row, column))
                cell.rune = ' ';
            draw_cell(face, row, column, cell, card);
        }
    /* Ranks go on last, because a 10 spills into the next cell, towards the middle. */
    for (int32_t row = 0; row < picture->rows && card != CARD_HIDDEN; row++)
        for (int32_t column = 0; column < picture->columns; column++)
            if (picture_at(picture, row, column).rune == RANK_MARK &&
                (with_index || !is_index(picture, row, column))) {
                const char *const rank = rank_symbol(card_rank(card));
                const int32_t spill = column > picture->columns / 2 ? text_width(rank) - 1 : 0;
                canvas_text(face, row, column - spill, card_tone(card), rank);
            }
}

static void draw_index(Canvas face, Card card)
{
    const char *const rank = rank_symbol(card_rank(card));
    const char *const suit = suit_symbol(card_suit(card));
    canvas_text(face, 0, 0, card_tone(card), rank);
    canvas_text(face, 1, 0, card_tone(card), suit);
    canvas_right(face, face.rows - 2, face.columns, card_tone(card), suit);
    canvas_right(face, face.rows - 1, face.columns, card_tone(card), rank);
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

void draw_line_art(Canvas face, Card card)
{
    const Picture *const picture = picture_within(face, card);
    const Rect middle = {(face.rows - picture->rows) / 2, (face.columns - picture->columns) / 2,
                         picture->rows, picture->columns};
    /* On a larger card the index moves out to the corners, where it shows under the next card. */
    const bool moves_index = middle.column > 0 && card != CARD_HIDDEN;
    if (middle.column > 0)
        draw_surround(face, middle, picture, card);
    draw_picture(canvas_part(face, middle), picture, card, !moves_index);
    if (moves_index)
        draw_index(face, card);
}
