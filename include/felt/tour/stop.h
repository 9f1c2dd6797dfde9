/* The Tour's stops: the files of assets/stops, whose meson.build describes them. */
#ifndef FELT_TOUR_STOP_H
#define FELT_TOUR_STOP_H

#include "felt/options/options.h"

enum { MOST_STARS = 3 };

/* A game that is set for one person. Its words for people are translated already. */
typedef struct Stop {
    Phrase name; /* Its file's, without the ending. */
    Phrase title;
    Phrase room;
    const Game *game;
    Phrase options; /* As the settings spell them: "tournament=12 max=250 no-surrender". */
    Phrase rivals;  /* As --players takes them, with the host first: "cpu:dot,cpu:ned". */
    Phrase news;    /* A sentence or two on what is new here. */
    int64_t slips;  /* The mistakes that the second star allows. */
    /* These name a lesson or a drill, and may be empty. */
    Phrase lesson;         /* For what is new here. */
    Phrase for_moves;      /* After a wrong move or a dear bet. */
    Phrase for_last_round; /* After a mistake on the last round. */
} Stop;

int32_t stop_count(void);
Stop stop_at(int32_t index);

/* -1 if there is none of that name. */
int32_t stop_find(const char *name);

/* The first at this table; -1 if there is none. */
int32_t stop_first_at(const Game *game);

/* The host comes first. */
Seats stop_rivals(const Stop *stop);

/* The stop's table, with `player` in the first seat. Nothing comes from the settings. */
bool stop_set_up(const Stop *stop, const char *player, uint64_t seed, ScriptCache *scripts,
                 Setup *setup, Phrase *error);

/* What a star asks, from 1: "Win", "Win with at most 2 mistakes", "Win with no mistake". */
Phrase stop_star_text(const Stop *stop, int32_t star);

#endif
