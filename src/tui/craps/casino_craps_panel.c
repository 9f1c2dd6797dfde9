#include "casino_craps.h"
#include "felt/craps/system.h"

enum { PREVIEW_ROWS = 6 };

static void draw_preview(const Scene *scene, Panel *panel)
{
    const CasinoCraps *const craps = scene->state;
    const int32_t half = (panel->canvas.columns - 1) / 2;
    panel_heading(panel, _("Next roll"));
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const GainRange gain = casino_craps_preview_total(craps, craps->bank.betting, total);
        const Money least = gain.least;
        const Money most = gain.most;
        const int32_t place = total - 2;
        const Canvas cell =
            canvas_part(panel->canvas, (Rect){panel->row + place % PREVIEW_ROWS,
                                              place / PREVIEW_ROWS * (half + 1), 1, half});
        canvas_text(cell, 0, 0, TONE_TEXT, phrase("%2d%s", total, most > least ? "*" : "").text);
        canvas_right(cell, 0, half, tone_of_gain(least),
                     least != 0 ? money_within(least, true, half - 3).text : "·");
        if (most > least)
            canvas_right(panel->canvas, panel->row + PREVIEW_ROWS - 1, 2 * half + 1, TONE_DIM,
                         _("*or more"));
    }
    canvas_repeat(panel->canvas, (Rect){panel->row, half, PREVIEW_ROWS, 1}, TONE_LINE, L'│');
    panel->row += PREVIEW_ROWS;
}

/* The dice pass on a seven-out, and nowhere else. */
static int32_t shooters_rolls(const Scene *scene)
{
    const Log *const log = scene->log;
    int32_t count = 0;
    for (int32_t at = log_find_last(log, EVENT_ROLLED, log->count); at >= 0;
         at = log_find_last(log, EVENT_ROLLED, at), count++)
        if (roll_result(scene_plan(scene).numbers, log->at[at].number,
                        dice_total(log->at[at].dice)) == ROLL_SEVEN_OUT)
            break;
    return count;
}

static void draw_rolls(const Scene *scene, Panel *panel)
{
    const CasinoCraps *const craps = scene->state;
    const int32_t count = shooters_rolls(scene);
    const Phrase name = text_clipped(scene_name(scene, craps->shooter), panel->canvas.columns / 3);
    panel_heading(panel, _("Rolls"));
    canvas_right(
        panel->canvas, panel->row - 1, panel->canvas.columns, TONE_TEXT,
        phrase(" %s", phrase(C_("rolls, and their shooter", "%1$d by %2$s"), count, name.text).text)
            .text);
    draw_recent_rolls(scene,
                      canvas_part(panel->canvas, (Rect){panel->row++, 0, 1, panel->canvas.columns}),
                      scene_plan(scene).numbers);
}

/* In company, with the letter on its chips and what the last roll came to. */
static void draw_seat(const Scene *scene, Panel *panel, int32_t seat)
{
    const Bank *const bank = &((const CasinoCraps *)scene->state)->bank;
    const Canvas canvas = panel->canvas;
    const Net net = last_roll_net(scene, seat);
    if (bank->seat_count == 1) {
        draw_bankroll(scene, panel, bank, seat, true);
        return;
    }
    const int32_t row = panel->row++;
    int32_t end = canvas_right(canvas, row, canvas.columns, TONE_GOLD,
                               money_within(bank->bankrolls[seat], false, canvas.columns / 3).text);
    if (net.bets > 0)
        end = canvas_right(canvas, row, end - 1, tone_of_gain(net.gain),
                           net.gain != 0 ? money_within(net.gain, true, canvas.columns / 4).text
                                         : C_("no gain or loss", "even"));
    canvas_text(canvas, row, 0, TONE_STRONG, seat == bank->betting ? "▸" : "");
    canvas_text(canvas_on(canvas, tone_of_seat(seat)), row, 1, TONE_BLACK,
                seat_letter(scene, seat).text);
    canvas_text(canvas, row, 3, tone_of_seat(seat),
                text_clipped(scene_name(scene, seat), end - 4).text);
}

/* In the heading, where no name can crowd it out. */
static void draw_seat_hint(const Scene *scene, const Panel *panel)
{
    const Canvas canvas = panel->canvas;
    const char *const label = _("next seat");
    const Phrase key = keymap_first(canvas.display->keymap, HOTKEY_SEAT);
    const int32_t left = canvas.columns - text_width(phrase(" %s %s", key.text, label).text);
    if (scene->watching || seats_count_people(&scene->setup->seats) == 1 ||
        scene->setup->seats.count == 1)
        return;
    canvas_patch(canvas, (Rect){panel->row - 1, left, 1, canvas.columns - left}, canvas.paper);
    draw_hotkey(canvas, panel->row - 1, left + 1, HOTKEY_SEAT, label);
}

void draw_casino_craps_panel(const Scene *scene, Panel *panel)
{
    const CasinoCraps *const craps = scene->state;
    const int32_t count = craps->bank.seat_count;
    const bool roomy = 2 * count <= panel->canvas.rows / 2 - 4;
    const int32_t room = panel->canvas.columns - text_width(_("on the table")) - 3;
    panel_heading(panel, C_("everybody's chips", "Score"));
    draw_seat_hint(scene, panel);
    for (int32_t seat = 0; seat < count; seat++) {
        draw_seat(scene, panel, seat);
        const SystemSeat *const system = &craps->systems[seat];
        const char *const label = system_bets(system) ? system->script->name : _("on the table");
        const int32_t line = system_fired_line(system);
        const Phrase fired = line > 0 ? phrase("▸%d", line) : phrase_empty();
        if (roomy || seat == craps->bank.betting)
            panel_row(panel, TONE_DIM,
                      phrase("%-2s%s%s", fired.text, line > 0 ? " " : "", label).text, TONE_TEXT,
                      money_within(craps->seats[seat].staked, false, room).text);
    }
    draw_preview(scene, panel);
    draw_rolls(scene, panel);
}
