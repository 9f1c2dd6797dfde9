/* Painted templates: a legend of colours, and a letter for each pixel. docs/art.md has the format.
 */
#ifndef FELT_ART_PAINTING_H
#define FELT_ART_PAINTING_H

#include "felt/base/reader.h"

/* A pigment is an xterm colour, or one of these. The first sixteen differ between terminals. */
enum { PIGMENT_CLEAR, PIGMENT_SUIT, FIRST_PIGMENT = 16, LAST_PIGMENT = 255 };

/* A pixel is square, and is kept as its left and right halves: two dots. */
enum { DOTS_PER_PIXEL = 2 };

typedef struct Painting {
    int32_t rows;
    int32_t dots; /* In a row. */
    uint8_t *pigments;
} Painting;

static inline uint8_t painting_at(const Painting *painting, int32_t y, int32_t dot)
{
    return painting->pigments[y * painting->dots + dot];
}

/* Reads a template that must be this many pixels high and wide. */
bool painting_read(Reader *reader, const char *name, int32_t rows, int32_t columns,
                   Painting *painting, Phrase *error);
void painting_free(Painting *painting);

#endif
