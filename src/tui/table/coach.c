/* The coach's part of the table's screen. */
#include "table_screen.h"

#include <math.h>

enum { MOST_SHOWN = 5, MOST_BETS_SHOWN = 3, SENTENCE_ROWS = 5, WITHOUT_BAR = 19, LONGEST_BAR = 10 };
enum { ROWS_FOR_LONG_BARS = 22, INDENT = 2 };

/* A line for each seat that has erred. */
static Phrase take_remarks(Session *session)
{
    Phrase remarks = phrase_empty();
    for (Grade grade; session_take_remark(session, &grade);)
        phrase_add(&remarks, "%s%s", phrase_is_empty(&remarks) ? "" : "\n", grade.remark.text);
    return remarks;
}

void coach_prepare(TableScreen *table)
{
    Session *const session = table->session;
    const CoachSetting setting = *table->coach_setting;
    const uint64_t now = session_action_count(session) + 1;
    session_set_coach(session, setting);
    table->coach.tally = *session_tally(session);
    const Phrase remarks = take_remarks(session);
    if (setting != COACH_OFF && !phrase_is_empty(&remarks)) {
        table_say(table, TONE_GOLD, remarks.text);
        log_add_remark(&table->playback.log, remarks.text);
    }
    if (setting != COACH_ALWAYS || session_needs_peek(session) || table->coach.advised_at == now)
        return;
    const bool is_ready = session_think(session);
    table->coach.advised_at = is_ready ? now : 0;
    table->coach.has_advice = is_ready && session_advise(session, &table->coach.advice);
}

static Phrase work_out_outlook(void *context, const void *seen)
{
    TableScreen *const table = context;
    return table->playback.view->game->coach.count_outlook(
        seen, &(SolverContext){table->playback.setup, &table->coach.memory, 0});
}

static int64_t ask_for_outlook(TableScreen *table, int64_t now)
{
    const Game *const game = table->playback.view->game;
    const Preferences *const preferences = &table->screen.app->options.preferences;
    Coach *const coach = &table->coach;
    coach->outlook = phrase_empty();
    if (game->coach.count_outlook == NULL || *table->coach_setting != COACH_ALWAYS ||
        !preferences->count || !table_is_waiting(table))
        return NEVER;
    if (coach->worker == NULL)
        coach->worker = worker_open(work_out_outlook, table, game->rules.state_size);
    const Phrase *const outlook = worker_ask(coach->worker, table->playback.seen);
    if (outlook == NULL)
        return now + ASK_AGAIN_MS;
    coach->outlook = *outlook;
    return NEVER;
}

int64_t coach_wake(TableScreen *table, int64_t now)
{
    if (table->tutor.lesson != NULL)
        return NEVER;
    if (!session_think(table->session))
        return now + ASK_AGAIN_MS;
    if (table_is_waiting(table))
        coach_prepare(table); /* The answers may have come only just now. */
    return ask_for_outlook(table, now);
}

void coach_close(TableScreen *table)
{
    worker_close(table->coach.worker);
    if (table->coach.memory != NULL)
        table->playback.view->game->rules.free_cache(table->coach.memory);
}

void coach_check_count(TableScreen *table)
{
    const GameCoach *const coach = &table->playback.view->game->coach;
    table_say(table, TONE_GOLD, coach->count_sentence(table->playback.seen).text);
}

void coach_switch_count(TableScreen *table, Hotkey check)
{
    Preferences *const preferences = &table->screen.app->options.preferences;
    const Phrase key = keymap_first(&preferences->keymap, check);
    preferences->count = !preferences->count || *table->coach_setting == COACH_OFF;
    if (*table->coach_setting == COACH_OFF)
        *table->coach_setting = COACH_MISTAKES;
    table_say(table, TONE_GOLD,
              preferences->count
                  ? _("The coach shows the count.")
                  : phrase(_("The count is hidden. Press %s to check your own."), key.text).text);
}

