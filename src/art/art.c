#include "felt/art/art.h"

#include "felt/art/assets.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOGO_ROWS = 5, LOGO_COLUMNS = 34 };

/* The sizes inside the frames. */
typedef struct SetShape {
    const char *folder;
    int32_t card_rows;
    int32_t card_columns;
    int32_t die_rows;
    int32_t die_columns;
} SetShape;

static const SetShape SHAPES[ART_SIZE_COUNT] = {{"", 5, 9, 3, 7}, {"large/", 11, 15, 6, 14}};

typedef struct Loader {
    const char *folder;
    Phrase *error;
    bool overridden; /* Of the last template loaded. */
    bool any_overridden;
} Loader;

const char *asset_text(const char *name)
{
    for (const Asset *asset = ASSETS; asset->name != NULL; asset++)
        if (strcmp(asset->name, name) == 0)
            return asset->text;
    return "";
}

static bool load(Loader *loader, const char *name, int32_t rows, int32_t columns, Picture *picture)
{
    Buffer path = {0};
    int32_t file = -1;
    bool loaded = true;
    if (loader->folder[0] != '\0') {
        buffer_add(&path, "%s/%s", loader->folder, name);
        file = open_regular_file(buffer_text(&path), O_RDONLY, loader->error);
        loaded = file >= 0 || errno == ENOENT;
    }
    loader->overridden = file >= 0;
    loader->any_overridden |= loader->overridden;
    if (loaded) {
        const char *const built_in = asset_text(name);
        Reader *const reader = file >= 0 ? reader_of_file(file, TEMPLATE_SIZE_LIMIT)
                                         : reader_of_memory(built_in, strlen(built_in));
        loaded = picture_read(reader, file >= 0 ? buffer_text(&path) : name, rows, columns, picture,
                              loader->error);
        free(reader);
    }
    if (file >= 0)
        close(file);
    buffer_free(&path);
    return loaded;
}

/* Loads one picture in every size, and lowers `largest` to the last size that was overridden. */
static bool load_sizes(Loader *loader, const char *name, bool is_card, Picture *const *pictures,
                       ArtSize *largest)
{
    ArtSize last_overridden = ART_SIZE_COUNT;
    for (ArtSize size = 0; size < ART_SIZE_COUNT; size++) {
        const SetShape *const shape = &SHAPES[size];
        const Phrase path = phrase("%s%s/%s.txt", shape->folder, is_card ? "cards" : "dice", name);
        if (!load(loader, path.text, is_card ? shape->card_rows : shape->die_rows,
                  is_card ? shape->card_columns : shape->die_columns, pictures[size]))
            return false;
        if (loader->overridden)
            last_overridden = size;
    }
    if (last_overridden < *largest)
        *largest = last_overridden;
    return true;
}

static bool load_all(Loader *loader, Art *art)
{
    static const char *const cards[RANK_COUNT + 1] = {
        "ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "back"};
    Picture *pictures[ART_SIZE_COUNT];
    for (int32_t i = 0; i < COUNT_OF(cards); i++) {
        for (ArtSize size = 0; size < ART_SIZE_COUNT; size++)
            pictures[size] = i < RANK_COUNT ? &art->sets[size].faces[i] : &art->sets[size].back;
        if (!load_sizes(loader, cards[i], true, pictures, &art->largest_cards))
            return false;
    }
    for (int32_t i = 0; i < DIE_FACES; i++) {
        for (ArtSize size = 0; size < ART_SIZE_COUNT; size++)
            pictures[size] = &art->sets[size].dice[i];
        if (!load_sizes(loader, phrase("%d", i + 1).text, false, pictures, &art->largest_dice))
            return false;
        art->has_own_dice |= loader->overridden || art->largest_dice == ART_NORMAL;
    }
    return load(loader, "logo.txt", LOGO_ROWS, LOGO_COLUMNS, &art->logo);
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
    Loader loader = {.folder = folder, .error = error};
    if (load_all(&loader, art)) {
        art->has_overrides = loader.any_overridden;
        return art;
    }
    art_free(art);
    return NULL;
}

void art_free(Art *art)
{
    for (ArtSize size = 0; size < ART_SIZE_COUNT; size++) {
        ArtSet *const set = &art->sets[size];
        for (int32_t i = 0; i < RANK_COUNT; i++)
            picture_free(&set->faces[i]);
        for (int32_t i = 0; i < DIE_FACES; i++)
            picture_free(&set->dice[i]);
        picture_free(&set->back);
    }
    picture_free(&art->logo);
    free(art);
}
