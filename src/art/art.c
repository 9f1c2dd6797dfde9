/* Loads every template, from the player's folder if it is there, and else from the program. */
#include "felt/art/art.h"

#include "felt/base/assets.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const TemplateForm CARD_FORMS[ART_SIZE_COUNT] = {{5, 9, NULL}, {11, 15, NULL}};
static const TemplateForm DIE_FORMS[ART_SIZE_COUNT] = {{3, 7, NULL}, {6, 14, NULL}};
static const TemplateForm HAND_FORM = {30, 26, NULL};
static const TemplateForm LOGO_FORM = {5, 34, NULL};
static const TemplateForm FIGURE_FORMS[PAINTED_SIZE_COUNT] = {
    {13, 9, NULL}, {19, 13, NULL}, {29, 21, NULL}};
static const TemplateForm BACK_FORMS[PAINTED_SIZE_COUNT] = {
    {14, 11, NULL}, {22, 17, NULL}, {32, 25, NULL}};
static const TemplateForm RANKS_FORM = {RANK_SIDE, (RANK_COUNT * RANK_SIDE), NULL};

/* As in the names of files, which are never translated. */
static const char *const SUITS[SUIT_COUNT] = {"spades", "hearts", "clubs", "diamonds"};

typedef struct ArtLoader {
    const char *folder;
    Phrase *error;
    int32_t overrides; /* The templates that have come from the folder so far. */
    Reader *reader;    /* These two are of the template that is open. */
    Buffer path;
} ArtLoader;

static void close_template(ArtLoader *loader)
{
    if (loader->reader != NULL && loader->reader->file >= 0)
        close(loader->reader->file);
    free(loader->reader);
    loader->reader = NULL;
    buffer_free(&loader->path);
}

/* False only for a file that is there and cannot be opened. */
static bool try_override(ArtLoader *loader, const char *name)
{
    if (loader->reader != NULL || loader->folder[0] == '\0')
        return true;
    buffer_clear(&loader->path);
    buffer_add(&loader->path, "%s/%s", loader->folder, name);
    const int32_t file = open_regular_file(buffer_text(&loader->path), O_RDONLY, loader->error);
    if (file < 0)
        return errno == ENOENT;
    loader->reader = reader_of_file(file, TEMPLATE_SIZE_LIMIT);
    loader->overrides++;
    return true;
}

static bool open_template(ArtLoader *loader, const char *name)
{
    close_template(loader);
    /* In the player's folder, cards/ace.txt stands in for the ace of any suit. */
    const char *const ace = strstr(name, "cards/ace-");
    if (!try_override(loader, name) ||
        (ace != NULL &&
         !try_override(loader, phrase("%.*scards/ace.txt", (int32_t)(ace - name), name).text)))
        return false;
    if (loader->reader == NULL) {
        const char *const text = asset_text(name);
        loader->reader = reader_of_memory(text, strlen(text));
        buffer_clear(&loader->path);
        buffer_add(&loader->path, "%s", name);
    }
    return true;
}

static bool load_picture(ArtLoader *loader, Phrase name, TemplateForm form, Picture *picture)
{
    return open_template(loader, name.text) &&
           picture_read(loader->reader, buffer_text(&loader->path), form, picture, loader->error);
}

static bool load_painting(ArtLoader *loader, Phrase name, TemplateForm form, Painting *painting)
{
    return open_template(loader, phrase("painted/%s.txt", name.text).text) &&
           painting_read(loader->reader, buffer_text(&loader->path), form, painting, loader->error);
}

/* The pictures of an ArtSet are numbered in the order of its members, from the aces. */
enum {
    FIRST_FACE = SUIT_COUNT,
    CARD_BACK = FIRST_FACE + RANK_COUNT - 1,
    FIRST_DIE,
    SET_PICTURES = FIRST_DIE + DIE_FACES,
};

static bool load_set_picture(ArtLoader *loader, const Art *art, ArtSize size, int32_t index)
{
    static const char *const faces[RANK_COUNT - 1] = {"2", "3", "4",  "5",    "6",     "7",
                                                      "8", "9", "10", "jack", "queen", "king"};
    const char *const folder = size == ART_LARGE ? "large/" : "";
    ArtSet *const set = &art->sets[size];
    if (index < FIRST_FACE)
        return load_picture(loader, phrase("%scards/ace-%s.txt", folder, SUITS[index]),
                            CARD_FORMS[size], &set->aces[index]);
    if (index < CARD_BACK)
        return load_picture(loader, phrase("%scards/%s.txt", folder, faces[index - FIRST_FACE]),
                            CARD_FORMS[size], &set->faces[index - FIRST_FACE]);
    if (index == CARD_BACK)
        return load_picture(loader, phrase("%scards/back.txt", folder), CARD_FORMS[size],
                            &set->back);
    return load_picture(loader, phrase("%sdice/%d.txt", folder, index - FIRST_DIE + 1),
                        DIE_FORMS[size], &set->dice[index - FIRST_DIE]);
}