void coach_switch(TableScreen *table)
{
    const char *const news[] = {[COACH_OFF] = _("The coach is off."),
                                [COACH_ALWAYS] = "",
                                [COACH_MISTAKES] = _("The coach will speak only after a mistake.")};
    CoachSetting *const setting = table->coach_setting;
    *setting = (CoachSetting)ring_step((int32_t)*setting, 1, COUNT_OF(news));
    table_say(table, TONE_GOLD, news[*setting]);
}

static void draw_values(const Game *game, const Advice *advice, Panel *panel, bool as_percent)
{
    const int32_t shown =
        advice->count > MOST_SHOWN ? MOST_BETS_SHOWN + panel->canvas.rows / 12 - 1 : advice->count;
    const bool bars_below = !as_percent && panel_rows_left(panel) >= ROWS_FOR_LONG_BARS;
    for (int32_t i = 0; i < min32(shown, advice->count); i++) {
        const Advised *const choice = &advice->at[i];
        const bool best = i == advice->best && !advice->suggests;
        const double value = choice->value + 0.0;
        const Tone ink = value > 0 ? TONE_GOOD : value < 0 ? TONE_BAD : TONE_TEXT;
        const Phrase figure = as_percent ? phrase("%+.2f%%", 100 * value) : phrase("%+.3f", value);
        const int32_t bar = as_percent || bars_below
                                ? 0
                                : clamp32(panel->canvas.columns - WITHOUT_BAR, 0, LONGEST_BAR);
        draw_bar(panel->canvas, panel->row, panel->canvas.columns - bar, bar,
                 bar > 0 ? fabs(value) : 0, ink);
        Panel part = {canvas_part(panel->canvas, (Rect){0, 0, panel->canvas.rows,
                                                        panel->canvas.columns - bar - (bar > 0)}),
                      panel->row++};
        panel_row(&part, best ? TONE_STRONG : TONE_TEXT,
                  phrase("%s %s", best ? "▸" : " ", choice_label(game, choice->action).text).text,
                  ink, figure.text);
        if (bars_below)
            draw_bar(panel->canvas, panel->row++, INDENT, panel->canvas.columns - INDENT,
                     fabs(value), ink);
    }
}

static void draw_chance(Panel *panel, Tone tone, const char *label, double chance)
{
    panel_row(panel, tone, label, tone, chance_of_winning_text(chance).text);
}

/* The best come first, and the bets that have been made so far keep their rows. */
static void draw_chances(const Playback *playback, const Advice *advice, Panel *panel)
{
    const int32_t room = max32(1, panel_rows_left(panel) - advice->made_count);
    const Advised *const done = advice_find(advice, action_by(NO_SEAT, VERB_DONE));
    const bool done_is_late = done != NULL && done - advice->at >= room && room > 1;
    for (int32_t i = 0; i < advice->count; i++) {
        if (i >= room - done_is_late && !(done_is_late && &advice->at[i] == done))
            continue;
        const Phrase label = sized_choice_label(playback->view->game, advice->at[i].action);
        draw_chance(panel, i == 0 ? TONE_STRONG : TONE_TEXT,
                    phrase("%s %s", i == 0 ? "▸" : " ", label.text).text, advice->at[i].value);
    }
    for (const BetMade *made = advice->made; made < advice->made + advice->made_count; made++) {
        const Phrase name =
            text_clipped(playback->setup->seats.at[made->seat].name, panel->canvas.columns / 3);
        draw_chance(panel, TONE_GOLD, phrase(_("%s, as bet"), name.text).text, made->chance);
    }
}

void draw_advice(const Playback *playback, const Advice *advice, Panel *panel)
{
    const Game *const game = playback->view->game;
    if (advice->suggests)
        panel_text(panel, TONE_STRONG,
                   phrase("▸ %s", sized_choice_label(game, advice->suggested).text).text);
    if (advice->are_chances)
        draw_chances(playback, advice, panel);
    else
        draw_values(game, advice, panel, playback->view->advice_is_percent);
}

