/* What the felt says between the two hands. */
#include "duel_parts.h"
#include "tui/kit/banner.h"
#include "tui/kit/lettering.h"
#include "tui/kit/pixels.h"

#include <math.h>

enum { LARGEST_WORDS = 2, ARROW_COLUMNS = 5, ARROW_GAP = 2, WORDINGS = 2 };

/* The share of a round's landing for which the bust that ended it is named. */
static const double BUST_SHARE = 0.45;
/* And the share of any moment in which its words open from their middle. */
static const double OPENING_SHARE = 0.3;

typedef struct Wording {
    Phrase large[WORDINGS]; /* The second is for where the first does not fit. */
    Phrase detail;
    Tone ink;
    Tone paper; /* Of the plain banner. */
} Wording;

Moment duel_moment(const Duel *duel)
{
    if (duel->phase == DUEL_OVER)
        return (Moment){MOMENT_MATCH, duel_match_leader(duel)};
    if (duel_is_judged(duel))
        return (Moment){MOMENT_ROUND, duel_round_winner(duel)};
    for (int32_t seat = 0; seat < DUEL_SEATS && !duel->hole && duel->phase != DUEL_DEALING; seat++)
        if (hand_is_bust(&duel->hands[seat]) || duel_is_natural(&duel->hands[seat]))
            return (Moment){hand_is_bust(&duel->hands[seat]) ? MOMENT_BUST : MOMENT_NATURAL, seat};
    return (Moment){MOMENT_NONE, NO_SEAT};
}

bool duel_moment_is_fresh(const Scene *scene)
{
    return scene->motion.stage == STAGE_LANDING &&
           duel_moment(scene->state).kind != duel_moment(scene->motion.other_state).kind;
}

double duel_moment_progress(const Scene *scene)
{
    return duel_moment_is_fresh(scene) ? scene->motion.progress : 1;
}

static Moment moment_shown(const Scene *scene)
{
    const Duel *const duel = scene->state;
    const Moment moment = duel_moment(duel);
    if (moment.kind != MOMENT_ROUND)
        return moment;
    if (scene_landing(scene, VERB_CARD) && scene->motion.progress < BUST_SHARE) {
        const int32_t drew = ((const Duel *)scene->motion.other_state)->turn;
        if (hand_is_bust(&duel->hands[drew]))
            return (Moment){MOMENT_BUST, drew};
    }
    return moment.seat != NO_SEAT && duel_is_natural(&duel->hands[moment.seat])
               ? (Moment){MOMENT_NATURAL, moment.seat}
               : moment;
}

static Wording words_for(const Scene *scene, Moment moment)
{
    const Duel *const duel = scene->state;
    const Phrase verdict = duel_is_judged(duel) ? duel_verdict(hand_total(&duel->hands[0]),
                                                               hand_total(&duel->hands[1]))
                                                : phrase_empty();
    const Phrase detail =
        moment.kind == MOMENT_MATCH ? phrase(_("Last round: %s"), verdict.text) : verdict;
    if (moment.seat == NO_SEAT) {
        const Phrase word = phrase("%s", moment.kind == MOMENT_MATCH ? _("A DRAW") : _("TIE"));
        return (Wording){{word, word}, detail, TONE_BRIGHT, TONE_PUSH};
    }
    const Phrase name =
        lettering_capitals(text_clipped(scene_name(scene, moment.seat), DUEL_NAME_COLUMNS).text);
    const Tone own = tone_of_seat(moment.seat);
    switch (moment.kind) {
    case MOMENT_NATURAL:
        return (Wording){{phrase(_("BLACKJACK!")), phrase(C_("a hand of cards", "NATURAL!"))},
                         detail,
                         TONE_GOLD,
                         TONE_PURPLE};
    case MOMENT_BUST:
        return (Wording){{phrase(_("%s BUSTS"), name.text), phrase(_("BUST!"))},
                         phrase_empty(),
                         TONE_PRINT_RED,
                         TONE_LOSS};
    case MOMENT_ROUND:
        return (Wording){
            {phrase(_("%s WINS"), name.text), phrase(_("WINNER"))}, detail, own, TONE_WIN};
    default:
        return (Wording){
            {phrase(_("MATCH TO %s"), name.text), phrase(_("CHAMPION"))}, detail, own, TONE_WIN};
    }
}

