/* The house rules, as they are printed on the felt. */
#include "casino.h"
#include "tui/kit/lettering.h"
#include "tui/kit/pixels.h"

#include <math.h>

enum { FULL_ROWS = 4, LETTERED_ROWS = 10, RIBBON_PIXELS = 2 };

/* The pixels by which an arc has risen at `x`. It is level in the middle, where its words are. */
static double rise_at(const Rail *rail, double x)
{
    const double out = fabs(x / rail->columns * 2 - 1);
    return rail->columns * 0.24 * pow(out, 3.4);
}

/* A line has no half rows, so it must stay level until it is clear of the words above it. */
static int32_t steps_at(const Rail *rail, int32_t column)
{
    enum { LEVEL_COLUMNS = 25 };
    const double beyond = fmax(0, fabs(column - rail->columns / 2.0) - LEVEL_COLUMNS);
    return (int32_t)lround(pow(beyond, 1.7) * 3.5 / rail->columns);
}

static void draw_ribbon_column(const BlackjackFelt *felt, int32_t row, int32_t column,
                               int32_t border)
{
    const Rail *const rail = &felt->layout.rail;
    for (int32_t line = row + 1; line >= 0; line--) {
        Tone quarters[4];
        bool touched = false;
        for (int32_t i = 0; i < 4; i++) {
            const double x = column + (i % 2 == 0 ? 0.25 : 0.75);
            const int32_t y = 2 * (line - row) + i / 2;
            const double down = y + 0.5 + rise_at(rail, x);
            const bool inside = down >= -border && down < RIBBON_PIXELS + border;
            quarters[i] = inside ? TONE_BAND : TONE_FELT;
            touched |= inside;
        }
        if (touched)
            pixels_quarters(felt->canvas, line, column, quarters);
    }
}

/* The insurance line runs from under the tray to under the shoe. */
static void draw_ribbon(const BlackjackFelt *felt, int32_t row, int32_t border)
{
    const BlackjackLayout *const layout = &felt->layout;
    const Rail *const rail = &layout->rail;
    const int32_t highest = layout->shoe.row + layout->shoe.rows + 1;
    int32_t first = rail->side + 2;
    while (first < rail->columns / 2 && row - rise_at(rail, first) / 2 < highest)
        first++;
    int32_t line = row - steps_at(rail, first + 1);
    for (int32_t column = first; column < rail->columns - first; column++) {
        const int32_t next = row - steps_at(rail, column + 1);
        if (canvas_is_solid(felt->canvas))
            draw_ribbon_column(felt, row, column, border);
        else if (column < rail->columns - first - 1)
            draw_curve_step(felt->canvas, column, line, next, TONE_PRINT_FAINT);
        line = next;
    }
}

/* While bets are made, the side bet's terms take the place of those of insurance. */
static bool shows_side_bet(const BlackjackFelt *felt)
{
    return felt->game->rules.side_bet != SIDE_BET_OFF && felt->game->phase == ROUND_BETTING;
}

static void draw_insurance(const BlackjackFelt *felt, int32_t row, int32_t border)
{
    const Rect print = felt->layout.print;
    if (row > 1)
        draw_ribbon(felt, print.row + row, border);
    canvas_centred(canvas_part(felt->canvas, print), row,
                   felt->game->phase == ROUND_INSURING ? TONE_GOLD : TONE_PRINT,
                   phrase(" %s ", shows_side_bet(felt) ? side_bet_placard(&felt->game->rules).text
                                                       : _("INSURANCE PAYS 2 TO 1"))
                       .text);
}

static void draw_in_full(const BlackjackFelt *felt, const char *pays, const char *dealer,
                         const char *options)
{
    const Canvas print = canvas_part(felt->canvas, felt->layout.print);
    const int32_t title = print.rows >= LETTERED_ROWS && large_width(print, pays, 1) > 0 &&
                                  large_width(print, pays, 1) <= print.columns
                              ? LARGE_ROWS + 2
                              : 1;
    /* A broader ribbon takes half of the row above it and of the row below. */
    const int32_t border = print.rows >= FULL_ROWS + 2;
    const int32_t top = (print.rows - title - 2 * border - FULL_ROWS + 1) / 2;
    draw_insurance(felt, top + title + 1 + border, border);
    if (title > 1)
        draw_lettering(print, (Rect){top, 0, title, print.columns}, TONE_GOLD, pays, 1);
    else
        canvas_centred(print, top, TONE_GOLD,
                       text_width(pays) * 2 < felt->canvas.columns / 2 ? lettering_spaced(pays).text
                                                                       : pays);
    canvas_centred(print, top + title, TONE_PRINT, dealer);
    canvas_centred(print, top + title + 2 + 2 * border, TONE_PRINT_FAINT, options);
}

void draw_house_rules(const BlackjackFelt *felt)
{
    const HouseRules *const rules = &felt->game->rules;
    const Canvas table = felt->canvas;
    const Canvas print = canvas_part(table, felt->layout.print);
    const Phrase payout =
        phrase(_("BLACKJACK PAYS %1$c TO %2$c"), payout_ratio(rules)[0], payout_ratio(rules)[2]);
    const char *const pays = payout.text;
    const char *const dealer =
        rules->hits_soft_17 ? _("DEALER HITS SOFT 17") : _("DEALER STANDS ON ALL 17s");
    const Phrase options =
        house_rules_within(rules, (print.rows < 2 ? table.columns : print.columns) - 2);
    if (print.rows < 2 && (felt->game->phase != ROUND_BETTING || felt->scene->watching))
        canvas_centred(canvas_on(table, TONE_RAIL), table.rows - 1, TONE_TEXT,
                       phrase(" %s ", options.text).text);
    if (felt->outcome.kind != OUTCOME_NONE)
        return;
    if (print.rows >= FULL_ROWS) {
        draw_in_full(felt, pays, dealer, options.text);
        return;
    }
    if (print.rows < 2 && shows_side_bet(felt)) {
        canvas_centred(print, 0, TONE_GOLD, side_bet_placard(rules).text);
        return;
    }
    const bool insures =
        print.rows > 1 && (felt->game->phase == ROUND_INSURING || shows_side_bet(felt));
    if (print.rows > 2 || insures)
        draw_insurance(felt, 1, 0);
    canvas_centred(print, 0, TONE_GOLD, phrase("%s · %s", pays, dealer).text);
    if (print.rows > 2 || !insures)
        canvas_centred(print, max32(1, print.rows - 1), TONE_PRINT_FAINT, options.text);
}
