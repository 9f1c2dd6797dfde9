/* The figures of a head-to-head match: its rounds, what swung it, and luck against skill. */
#include "felt/blackjack/duel_recap.h"
#include "duel.h"
#include "tui/table/face.h"
#include "tui/table/match.h"

#include <stdlib.h>

enum { TOTAL_COLUMNS = 5, FEWEST_WITH_CARDS = 5 };

typedef struct RecapLines {
    CardSize size;
    int32_t pitch;  /* The rows from one round to the next. */
    int32_t middle; /* The columns for a round's number. */
    int32_t side;   /* Those for a hand and its total. */
} RecapLines;

/* The largest cards that show every round; else small ones, if a good few fit; else a line each. */
static RecapLines lines_for(Canvas list, int32_t count)
{
    const int32_t middle = text_width(phrase("%d", count).text) + 2;
    RecapLines lines = {CARD_MEDIUM, 0, middle, (list.columns - middle) / 2};
    for (; lines.size > CARD_LINE; lines.size--) {
        lines.pitch = card_shape(list, lines.size).rows;
        const int32_t needed = lines.size == CARD_SMALL ? min32(count, FEWEST_WITH_CARDS) : count;
        if (needed * lines.pitch <= list.rows &&
            cards_width(list, lines.size, DUEL_CARD_LIMIT, CARD_STRIP) <=
                lines.side - TOTAL_COLUMNS)
            return lines;
    }
    lines.pitch = 2 * count - 1 <= list.rows ? 2 : 1;
    return lines;
}

static void draw_side(Canvas side, const RecapLines *lines, const DuelRound *round, int32_t seat)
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

static void draw_round(Canvas band, const RecapLines *lines, const DuelRecap *recap, int32_t index)
{
    canvas_centred(canvas_part(band, (Rect){0, lines->side, band.rows, lines->middle}),
                   (band.rows - 1) / 2, TONE_PRINT, phrase("%d", index + 1).text);
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++)
        draw_side(canvas_part(band, (Rect){0, seat * (lines->side + lines->middle), band.rows,
                                           lines->side}),
                  lines, &recap->rounds[index], seat);
}

/* The two hands of each round, facing each other across its number. */
static void draw_rounds(const Scene *scene, Canvas list)
{
    const DuelRecap *const recap = scene->recap;
    List *const page = scene->recap_page;
    const Canvas body = canvas_part(list, (Rect){1, 0, list.rows - 1, list.columns});
    const RecapLines lines = lines_for(body, recap->count);
    const int32_t rows = card_shape(body, lines.size).rows;
    canvas_right(list, 0, lines.side - 1, tone_of_seat(0),
                 text_clipped(scene_short_name(scene, 0), lines.side - 1).text);
    canvas_text(list, 0, lines.side + lines.middle + 1, tone_of_seat(1),
                text_clipped(scene_short_name(scene, 1), lines.side - 1).text);
    scroll_fit(page, recap->count, (body.rows - rows) / lines.pitch + 1);
    for (int32_t i = 0; i < page->shown; i++)
        draw_round(canvas_part(body, (Rect){i * lines.pitch, 0, rows, body.columns}), &lines, recap,
                   page->first + i);
}

enum { ROOMY_SWING_ROWS = 5, ROOMY_MARGIN_ROWS = 16 };
enum { SHORT_NAME_COLUMNS = 12, FIGURES_PERCENT = 38 };

typedef struct MarginShare {
    const char *label;
    int64_t hundredths;
} MarginShare;

/* The bar leaves the middle towards the player whom it favours, as the hands lie. */
static void draw_share(Canvas line, MarginShare share, int64_t longest, const Voice *voice)
{
    const int32_t half = (line.columns - 1) / 2;
    const int32_t seat = share.hundredths > 0 ? 0 : 1;
    const int32_t length = (int32_t)((llabs(share.hundredths) * half + longest - 1) / longest);
    const Rect bar = {0, seat == 0 ? half - length : half + 1, 1, length};
    canvas_repeat(line, bar, tone_of_seat(seat), L'■');
    canvas_rune(line, 0, half, TONE_PRINT_FAINT, L'│');
    const Phrase text = text_clipped(duel_recap_share(share.hundredths, voice).text, half - 1);
    if (seat == 0 || length == 0)
        canvas_text(line, 0, half + 2, TONE_PRINT, text.text);
    else
        canvas_right(line, 0, half - 1, TONE_PRINT, text.text);
}

