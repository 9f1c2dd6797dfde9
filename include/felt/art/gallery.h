/* Every painted template. A built-in one is read when it is first drawn, which keeps start-up
 * short. */
#ifndef FELT_ART_GALLERY_H
#define FELT_ART_GALLERY_H

#include "felt/art/painting.h"
#include "felt/game/pieces.h"

typedef enum PaintedSize {
    PAINTED_MEDIUM,
    PAINTED_LARGE,
    PAINTED_HUGE,
    PAINTED_SIZE_COUNT
} PaintedSize;

/* The heights of pips, in pixels. Each is as wide as it is high. */
enum { SMALLEST_PIP = 4, LARGEST_PIP = 7 };

/* The space of each rank in gallery_ranks, in pixels. */
enum { RANK_SIDE = 5 };

typedef struct Gallery Gallery;

Gallery *gallery_new(void);
void gallery_free(Gallery *gallery);

/* Reads the templates that `folder` has, and sets `*found` if there are any. */
bool gallery_override(Gallery *gallery, const char *folder, bool *found, Phrase *error);

/* For an ace, a jack, a queen or a king. */
const Painting *gallery_figure(Gallery *gallery, PaintedSize size, Card card);
const Painting *gallery_back(Gallery *gallery, PaintedSize size);
const Painting *gallery_pip(Gallery *gallery, Suit suit, int32_t height);

/* From ace to king, side by side. */
const Painting *gallery_ranks(Gallery *gallery);

#endif
