/* A room of the Tour: its words, its felt and the layers of its scene, from assets/rooms. */
#ifndef FELT_ART_ROOM_H
#define FELT_ART_ROOM_H

#include "felt/base/phrase.h"

enum { ROOM_NAME_SIZE = 48, MOST_SKY_BANDS = 12, MOST_LAYERS = 10 };

/* In xterm's numbers. */
typedef struct FeltColors {
    uint8_t felt;
    uint8_t band;
    uint8_t print;
    uint8_t faint_print;
    uint8_t red_print;
    uint8_t line;
    uint8_t rail;
} FeltColors;

/* In place of a distance. */
enum { LAYER_REPEATS = -1 };

typedef struct Layer {
    char name[ROOM_NAME_SIZE]; /* Of a painting under rooms/. */
    int32_t from_right;        /* In pixels, or LAYER_REPEATS. */
    int32_t from_bottom;
} Layer;

typedef struct Room {
    char token[ROOM_NAME_SIZE];
    /* In English: show them through _(). */
    Phrase name;
    Phrase short_name;
    Phrase about;
    FeltColors colors;
    uint8_t glow; /* A middle tone that stands out from the scene, for behind a portrait. */
    uint8_t sky[MOST_SKY_BANDS]; /* From the top. The first takes the rows that the others leave. */
    int32_t band_count;
    Layer layers[MOST_LAYERS]; /* From the back. */
    int32_t layer_count;
} Room;

/* Reads "night-train" or the like, but none of its pictures. False if there is no such room. */
bool room_read(const char *token, Room *room);

#endif
