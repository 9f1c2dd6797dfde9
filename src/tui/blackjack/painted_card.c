#include "painted_card.h"

#include "tui/kit/pixels.h"

#include <math.h>

enum { TALLEST_FACE = 36, WIDEST_FACE = 27 * DOTS_PER_PIXEL, MOST_MARKS = RANK_TEN + 4 };

/* Text that is set over the pixels, at a cell of the card. */
typedef struct FaceMark {
    int32_t row;
    int32_t column;
    const char *text;
} FaceMark;

/* One side of a card, put together off the screen so that it can be moved and turned. It covers
 * the card's whole area, whose outermost dots are left for the edge and the shadow. */
typedef struct CardFace {
    int32_t rows; /* Of pixels. */
    int32_t dots;
    Tone ink;                                    /* For PIGMENT_SUIT and the marks. */
    uint8_t pigments[TALLEST_FACE][WIDEST_FACE]; /* PIGMENT_CLEAR is bare card. */
    FaceMark marks[MOST_MARKS];
    int32_t mark_count;
} CardFace;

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

static void paint_pips(CardFace *face, const Gallery *gallery, PaintedSize size, Card card)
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

static void paint_upper_index(CardFace *face, const Gallery *gallery, Card card)
{
    enum { TOP_PIXEL = 2, LEFT_DOT = 2, SPACE = RANK_SIDE * DOTS_PER_PIXEL };
    const Painting *const ranks = &gallery->ranks;
    paint_part(face, TOP_PIXEL, LEFT_DOT, ranks,
               (Rect){0, (card_rank(card) - 1) * SPACE, ranks->rows, SPACE});
    add_mark(face, (TOP_PIXEL + RANK_SIDE + 1) / 2, 2, suit_symbol(card_suit(card)));
}

static CardFace card_face(const Gallery *gallery, PaintedSize size, Rect pixels, Card card)
{
    CardFace face = {
        .rows = pixels.rows, .dots = pixels.columns * DOTS_PER_PIXEL, .ink = card_tone(card)};
    if (card == CARD_HIDDEN) {
        paint_centred(&face, &gallery->backs[size]);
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

/* Below this width, text would be squeezed out of its place. */
static const double NARROWEST_WITH_MARKS = 0.6;

typedef struct CardPose {
    const CardFace *face;
    int32_t margin; /* The dots on either side that the card does not cover. */
    double lean;    /* The pixels by which its far corners are drawn in. */
    bool overlaps;  /* Another card. */
} CardPose;

/* The pixels above and below the card at this dot. */
static int32_t inset_at(const CardPose *pose, int32_t dot)
{
    return 1 + (int32_t)lround(pose->lean * (dot - pose->margin) /
                               (pose->face->dots - 2 * pose->margin));
}

static bool covers(const CardPose *pose, int32_t y, int32_t dot)
{
    const int32_t across = min32(dot, pose->face->dots - 1 - dot) - pose->margin;
    const int32_t down = min32(y, pose->face->rows - 1 - y) - inset_at(pose, dot);
    return across >= 0 && down >= 0 && across + down > 0; /* The corners are rounded. */
}

static Tone face_tone(const CardPose *pose, int32_t y, int32_t dot)
{
    const CardFace *const face = pose->face;
    const int32_t inset = inset_at(pose, dot);
    const int32_t from_y =
        1 + (2 * (y - inset) + 1) * (face->rows - 2) / (2 * (face->rows - 2 * inset));
    const int32_t from_dot = 1 + (2 * (dot - pose->margin) + 1) * (face->dots - 2) /
                                     (2 * (face->dots - 2 * pose->margin));
    const uint8_t pigment = face->pigments[from_y][from_dot];
    if (pigment == PIGMENT_CLEAR)
        return TONE_CARD;
    return pigment == PIGMENT_SUIT ? face->ink : tone_of_color(pigment);
}

static Tone tone_at(Canvas canvas, const CardPose *pose, int32_t y, int32_t dot, Tone beneath)
{
    if (covers(pose, y, dot))
        return face_tone(pose, y, dot);
    if (pose->overlaps && covers(pose, y, dot + 1))
        return TONE_CARD_EDGE;
    if (covers(pose, y - 1, dot - 1))
        return palette_shaded(&canvas.display->palette, beneath);
    return beneath;
}

/* `top` is the pixel of the face that the cell's upper half shows. */
static void draw_cell(Canvas canvas, const CardPose *pose, Rect cell, int32_t top, int32_t left)
{
    Tone quarters[4];
    bool touched = false;
    for (int32_t i = 0; i < 4; i++) {
        const Tone beneath = pixel_beneath(canvas, cell.row, cell.column, i / 2);
        quarters[i] = tone_at(canvas, pose, top + i / 2, left + i % 2, beneath);
        touched |= quarters[i] != beneath || covers(pose, top + i / 2, left + i % 2);
    }
    if (touched)
        pixels_quarters(canvas, cell.row, cell.column, quarters);
}

static bool lies_on_a_card(Canvas canvas, int32_t row, int32_t rows, int32_t column)
{
    for (int32_t i = 0; i < rows; i++)
        if (pixel_beneath(canvas, row + i, column, 1) == TONE_CARD)
            return true;
    return false;
}

static void draw_marks(Canvas canvas, int32_t row, int32_t column, const CardPose *pose)
{
    const CardFace *const face = pose->face;
    const int32_t columns = face->dots / DOTS_PER_PIXEL;
    const int32_t margin = pose->margin / DOTS_PER_PIXEL;
    for (int32_t i = 0; i < face->mark_count; i++) {
        const FaceMark *const mark = &face->marks[i];
        const int32_t room = columns - 2 - text_width(mark->text);
        const int32_t place = 1 + margin + (mark->column - 1) * (room - 2 * margin) / room;
        canvas_text(canvas_on(canvas, TONE_CARD), row + mark->row, column + place, face->ink,
                    mark->text);
    }
}

void draw_painted_card(Canvas canvas, Rect pixels, PaintedSize size, Card card, double width)
{
    enum { PIXELS_PER_LEAN = 10 };
    const CardFace face = card_face(art_gallery(canvas.display->art), size, pixels, card);
    const int32_t half = pixels.row & 1;
    const int32_t row = (pixels.row - half) / 2;
    const int32_t column = pixels.column;
    const int32_t columns = pixels.columns;
    const int32_t margin = (int32_t)lround((1 - width) * (columns - 2) / 2);
    const CardPose pose = {&face, 1 + margin * DOTS_PER_PIXEL,
                           (1 - width) * face.rows / PIXELS_PER_LEAN,
                           lies_on_a_card(canvas, row, face.rows / 2, column + margin)};
    for (int32_t down = 0; down < face.rows / 2 + half; down++)
        for (int32_t across = margin; across < columns - margin; across++)
            draw_cell(canvas, &pose, (Rect){row + down, column + across, 1, 1}, 2 * down - half,
                      across * DOTS_PER_PIXEL);
    if (width >= NARROWEST_WITH_MARKS)
        draw_marks(canvas, row, column, &pose);
}
