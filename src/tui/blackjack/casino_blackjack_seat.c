/* A seat's betting circles, and the chips that are bet, paid and swept. */
#include "casino_blackjack.h"
#include "tui/kit/pixels.h"

void draw_betting_circle(Canvas canvas, Rect area, Tone ink)
{
    static const char *const ring[] = {"...#####...", "..#ooooo#..", ".#ooooooo#.", "#ooooooooo#",
                                       "#ooooooooo#", "#ooooooooo#", "#ooooooooo#", ".#ooooooo#.",
                                       "..#ooooo#..", "...#####..."};
    if (!canvas_is_solid(canvas)) {
        draw_outline(canvas, area, ink);
        return;
    }
    pixels_sprite(canvas, 2 * area.row, area.column,
                  (Sprite){ring, COUNT_OF(ring), "#o", (const Tone[]){ink, TONE_BAND}}, 1);
}

/* Chips come from under the dealer's cards, and go there. At an `away` of 0 they are in `home`. */
static void draw_chips_between(const Felt *felt, Rect home, double away, Money amount, int32_t seat)
{
    const Rect dealer = felt->layout.dealer.cards;
    draw_round_chip(felt->canvas,
                    between(home.row + (home.rows - 1) / 2, dealer.row + dealer.rows / 2, away),
                    between(middle_column(home), middle_column(dealer), away), amount, seat);
}

/* Whether the action that is landing is what closed this hand. */
static bool is_settling(const Scene *scene, int32_t seat, int32_t hand)
{
    const CasinoBlackjack *const before = scene->motion.other_state;
    return scene->motion.stage == STAGE_LANDING &&
           before->seats[seat].hands[hand].result == RESULT_OPEN;
}

static void draw_settlement(const Felt *felt, int32_t seat, int32_t hand)
{
    const HandPlace *const place = &felt->layout.hands[seat][hand];
    const BetHand *const own = &felt->game->seats[seat].hands[hand];
    const double progress =
        is_settling(felt->scene, seat, hand) ? settling_progress(felt->scene) : 1;
    const Rect home = place->circle.rows > 0 ? place->circle : place->note;
    const Money kept = own->bet + min64(own->gain, 0);
    const bool has_place = place->winnings.rows > 0;
    if (place->circle.rows > 0 && kept > 0)
        draw_chips_between(felt, home, 0,
                           kept + (progress >= 1 && !has_place ? max64(own->gain, 0) : 0), seat);
    if (own->gain < 0 && progress < 1)
        draw_chips_between(felt, home, progress * progress, -own->gain, seat);
    if (own->gain > 0 && progress > 0 && (progress < 1 || has_place))
        draw_chips_between(felt, has_place ? place->winnings : home, 1 - ease_out(progress),
                           own->gain, seat);
}

/* In the circle; or where there is none, in the note's row. */
static void draw_bet(const Felt *felt, const HandPlace *place, int32_t seat, Money bet)
{
    const Canvas note = canvas_part(felt->canvas, place->note);
    const BlackjackSeat *const own = &felt->game->seats[seat];
    const bool insured = own->insurance > 0 && own->insurance_gain == 0;
    const Phrase amount = money_within(bet, false, note.columns);
    if (bet == 0)
        canvas_centred(note, 0, TONE_PRINT, _("sits out"));
    else if (place->circle.rows > 0)
        draw_chips_between(felt, place->circle, 0, bet, seat);
    else if (felt->layout.is_list)
        canvas_text(note, 0, place->note.row > place->tag.row, TONE_PRINT, amount.text);
    else
        draw_chips(note, 0, note.columns / 2, bet, note.columns);
    if (insured)
        canvas_centred(canvas_on(note, TONE_BAND), 0, TONE_GOLD, _("insured"));
}

static void draw_stake(const Felt *felt, int32_t seat, int32_t hand)
{
    const CasinoBlackjack *const game = felt->game;
    const HandPlace *const place = &felt->layout.hands[seat][hand];
    const BetHand *const own = &game->seats[seat].hands[hand];
    const bool has_cards = game->seats[seat].hand_count > 0;
    /* A round's chips stay until a bet is changed; then the next bet takes their place. */
    const bool is_next = game->phase == ROUND_BETTING && (felt->outcome.hands == 0 || !has_cards);
    if (place->circle.rows > 0)
        draw_betting_circle(felt->canvas, place->circle,
                            canvas_is_solid(felt->canvas) ? TONE_PRINT_FAINT : tone_of_seat(seat));
    if (is_next && hand == 0)
        draw_bet(felt, place, seat, casino_blackjack_next_bet(game, seat));
    else if (!has_cards || own->result == RESULT_OPEN)
        draw_bet(felt, place, seat, has_cards ? own->bet : 0);
    else if (!is_next)
        draw_settlement(felt, seat, hand);
    const bool note_is_free = !is_next || hand > 0 || place->circle.rows > 0;
    if (has_cards && own->result != RESULT_OPEN && note_is_free)
        draw_result(canvas_part(felt->canvas, place->note), own, !felt->layout.is_list);
    canvas_target(canvas_part(felt->canvas, place->note), seat);
    canvas_target(canvas_part(felt->canvas, place->circle), seat);
}

void draw_seat(const Felt *felt, int32_t seat)
{
    const CasinoBlackjack *const game = felt->game;
    const bool has_turn = casino_blackjack_turn(game) == seat;
    if (felt->layout.is_list)
        draw_name(felt, felt->layout.plates[seat], seat, has_turn, NULL);
    for (int32_t hand = 0; hand < places_for(game, seat); hand++) {
        const bool marked = has_turn && hand == (game->phase == ROUND_BETTING ? 0 : game->hand);
        draw_stake(felt, seat, hand);
        draw_total(felt, seat, hand);
        const HandPlace *const place = &felt->layout.hands[seat][hand];
        const BetHand *const own = &game->seats[seat].hands[hand];
        /* Large numerals say all that there is to say of a plain total. */
        const bool is_said = place->total.rows > 0 && !own->doubled &&
                             (!points_are_soft(own->hand.points) || hand_must_stop(&own->hand));
        if (!felt->layout.is_list)
            draw_name(felt, place->tag, seat, marked, is_said ? NULL : own);
    }
}
