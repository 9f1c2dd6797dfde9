/* The classic craps table. */
#include "craps_board.h"

#include "craps_recap.h"
#include "tui/table/match.h"

enum { SETTLING_MS = 350, MOMENT_MS = 700, CONFETTI_MS = 1400, CHART_ROWS = 3 };

static void draw_roll_chart(const Scene *scene, Panel *panel)
{
    const int64_t *const rolls = scene->tally->rolls;
    const int32_t rows = CHART_ROWS * (1 + panel->canvas.rows / 32) + 1;
    /* Until there have been 36 rolls, the shape is that of the first 36. */
    draw_totals_chart(
        canvas_part(panel->canvas, (Rect){panel->row, 0, rows, panel->canvas.columns}), rolls,
        max64(tally_roll_count(rolls), DICE_OUTCOMES));
    panel->row += rows;
}

static void draw_panel(const Scene *scene, Panel *panel)
{
    const Craps *const craps = scene->state;
    panel_heading(panel, _("Score"));
    const int32_t lost = text_width(C_("games", "lost"));
    canvas_right(panel->canvas, panel->row - 1, panel->canvas.columns, TONE_DIM,
                 phrase(" %s %s", C_("games", "won"), C_("games", "lost")).text);
    for (int32_t seat = 0; seat < craps->seat_count; seat++)
        panel_row(
            panel, tone_of_seat(seat),
            phrase("%s %s", CRAPS_GAME.rules.turn(craps) == seat ? "▸" : " ",
                   scene_name(scene, seat))
                .text,
            TONE_STRONG,
            phrase("%3" PRId64 " %*" PRId64, craps->wins[seat], lost, craps->losses[seat]).text);
    if (craps->seat_count > 1 && craps->round_limit != NO_ROUND_LIMIT)
        draw_match_record(scene, panel);
    panel_heading(panel, _("Rolls"));
    draw_recent_rolls(scene,
                      canvas_part(panel->canvas, (Rect){panel->row++, 0, 1, panel->canvas.columns}),
                      USUAL_BOXES);
    if (panel_rows_left(panel) >= 4 * CHART_ROWS) /* With some left for the coach or the log. */
        draw_roll_chart(scene, panel);
}

static Phrase status(const Scene *scene)
{
    const Craps *const craps = scene->state;
    const Phrase round = phrase("%" PRId64, craps_round(craps));
    if (craps->round_limit == NO_ROUND_LIMIT)
        return phrase(_("round %s"), round.text);
    return phrase(_("round %1$s of %2$d"), round.text, craps->round_limit);
}

static Phrase caption(const Scene *scene)
{
    enum { WIDEST_CAPTION = 48 };
    const Craps *const craps = scene->state;
    if (craps_is_over(craps))
        return phrase("%s", _("The match is over"));
    return named_within(_("▸ %s has the dice"), scene_name(scene, craps->shooter), WIDEST_CAPTION);
}

static int32_t duration(const Scene *scene)
{
    const Craps *const craps = scene->state;
    if (scene_in_flight(scene, VERB_DICE))
        return THROW_MS;
    if (!scene_landing(scene, VERB_DICE))
        return 0;
    const Craps *const before = scene->motion.other_state;
    if (craps_is_over(craps))
        return CONFETTI_MS;
    return craps->rolling || craps->games != before->games ? MOMENT_MS
           : craps->point != before->point                 ? SETTLING_MS
                                                           : 0;
}

static void draw_picture(Canvas canvas)
{
    draw_pair(canvas, (Dice){4, 3});
}

const View CRAPS_VIEW = {
    .game = &CRAPS_GAME,
    .places = PLACE_CRAPS,
    .label = N_("Craps"),
    .resume_label = N_("Continue craps: %s"),
    .blurb =
        N_("One to six players take turns with the dice. Make your point before a seven comes."),
    .buttons = (const Hotkey[]){HOTKEY_ROLL, HOTKEY_PLAY, HOTKEY_REMATCH, HOTKEY_RECAP,
                                HOTKEY_CHANGE, HOTKEY_NONE},
    .draw_board = draw_craps_board,
    .draw_recap = draw_craps_recap,
    .draw_panel = draw_panel,
    .draw_picture = draw_picture,
    .status = status,
    .caption = caption,
    .duration = duration,
};
