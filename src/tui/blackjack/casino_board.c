/* The casino table, from the rail up. */
#include "casino.h"
#include "tui/kit/numerals.h"

/* What the dealer's total does not say. */
static Phrase dealer_note(const CasinoBlackjack *game, const Hand *seen)
{
    if (!game->hole_shown && seen->count > 0)
        return phrase(_("shows %s"), rank_symbol(card_rank(seen->cards[0])));
    if (hand_is_natural(seen) || hand_is_bust(seen))
        return phrase("%s", hand_result_label(hand_is_bust(seen) ? RESULT_BUST : RESULT_NATURAL));
    return hand_total(seen) == seen->points.hard ? phrase_empty() : hand_total_text(seen);
}

static void draw_dealer_label(const BlackjackFelt *felt)
{
    const Canvas label = canvas_part(felt->canvas, felt->layout.dealer_label);
    const Hand seen = casino_blackjack_dealer_seen(felt->game);
    const int32_t numerals = label.rows > 8 && label.columns > 14 ? 8 : min32(4, label.rows - 1);
    const int32_t top = max32(0, label.rows - numerals - 2) / 2;
    const Phrase note = dealer_note(felt->game, &seen);
    if (felt->game->round == 0 || scene_in_flight(felt->scene, VERB_SHUFFLE))
        return;
    /* Beside small cards there is only one row for words. */
    const bool note_leads =
        numerals + 2 > label.rows && felt->game->hole_shown && !phrase_is_empty(&note);
    canvas_centred(label, top, note_leads ? TONE_STRONG : TONE_PRINT,
                   note_leads ? note.text : _("Dealer"));
    if (seen.count == 0 || scene_in_flight(felt->scene, VERB_DEAL))
        return;
    draw_numerals(label, (Rect){top + 1, 0, numerals, label.columns},
                  hand_is_bust(&seen) ? TONE_PRINT_RED : TONE_PRINT, hand_total(&seen));
    canvas_centred(label, top + 1 + numerals, TONE_STRONG, note.text);
}

/* It lies on the near rail. */
static void draw_rack(const BlackjackFelt *felt)
{
    enum { HINT_COLUMNS = 3, ROOMY_COLUMNS = 90 };
    const Canvas table = felt->canvas;
    const Money bet = bet_in_hand(felt->scene);
    /* In a tournament the buttons may have no room for typing. */
    const char *const words = felt->takes_bets ? "%s" : C_("stake", "bet %s");
    const char *const typing = felt->takes_bets ? C_("an amount", "type") : "";
    const int32_t gap = table.columns < ROOMY_COLUMNS ? 1 : 2;
    int32_t width = HINT_COLUMNS + text_width(phrase(words, "").text) + BET_COLUMNS + 2 +
                    (felt->takes_bets ? HINT_COLUMNS + text_width(typing) : 0);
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
    if (felt->takes_bets)
        draw_hotkey(rack, 0, left + 2 + HINT_COLUMNS + BET_COLUMNS, HOTKEY_AMOUNT, typing);
}

/* A round stays on the felt until a bet is changed; then the betting circles take its place. */
static CasinoBlackjack game_on_felt(const Scene *scene, RoundOutcome outcome)
{
    CasinoBlackjack game = *(const CasinoBlackjack *)scene->state;
    const Log *const log = scene->log;
    const bool is_swept =
        scene_in_flight(scene, VERB_DEAL) && log->count > 0 &&
        (bank_is_tournament(&game.bank) || event_is_result(&log->at[log->count - 1]));
    if (game.phase != ROUND_BETTING || outcome.hands > 0 || is_swept)
        return game;
    game.dealer = (Hand){0};
    for (int32_t seat = 0; seat < game.bank.seat_count; seat++)
        game.seats[seat] = (BlackjackSeat){.standing_bet = game.seats[seat].standing_bet,
                                           .standing_side = game.seats[seat].standing_side};
    return game;
}

void draw_blackjack_board(const Scene *scene, Canvas table)
{
    const RoundOutcome outcome = blackjack_outcome(scene);
    const CasinoBlackjack game = game_on_felt(scene, outcome);
    const bool is_tournament = bank_is_tournament(&game.bank);
    const bool takes_bets =
        is_tournament && game.phase == ROUND_BETTING && !game.bank.tournament.is_over &&
        !(scene->motion.stage == STAGE_LANDING && verb_is_chance(scene->motion.action.verb));
    const BlackjackFelt felt = {scene,   &game,     table, blackjack_layout(&game, table),
                                outcome, takes_bets};
    draw_curved_rail(table, &felt.layout.rail);
    draw_house_rules(&felt);
    draw_outcome(&felt);
    draw_shoe_and_tray(&felt);
    draw_dealer_label(&felt);
    for (int32_t seat = 0; seat < game.bank.seat_count; seat++)
        draw_seat(&felt, seat);
    draw_all_cards(&felt);
    for (int32_t seat = 0; seat < game.bank.seat_count; seat++) {
        draw_side_spot(&felt, seat);
        draw_stakes_of(&felt, seat);
    }
    for (int32_t seat = 0; seat < game.bank.seat_count && !scene_in_flight(scene, VERB_DEAL);
         seat++)
        draw_tags(&felt, seat);
    if (scene_in_flight(scene, VERB_CARD))
        draw_dealt_card(&felt);
    if ((is_tournament ? takes_bets && seat_is_to_bet(&game) : game.phase == ROUND_BETTING) &&
        !scene->watching)
        draw_rack(&felt);
}
