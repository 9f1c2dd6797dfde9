#include "chips.h"

Money chip_value(int32_t chip)
{
    static const Money dollars[CHIP_COUNT] = {1, 5, 25, 100, 500};
    return dollars[chip] * DOLLAR;
}

static int32_t largest_chip_in(Money amount)
{
    int32_t chip = CHIP_COUNT - 1;
    while (chip > 0 && chip_value(chip) > amount)
        chip--;
    return chip;
}

int32_t chip_for_table(const Bank *bank)
{
    return largest_chip_in(bank->minimum);
}

void draw_chips(Canvas canvas, int32_t row, int32_t middle, Money amount, int32_t width)
{
    static const Tone colors[CHIP_COUNT] = {TONE_CARD, TONE_RED, TONE_BLUE, TONE_BLACK,
                                            TONE_PURPLE};
    const Tone color = colors[largest_chip_in(amount)];
    const Phrase text = money_within(amount, false, width);
    const int32_t length = text_width(text.text);
    const int32_t column = middle - length / 2;
    canvas_text(canvas_on(canvas, color), row, column,
                color == TONE_CARD ? TONE_BLACK : TONE_ON_COLOR, text.text);
    if (canvas_is_solid(canvas) && length + 2 <= width) {
        canvas_rune(canvas, row, column - 1, color, L'▐');
        canvas_rune(canvas, row, column + length, color, L'▌');
    }
}

void draw_rack_chip(Canvas cell, int32_t chip, bool in_hand)
{
    const Phrase key = keymap_first(cell.display->keymap, (Hotkey)(HOTKEY_CHIP_1 + chip));
    const int32_t length = text_width(money_text(chip_value(chip)).text);
    const int32_t left = (cell.columns - length - 3) / 2;
    const int32_t start = canvas_text(cell, 0, left, TONE_GOLD, key.text) + 1;
    draw_chips(cell, 0, start + length / 2, chip_value(chip), length + 2);
    if (in_hand) {
        canvas_rune(cell, 0, start - 1, TONE_GOLD, '[');
        canvas_rune(cell, 0, start + length, TONE_GOLD, ']');
    }
}

void draw_bankroll(const Scene *scene, Panel *panel, const Bank *bank, int32_t seat, bool marked)
{
    panel_row(panel, marked ? TONE_STRONG : TONE_TEXT,
              phrase("%s %s", marked ? "▸" : " ", scene_name(scene, seat)).text, TONE_GOLD,
              money_within(bank->bankrolls[seat], false, panel->canvas.columns / 2).text);
}

Request request_next_seat(const Bank *bank)
{
    for (int32_t step = 1; step < bank->seat_count; step++) {
        const int32_t seat = ring_step(bank->betting, step, bank->seat_count);
        if (bank->may_be_chosen[seat])
            return request_action((Action){.verb = VERB_SEAT, .seat = NO_SEAT, .choice = seat});
    }
    return request_note("There is no other seat to bet for.");
}
