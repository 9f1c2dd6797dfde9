#include "felt/art/art.h"

#include "source.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { LOGO_ROWS = 5, LOGO_COLUMNS = 34 };

/* The sizes inside the frames. */
typedef struct SetShape {
    const char *folder;
    const char *every_ace;
    int32_t card_rows;
    int32_t card_columns;
    int32_t die_rows;
    int32_t die_columns;
} SetShape;

static const SetShape SHAPES[ART_SIZE_COUNT] = {{"", "cards/ace.txt", 5, 9, 3, 7},
                                                {"large/", "large/cards/ace.txt", 11, 15, 6, 14}};

typedef struct Loader {
    const char *folder;
    Phrase *error;
    ArtSize skipped; /* ART_SIZE_COUNT for none. */
    bool overridden; /* Of the last template loaded. */
    bool any_overridden;
} Loader;

/* In the player's folder, `shared` stands in for a missing `name`. It may be NULL. */
static bool load(Loader *loader, const char *name, const char *shared, int32_t rows,
                 int32_t columns, Picture *picture)
{
    Source source;
    if (!source_open(&source, loader->folder, name, loader->error))
        return false;
    if (source.reader == NULL && shared != NULL &&
        !source_open(&source, loader->folder, shared, loader->error))
        return false;
    loader->overridden = source.reader != NULL;
    loader->any_overridden |= loader->overridden;
    if (!loader->overridden)
        source = source_built_in(name);
    const bool loaded = picture_read(source.reader, buffer_text(&source.path), rows, columns,
                                     picture, loader->error);
    source_close(&source);
    return loaded;
}

typedef enum Piece { PIECE_ACE, PIECE_CARD, PIECE_DIE } Piece;

/* Loads one picture in every size, and lowers `largest` to the last size that was overridden. */
static bool load_sizes(Loader *loader, const char *name, Piece piece, Picture *const *pictures,
                       ArtSize *largest)
{
    const bool is_card = piece != PIECE_DIE;
    ArtSize last_overridden = ART_SIZE_COUNT;
    for (ArtSize size = 0; size < ART_SIZE_COUNT; size++) {
        if (size == loader->skipped)
            continue;
        const SetShape *const shape = &SHAPES[size];
        const Phrase path = phrase("%s%s/%s.txt", shape->folder, is_card ? "cards" : "dice", name);
        if (!load(loader, path.text, piece == PIECE_ACE ? shape->every_ace : NULL,
                  is_card ? shape->card_rows : shape->die_rows,
                  is_card ? shape->card_columns : shape->die_columns, pictures[size]))
            return false;
        if (loader->overridden)
            last_overridden = size;
    }
    if (last_overridden < *largest)
        *largest = last_overridden;
    return true;
}

static bool load_cards(Loader *loader, Art *art)
{
    static const char *const faces[RANK_COUNT - 1] = {"2", "3", "4",  "5",    "6",     "7",
                                                      "8", "9", "10", "jack", "queen", "king"};
    ArtSet *const normal = &art->sets[ART_NORMAL];
    ArtSet *const large = &art->sets[ART_LARGE];
    for (Suit suit = 0; suit < SUIT_COUNT; suit++)
        if (!load_sizes(loader, phrase("ace-%s", suit_file_name(suit)).text, PIECE_ACE,
                        (Picture *[]){&normal->aces[suit], &large->aces[suit]},
                        &art->largest_cards))
            return false;
    for (int32_t i = 0; i < COUNT_OF(faces); i++)
        if (!load_sizes(loader, faces[i], PIECE_CARD,
                        (Picture *[]){&normal->faces[i], &large->faces[i]}, &art->largest_cards))
            return false;
    return load_sizes(loader, "back", PIECE_CARD, (Picture *[]){&normal->back, &large->back},
                      &art->largest_cards);
}

static bool load_dice(Loader *loader, Art *art)
{
    for (int32_t i = 0; i < DIE_FACES; i++) {
        Picture *const pictures[] = {&art->sets[ART_NORMAL].dice[i], &art->sets[ART_LARGE].dice[i]};
        if (!load_sizes(loader, phrase("%d", i + 1).text, PIECE_DIE, pictures, &art->largest_dice))
            return false;
        art->has_own_dice |= loader->overridden || art->largest_dice == ART_NORMAL;
    }
    return true;
}

static bool load_all(Loader *loader, Art *art)
{
    bool has_paintings = false;
    if (!load_cards(loader, art) ||
        !gallery_override(art->gallery, loader->folder, &has_paintings, loader->error))
        return false;
    art->has_own_cards = loader->any_overridden && !has_paintings;
    loader->any_overridden |= has_paintings;
    return load_dice(loader, art) &&
           load(loader, "logo.txt", NULL, LOGO_ROWS, LOGO_COLUMNS, &art->logo);
}

static bool check_folder(const char *folder, Phrase *error)
{
    struct stat facts;
    if (stat(folder, &facts) != 0)
        return fail_with(error, _("%s: There is no such folder of art templates."),
                         text_safe(folder).text);
    return S_ISDIR(facts.st_mode) ||
           fail_with(error,
                     _("%s: This is a file. Name the folder that holds cards/, dice/ or logo.txt."),
                     text_safe(folder).text);
}

Art *art_load(const char *folder, Phrase *error)
{
    if (folder[0] != '\0' && !check_folder(folder, error))
        return NULL;
    Art *const art = allocate(sizeof *art);
    art->largest_cards = art->largest_dice = ART_SIZE_COUNT - 1;
    art->gallery = gallery_new();
    Loader loader = {folder, error, .skipped = folder[0] == '\0' ? ART_LARGE : ART_SIZE_COUNT};
    if (load_all(&loader, art)) {
        art->has_overrides = loader.any_overridden;
        return art;
    }
    art_free(art);
    return NULL;
}

const ArtSet *art_set(const Art *art, ArtSize size)
{
    if (art->sets[size].back.cells == NULL) {
        /* Built-in templates cannot fail. Only the pictures change, as in any cache. */
        Phrase unused;
        Loader loader = {"", &unused, .skipped = ART_NORMAL};
        load_cards(&loader, (Art *)art);
        load_dice(&loader, (Art *)art);
    }
    return &art->sets[size];
}

void art_free(Art *art)
{
    for (ArtSize size = 0; size < ART_SIZE_COUNT; size++) {
        ArtSet *const set = &art->sets[size];
        for (int32_t i = 0; i < SUIT_COUNT; i++)
            picture_free(&set->aces[i]);
        for (int32_t i = 0; i < COUNT_OF(set->faces); i++)
            picture_free(&set->faces[i]);
        for (int32_t i = 0; i < DIE_FACES; i++)
            picture_free(&set->dice[i]);
        picture_free(&set->back);
    }
    picture_free(&art->logo);
    gallery_free(art->gallery);
    free(art);
}
