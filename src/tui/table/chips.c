#include "chips.h"

#include "face.h"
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
static void draw_amount(Canvas canvas, int32_t row, int32_t middle, Money amount, int32_t width,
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
    draw_amount(canvas, row, middle, amount, width,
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
        draw_amount(canvas, row, middle, amount, CHIP_COLUMNS, "()");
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
    draw_amount(canvas, row, middle, amount, CHIP_COLUMNS - 2, "  ");
}

/* Stacks. */

typedef struct Denomination {
    Money value;
    Tone plain; /* Without pixels. */
    Tone side;
    Tone spot;
} Denomination;

/* The last is a coin, which stands for any cents. */
static const Denomination DENOMINATIONS[] = {
    {5000 * DOLLAR, TONE_OCHRE, TONE_XTERM + 208, TONE_CARD},
    {1000 * DOLLAR, TONE_YELLOW, TONE_YELLOW, TONE_CARD},
    {500 * DOLLAR, TONE_PURPLE, TONE_XTERM + 128, TONE_CARD},
    {100 * DOLLAR, TONE_CHIP_BLACK, TONE_XTERM + 238, TONE_CARD},
    {25 * DOLLAR, TONE_CHIP_GREEN, TONE_CHIP_GREEN, TONE_CARD},
    {5 * DOLLAR, TONE_RED, TONE_RED, TONE_CARD},
    {DOLLAR, TONE_CARD, TONE_XTERM + 253, TONE_BLUE},
    {1, TONE_CARD, TONE_XTERM + 247, TONE_XTERM + 247},
};

enum { MOST_CHIPS = 64, WRITTEN_CHIP_COLUMNS = 6 };

typedef struct ChipSize {
    int32_t columns;
    int32_t pitch;
    int32_t pixels; /* Its thickness. */
} ChipSize;

/* What begins a new stack, besides a full one. */
typedef enum Sorting { BY_COLOR, BY_GROUP, UNSORTED } Sorting;

typedef struct StackedChip {
    const ChipGroup *group;
    const Denomination *kind;
    Money value;
    int32_t column;
    int32_t level;
} StackedChip;

typedef struct Stacks {
    ChipSize size;
    int32_t count;
    int32_t columns;
    StackedChip chips[MOST_CHIPS];
} Stacks;

/* False if there are too many. */
static bool make_change(Stacks *stacks, const ChipGroup *group)
{
    const Denomination *kind = DENOMINATIONS;
    for (Money left = group->amount; left > 0;) {
        while (kind->value > left)
            kind++;
        if (stacks->count == MOST_CHIPS)
            return false;
        const Money value = left < DOLLAR ? left : kind->value;
        stacks->chips[stacks->count++] = (StackedChip){.group = group, kind, value};
        left -= value;
    }
    return true;
}

static void stack_up(Stacks *stacks, Sorting sorting, int32_t tallest)
{
    for (int32_t i = 1; i < stacks->count; i++) {
        StackedChip *const chip = &stacks->chips[i];
        const StackedChip *const last = chip - 1;
        const bool apart = sorting != UNSORTED && chip->group != last->group;
        const bool begins = apart || last->level + 1 == tallest ||
                            (sorting == BY_COLOR && chip->kind != last->kind);
        chip->column = last->column + (begins ? stacks->size.pitch + apart : 0);
        chip->level = begins ? 0 : last->level + 1;
    }
    stacks->columns = stacks->chips[stacks->count - 1].column + stacks->size.columns;
}

/* The largest chips, sorted as well as can be, that fit in `area`. False if none do. */
static bool fit_stacks(Stacks *stacks, Rect area, bool is_solid)
{
    static const ChipSize painted[] = {{8, 9, 2}, {6, 7, 2}, {4, 5, 2}, {4, 4, 2},
                                       {3, 3, 2}, {4, 4, 1}, {3, 3, 1}};
    static const ChipSize written = {WRITTEN_CHIP_COLUMNS, WRITTEN_CHIP_COLUMNS, 2};
    for (Sorting sorting = BY_COLOR; sorting <= UNSORTED; sorting++)
        for (int32_t i = 0; i < (is_solid ? COUNT_OF(painted) : 1); i++) {
            stacks->size = is_solid ? painted[i] : written;
            const int32_t tallest = 2 * area.rows / stacks->size.pixels;
            stack_up(stacks, sorting, tallest);
            if (stacks->columns <= area.columns &&
                (!is_solid || stacks->size.columns <= max32(4, 2 * area.rows - 2)))
                return true;
        }
    return false;
}

/* Its side starts at pixel `y`. The next chip covers its top. */
static void paint_chip(Canvas canvas, int32_t y, int32_t x, ChipSize size, const StackedChip *chip)
{
    const Palette *const palette = &canvas.display->palette;
    const Denomination *const kind = chip->kind;
    const int32_t odd = chip->level % 2;
    const Tone top = palette_lightened(palette, kind->side);
    const Tone shade = palette_shaded(palette, palette_shaded(palette, kind->side));
    for (int32_t i = 0; i < size.columns; i++) {
        const bool is_end = i == 0 || i == size.columns - 1;
        const bool is_spot =
            !is_end && (size.columns < 6 ? i == 1 + odd * (size.columns - 3) : i % 3 == 1 + odd);
        const Tone side = size.pixels == 1 && odd ? shade : is_spot ? kind->spot : kind->side;
        const Tone under = pixel_beneath(canvas, y / 2 - 1, x + i, 0);
        if (is_end && y % 2 == 0)
            pixels_quarters(
                canvas, y / 2 - 1, x + i,
                (const Tone[]){under, under, i == 0 ? under : top, i == 0 ? top : under});
        else
            pixel_set(canvas, y - 1, x + i, top);
        pixel_set(canvas, y, x + i, side);
        ScreenCell *const cell = canvas_cell(canvas, y / 2, x + i);
        if (size.pixels == 2 && cell != NULL)
            *cell = (ScreenCell){{L'▂'}, (uint16_t)shade, (uint16_t)side, .is_art = true};
    }
}

static void write_chip(Canvas canvas, int32_t row, int32_t column, const StackedChip *chip)
{
    const Tone paper = chip->kind->plain;
    const bool is_pale = paper == TONE_CARD || paper == TONE_YELLOW || paper == TONE_CHIP_GREEN;
    const Phrase value = chip->value < DOLLAR
                             ? phrase(".%02" PRId64, chip->value)
                             : money_within(chip->value, false, WRITTEN_CHIP_COLUMNS - 2);
    canvas_centred(
        canvas_on(canvas_part(canvas, (Rect){row, column, 1, WRITTEN_CHIP_COLUMNS}), paper), 0,
        is_pale ? TONE_BLACK : TONE_ON_COLOR, phrase("(%s)", value.text).text);
}

void draw_stacks(Canvas canvas, Rect area, const ChipGroup *groups, int32_t count)
{
    const int32_t foot = area.row + area.rows;
    Stacks stacks = {0};
    Money sum = 0;
    bool is_countable = true;
    for (int32_t i = 0; i < count; i++) {
        is_countable = is_countable && make_change(&stacks, &groups[i]);
        sum += groups[i].amount;
    }
    if (sum == 0 || area.rows == 0)
        return;
    if (!is_countable || !fit_stacks(&stacks, area, canvas_is_solid(canvas))) {
        draw_chips(canvas, foot - 1, area.column + area.columns / 2, sum, area.columns);
        return;
    }
    for (const StackedChip *chip = stacks.chips; chip < stacks.chips + stacks.count; chip++) {
        const int32_t y = 2 * (foot + chip->group->down) - (chip->level + 1) * stacks.size.pixels;
        const int32_t x =
            area.column + (area.columns - stacks.columns) / 2 + chip->column + chip->group->across;
        if (canvas_is_solid(canvas))
            paint_chip(canvas, y, x, stacks.size, chip);
        else
            write_chip(canvas, y / 2, x, chip);
    }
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
    draw_amount(cell, 0, start + width / 2, chip_value(chip), width, in_hand ? "[]" : "  ");
}

void draw_bankroll(const Scene *scene, Panel *panel, const Bank *bank, int32_t seat, bool marked)
{
    enum { LEAST_COLUMNS = 6 };
    const Phrase name = phrase("%s %s", marked ? "▸" : " ", scene_short_name(scene, seat));
    /* The cents give way, if that keeps the name whole. */
    const int32_t left = panel->canvas.columns - text_width(name.text) - 1;
    const int32_t room = left >= LEAST_COLUMNS ? left : panel->canvas.columns / 2;
    panel_row(panel, tone_of_seat(seat), name.text, TONE_GOLD,
              money_within(bank->bankrolls[seat], false, room).text);
}

Request request_next_seat(const Bank *bank)
{
    for (int32_t step = 1; step < bank->seat_count; step++) {
        const int32_t seat = ring_step(bank->betting, step, bank->seat_count);
        if (bank->may_be_chosen[seat] && tournament_is_in(&bank->tournament, seat))
            return request_action((Action){.verb = VERB_SEAT, .seat = NO_SEAT, .choice = seat});
    }
    return request_note(_("There is no other seat to bet for."));
}