/* Returns the row after them. */
static int32_t draw_shares(Canvas area, const DuelRecap *recap, const Voice *voice, bool is_roomy)
{
    const DuelMargin margin = duel_margin(recap, DUEL_HUNDREDTHS);
    const MarginShare shares[] = {{_("Skill"), margin.skill},
                                  {_("Luck"), margin.luck},
                                  {C_("in a match", "Lead"), margin.lead}};
    int64_t longest = DUEL_HUNDREDTHS;
    int32_t labels = 0;
    for (int32_t i = 0; i < COUNT_OF(shares); i++) {
        longest = max64(longest, llabs(shares[i].hundredths));
        labels = max32(labels, text_width(shares[i].label) + 1);
    }
    int32_t row = 1 + is_roomy;
    for (int32_t i = 0; i < COUNT_OF(shares) - !is_roomy; i++, row += 1 + is_roomy) {
        canvas_text(area, row, 0, TONE_STRONG, shares[i].label);
        draw_share(canvas_part(area, (Rect){row, labels, 1, area.columns - labels}), shares[i],
                   longest, voice);
    }
    return row;
}

/* Returns the row after it. */
static int32_t draw_margin(Canvas area, const DuelRecap *recap, const Voice *voice, bool is_roomy)
{
    draw_recap_heading(area, 0, _("Luck against skill, in points"));
    int32_t row = draw_shares(area, recap, voice, is_roomy);
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++)
        row =
            canvas_wrapped(area, row, tone_of_seat(seat), duel_recap_play(recap, seat, voice).text);
    return canvas_wrapped(area, row + is_roomy, TONE_PRINT, duel_recap_method(recap).text);
}

/* The hand as it stood, with a card that was drawn set apart. Returns the rows that it takes. */
static int32_t draw_swing_hand(Canvas area, const Swing *swing)
{
    Hand held = swing->hand;
    const bool drew = swing->kind == SWING_CARD;
    held.count -= drew;
    const CardSize size = card_size_within(area, area.rows, area.columns / 3);
    const Rect card = card_shape(area, size);
    if (swing->kind == SWING_NONE || card.rows > area.rows)
        return 0;
    const int32_t apart = drew ? card.columns + 3 : 0;
    const int32_t step = cards_step(area, size, held.count, area.columns - apart);
    const int32_t end = cards_width(area, size, held.count, step);
    draw_hand(area, 0, 0, size, step, &held);
    if (drew) {
        canvas_rune(area, card.rows / 2, end + 1, TONE_GOLD, '+');
        draw_card(area, 0, end + 3, size, swing->hand.cards[held.count]);
    }
    return card.rows;
}

/* Returns the rows that they take. With no rows it only measures. */
static int32_t draw_figures(Canvas area, const DuelRecap *recap, const Voice *voice)
{
    const bool is_roomy = area.rows >= ROOMY_SWING_ROWS + ROOMY_MARGIN_ROWS;
    draw_recap_heading(area, 0, _("What swung it"));
    if (recap->weighed < recap->count)
        return canvas_wrapped(area, 1, TONE_PRINT, _("Working it out…"));
    int32_t row = 1;
    if (is_roomy)
        row += draw_swing_hand(
            canvas_part(
                area, (Rect){1, 0, area.rows - ROOMY_SWING_ROWS - ROOMY_MARGIN_ROWS, area.columns}),
            &recap->swing);
    row = canvas_wrapped(area, row, TONE_STRONG, duel_recap_swing(recap, voice).text) + is_roomy;
    return row +
           draw_margin(canvas_part(area, (Rect){row, 0, max32(0, area.rows - row), area.columns}),
                       recap, voice, is_roomy);
}

void draw_duel_recap(const Scene *scene, Canvas board)
{
    const DuelRecap *const recap = scene->recap;
    Setup setup = *scene->setup;
    const Voice voice = {&setup, MEDIUM_SCREEN, NO_SEAT};
    seats_shorten(&setup.seats, SHORT_NAME_COLUMNS);
    const Canvas body = draw_recap_title(board, _("Each round's hands: ★ is a win, and = a tie"));
    const Canvas nowhere = canvas_part(body, (Rect){0, 0, 0, body.columns - 2});
    const RecapAreas areas =
        recap_areas(body, draw_figures(nowhere, recap, &voice), FIGURES_PERCENT);
    draw_rounds(scene, areas.list);
    draw_figures(areas.figures, recap, &voice);
}
