/* The art templates: cards, dice, the logo, and others by name. docs/art.md has their format. */
#ifndef FELT_ART_ART_H
#define FELT_ART_ART_H

#include "felt/base/reader.h"
#include "felt/base/text.h"
#include "felt/game/pieces.h"

enum { TEMPLATE_SIZE_LIMIT = 1 << 20, WIDEST_TEMPLATE = 120, MOST_FRAME_ROWS = 24 };
enum { RANK_MARK = '%', SUIT_MARK = '@', NO_PAINT = ' ' };

/* The letters of a colour frame. A capital paints the background. */
#define PAINT_LETTERS "krbygs"

typedef struct PictureCell {
    Rune rune;
    char paint;
} PictureCell;

typedef struct Picture {
    int32_t rows;
    int32_t columns;
    PictureCell cells[MOST_FRAME_ROWS * WIDEST_TEMPLATE];
} Picture;

static inline PictureCell picture_at(const Picture *picture, int32_t row, int32_t column)
{
    return picture->cells[row * picture->columns + column];
}

/* What is asked of a template. */
typedef struct TemplateForm {
    /* Inside a picture's frame, or in a painting's pixels. With 0, it may be of any size. */
    int32_t rows;
    int32_t columns;
    const char *variant; /* Whose `when` rows are laid over the rest; NULL for none. */
} TemplateForm;

bool picture_read(Reader *reader, const char *name, TemplateForm form, Picture *picture,
                  Phrase *error);

typedef enum ArtSize { ART_NORMAL, ART_LARGE, ART_SIZE_COUNT } ArtSize;

typedef struct ArtSet {
    Picture aces[SUIT_COUNT];
    Picture faces[RANK_COUNT - 1]; /* From the two to the king. */
    Picture back;
    Picture dice[DIE_FACES];
    bool is_loaded;
} ArtSet;

static inline const Picture *art_card(const ArtSet *set, Card card)
{
    if (card == CARD_HIDDEN)
        return &set->back;
    return card_rank(card) == RANK_ACE ? &set->aces[card_suit(card)]
                                       : &set->faces[card_rank(card) - 2];
}

/* A pigment is an xterm colour, or one of these. The first sixteen differ between terminals. */
enum { PIGMENT_CLEAR, PIGMENT_SUIT, FIRST_PIGMENT = 16, LAST_PIGMENT = 255 };

/* A pixel is square, and is kept as its left and right halves: two dots. */
enum { DOTS_PER_PIXEL = 2, MOST_PAINTING_ROWS = 64 };

typedef struct Painting {
    int32_t rows;
    int32_t dots; /* In a row. */
    uint8_t pigments[MOST_PAINTING_ROWS * WIDEST_TEMPLATE * DOTS_PER_PIXEL];
} Painting;

static inline uint8_t painting_at(const Painting *painting, int32_t y, int32_t dot)
{
    return painting->pigments[y * painting->dots + dot];
}

static inline int32_t painting_columns(const Painting *painting)
{
    return painting->dots / DOTS_PER_PIXEL;
}

bool painting_read(Reader *reader, const char *name, TemplateForm form, Painting *painting,
                   Phrase *error);

typedef enum PaintedSize {
    PAINTED_MEDIUM,
    PAINTED_LARGE,
    PAINTED_HUGE,
    PAINTED_SIZE_COUNT
} PaintedSize;

/* The heights of pips, in pixels. Each is as wide as it is high. */
enum { SMALLEST_PIP = 4, LARGEST_PIP = 6 };

/* The space of each rank in a Gallery's `ranks`, in pixels. */
enum { RANK_SIDE = 5 };

/* An ace, a jack, a queen and a king. */
enum { PAINTED_RANKS = 4 };

/* Every painted template. */
typedef struct Gallery {
    Painting figures[PAINTED_SIZE_COUNT][PAINTED_RANKS][SUIT_COUNT];
    Painting backs[PAINTED_SIZE_COUNT];
    Painting pips[LARGEST_PIP - SMALLEST_PIP + 1][SUIT_COUNT];
    Painting ranks; /* From ace to king, side by side. */
    bool is_loaded;
} Gallery;

static inline const Painting *gallery_figure(const Gallery *gallery, PaintedSize size, Card card)
{
    return &gallery->figures[size][max32(card_rank(card) - RANK_TEN, 0)][card_suit(card)];
}

static inline const Painting *gallery_pip(const Gallery *gallery, Suit suit, int32_t height)
{
    return &gallery->pips[height - SMALLEST_PIP][suit];
}

typedef enum Grip { GRIP_CLOSED, GRIP_OPEN, GRIP_COUNT } Grip;

typedef struct NamedArt NamedArt;

typedef struct Art {
    ArtSet *sets; /* See art_set. */
    /* A normal template that was overridden without its large twin must still be seen. */
    ArtSize largest_cards;
    ArtSize largest_dice;
    bool has_own_dice;  /* Which are then seen in place of the cubes. */
    bool has_own_cards; /* In line art alone, which is then seen in place of the paintings. */
    Gallery *gallery;   /* See art_gallery. */
    Painting *hands;    /* See art_hand. */
    NamedArt *named;    /* See art_painting. */
    Picture logo;
    bool has_overrides;
} Art;

/* `folder` holds overrides, or is empty. Returns NULL and sets `error` on a bad template. */
Art *art_load(const char *folder, Phrase *error);
void art_free(Art *art);

/* Built-in art is read only when first wanted, since a screen shows little of it. */
const ArtSet *art_set(const Art *art, ArtSize size);
const Gallery *art_gallery(const Art *art);
const Painting *art_hand(const Art *art, Grip grip);

/* Any template of portraits/, shelf/ or a folder in rooms/, such as "shelf/bell", at the size that
 * it has. `variant` may be NULL. They return NULL if there is no such template. */
const Painting *art_painting(const Art *art, const char *name, const char *variant);
const Picture *art_picture(const Art *art, const char *name, const char *variant);

#endif
