/* The bets on the layout: as round chips, or as tags that say as much as there is room for. */
#include "casino.h"
#include "tui/table/face.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

static Spot destination(const Event *move)
{
    return spot_at(BETS[move->spot].travels, move->number);
}

static bool is_on_its_way(const CrapsFelt *felt, int32_t seat, Spot spot)
{
    const Events *const events = felt->scene->motion.events;
    for (int32_t i = 0; scene_landing(felt->scene, VERB_DICE) && i < events->count; i++)
        if (events->at[i].kind == EVENT_MOVED && events->at[i].seat == seat &&
            destination(&events->at[i]) == spot)
            return true;
    return false;
}

/* One seat's chips in one tray. */
typedef struct Pile {
    int32_t seat;
    Money stake;
    Money odds; /* Of a bet that has travelled, where the two share a row. */
    bool off;   /* The odds, if it has any. */
} Pile;

typedef struct Tray {
    Canvas canvas;
    const char *kind; /* To repeat beside the chips if there is room; or NULL. */
    bool is_marked_off;
    Pile piles[MAX_SEATS];
    int32_t count;
} Tray;

/* How much a tag says, from most to least. */
typedef enum Detail {
    DETAIL_PADDED,  /* " A $10 " */
    DETAIL_SPACED,  /* "A $10" */
    DETAIL_TIGHT,   /* "A$10" */
    DETAIL_FIGURES, /* "A10" */
    DETAIL_JOINED,  /* The same, with no gap between tags. The last that says everything. */
    DETAIL_STATE,   /* "A off" for a bet that is off. */
    DETAIL_OWN,     /* Only the betting seat's has its amount. */
    DETAIL_LETTERS,
} Detail;

/* Initials, unless two seats would share one. */
static Phrase seat_letter(const Scene *scene, int32_t seat)
{
    uint32_t taken = 0;
    for (int32_t other = 0; other < scene->setup->seats.count; other++) {
        const int32_t initial = toupper((uint8_t)scene_short_name(scene, other)[0]) - 'A';
        if (initial < 0 || initial > 'Z' - 'A' || taken >> initial & 1)
            return phrase("%c", 'A' + seat);
        taken |= 1U << initial;
    }
    return phrase("%c", toupper((uint8_t)scene_short_name(scene, seat)[0]));
}

void draw_seat_letter(const Scene *scene, Canvas canvas, int32_t row, int32_t column, int32_t seat)
{
    canvas_text(canvas_on(canvas, tone_of_seat(seat)), row, column, TONE_BLACK,
                seat_letter(scene, seat).text);
}

Phrase stake_text(Money stake, bool has_sign)
{
    return has_sign ? money_text(stake) : phrase("%" PRId64, stake / DOLLAR);
}

static Phrase tag_text(const CrapsFelt *felt, const Tray *tray, const Pile *pile, Detail detail)
{
    const bool in_company = felt->craps->bank.seat_count > 1;
    const Phrase letter = in_company ? seat_letter(felt->scene, pile->seat) : phrase_empty();
    const char *const space = in_company ? " " : "";
    const bool says_off = pile->off && (!tray->is_marked_off || detail <= DETAIL_SPACED);
    if (detail == DETAIL_LETTERS || (detail == DETAIL_OWN && pile->seat != felt->seat))
        return in_company ? letter : phrase("$");
    if (says_off && detail >= DETAIL_STATE)
        return phrase("%s%s%s%s", letter.text,
                      pile->odds > 0 && !in_company ? stake_text(pile->stake, false).text : space,
                      pile->odds > 0 ? "+" : "", off_word());
    Phrase text = phrase("%s%s%s", letter.text, detail <= DETAIL_SPACED ? space : "",
                         stake_text(pile->stake, detail <= DETAIL_TIGHT).text);
    if (pile->odds > 0)
        phrase_add(&text, "+%s", stake_text(pile->odds, detail <= DETAIL_SPACED).text);
    if (says_off)
        phrase_add(&text, " %s", off_word());
    if (detail != DETAIL_PADDED)
        return text;
    return phrase(felt->board.display->palette.colors > 0 ? " %s " : "(%s)", text.text);
}

/* It has its owner's colour, or grey for what is off; but someone alone sees the chips' colour. */
static void draw_tag(const CrapsFelt *felt, Canvas tag, const Pile *pile, const char *text)
{
    const char *const odds = strchr(text, '+');
    const Tone own = tone_of_seat(pile->seat);
    const int32_t end = canvas_text(canvas_on(tag, own), 0, 0, TONE_BLACK, text);
    if (pile->off)
        canvas_right(canvas_on(tag, TONE_BUTTON), 0, end, own, odds != NULL ? odds : text);
    else if (felt->craps->bank.seat_count == 1 && odds == NULL &&
             strstr(text, money_text(pile->stake).text) != NULL)
        draw_chips(tag, 0, end / 2, pile->stake, end);
}

