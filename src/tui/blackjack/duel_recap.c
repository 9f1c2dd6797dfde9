/* The recap of a head-to-head match: beside its rounds, what swung it, and luck against skill. */
#include "cards.h"
#include "duel_recap_parts.h"

#include <stdlib.h>

enum { SWING_ROWS = 3, MARGIN_ROWS = 5, ROOMY_SWING_ROWS = 5, ROOMY_MARGIN_ROWS = 13 };
enum { SHORT_NAME_COLUMNS = 12, FIGURES_PERCENT = 38 };

typedef struct Share {
    const char *label;
    int64_t hundredths;
} Share;

/* The bar leaves the middle towards the player whom it favours, as the hands lie. */
static void draw_share(Canvas line, Share share, int64_t longest, const Voice *voice)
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
    const Share shares[] = {
        {_("Skill"), margin.skill}, {_("Luck"), margin.luck}, {_("Margin"), margin.lead}};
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

static void draw_margin(Canvas area, const DuelRecap *recap, const Voice *voice, bool is_roomy)
{
    draw_recap_heading(
        area, 0, recap->last.hole ? _("Luck against skill, estimated") : _("Luck against skill"));
    int32_t row = draw_shares(area, recap, voice, is_roomy);
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++)
        row =
            canvas_wrapped(area, row, tone_of_seat(seat), duel_recap_play(recap, seat, voice).text);
    const char *const method =
        _("Skill is what mistakes cost, in points. Luck is the rest of the margin.");
    if (canvas_wrapped(canvas_part(area, (Rect){0, 0, 0, area.columns}), row + 1, TONE_PRINT,
                       method) <= area.rows)
        canvas_wrapped(area, row + 1, TONE_PRINT, method);
}

/* The hand as it stood, with a card that was drawn set apart. Returns the rows that it takes. */
static int32_t draw_swing_hand(Canvas area, const Swing *swing)
{
    Hand held = swing->hand;
    const bool drew = swing->kind == SWING_CARD;
    held.count -= drew;
    const CardSize size = card_size_within(area, area.rows, area.columns / 3);
    const Rect card = card_area(area, size, 0, 0);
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

static void draw_figures(const RecapAreas *areas, const DuelRecap *recap, const Voice *voice)
{
    const Canvas area = areas->figures;
    const bool is_roomy = areas->side_by_side && area.rows >= ROOMY_SWING_ROWS + ROOMY_MARGIN_ROWS;
    draw_recap_heading(area, 0, _("What swung it"));
    if (recap->weighed < recap->count) {
        canvas_text(area, 1, 0, TONE_PRINT, _("Working it out…"));
        return;
    }
    int32_t row = 1;
    if (is_roomy)
        row += draw_swing_hand(
            canvas_part(
                area, (Rect){1, 0, area.rows - ROOMY_SWING_ROWS - ROOMY_MARGIN_ROWS, area.columns}),
            &recap->swing);
    row = canvas_wrapped(area, row, TONE_STRONG, duel_recap_swing(recap, voice).text) + is_roomy;
    draw_margin(canvas_part(area, (Rect){row, 0, area.rows - row, area.columns}), recap, voice,
                is_roomy);
}

void draw_duel_recap(const Scene *scene, Canvas board)
{
    const DuelRecap *const recap = scene->recap;
    const int64_t scores[DUEL_SEATS] = {recap->last.scores[0], recap->last.scores[1]};
    Setup setup = *scene->setup;
    const Voice voice = {&setup, MEDIUM_SCREEN, NO_SEAT};
    seats_shorten(&setup.seats, board.columns / 2);
    const Canvas body =
        draw_recap_title(board, duel_recap_result(recap, &voice).text, scores, DUEL_SEATS);
    const RecapAreas areas = recap_areas(body, SWING_ROWS + MARGIN_ROWS, FIGURES_PERCENT);
    setup.seats = scene->setup->seats;
    seats_shorten(&setup.seats, SHORT_NAME_COLUMNS);
    draw_duel_recap_rounds(scene, areas.list);
    draw_figures(&areas, recap, &voice);
}
