#include "casino_blackjack.h"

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

static void draw_line_label(Canvas label, const BetHand *own, bool in_play)
{
    const Phrase total = phrase("%s%d ", in_play ? "◂" : " ", hand_total(&own->hand));
    const int32_t end =
        canvas_text(in_play ? canvas_on(label, TONE_FOCUS) : label, 0, 0, TONE_STRONG, total.text);
    if (own->result != RESULT_OPEN)
        canvas_text(canvas_on(label, paper_of_gain(own->gain)), 0, end, TONE_ON_COLOR,
                    result_text(own, label.columns - end - 1).text);
    else
        canvas_text(label, 0, end, TONE_PRINT,
                    money_within(own->bet, false, label.columns - end - 1).text);
}

static void draw_label(Canvas label, const BetHand *own, bool in_play)
{
    if (label.rows == 1) {
        draw_line_label(label, own, in_play);
        return;
    }
    if (own->hand.count > 0)
        canvas_centred(in_play ? canvas_on(label, TONE_FOCUS) : label, 0, TONE_STRONG,
                       phrase(in_play ? " ▸ %s " : "%s",
                              hand_is_bust(&own->hand) || !own->doubled
                                  ? hand_total_text(&own->hand).text
                                  : phrase(_("%d doubled"), hand_total(&own->hand)).text)
                           .text);
    if (own->result == RESULT_OPEN)
        draw_chips(label, 1, label.columns / 2, own->bet, label.columns);
    else
        canvas_centred(
            canvas_patch(label, (Rect){1, 0, 1, label.columns}, paper_of_gain(own->gain)), 0,
            TONE_ON_COLOR, result_text(own, label.columns).text);
}

static void draw_plate(const Scene *scene, Canvas board, Rect area, int32_t seat)
{
    const CasinoBlackjack *const game = scene->state;
    const bool marked = casino_blackjack_turn(game) == seat;
    const Canvas plate = canvas_patch(board, area, marked ? TONE_FOCUS : TONE_BAND);
    const Phrase name = phrase("%s%s", marked ? "▸ " : "", scene_name(scene, seat));
    const Phrase insured = phrase(_("%s · insured"), name.text);
    const bool says_insured =
        game->seats[seat].insurance > 0 && text_width(insured.text) <= area.columns;
    canvas_centred(plate, 0, TONE_STRONG, says_insured ? insured.text : name.text);
    canvas_target(plate, seat);
}

static void draw_seat(const Scene *scene, Canvas board, const BlackjackLayout *layout, int32_t seat)
{
    const CasinoBlackjack *const game = scene->state;
    const BlackjackSeat *const own = &game->seats[seat];
    draw_plate(scene, board, layout->plates[seat], seat);
    canvas_target(canvas_part(board, layout->hands[seat][0].label), seat);
    for (int32_t i = 0; i < own->hand_count; i++) {
        const HandPlace *const place = &layout->hands[seat][i];
        draw_hand(board, place->row, place->column, place->size, place->step, &own->hands[i].hand);
        draw_label(canvas_part(board, place->label), &own->hands[i],
                   hand_is_in_play(game, seat, i));
    }
    if (own->hand_count > 0)
        return;
    const HandPlace *const place = &layout->hands[seat][0];
    const Canvas label = canvas_part(board, place->label);
    const Money bet = casino_blackjack_next_bet(game, seat);
    if (place->size != CARD_LINE) {
        Rect area = card_area(board, place->size, place->row, place->column);
        area.columns = cards_width(board, place->size, 2, place->step);
        draw_empty_place(board, area);
    }
    if (game->phase == ROUND_BETTING && bet > 0)
        draw_chips(label, label.rows - 1, label.columns / 2, bet, label.columns);
    else
        canvas_centred(label, 0, TONE_PRINT, _("sits out"));
}

static void draw_dealer(const Scene *scene, Canvas board, const HandPlace *place)
{
    const CasinoBlackjack *const game = scene->state;
    const Hand seen = casino_blackjack_dealer_seen(game);
    const Canvas label = canvas_part(board, place->label);
    Phrase total = hand_is_natural(&seen) ? phrase("%s", hand_result_label(RESULT_NATURAL))
                                          : hand_total_text(&seen);
    if (!game->hole_shown)
        total = seen.count > 0 ? phrase(_("shows %s"), rank_symbol(card_rank(seen.cards[0])))
                               : phrase_empty();
    else if (hand_is_bust(&seen))
        total = phrase(_("%d bust"), hand_total(&seen));
    if (place->size == CARD_LINE) {
        canvas_text(board, place->row, 1, TONE_PRINT, _("Dealer"));
        canvas_text(label, 0, 0, TONE_STRONG, total.text);
    } else {
        canvas_centred(label, 0, TONE_PRINT, _("Dealer"));
        canvas_centred(label, 1, TONE_STRONG, total.text);
        for (int32_t i = seen.count; i < 2; i++)
            draw_empty_place(
                board, card_area(board, place->size, place->row, place->column + i * place->step));
    }
    draw_hand(board, place->row, place->column, place->size, place->step, &seen);
    if (scene->motion.stage == STAGE_STILL || scene->motion.action.verb != VERB_REVEAL ||
        place->size == CARD_LINE)
        return;
    /* The back narrows to its edge, and only then does the face widen. */
    const double progress = scene->motion.progress;
    const Rect hole = card_area(board, place->size, place->row, place->column + place->step);
    draw_card_turning(board, hole, place->size, seen.cards[1],
                      game->hole_shown ? (progress < 0.3 ? progress / 0.3 : 1) : 1 - progress);
}

