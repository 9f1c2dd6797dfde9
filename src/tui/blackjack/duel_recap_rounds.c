/* The recap's list: the two hands of each round, facing each other across its number. */
#include "cards.h"
#include "duel_recap_parts.h"

enum { TOTAL_COLUMNS = 5, FEWEST_WITH_CARDS = 5 };

typedef struct Lines {
    CardSize size;
    int32_t pitch;  /* The rows from one round to the next. */
    int32_t middle; /* The columns for a round's number. */
    int32_t side;   /* Those for a hand and its total. */
} Lines;

/* The largest cards that show every round; else small ones, if a good few fit; else a line each. */
static Lines lines_for(Canvas list, int32_t count)
{
    const int32_t middle = text_width(phrase("%d", count).text) + 2;
    Lines lines = {CARD_MEDIUM, 0, middle, (list.columns - middle) / 2};
    for (; lines.size > CARD_LINE; lines.size--) {
        lines.pitch = card_area(list, lines.size, 0, 0).rows;
        const int32_t needed = lines.size == CARD_SMALL ? min32(count, FEWEST_WITH_CARDS) : count;
        if (needed * lines.pitch <= list.rows &&
            cards_width(list, lines.size, DUEL_CARD_LIMIT, CARD_STRIP) <=
                lines.side - TOTAL_COLUMNS)
            return lines;
    }
    lines.pitch = 2 * count - 1 <= list.rows ? 2 : 1;
    return lines;
}

static void draw_side(Canvas side, const Lines *lines, const DuelRound *round, int32_t seat)
{
    const Hand *const hand = &round->hands[seat];
    const int32_t room = side.columns - TOTAL_COLUMNS;
    const int32_t step = lines->size == CARD_LINE && hand->count * (CARD_STRIP + 1) <= room + 1
                             ? CARD_STRIP + 1
                             : cards_step(side, lines->size, hand->count, room - 1);
    const int32_t width = cards_width(side, lines->size, hand->count, step);
    draw_hand(side, 0, seat == 0 ? room - 1 - width : TOTAL_COLUMNS + 1, lines->size, step, hand);
    const bool won = round->winner == seat;
    const Rect place = {(side.rows - 1) / 2, seat == 0 ? room : 0, 1, TOTAL_COLUMNS};
    const Canvas total =
        won ? canvas_patch(side, place, tone_of_seat(seat)) : canvas_part(side, place);
    const char *const mark = won ? "★" : round->winner == NO_SEAT ? "=" : " ";
    canvas_text(total, 0, seat,
                won                  ? TONE_BLACK
                : hand_is_bust(hand) ? TONE_PRINT_RED
                                     : TONE_PRINT,
                seat == 0 ? phrase(" %2d%s", hand_total(hand), mark).text
                          : phrase("%s%-2d", mark, hand_total(hand)).text);
}

static void draw_round(Canvas band, const Lines *lines, const DuelRecap *recap, int32_t index)
{
    const bool swung = recap->weighed == recap->count && recap->swing.round == index + 1;
    canvas_centred(canvas_part(band, (Rect){0, lines->side, band.rows, lines->middle}),
                   (band.rows - 1) / 2, swung ? TONE_GOLD : TONE_PRINT,
                   phrase(swung ? "[%d]" : "%d", index + 1).text);
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++)
        draw_side(canvas_part(band, (Rect){0, seat * (lines->side + lines->middle), band.rows,
                                           lines->side}),
                  lines, &recap->rounds[index], seat);
}

void draw_duel_recap_rounds(const Scene *scene, Canvas list)
{
    const DuelRecap *const recap = scene->recap;
    RecapPage *const page = scene->recap_page;
    const Canvas body = canvas_part(list, (Rect){1, 0, list.rows - 1, list.columns});
    const Lines lines = lines_for(body, recap->count);
    const int32_t rows = card_area(body, lines.size, 0, 0).rows;
    canvas_right(list, 0, lines.side - 1, tone_of_seat(0),
                 text_clipped(scene_name(scene, 0), lines.side - 1).text);
    canvas_text(list, 0, lines.side + lines.middle + 1, tone_of_seat(1),
                text_clipped(scene_name(scene, 1), lines.side - 1).text);
    recap_page_fit(page, recap->count, (body.rows - rows) / lines.pitch + 1);
    for (int32_t i = 0; i < page->shown; i++)
        draw_round(canvas_part(body, (Rect){i * lines.pitch, 0, rows, body.columns}), &lines, recap,
                   page->first + i);
}