static void draw_round(const CrapsFelt *felt, Canvas tray, int32_t left, const Pile *pile)
{
    const int32_t row = (tray.rows - 1) / 2;
    const int32_t middle = left + CHIP_COLUMNS / 2;
    const bool in_company = felt->craps->bank.seat_count > 1;
    draw_round_chip(tray, row, middle, pile->stake, in_company ? pile->seat : NO_SEAT);
    if (in_company)
        draw_seat_letter(felt->scene, tray, row + 1, middle, pile->seat);
    if (pile->off)
        canvas_text(canvas_on(tray, TONE_BUTTON), row - 1, middle - text_width(off_word()) / 2,
                    TONE_STRONG, off_word());
}

/* Where chips `width` wide start, in the middle of the tray and after their kind if that fits. */
static int32_t start_chips(const Tray *tray, int32_t row, int32_t width)
{
    const int32_t spare = tray->canvas.columns - width;
    if (tray->kind == NULL || text_width(tray->kind) >= spare)
        return (max32(0, spare) + 1) / 2;
    return 1 + canvas_text(tray->canvas, row, (spare - text_width(tray->kind) - 1) / 2, TONE_BRIGHT,
                           tray->kind);
}

/* False, with nothing drawn, if they do not fit. */
static bool draw_tags(const CrapsFelt *felt, const Tray *tray, Detail detail)
{
    const int32_t across = (tray->count + tray->canvas.rows - 1) / tray->canvas.rows;
    const int32_t rows = (tray->count + across - 1) / across;
    const int32_t top = (tray->canvas.rows - rows) / 2;
    const int32_t gap = detail < DETAIL_JOINED || detail == DETAIL_STATE;
    Phrase texts[MAX_SEATS];
    int32_t widths[MAX_SEATS] = {0}; /* Of each column of tags. */
    int32_t width = gap * (across - 1);
    for (int32_t i = 0; i < tray->count; i++) {
        texts[i] = tag_text(felt, tray, &tray->piles[i], detail);
        const int32_t wider = max32(0, text_width(texts[i].text) - widths[i % across]);
        widths[i % across] += wider;
        width += wider;
    }
    /* Padding is worth less than the name of the bet. */
    const int32_t kept =
        detail == DETAIL_PADDED && tray->kind != NULL ? text_width(tray->kind) + 1 : 0;
    if (width + kept > tray->canvas.columns && detail != DETAIL_LETTERS)
        return false;
    const int32_t left = start_chips(tray, top + (rows - 1) / 2, width);
    for (int32_t i = 0, column = left; i < tray->count; i++) {
        const Rect place = {top + i / across, column, 1, widths[i % across]};
        draw_tag(felt, canvas_part(tray->canvas, place), &tray->piles[i], texts[i].text);
        column = (i + 1) % across == 0 ? left : column_after(place) + gap;
    }
    if (width > tray->canvas.columns)
        canvas_rune(canvas_on(tray->canvas, TONE_BUTTON), top, tray->canvas.columns - 1,
                    TONE_STRONG, '+');
    return true;
}

/* Returns whether there was room to say everything. */
static bool draw_tray(const CrapsFelt *felt, const Tray *tray)
{
    const int32_t width = tray->count * (CHIP_COLUMNS + 1) - 1;
    if (canvas_is_solid(tray->canvas) && tray->canvas.rows >= CHIP_ROWS &&
        width <= tray->canvas.columns) {
        const int32_t left = start_chips(tray, (tray->canvas.rows - 1) / 2, width);
        for (int32_t i = 0; i < tray->count; i++)
            draw_round(felt, tray->canvas, left + i * (CHIP_COLUMNS + 1), &tray->piles[i]);
        return true;
    }
    /* With neither a letter nor a $, figures could run on from a name such as "4+4". */
    const bool needs_sign = felt->craps->bank.seat_count == 1 && tray->kind == NULL;
    Detail detail = DETAIL_PADDED;
    while (!draw_tags(felt, tray, detail))
        detail = needs_sign && detail == DETAIL_TIGHT ? DETAIL_LETTERS : detail + 1;
    return detail <= DETAIL_JOINED;
}

/* `odds` is the zone that shares its tray, or NULL. */
static Tray tray_of(const CrapsFelt *felt, const Zone *zone, const Zone *odds)
{
    const Spot spot = (Spot)zone->target;
    Rect area = zone->tray;
    area.columns = column_after(odds != NULL ? odds->tray : area) - area.column;
    Tray tray = {canvas_part(felt->board, area),
                 BETS[spot].flags & IN_A_BOX ? box_row_name(spot) : NULL,
                 .is_marked_off = row_is_marked_off(felt, zone)};
    for (int32_t seat = 0; seat < felt->craps->bank.seat_count; seat++) {
        const Money *const stakes = felt->craps->seats[seat].stakes;
        const Money behind = odds != NULL ? stakes[odds->target] : 0;
        if (stakes[spot] > 0 && !is_on_its_way(felt, seat, spot))
            tray.piles[tray.count++] = (Pile){
                seat, stakes[spot], behind,
                !casino_craps_is_working(felt->craps, seat, behind > 0 ? spot_odds(spot) : spot)};
    }
    return tray;
}

