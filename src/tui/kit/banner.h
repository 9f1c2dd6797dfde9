/* The one banner that announces a result, and the sparkles and confetti that go with it. */
#ifndef FELT_TUI_KIT_BANNER_H
#define FELT_TUI_KIT_BANNER_H

#include "canvas.h"

enum { BANNER_ROWS = 3, EMBLEM_SIZE = 5 };

/* How the title is shown where large letters do not fit. */
typedef enum BannerStyle {
    BANNER_BOX,
    BANNER_GRAND_BOX, /* For the end of a match. */
    BANNER_LINE,      /* One row, with `mark` on each side. */
    BANNER_BAND,      /* It fills the canvas at any size, with a row of `mark` on each side. */
} BannerStyle;

/* Only `title` and `paper` are needed. */
typedef struct Banner {
    BannerStyle style;
    const char *title;
    const char *short_title; /* For where the title does not fit in large letters. */
    const char *detail;
    const char *mark;
    Tone paper;
    /* The rest is for large letters. */
    int32_t scale; /* The largest to try; 0 for none. */
    Tone ink;
    const char *const *emblem; /* On each side: EMBLEM_SIZE rows, with '#' for ink. */
    int32_t emblem_gap;
    int32_t margin; /* The columns that the letters leave free at each end. */
    int32_t shift;  /* To the right of the middle. */
    bool has_shadow;
} Banner;

/* The canvas, clipped so that it opens from its middle as `opening` goes from 0 to 1. */
Canvas banner_opening(Canvas canvas, double opening);

/* Centres it, as large as fits, and opens it in that way. */
void banner_draw(const Banner *banner, Canvas canvas, double opening);

/* Draw these two first, so that cards and dice lie on top. Their last frame, at a `progress` of 1,
 * is fit to stay. Sparkles spread from the middle of `area`, for a win. */
void draw_sparkles(Canvas canvas, Rect area, double progress);

/* It falls over the whole canvas, some of it in the winner's colour, for the end of a match. */
void draw_confetti(Canvas canvas, Tone winner, double progress);
void draw_confetti_on_picture(Canvas canvas, double progress);

#endif
