#include "casino_blackjack.h"

/* It lies on the near rail. */
static void draw_rack(const Felt *felt)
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
    const Felt felt = {scene, scene->state, table, blackjack_layout(state_to_lay_out(scene), table),
                       blackjack_outcome(scene)};
    draw_curved_rail(table, &felt.layout.rail);
    draw_print(&felt);
    draw_moment(&felt);
    draw_shoe_and_tray(&felt);
    draw_dealer_label(&felt);
    for (int32_t seat = 0; seat < felt.game->bank.seat_count; seat++)
        draw_seat(&felt, seat);
    draw_all_cards(&felt);
    if (felt.game->phase == ROUND_BETTING && !scene->watching)
        draw_rack(&felt);
}