SpotSet draw_bets(const CrapsFelt *felt)
{
    const CrapsLayout *const layout = &felt->layout;
    SpotSet legible = {0};
    for (const Zone *zone = layout->zones; zone < layout->zones + layout->zone_count; zone++) {
        if (zone->target >= SPOT_COUNT || zone->is_arm)
            continue;
        const Spot spot = (Spot)zone->target;
        const bool shares = BETS[spot].flags & IN_A_BOX && !layout->is_crapless;
        if (shares && BETS[spot].flags & IS_ODDS)
            continue;
        const Zone *const odds = shares && spot_odds(spot) != NO_SPOT
                                     ? layout_find(layout, (int32_t)spot_odds(spot))
                                     : NULL;
        const Tray tray = tray_of(felt, zone, odds);
        if (tray.count > 0 && !draw_tray(felt, &tray))
            continue;
        spots_add(&legible, spot);
        if (odds != NULL)
            spots_add(&legible, (Spot)odds->target);
    }
    return legible;
}

/* Shares of the time that a roll takes to settle. */
typedef struct MotionPart {
    double from;
    double to;
} MotionPart;

static const MotionPart SWEEPING = {0.15, 0.55};
static const MotionPart PAYING = {0.3, 0.7};
static const MotionPart TRAVELLING = {0.45, 1};

static double share_of(const CrapsFelt *felt, MotionPart part)
{
    return fmin(1, fmax(0, (scene_settling(felt->scene) - part.from) / (part.to - part.from)));
}

/* The middle of its tray; or, out of view, of the tab of its page. */
static Rect place_of(const CrapsFelt *felt, Spot spot)
{
    const Zone *const zone = layout_find(&felt->layout, (int32_t)spot);
    const Rect area = zone != NULL
                          ? zone->tray
                          : layout_find(&felt->layout, TARGET_PAGE + (int32_t)page_of(spot))->area;
    return (Rect){middle_row(area), middle_column(area), area.rows, 1};
}

static void draw_sliding(const CrapsFelt *felt, Rect from, Rect to, double share, Money amount)
{
    const int32_t row = between(from.row, to.row, share);
    const int32_t column = between(from.column, to.column, share);
    if (max32(from.rows, to.rows) >= CHIP_ROWS)
        draw_round_chip(felt->board, row, column, amount, NO_SEAT);
    else
        draw_chips(felt->board, row, column, amount, CHIP_COLUMNS - 1);
}

static void draw_gain(const CrapsFelt *felt, Rect place, Money gain)
{
    const Phrase text = money_within(gain, true, CHIP_COLUMNS - 1);
    canvas_text(canvas_on(felt->board, paper_of_gain(gain)), place.row,
                place.column - text_width(text.text) / 2, TONE_ON_COLOR, text.text);
}

static void draw_event(const CrapsFelt *felt, const Event *event)
{
    const Rect dealer = {-2, felt->board.columns / 2, 1, 1};
    const Rect place = place_of(felt, (Spot)event->spot);
    if (event->kind == EVENT_MOVED) {
        draw_sliding(felt, place, place_of(felt, destination(event)),
                     ease_out(share_of(felt, TRAVELLING)), event->stake);
    } else if (event->kind == EVENT_LOST) {
        if (event->seat == felt->seat && share_of(felt, SWEEPING) > 0)
            draw_gain(felt, place, event->amount);
        draw_sliding(felt, place, dealer, pow(share_of(felt, SWEEPING), 2), -event->amount);
    } else {
        if (felt->craps->seats[event->seat].stakes[event->spot] == 0)
            draw_sliding(felt, place, place, 0, event->stake);
        if (event->kind == EVENT_WON && share_of(felt, PAYING) < 1)
            draw_sliding(felt, dealer, place, ease_out(share_of(felt, PAYING)), event->amount);
        else if (event->kind == EVENT_WON)
            draw_gain(felt, place, event->amount);
    }
}

/* In a dealer's order: losers are swept, winners are paid, and come bets travel. */
void draw_settlement(const CrapsFelt *felt)
{
    const Events *const events = felt->scene->motion.events;
    const int32_t seats = felt->craps->bank.seat_count;
    /* The betting seat's come last, and so lie on top. */
    for (int32_t step = 1; scene_landing(felt->scene, VERB_DICE) && step <= seats; step++)
        for (const Event *event = events->at; event < events->at + events->count; event++)
            if (event->seat == ring_step(felt->seat, step, seats) &&
                (event_is_result(event) || event->kind == EVENT_MOVED))
                draw_event(felt, event);
}