/* Lowers `largest` if any of these pictures was overridden only in the normal size. */
static bool load_both_sizes(ArtLoader *loader, const Art *art, int32_t first, int32_t end,
                            ArtSize *largest)
{
    for (int32_t index = first; index < end; index++) {
        const int32_t before = loader->overrides;
        if (!load_set_picture(loader, art, ART_NORMAL, index))
            return false;
        const int32_t between = loader->overrides;
        if (!load_set_picture(loader, art, ART_LARGE, index))
            return false;
        if (between > before && loader->overrides == between)
            *largest = ART_NORMAL;
    }
    return true;
}

static bool load_painted_cards(ArtLoader *loader, Gallery *gallery, PaintedSize size)
{
    static const char *const folders[PAINTED_SIZE_COUNT] = {"medium", "large", "huge"};
    static const char *const figures[PAINTED_RANKS] = {"ace", "jack", "queen", "king"};
    for (int32_t i = 0; i < PAINTED_RANKS; i++)
        for (Suit suit = 0; suit < SUIT_COUNT; suit++)
            if (!load_painting(loader, phrase("%s/%s-%s", folders[size], figures[i], SUITS[suit]),
                               FIGURE_FORMS[size], &gallery->figures[size][i][suit]))
                return false;
    return load_painting(loader, phrase("%s/back", folders[size]), BACK_FORMS[size],
                         &gallery->backs[size]);
}

/* A player's pip one size too large for any card stands in, less a row and two half columns. */
static bool load_oversize_pip(ArtLoader *loader, Suit suit, Painting *pip)
{
    enum { SIDE = LARGEST_PIP + 1, MIDDLE = SIDE / 2 };
    Painting own;
    close_template(loader);
    if (!try_override(loader, phrase("painted/pips/%s-%d.txt", SUITS[suit], SIDE).text))
        return false;
    if (loader->reader == NULL)
        return true;
    if (!painting_read(loader->reader, buffer_text(&loader->path), (TemplateForm){SIDE, SIDE, NULL},
                       &own, loader->error))
        return false;
    for (int32_t y = 0; y < pip->rows; y++)
        for (int32_t dot = 0; dot < pip->dots; dot++)
            pip->pigments[y * pip->dots + dot] = painting_at(
                &own, y + (y >= MIDDLE), dot + (dot >= MIDDLE) + (dot >= pip->dots - 1 - MIDDLE));
    return true;
}

static bool load_pips(ArtLoader *loader, Gallery *gallery, Suit suit)
{
    int32_t before = 0;
    for (int32_t side = SMALLEST_PIP; side <= LARGEST_PIP; side++) {
        before = loader->overrides;
        if (!load_painting(loader, phrase("pips/%s-%d", SUITS[suit], side),
                           (TemplateForm){side, side, NULL},
                           &gallery->pips[side - SMALLEST_PIP][suit]))
            return false;
    }
    return loader->overrides > before ||
           load_oversize_pip(loader, suit, &gallery->pips[LARGEST_PIP - SMALLEST_PIP][suit]);
}

static bool load_gallery(ArtLoader *loader, Gallery *gallery)
{
    gallery->is_loaded = true;
    for (PaintedSize size = 0; size < PAINTED_SIZE_COUNT; size++)
        if (!load_painted_cards(loader, gallery, size))
            return false;
    for (Suit suit = 0; suit < SUIT_COUNT; suit++)
        if (!load_pips(loader, gallery, suit))
            return false;
    return load_painting(loader, phrase("huge/ranks"), RANKS_FORM, &gallery->ranks);
}

static bool load_hands(ArtLoader *loader, Painting *hands)
{
    return load_painting(loader, phrase("hand/closed"), HAND_FORM, &hands[GRIP_CLOSED]) &&
           load_painting(loader, phrase("hand/open"), HAND_FORM, &hands[GRIP_OPEN]);
}

typedef struct NamedTemplate {
    Phrase name;
    Phrase variant;
    Painting *painting; /* One of these two. */
    Picture *picture;
} NamedTemplate;

struct NamedArt {
    char *folder;
    NamedTemplate *templates;
    size_t count;
    size_t capacity;
};

static bool is_named(const char *file)
{
    return fnmatch("portraits/*", file, 0) == 0 || fnmatch("shelf/*", file, 0) == 0 ||
           fnmatch("rooms/*/*", file, 0) == 0;
}

/* A player's template must be of the same kind as the one that it replaces. */
static bool load_named(ArtLoader *loader, const char *file, const char *variant,
                       NamedTemplate *template)
{
    const TemplateForm form = {.variant = variant};
    if (!open_template(loader, file))
        return false;
    const char *const path = buffer_text(&loader->path);
    if (strstr(asset_text(file), "-+\n") != NULL) {
        template->picture = allocate_raw(sizeof *template->picture);
        return picture_read(loader->reader, path, form, template->picture, loader->error);
    }
    template->painting = allocate_raw(sizeof *template->painting);
    return painting_read(loader->reader, path, form, template->painting, loader->error);
}