/* Either side of the words: an arrow at the seat's hand, or for a tie an equals sign. */
static void draw_marks(Canvas band, Rect words, int32_t y, int32_t scale, Moment moment, Tone ink)
{
    static const char *const marks[][5] = {{"..#..", ".###.", "#.#.#", "..#..", "..#.."},
                                           {"..#..", "..#..", "#.#.#", ".###.", "..#.."},
                                           {".....", "#####", ".....", "#####", "....."}};
    const Sprite mark = {marks[moment.seat == NO_SEAT ? DUEL_SEATS : moment.seat],
                         COUNT_OF(marks[0]), "#", &ink};
    const int32_t reach = (ARROW_COLUMNS + ARROW_GAP) * scale;
    if (words.column < reach)
        return;
    pixels_sprite(band, y, words.column - reach, mark, scale);
    pixels_sprite(band, y, words.column + words.columns + ARROW_GAP * scale, mark, scale);
}

/* False if neither wording can be lettered. */
static bool draw_lettered(Canvas band, const Wording *words, Moment moment, double progress)
{
    const int32_t most = min32(duel_scale_within(band.rows - 1), LARGEST_WORDS);
    for (int32_t i = 0; i < most * WORDINGS; i++) {
        const int32_t scale = most - i / WORDINGS;
        const char *const text = words->large[i % WORDINGS].text;
        const int32_t width = large_width(band, text, scale);
        if (width == 0 || width + 2 > band.columns)
            continue;
        const int32_t spare = 2 * band.rows - LETTER_PIXELS * scale;
        const bool has_detail = spare >= 4 && !phrase_is_empty(&words->detail);
        const int32_t y = (spare - (has_detail ? 2 : 0) + 1) / 2;
        const Rect place = {0, (band.columns - width) / 2, band.rows, width};
        const int32_t shut =
            between(band.columns / 2, 0, ease_out(fmin(1, progress / OPENING_SHARE)));
        Canvas open = band;
        open.clip = canvas_part(band, (Rect){0, shut, band.rows, band.columns - 2 * shut}).clip;
        draw_large(open, y, place.column, words->ink, text, scale);
        draw_marks(open, place, y, scale, moment, words->ink);
        if (has_detail)
            canvas_centred(open, (y + LETTER_PIXELS * scale + 1) / 2, TONE_BRIGHT,
                           words->detail.text);
        return true;
    }
    return false;
}

static void draw_plain(Canvas band, const Wording *words, bool grand)
{
    const int32_t row = (band.rows - BANNER_ROWS) / 2;
    if (!phrase_is_empty(&words->detail)) {
        draw_banner(band, row, words->paper, words->large[0].text, words->detail.text, grand);
        return;
    }
    const int32_t width = min32(2 * text_width(words->large[0].text) + 7, band.columns);
    const Canvas slab = draw_slab(band, (Rect){row, (band.columns - width) / 2, BANNER_ROWS, width},
                                  words->paper, TONE_ON_COLOR);
    draw_lettering(slab, (Rect){0, 0, 1, slab.columns}, TONE_ON_COLOR, words->large[0].text, 1);
}

/* The rule that is printed on the felt. */
static void draw_print(Canvas band)
{
    const Phrase text = phrase(" %s ", _("NEAREST TO 21 WINS · FIVE CARDS AT MOST"));
    const int32_t row = band.rows / 2;
    canvas_repeat(band, (Rect){row, 0, 1, band.columns}, TONE_PRINT_FAINT, L'─');
    canvas_centred(band, row, TONE_PRINT, text.text);
}

void draw_duel_moment(const Scene *scene, Canvas board, const DuelLayout *layout)
{
    const Canvas band = canvas_part(board, layout->band);
    const Moment moment = moment_shown(scene);
    const double progress = duel_moment_progress(scene);
    if (moment.kind == MOMENT_NONE) {
        draw_print(band);
        return;
    }
    if (moment.kind == MOMENT_MATCH && moment.seat != NO_SEAT) {
        draw_confetti(board, tone_of_seat(moment.seat), progress);
    } else if (moment.kind == MOMENT_NATURAL) {
        const int32_t half = board.rows / 2;
        draw_sparkles(board, (Rect){moment.seat * half, 0, half + 1, board.columns}, progress);
    }
    canvas_clear(canvas_on(band, TONE_FELT));
    const Wording words = words_for(scene, moment);
    if (!draw_lettered(band, &words, moment, progress))
        draw_plain(band, &words, moment.kind == MOMENT_MATCH);
}

void draw_duel_warning(const Scene *scene, Canvas board, const DuelLayout *layout)
{
    const Canvas band = canvas_patch(board, layout->band, TONE_FELT);
    const int32_t other = 1 - ((const Duel *)scene->state)->turn;
    const Phrase name =
        lettering_capitals(text_clipped(scene_name(scene, other), DUEL_NAME_COLUMNS).text);
    const Wording words = {{phrase(_("LOOK AWAY %s"), name.text), phrase(_("LOOK AWAY"))},
                           phrase_empty(),
                           tone_of_seat(other),
                           TONE_PUSH};
    if (!draw_lettered(band, &words, (Moment){MOMENT_NONE, other}, 1))
        draw_plain(band, &words, false);
}
