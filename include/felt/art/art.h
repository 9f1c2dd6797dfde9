/* The art templates: card faces, the back, dice and the logo. docs/art.md has their format. */
#ifndef FELT_ART_ART_H
#define FELT_ART_ART_H

#include "felt/art/gallery.h"
#include "felt/base/reader.h"
#include "felt/base/text.h"
#include "felt/game/pieces.h"

enum { TEMPLATE_SIZE_LIMIT = 1 << 20 };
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
    PictureCell *cells;
} Picture;

static inline PictureCell picture_at(const Picture *picture, int32_t row, int32_t column)
{
    return picture->cells[row * picture->columns + column];
}

/* Reads a template that must have this many rows and columns inside its frame. */
bool picture_read(Reader *reader, const char *name, int32_t rows, int32_t columns, Picture *picture,
                  Phrase *error);
void picture_free(Picture *picture);

typedef enum ArtSize { ART_NORMAL, ART_LARGE, ART_SIZE_COUNT } ArtSize;

typedef struct ArtSet {
    Picture aces[SUIT_COUNT];
    Picture faces[RANK_COUNT - 1]; /* From the two to the king. */
    Picture back;
    Picture dice[DIE_FACES];
} ArtSet;

static inline const Picture *art_card(const ArtSet *set, Card card)
{
    if (card == CARD_HIDDEN)
        return &set->back;
    return card_rank(card) == RANK_ACE ? &set->aces[card_suit(card)]
                                       : &set->faces[card_rank(card) - 2];
}

typedef struct Art {
    ArtSet sets[ART_SIZE_COUNT];
    /* A normal template that was overridden without its large twin must still be seen. */
    ArtSize largest_cards;
    ArtSize largest_dice;
    bool has_own_dice;  /* Which are then seen in place of the cubes. */
    bool has_own_cards; /* In line art alone, which is then seen in place of the paintings. */
    Gallery *gallery;
    Picture logo;
    bool has_overrides;
} Art;

/* `folder` holds overrides, or is empty. Returns NULL and sets `error` on a bad template. */
Art *art_load(const char *folder, Phrase *error);
void art_free(Art *art);

/* The built-in large set, which few screens use, is read only when it is first asked for. */
const ArtSet *art_set(const Art *art, ArtSize size);

#endif