static void free_named(NamedTemplate *template)
{
    free(template->painting);
    free(template->picture);
}

static bool check_named(ArtLoader *loader)
{
    bool is_sound = true;
    for (const Asset *asset = ASSETS; asset->name != NULL && is_sound; asset++) {
        NamedTemplate template = {0};
        is_sound = !is_named(asset->name) || load_named(loader, asset->name, NULL, &template);
        free_named(&template);
    }
    return is_sound;
}

/* A player's own art is all read at once, so that a fault in it is told at the start. */
static bool load_overrides(ArtLoader *loader, Art *art)
{
    art->sets[ART_NORMAL].is_loaded = art->sets[ART_LARGE].is_loaded = true;
    if (!load_both_sizes(loader, art, 0, FIRST_DIE, &art->largest_cards))
        return false;
    const int32_t line_cards = loader->overrides;
    if (!load_gallery(loader, art->gallery))
        return false;
    const int32_t cards = loader->overrides;
    if (!load_both_sizes(loader, art, FIRST_DIE, SET_PICTURES, &art->largest_dice))
        return false;
    art->has_own_cards = line_cards > 0 && cards == line_cards;
    art->has_own_dice = loader->overrides > cards;
    return load_hands(loader, art->hands) && check_named(loader);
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
    art->largest_cards = art->largest_dice = ART_LARGE;
    art->sets = allocate(ART_SIZE_COUNT * sizeof *art->sets);
    art->gallery = allocate(sizeof *art->gallery);
    art->hands = allocate(GRIP_COUNT * sizeof *art->hands);
    art->named = allocate(sizeof *art->named);
    art->named->folder = copy_text(folder);
    ArtLoader loader = {.folder = folder, .error = error};
    const bool is_loaded = (folder[0] == '\0' || load_overrides(&loader, art)) &&
                           load_picture(&loader, phrase("logo.txt"), LOGO_FORM, &art->logo);
    close_template(&loader);
    art->has_overrides = loader.overrides > 0;
    if (!is_loaded)
        art_free(art);
    return is_loaded ? art : NULL;
}

const ArtSet *art_set(const Art *art, ArtSize size)
{
    ArtSet *const set = &art->sets[size];
    Phrase error;
    ArtLoader loader = {.folder = "", .error = &error};
    for (int32_t index = 0; index < SET_PICTURES && !set->is_loaded; index++)
        if (!load_set_picture(&loader, art, size, index))
            give_up(error.text);
    set->is_loaded = true;
    close_template(&loader);
    return set;
}

const Gallery *art_gallery(const Art *art)
{
    Phrase error;
    ArtLoader loader = {.folder = "", .error = &error};
    if (!art->gallery->is_loaded && !load_gallery(&loader, art->gallery))
        give_up(error.text);
    close_template(&loader);
    return art->gallery;
}

const Painting *art_hand(const Art *art, Grip grip)
{
    Phrase error;
    ArtLoader loader = {.folder = "", .error = &error};
    if (art->hands[grip].rows == 0 && !load_hands(&loader, art->hands))
        give_up(error.text);
    close_template(&loader);
    return &art->hands[grip];
}

static const NamedTemplate *named_template(NamedArt *named, const char *name, const char *variant)
{
    const char *const variant_name = variant != NULL ? variant : "";
    for (size_t i = 0; i < named->count; i++)
        if (strcmp(named->templates[i].name.text, name) == 0 &&
            strcmp(named->templates[i].variant.text, variant_name) == 0)
            return &named->templates[i];
    named->templates =
        grow(named->templates, &named->capacity, named->count + 1, sizeof *named->templates);
    NamedTemplate *const template = &named->templates[named->count++];
    *template = (NamedTemplate){.name = phrase("%s", name), .variant = phrase("%s", variant_name)};
    const Phrase file = phrase("%s.txt", name);
    Phrase error;
    ArtLoader loader = {.folder = named->folder, .error = &error};
    if (asset_text(file.text)[0] != '\0' && !load_named(&loader, file.text, variant, template))
        give_up(error.text);
    close_template(&loader);
    return template;
}

const Painting *art_painting(const Art *art, const char *name, const char *variant)
{
    return named_template(art->named, name, variant)->painting;
}

const Picture *art_picture(const Art *art, const char *name, const char *variant)
{
    return named_template(art->named, name, variant)->picture;
}

void art_free(Art *art)
{
    for (size_t i = 0; i < art->named->count; i++)
        free_named(&art->named->templates[i]);
    free(art->named->templates);
    free(art->named->folder);
    free(art->named);
    free(art->hands);
    free(art->sets);
    free(art->gallery);
    free(art);
}
