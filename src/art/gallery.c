#include "felt/art/gallery.h"

#include "source.h"

#include <stdlib.h>

/* The paintings are numbered: the figures of each size, then backs, pips and ranks. */
enum {
    FIGURES_OF_A_SIZE = 4 * SUIT_COUNT,
    FIRST_BACK = PAINTED_SIZE_COUNT * FIGURES_OF_A_SIZE,
    FIRST_PIP = FIRST_BACK + PAINTED_SIZE_COUNT,
    RANKS = FIRST_PIP + (LARGEST_PIP - SMALLEST_PIP + 1) * SUIT_COUNT,
    PAINTING_COUNT
};

struct Gallery {
    Painting paintings[PAINTING_COUNT];
};

/* A template's name, and its size in pixels. */
typedef struct Entry {
    Phrase name;
    int32_t rows;
    int32_t columns;
} Entry;

static const struct {
    const char *folder;
    int32_t figure_rows;
    int32_t figure_columns;
    int32_t back_rows;
    int32_t back_columns;
} SIZES[PAINTED_SIZE_COUNT] = {
    {"medium", 13, 9, 14, 11}, {"large", 19, 13, 22, 17}, {"huge", 29, 21, 32, 25}};

static Entry figure_entry(int32_t index)
{
    static const char *const figures[] = {"ace", "jack", "queen", "king"};
    const int32_t size = index / FIGURES_OF_A_SIZE;
    return (Entry){phrase("painted/%s/%s-%s.txt", SIZES[size].folder,
                          figures[index % FIGURES_OF_A_SIZE / SUIT_COUNT],
                          suit_file_name((Suit)(index % SUIT_COUNT))),
                   SIZES[size].figure_rows, SIZES[size].figure_columns};
}

static Entry pip_entry(int32_t index)
{
    const int32_t side = SMALLEST_PIP + index / SUIT_COUNT;
    return (Entry){
        phrase("painted/pips/%s-%d.txt", suit_file_name((Suit)(index % SUIT_COUNT)), side), side,
        side};
}

static Entry entry_of(int32_t index)
{
    if (index < FIRST_BACK)
        return figure_entry(index);
    if (index < FIRST_PIP)
        return (Entry){phrase("painted/%s/back.txt", SIZES[index - FIRST_BACK].folder),
                       SIZES[index - FIRST_BACK].back_rows, SIZES[index - FIRST_BACK].back_columns};
    if (index < RANKS)
        return pip_entry(index - FIRST_PIP);
    return (Entry){phrase("painted/huge/ranks.txt"), RANK_SIDE, RANK_COUNT * RANK_SIDE};
}

static bool read_entry(Source *source, const Entry *entry, Painting *painting, Phrase *error)
{
    const bool read = painting_read(source->reader, buffer_text(&source->path), entry->rows,
                                    entry->columns, painting, error);
    source_close(source);
    return read;
}

Gallery *gallery_new(void)
{
    return allocate(sizeof(Gallery));
}

void gallery_free(Gallery *gallery)
{
    for (int32_t i = 0; i < PAINTING_COUNT; i++)
        painting_free(&gallery->paintings[i]);
    free(gallery);
}

bool gallery_override(Gallery *gallery, const char *folder, bool *found, Phrase *error)
{
    for (int32_t i = 0; i < PAINTING_COUNT && folder[0] != '\0'; i++) {
        const Entry entry = entry_of(i);
        Source source;
        if (!source_open(&source, folder, entry.name.text, error))
            return false;
        if (source.reader == NULL)
            continue;
        *found = true;
        if (!read_entry(&source, &entry, &gallery->paintings[i], error))
            return false;
    }
    return true;
}

static const Painting *painting_of(Gallery *gallery, int32_t index)
{
    Painting *const painting = &gallery->paintings[index];
    if (painting->pigments == NULL) {
        const Entry entry = entry_of(index);
        Source source = source_built_in(entry.name.text);
        Phrase error;
        /* The tests read every one. A failure would leave it with no rows to draw. */
        read_entry(&source, &entry, painting, &error);
    }
    return painting;
}

const Painting *gallery_figure(Gallery *gallery, PaintedSize size, Card card)
{
    const int32_t figure = card_rank(card) == RANK_ACE ? 0 : card_rank(card) - RANK_TEN;
    return painting_of(gallery, (int32_t)size * FIGURES_OF_A_SIZE + figure * SUIT_COUNT +
                                    (int32_t)card_suit(card));
}

const Painting *gallery_back(Gallery *gallery, PaintedSize size)
{
    return painting_of(gallery, FIRST_BACK + (int32_t)size);
}

const Painting *gallery_pip(Gallery *gallery, Suit suit, int32_t height)
{
    return painting_of(gallery, FIRST_PIP + (height - SMALLEST_PIP) * SUIT_COUNT + (int32_t)suit);
}

const Painting *gallery_ranks(Gallery *gallery)
{
    return painting_of(gallery, RANKS);
}