static void draw_shoe(const CasinoBlackjack *game, Canvas board, const HandPlace *dealer)
{
    const Canvas shoe =
        canvas_part(board, (Rect){dealer->row + (dealer->size > CARD_SMALL),
                                  board.columns - shoe_columns(), 4, shoe_columns() - 1});
    const bool shuffles = game->shuffle_due && game->round > 0 && game->phase == ROUND_BETTING;
    if (dealer->size == CARD_LINE)
        return;
    canvas_centred(shoe, 0, TONE_PRINT, _("Shoe"));
    canvas_repeat(shoe, (Rect){1, 0, 1, shoe.columns}, TONE_LINE, L'·');
    draw_bar(shoe, 1, 0, shoe.columns, (double)game->shoe.left / (game->rules.decks * DECK_SIZE),
             TONE_STRONG);
    canvas_centred(shoe, 2, shuffles ? TONE_GOLD : TONE_PRINT,
                   shuffles ? C_("shoe", "shuffle") : shoe_text(game->shoe.left).text);
    canvas_centred(shoe, 3, TONE_PRINT,
                   phrase(C_("shoe", "cut %d%%"), game->rules.penetration).text);
}

static void draw_rack(const Scene *scene, Canvas board)
{
    enum { WIDEST_RACK = 72 };
    const CasinoBlackjack *const game = scene->state;
    const int32_t width = min32(board.columns, WIDEST_RACK);
    const Canvas row = canvas_patch(board, (Rect){board.rows - 1, 0, 1, board.columns}, TONE_PANEL);
    const Canvas rack = canvas_part(row, (Rect){0, (board.columns - width) / 2, 1, width});
    const int32_t gap = width < WIDEST_RACK ? 2 : 4;
    for (int32_t chip = 0, left = 0; chip < CHIP_COUNT; left += rack_chip_width(chip++) + gap) {
        const Canvas cell = canvas_part(rack, (Rect){0, left, 1, rack_chip_width(chip) + gap});
        draw_rack_chip(cell, chip, false);
        canvas_hotkey(cell, (Hotkey)(HOTKEY_CHIP_1 + chip));
    }
    const Phrase bet = money_within(casino_blackjack_next_bet(game, game->bank.betting), false, 6);
    const int32_t start =
        canvas_right(rack, 0, width - 1, TONE_STRONG, phrase(C_("stake", "bet %s"), bet.text).text);
    draw_hint(rack, 0, start - 3, HINT_UP_DOWN, "");
}

static void draw_motion(const Scene *scene, Canvas board, const BlackjackLayout *layout)
{
    const CasinoBlackjack *const game = scene->state;
    if (scene_in_flight(scene, VERB_SHUFFLE)) {
        const CardSize size = layout->dealer.size > CARD_SMALL ? layout->dealer.size : CARD_SMALL;
        const Canvas area = canvas_patch(
            board, (Rect){layout->dealer.row, 0, card_area(board, size, 0, 0).rows, board.columns},
            board.paper);
        draw_shuffle(area, 0, size, scene->motion.progress);
    }
    if (!scene_in_flight(scene, VERB_CARD))
        return;
    const bool to_dealer = game->turn == DEALER_SEAT;
    const HandPlace *const place =
        to_dealer ? &layout->dealer : &layout->hands[game->turn][game->hand];
    const int32_t count =
        to_dealer ? game->dealer.count : game->seats[game->turn].hands[game->hand].hand.count;
    draw_card_flying(board, (Rect){layout->dealer.row, board.columns - 2, 0, 0},
                     (Rect){place->row, place->column + count * place->step, 0, 0}, place->size,
                     scene->motion.progress);
}

/* On a table too crowded for the headline, its rules go in short beside the dealer. */
static void draw_headline(const CasinoBlackjack *game, Canvas board, const BlackjackLayout *layout)
{
    const HouseRules *const rules = &game->rules;
    const Phrase brief = phrase("%s %s", rules->natural_tenths == PAYS_3_TO_2 ? "3:2" : "6:5",
                                rules->hits_soft_17 ? C_("dealer hits soft 17", "H17")
                                                    : C_("dealer stands on 17", "S17"));
    if (layout->headline_row >= 0) {
        const Phrase headline =
            phrase("%s · %s",
                   rules->natural_tenths == PAYS_3_TO_2 ? _("BLACKJACK PAYS 3 TO 2")
                                                        : _("BLACKJACK PAYS 6 TO 5"),
                   rules->hits_soft_17 ? _("DEALER HITS SOFT 17") : _("DEALER STANDS ON ALL 17s"));
        canvas_centred(board, layout->headline_row, TONE_GOLD, headline.text);
    } else if (layout->dealer.size != CARD_LINE) {
        canvas_text(board, 0, 1, TONE_GOLD, brief.text);
    } else {
        const Phrase line =
            phrase("%s %s", brief.text, phrase(C_("shoe", "cut %d%%"), rules->penetration).text);
        if (layout->dealer.label.column + text_width(hand_result_label(RESULT_NATURAL)) + 1 +
                text_width(line.text) <
            board.columns)
            canvas_right(board, 0, board.columns - 1, TONE_GOLD, line.text);
    }
}

void draw_blackjack_board(const Scene *scene, Canvas board)
{
    const CasinoBlackjack *const game = scene->state;
    const BlackjackLayout layout = blackjack_layout(game, board);
    draw_headline(game, board, &layout);
    draw_shoe(game, board, &layout.dealer);
    draw_dealer(scene, board, &layout.dealer);
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        draw_seat(scene, board, &layout, seat);
    if (game->phase == ROUND_BETTING && !scene->watching)
        draw_rack(scene, board);
    draw_motion(scene, board, &layout);
}