/* Once all have bet, it is what a lone person's bet covers. */
static Phrase reason_of(const Advice *advice)
{
    return advice->count == 0 && advice->made_count == 1 ? advice->made[0].covers
                                                         : advice->sentence;
}

static void draw_accuracy(const TableScreen *table, Panel *panel)
{
    const Game *const game = table->playback.view->game;
    const Seats *const seats = &table->playback.setup->seats;
    const int32_t turn = playback_turn(&table->playback);
    for (int32_t seat = 0; seat < seats->count; seat++) {
        const SeatTally *const tally = &table->coach.tally.seats[seat];
        if (tally->decisions == 0 || (turn != NO_SEAT && turn != seat))
            continue;
        panel_row(
            panel, TONE_DIM, turn == seat ? _("right plays") : seats->at[seat].name, TONE_TEXT,
            phrase("%" PRId64 " / %" PRId64, tally->decisions - tally->mistakes, tally->decisions)
                .text);
        if (tally->mistake_cost > 0)
            panel_row(panel, TONE_DIM, C_("of mistakes", "cost"), TONE_TEXT,
                      cost_text(game, tally->mistake_cost).text);
    }
}

static bool fits(const Panel *panel, const char *text)
{
    return wrapped_rows(text, panel->canvas.columns) <= max32(0, panel_rows_left(panel));
}

/* Returns what found no room. */
static Phrase draw_reasons(const Advice *advice, Panel *panel)
{
    Phrase left_over = reason_of(advice);
    const Phrase both = phrase("%s\n%s", left_over.text, advice->assumed.text);
    if (!phrase_is_empty(&left_over) && fits(panel, both.text)) {
        panel_text(panel, TONE_PRINT, left_over.text);
        left_over = phrase_empty();
    }
    if (fits(panel, advice->assumed.text))
        panel_text(panel, TONE_DIM, advice->assumed.text);
    else
        phrase_then(&left_over, advice->assumed.text);
    return left_over;
}

Phrase coach_draw(const TableScreen *table, Panel *panel)
{
    const Game *const game = table->playback.view->game;
    const CoachSetting setting = *table->coach_setting;
    const Advice *const advice = &table->coach.advice;
    if (setting == COACH_OFF || game->coach.advise == NULL)
        return phrase_empty();
    const bool is_due = setting == COACH_ALWAYS && table_is_waiting(table);
    const bool needs_peek = is_due && session_needs_peek(table->session);
    const bool shown = is_due && !needs_peek && table->coach.has_advice;
    panel_heading(panel, setting == COACH_MISTAKES                      ? _("Coach, on mistakes")
                         : shown && advice->are_chances                 ? _("Chance of winning")
                         : shown && !advice->exact && advice->count > 0 ? _("Coach, estimating")
                                                                        : _("Coach"));
    if (shown)
        draw_advice(&table->playback, advice, panel);
    else if (needs_peek)
        panel_text(panel, TONE_DIM, _("Peek to see advice."));
    else if (playback_is_over(&table->playback))
        panel_text(panel, TONE_DIM, _("Nothing to decide."));
    if (shown && advice->are_chances)
        return draw_reasons(advice, panel);
    if (game->coach.card_count != NULL && table->screen.app->options.preferences.count)
        panel_text(panel, TONE_TEXT, game->coach.card_count(table->playback.seen).text);
    /* Cut short, it could name a second move and lose the reason. */
    if (!phrase_is_empty(&table->coach.outlook) && fits(panel, table->coach.outlook.text))
        panel_text(panel, TONE_GOLD, table->coach.outlook.text);
    draw_accuracy(table, panel);
    if (!shown || panel_rows_left(panel) < SENTENCE_ROWS || !fits(panel, advice->sentence.text))
        return shown ? advice->sentence : phrase_empty();
    panel_text(panel, TONE_PRINT, advice->sentence.text);
    return phrase_empty();
}
