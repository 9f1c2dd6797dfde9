#include "card_face.h"

/* The heights at which pips lie on a real card, from the top down. */
typedef enum PipLevel {
    TOP,
    HIGH_GAP,
    UPPER_GAP,
    UPPER,
    MIDDLE,
    LOWER,
    LOWER_GAP,
    LOW_GAP,
    BOTTOM,
    LEVEL_COUNT
} PipLevel;

/* How many pips lie side by side at each level. */
static const uint8_t PIPS[RANK_TEN + 1][LEVEL_COUNT] = {
    [2] = {[TOP] = 1, [BOTTOM] = 1},
    [3] = {[TOP] = 1, [MIDDLE] = 1, [BOTTOM] = 1},
    [4] = {[TOP] = 2, [BOTTOM] = 2},
    [5] = {[TOP] = 2, [MIDDLE] = 1, [BOTTOM] = 2},
    [6] = {[TOP] = 2, [MIDDLE] = 2, [BOTTOM] = 2},
    [7] = {[TOP] = 2, [UPPER_GAP] = 1, [MIDDLE] = 2, [BOTTOM] = 2},
    [8] = {[TOP] = 2, [UPPER_GAP] = 1, [MIDDLE] = 2, [LOWER_GAP] = 1, [BOTTOM] = 2},
    [9] = {[TOP] = 2, [UPPER] = 2, [MIDDLE] = 1, [LOWER] = 2, [BOTTOM] = 2},
    [10] = {[TOP] = 2, [HIGH_GAP] = 1, [UPPER] = 2, [LOWER] = 2, [LOW_GAP] = 1, [BOTTOM] = 2},
};

enum { AS_TEXT = 0 };

/* The more pips, the smaller. */
typedef struct PipPlan {
    int32_t highest_rank;
    int32_t height;              /* In pixels, or AS_TEXT. */
    int32_t reach;               /* From the middle to either column, in dots. */
    uint8_t levels[LEVEL_COUNT]; /* The top pixel of a pip. */
} PipPlan;

static const PipPlan PLANS[PAINTED_SIZE_COUNT][3] = {
    {{2, 5, 0, {3, [BOTTOM] = 10}},
     {6, 4, 5, {2, [MIDDLE] = 7, [BOTTOM] = 12}},
     {10, AS_TEXT, 4, {2, 4, 6, 6, 8, 10, 10, 12, 14}}},
    {{3, 6, 0, {3, [MIDDLE] = 10, [BOTTOM] = 17}},
     {8, 5, 8, {2, 0, 6, 0, 10, 0, 14, 0, 18}},
     {10, 4, 8, {2, 5, 0, 8, 11, 14, 0, 17, 20}}},
    {{6, 7, 10, {4, [MIDDLE] = 14, [BOTTOM] = 25}},
     {8, 6, 10, {4, 0, 9, 0, 15, 0, 21, 0, 26}},
     {10, 6, 10, {3, 7, 0, 11, 15, 19, 0, 23, 27}}},
};

/* Copies a part of a painting, whose columns are dots, to the face. */
static void paint_part(CardFace *face, int32_t top, int32_t left, const Painting *painting,
                       Rect part)
{
    for (int32_t y = 0; y < part.rows; y++)
        for (int32_t dot = 0; dot < part.columns; dot++) {
            const uint8_t pigment = painting_at(painting, part.row + y, part.column + dot);
            if (pigment != PIGMENT_CLEAR)
                face->pigments[top + y][left + dot] = pigment;
        }
}

static void paint(CardFace *face, int32_t top, int32_t left, const Painting *painting)
{
    paint_part(face, top, left, painting, (Rect){0, 0, painting->rows, painting->dots});
}

static void paint_centred(CardFace *face, const Painting *painting)
{
    paint(face, (face->rows - painting->rows + 1) / 2, (face->dots - painting->dots) / 2, painting);
}

static void add_mark(CardFace *face, int32_t row, int32_t column, const char *text)
{
    face->marks[face->mark_count++] = (FaceMark){row, column, text};
}

static void paint_pips(CardFace *face, Gallery *gallery, PaintedSize size, Card card)
{
    const PipPlan *plan = PLANS[size];
    while (card_rank(card) > plan->highest_rank)
        plan++;
    for (PipLevel level = 0; level < LEVEL_COUNT; level++) {
        const int32_t count = PIPS[card_rank(card)][level];
        for (int32_t i = 0; i < count; i++) {
            const int32_t middle = face->dots / 2 + (2 * i + 1 - count) * plan->reach;
            if (plan->height == AS_TEXT)
                add_mark(face, plan->levels[level] / 2, middle / DOTS_PER_PIXEL,
                         suit_symbol(card_suit(card)));
            else
                paint(face, plan->levels[level], middle - plan->height,
                      gallery_pip(gallery, card_suit(card), plan->height));
        }
    }
}

static void mark_upper_index(CardFace *face, Card card)
{
    add_mark(face, 1, 1, rank_symbol(card_rank(card)));
    add_mark(face, 2, 1, suit_symbol(card_suit(card)));
}

static void mark_lower_index(CardFace *face, Card card)
{
    const char *const rank = rank_symbol(card_rank(card));
    const int32_t end = face->dots / DOTS_PER_PIXEL - 1;
    add_mark(face, face->rows / 2 - 3, end - 1, suit_symbol(card_suit(card)));
    add_mark(face, face->rows / 2 - 2, end - text_width(rank), rank);
}

static void paint_upper_index(CardFace *face, Gallery *gallery, Card card)
{
    enum { TOP_PIXEL = 2, LEFT_DOT = 2, SPACE = RANK_SIDE * DOTS_PER_PIXEL };
    const Painting *const ranks = gallery_ranks(gallery);
    paint_part(face, TOP_PIXEL, LEFT_DOT, ranks,
               (Rect){0, (card_rank(card) - 1) * SPACE, ranks->rows, SPACE});
    add_mark(face, (TOP_PIXEL + RANK_SIDE + 1) / 2, 2, suit_symbol(card_suit(card)));
}

CardFace card_face(Gallery *gallery, PaintedSize size, Rect area, Card card)
{
    CardFace face = {
        .rows = 2 * area.rows, .dots = area.columns * DOTS_PER_PIXEL, .ink = card_tone(card)};
    if (card == CARD_HIDDEN) {
        paint_centred(&face, gallery_back(gallery, size));
        return face;
    }
    if (card_rank(card) == RANK_ACE || card_rank(card) > RANK_TEN)
        paint_centred(&face, gallery_figure(gallery, size, card));
    else
        paint_pips(&face, gallery, size, card);
    if (size == PAINTED_HUGE)
        paint_upper_index(&face, gallery, card);
    else
        mark_upper_index(&face, card);
    mark_lower_index(&face, card);
    return face;
}
