/* The casino table, from the rail up, with each seat's name, totals, results and chips. */
#include "casino.h"
#include "tui/kit/lettering.h"
#include "tui/kit/pixels.h"

static void draw_numerals(Canvas canvas, Rect area, Tone ink, int32_t total)
{
    const Phrase text = phrase("%d", total);
    if (area.rows >= LARGE_ROWS)
        draw_lettering(canvas, area, ink, text.text, 2);
}

static void draw_dealer_label(const BlackjackFelt *felt)
{
    const HandPlace *const place = &felt->layout.dealer;
    const Hand seen = casino_blackjack_dealer_seen(felt->game);
    const bool bust = hand_is_bust(&seen);
    Phrase note = hand_is_natural(&seen) ? phrase("%s", hand_result_label(RESULT_NATURAL))
                  : bust                 ? phrase(_("%d bust"), hand_total(&seen))
                                         : hand_total_text(&seen);
    if (!felt->game->hole_shown && seen.count > 0)
        note = phrase(_("shows %s"), rank_symbol(card_rank(seen.cards[0])));
    else if (place->total.rows > 0 && bust)
        note = phrase("%s", hand_result_label(RESULT_BUST));
    else if (place->total.rows > 0 && hand_total(&seen) == seen.points.hard)
        note = phrase_empty(); /* The numerals say it all. */
    if (felt->game->round == 0 ||
        (scene_in_flight(felt->scene, VERB_SHUFFLE) && place->size > CARD_LINE))
        return;
    canvas_centred(canvas_part(felt->canvas, place->tag), 0, TONE_PRINT, _("Dealer"));
    if (seen.count == 0 || scene_in_flight(felt->scene, VERB_DEAL))
        return;
    draw_numerals(felt->canvas, place->total, bust ? TONE_PRINT_RED : TONE_PRINT,
                  hand_total(&seen));
    canvas_centred(canvas_part(felt->canvas, place->note), 0, TONE_STRONG, note.text);
}

/* "won +$10", as fully as `width` allows. */
static Phrase result_text(const BetHand *own, int32_t width)
{
    const char *word = hand_result_label(own->result);
    if (own->gain == 0)
        return phrase("%s", word);
    if (text_width(word) + 1 + text_width(money_signed(own->gain).text) > width)
        word = own->result == RESULT_NATURAL       ? C_("blackjack, in short", "BJ")
               : own->result == RESULT_SURRENDERED ? C_("surrendered, in short", "half")
                                                   : word;
    return phrase("%s %s", word, money_within(own->gain, true, width - text_width(word) - 1).text);
}

/* With a space at each end, if there is room. */
static Phrase padded(const char *text, int32_t width)
{
    return phrase(text_width(text) + 2 <= width ? " %s " : "%s", text);
}

static void draw_result(Canvas note, const BetHand *own, bool centred)
{
    const Phrase text = result_text(own, note.columns);
    const Canvas paper =
        canvas_on(note, own->result == RESULT_NATURAL ? TONE_FOCUS : paper_of_gain(own->gain));
    if (centred)
        canvas_centred(paper, 0, TONE_ON_COLOR, padded(text.text, note.columns).text);
    else
        canvas_text(paper, 0, 0, TONE_ON_COLOR, text.text);
}

static Phrase total_within(const BetHand *own, int32_t width)
{
    const Hand *const hand = &own->hand;
    const Phrase full = own->doubled && !hand_is_bust(hand)
                            ? phrase(_("%d doubled"), hand_total(hand))
                            : hand_total_text(hand);
    return text_width(full.text) <= width ? full : phrase("%d", hand_total(hand));
}

/* On the seat's colour, with the total of `own` unless that is NULL. */
static void draw_name(const BlackjackFelt *felt, Rect area, int32_t seat, bool marked,
                      const BetHand *own)
{
    enum { LEAST_NAME = 3 };
    const Canvas tag = canvas_part(felt->canvas, area);
    const char *const name = scene_name(felt->scene, seat);
    const int32_t frame = 2 + marked; /* The mark, and a space on each side of the name. */
    const int32_t least = frame + min32(text_width(name), LEAST_NAME);
    const Phrase number = own == NULL || own->hand.count == 0
                              ? phrase_empty()
                              : total_within(own, area.columns - least - 2);
    /* The spaces give way before the name does. */
    const int32_t spare = area.columns - marked - text_width(name) - text_width(number.text);
    const Phrase total =
        phrase_is_empty(&number) ? number : phrase(spare >= 2 ? " %s " : " %s", number.text);
    const int32_t room = area.columns - text_width(total.text);
    const Phrase label = padded(text_clipped(name, room - marked).text, room - marked);
    int32_t column = felt->layout.is_list ? 0 : (room - text_width(label.text) - marked) / 2;
    column = canvas_text(canvas_on(tag, TONE_FOCUS), 0, column, TONE_STRONG, marked ? "▸" : "");
    column = canvas_text(canvas_on(tag, tone_of_seat(seat)), 0, column, TONE_BLACK, label.text);
    canvas_text(canvas_on(tag, marked ? TONE_FOCUS : TONE_PANEL), 0, column, TONE_STRONG,
                total.text);
    canvas_target(tag, seat);
}

