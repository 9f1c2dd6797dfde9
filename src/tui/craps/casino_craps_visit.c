/* A visit to casino craps, in a player's words. */
#include "casino_craps.h"
#include "felt/craps/ledger.h"

#include <math.h>

void craps_note_visit(void *ledger, const void *state, const Events *events)
{
    ledger_add(ledger, state, events);
}

static Tone gain_ink(Money gain)
{
    return gain > 0 ? TONE_GOOD : gain < 0 ? TONE_BAD : TONE_TEXT;
}

static void draw_count(Panel *panel, const char *label, int64_t count)
{
    panel_row(panel, TONE_TEXT, label, TONE_STRONG, grouped(count).text);
}

static void draw_gain(Panel *panel, const char *label, Money gain)
{
    panel_row(panel, TONE_TEXT, label, gain_ink(gain), money_within(gain, true, 12).text);
}

static void draw_figures(const Ledger *ledger, int32_t seat, Panel *panel)
{
    const SeatLedger *const own = &ledger->seats[seat];
    panel_heading(panel, _("The dice"));
    draw_count(panel, _("Rolls"), ledger->rolls);
    draw_count(panel, _("Points made"), ledger->points_made);
    draw_count(panel, _("Longest hand"), ledger->longest_hand);
    panel_heading(panel, _("The money"));
    panel_row(panel, TONE_TEXT, _("Wagered"), TONE_STRONG,
              money_within(own->wagered, false, 12).text);
    draw_gain(panel, _("Expected"), -llround(own->expected_loss));
    draw_gain(panel, C_("result", "Real"), own->net);
}

/* The most wagered come first, and those that find no room are summed. */
static void draw_results(const SeatLedger *own, Panel *panel)
{
    SpotSet shown = {0};
    Money rest = own->net;
    panel_heading(panel, _("By bet (won-lost)"));
    for (Money left = own->wagered; left > 0;) {
        Spot most = NO_SPOT;
        for (Spot spot = 0; spot < SPOT_COUNT; spot++)
            if (!spots_have(shown, spot) &&
                (most == NO_SPOT || own->bets[spot].wagered > own->bets[most].wagered))
                most = spot;
        const BetResults *const bet = &own->bets[most];
        if (panel_rows_left(panel) <= 1 && bet->wagered < left) {
            draw_gain(panel, _("All the others"), rest);
            return;
        }
        draw_gain(panel,
                  phrase("%s (%s-%s)", bet_heading(most).text, grouped(bet->won).text,
                         grouped(bet->lost).text)
                      .text,
                  bet->net);
        spots_add(&shown, most);
        left -= bet->wagered;
        rest -= bet->net;
    }
}

static void draw_still_up(const CrapsSeat *own, Panel *panel)
{
    panel_heading(panel, _("Still up"));
    panel_row(panel, TONE_STRONG, _("In all"), TONE_STRONG,
              money_within(own->staked, false, 12).text);
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++) {
        if (panel_rows_left(panel) <= 1 && spots_next(&own->up, spot + 1) != NO_SPOT) {
            panel_text(panel, TONE_DIM, _("and more"));
            return;
        }
        panel_row(panel, TONE_TEXT, bet_heading(spot).text, TONE_TEXT,
                  money_within(own->stakes[spot], false, 9).text);
    }
}

void draw_craps_visit(const void *ledger, const void *state, int32_t seat, Canvas canvas)
{
    enum { GAP = 3 };
    const int32_t side = (canvas.columns - 2 * GAP) * 3 / 10;
    draw_figures(ledger, seat, &(Panel){canvas_part(canvas, (Rect){0, 0, canvas.rows, side}), 0});
    draw_results(&((const Ledger *)ledger)->seats[seat],
                 &(Panel){canvas_part(canvas, (Rect){0, side + GAP, canvas.rows,
                                                     canvas.columns - 2 * (side + GAP)}),
                          0});
    draw_still_up(
        &((const CasinoCraps *)state)->seats[seat],
        &(Panel){canvas_part(canvas, (Rect){0, canvas.columns - side, canvas.rows, side}), 0});
}
