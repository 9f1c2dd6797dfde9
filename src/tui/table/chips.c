#include "chips.h"

#include "tui/kit/pixels.h"

enum { TALLEST_STACK = 3 };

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

typedef struct ChipLook {
    Tone body;
    Tone marks;
    Tone ink;
} ChipLook;

static ChipLook look_of(Money amount)
{
    static const ChipLook looks[CHIP_COUNT] = {{TONE_CARD, TONE_BLUE, TONE_BLACK},
                                               {TONE_RED, TONE_CARD, TONE_ON_COLOR},
                                               {TONE_CHIP_GREEN, TONE_CARD, TONE_BLACK},
                                               {TONE_CHIP_BLACK, TONE_CARD, TONE_ON_COLOR},
                                               {TONE_PURPLE, TONE_CARD, TONE_ON_COLOR}};
    return looks[largest_chip_in(amount)];
}

/* `rims` are the two characters beside the amount, where there is room for them. */
static void draw_stack(Canvas canvas, int32_t row, int32_t middle, Money amount, int32_t width,
                       const char *rims)
{
    const ChipLook look = look_of(amount);
    Phrase text = money_within(amount, false, width);
    if (text_width(text.text) + 2 <= width)
        text = phrase("%c%s%c", rims[0], text.text, rims[1]);
    canvas_text(canvas_on(canvas, look.body), row, middle - text_width(text.text) / 2, look.ink,
                text.text);
}

void draw_chips(Canvas canvas, int32_t row, int32_t middle, Money amount, int32_t width)
{
    draw_stack(canvas, row, middle, amount, width,
               canvas.display->palette.colors > 0 ? "  " : "()");
}

static int32_t count_chips(Money amount)
{
    int32_t count = 0;
    for (; amount >= DOLLAR && count < TALLEST_STACK; count++)
        amount -= chip_value(largest_chip_in(amount));
    return count;
}

void draw_round_chip(Canvas canvas, int32_t row, int32_t middle, Money amount, int32_t seat)
{
    static const char *const face[] = {"..bmb..", ".bbbbb.", "mbbbbbm",
                                       "mbbbbbm", ".bbbbb.", "..bmb.."};
    const ChipLook look = look_of(amount);
    const Tone marks = seat == NO_SEAT ? look.marks : tone_of_seat(seat);
    const int32_t left = middle - CHIP_COLUMNS / 2;
    if (!canvas_is_solid(canvas)) {
        draw_stack(canvas, row, middle, amount, CHIP_COLUMNS, "()");
        return;
    }
    /* Those beneath show their edges, lighter and darker in turn. */
    for (int32_t below = max32(1, count_chips(amount)) - 1; below >= 0; below--) {
        const Tone edge =
            below % 2 == 1 ? palette_shaded(&canvas.display->palette, look.body) : look.body;
        const Tone tones[] = {edge, below == 0 ? marks : edge};
        pixels_sprite(canvas, 2 * row - 2 + below, left,
                      (Sprite){face, COUNT_OF(face), "bm", tones}, 1);
    }
    draw_stack(canvas, row, middle, amount, CHIP_COLUMNS - 2, "  ");
}

int32_t rack_chip_width(int32_t chip)
{
    return text_width(money_text(chip_value(chip)).text) + 3;
}

void draw_rack_chip(Canvas cell, int32_t chip, bool in_hand)
{
    const Phrase key = keymap_first(cell.display->keymap, (Hotkey)(HOTKEY_CHIP_1 + chip));
    const int32_t width = rack_chip_width(chip) - 1;
    const int32_t start = canvas_text(cell, 0, (cell.columns - width) / 2, TONE_GOLD, key.text);
    draw_stack(cell, 0, start + width / 2, chip_value(chip), width, in_hand ? "[]" : "  ");
}

void draw_bankroll(const Scene *scene, Panel *panel, const Bank *bank, int32_t seat, bool marked)
{
    panel_row(panel, tone_of_seat(seat),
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
    return request_note(_("There is no other seat to bet for."));
}
