/* High roll on the full screen. */
#include "high_roll.h"
#include "tui/table/view.h"

static void draw_board(const Scene *scene, Canvas board)
{
    const Dice dice = ((const HighRoll *)scene->state)->dice;
    if (dice_are_valid(dice))
        canvas_centred(board, board.rows / 2, TONE_PRINT,
                       phrase("[%d] [%d]", dice.first, dice.second).text);
}

static void draw_panel(const Scene *scene, Panel *panel)
{
    panel_heading(panel, _("Score"));
    for (int32_t seat = 0; seat < scene->setup->seats.count; seat++)
        panel_row(panel, TONE_TEXT, scene_name(scene, seat), TONE_GOLD,
                  money_text(HIGH_ROLL_GAME.rules.score(scene->state, seat)).text);
}

const View HIGH_ROLL_VIEW = {
    .game = &HIGH_ROLL_GAME,
    .label = N_("High roll"),
    .buttons = (const Hotkey[]){HOTKEY_TOSS, HOTKEY_REMATCH, HOTKEY_NONE},
    .draw_board = draw_board,
    .draw_panel = draw_panel,
};
