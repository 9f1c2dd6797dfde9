#include "coach.h"

enum { MOST_SHOWN = 5, MOST_BETS_SHOWN = 3, SENTENCE_ROWS = 5 };

/* A line for each seat that has erred. */
static Phrase take_remarks(Session *session)
{
    Phrase remarks = phrase_empty();
    for (int32_t seat = 0; seat < session->table->setup.seats.count; seat++) {
        const Phrase remark = session_take_remark(session, seat);
        if (!phrase_is_empty(&remark))
            phrase_add(&remarks, "%s%s", phrase_is_empty(&remarks) ? "" : "\n", remark.text);
    }
    return remarks;
}

void coach_prepare(TableScreen *table)
{
    Session *const session = table->session;
    const CoachSetting setting = table->screen.app->options.preferences.coach;
    session->grades = session->identity.counted || setting != COACH_OFF;
    /* With two people and hole cards, a remark would tell one of them the other's card. */
    if (!table_can_peek(table)) {
        table->coach.tally = session->tally;
        const Phrase remarks = take_remarks(session);
        if (setting != COACH_OFF && !phrase_is_empty(&remarks))
            table_say(table, TONE_GOLD, remarks.text);
    }
    if (setting != COACH_ALWAYS || table->coach.advised_at == session->table->actions + 1)
        return;
    table->coach.advised_at = session->table->actions + 1;
    table->coach.has_advice =
        table_advise(session->table, table_turn(session->table), &table->coach.advice);
}

void coach_switch(TableScreen *table)
{
    static const char *const news[] = {[COACH_OFF] = "The coach is off.",
                                       [COACH_ALWAYS] = "",
                                       [COACH_MISTAKES] =
                                           "The coach will speak only after a mistake."};
    CoachSetting *const setting = &table->screen.app->options.preferences.coach;
    *setting = (CoachSetting)ring_step((int32_t)*setting, 1, COUNT_OF(news));
    table_say(table, TONE_GOLD, news[*setting]);
}

static void draw_values(const Game *game, const Advice *advice, Panel *panel, bool as_percent)
{
    const int32_t shown =
        advice->count > MOST_SHOWN ? MOST_BETS_SHOWN + panel->canvas.rows / 12 - 1 : advice->count;
    for (int32_t i = 0; i < min32(shown, advice->count); i++) {
        const Advised *const choice = &advice->at[i];
        const bool best = i == advice->best;
        const double value = choice->value + 0.0;
        panel_row(panel, best ? TONE_STRONG : TONE_TEXT,
                  phrase("%s %s", best ? "▸" : " ", choice_label(game, choice->action).text).text,
                  value > 0   ? TONE_GOOD
                  : value < 0 ? TONE_BAD
                              : TONE_TEXT,
                  (as_percent ? phrase("%+.2f%%", 100 * value) : phrase("%+.3f", value)).text);
    }
}

static void draw_accuracy(const TableScreen *table, Panel *panel)
{
    const Game *const game = table->playback.view->game;
    const Seats *const seats = &table->playback.setup->seats;
    const int32_t turn = game->turn(table->playback.state);
    for (int32_t seat = 0; seat < seats->count; seat++) {
        const SeatTally *const tally = &table->coach.tally.seats[seat];
        if (tally->decisions == 0 || (turn != NO_SEAT && turn != seat))
            continue;
        panel_row(
            panel, TONE_DIM, turn == seat ? "right plays" : seats->at[seat].name, TONE_TEXT,
            phrase("%" PRId64 " / %" PRId64, tally->decisions - tally->mistakes, tally->decisions)
                .text);
        if (tally->mistakes > 0)
            panel_row(panel, TONE_DIM, "cost", TONE_TEXT,
                      cost_text(game, tally->mistake_cost).text);
    }
}

Phrase coach_draw(const TableScreen *table, Panel *panel)
{
    const Game *const game = table->playback.view->game;
    const CoachSetting setting = table->screen.app->options.preferences.coach;
    const Advice *const advice = &table->coach.advice;
    if (setting == COACH_OFF)
        return phrase_empty();
    const bool has_advice =
        setting == COACH_ALWAYS && table->coach.has_advice && table_is_waiting(table);
    const bool shown = has_advice && (table->peeking || !table_can_peek(table));
    panel_heading(panel, setting == COACH_MISTAKES ? "Coach, on mistakes"
                         : shown && !advice->exact ? "Coach, estimating"
                                                   : "Coach");
    if (shown)
        draw_values(game, advice, panel, game_has(game, TRAIT_DICE));
    else if (has_advice)
        panel_text(panel, TONE_DIM, "Peek to see advice.");
    else if (game_is_over(game, table->playback.state))
        panel_text(panel, TONE_DIM, "Nothing to decide.");
    if (game->card_count != NULL)
        panel_text(panel, TONE_TEXT, game->card_count(table->playback.seen).text);
    draw_accuracy(table, panel);
    if (!shown || panel_rows_left(panel) < SENTENCE_ROWS)
        return shown ? advice->sentence : phrase_empty();
    panel_text(panel, TONE_PRINT, advice->sentence.text);
    return phrase_empty();
}