static void draw_total(const BlackjackFelt *felt, int32_t seat, int32_t hand)
{
    const HandPlace *const place = &felt->layout.hands[seat][hand];
    const BetHand *const own = &felt->game->seats[seat].hands[hand];
    const bool in_play = hand_is_in_play(felt->game, seat, hand);
    const Canvas tag = canvas_part(felt->canvas, place->tag);
    if (own->hand.count == 0)
        return;
    draw_numerals(felt->canvas, place->total,
                  hand_is_bust(&own->hand) ? TONE_PRINT_RED : tone_of_seat(seat),
                  hand_total(&own->hand));
    if (felt->layout.is_list)
        canvas_text(
            in_play ? canvas_on(tag, TONE_FOCUS) : tag, 0, 0, TONE_STRONG,
            phrase("%s%s ", in_play ? "◂" : " ", total_within(own, tag.columns - 1).text).text);
}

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
static void draw_chips_between(const BlackjackFelt *felt, Rect home, double away, Money amount,
                               int32_t seat)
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

static void draw_settlement(const BlackjackFelt *felt, int32_t seat, int32_t hand)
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
static void draw_bet(const BlackjackFelt *felt, const HandPlace *place, int32_t seat, Money bet)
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

static void draw_stake(const BlackjackFelt *felt, int32_t seat, int32_t hand)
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

/* Its circles, chips and words, but not its cards. */
static void draw_seat(const BlackjackFelt *felt, int32_t seat)
{
    const CasinoBlackjack *const game = felt->game;
    const bool has_turn = casino_blackjack_turn(game) == seat;
    if (felt->layout.is_list)
        draw_name(felt, felt->layout.names[seat], seat, has_turn, NULL);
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

/* It lies on the near rail. */
static void draw_rack(const BlackjackFelt *felt)
{
    enum { BET_COLUMNS = 6, HINT_COLUMNS = 3, ROOMY_COLUMNS = 90 };
    const Canvas table = felt->canvas;
    const Money bet = casino_blackjack_next_bet(felt->game, felt->game->bank.betting);
    const char *const words = C_("stake", "bet %s");
    const int32_t gap = table.columns < ROOMY_COLUMNS ? 1 : 2;
    int32_t width = HINT_COLUMNS + text_width(phrase(words, "").text) + BET_COLUMNS + 2;
    for (int32_t chip = 0; chip < CHIP_COUNT; chip++)
        width += rack_chip_width(chip) + gap;
    const Canvas rack = canvas_patch(
        table, (Rect){table.rows - 1, max32(0, (table.columns - width) / 2), 1, width}, TONE_PANEL);
    int32_t left = 0;
    for (int32_t chip = 0; chip < CHIP_COUNT; left += rack_chip_width(chip++) + gap) {
        const Canvas cell = canvas_part(rack, (Rect){0, left, 1, rack_chip_width(chip) + gap});
        draw_rack_chip(cell, chip, false);
        canvas_hotkey(cell, (Hotkey)(HOTKEY_CHIP_1 + chip));
    }
    draw_hint(rack, 0, left + 1, HINT_UP_DOWN, "");
    canvas_text(rack, 0, left + 1 + HINT_COLUMNS, TONE_STRONG,
                phrase(words, money_within(bet, false, BET_COLUMNS).text).text);
}

/* A hand keeps its place and size until its last card has been seen. */
static const CasinoBlackjack *state_to_lay_out(const Scene *scene)
{
    const CasinoBlackjack *const before = scene->motion.other_state;
    return scene_landing(scene, VERB_CARD) && before->turn != DEALER_SEAT ? before : scene->state;
}

void draw_blackjack_board(const Scene *scene, Canvas table)
{
    const BlackjackFelt felt = {scene, scene->state, table,
                                blackjack_layout(state_to_lay_out(scene), table),
                                blackjack_outcome(scene)};
    draw_curved_rail(table, &felt.layout.rail);
    draw_house_rules(&felt);
    draw_outcome(&felt);
    draw_shoe_and_tray(&felt);
    draw_dealer_label(&felt);
    for (int32_t seat = 0; seat < felt.game->bank.seat_count; seat++)
        draw_seat(&felt, seat);
    draw_all_cards(&felt);
    if (felt.game->phase == ROUND_BETTING && !scene->watching)
        draw_rack(&felt);
}
