/* Draws a table being played: the scene, and under it the messages and the buttons. */
#include "felt/game/standings.h"
#include "rival_panel.h"
#include "scene.h"
#include "table_screen.h"
#include "tui/kit/room_draw.h"

#include <string.h>

static void draw_buttons(const TableScreen *table, const Scene *scene, Canvas prompt)
{
    const View *const view = table->playback.view;
    if (table->watching.is_on) {
        canvas_text(prompt, ROW_BUTTONS, 0, TONE_GOLD,
                    table->watching.closes_table ? _("Watching the dice. Press any key to go back.")
                                                 : _("Watching the dice. Press any key to stop."));
    } else if (!table_is_waiting(table)) {
        const int32_t end = draw_hint(prompt, ROW_BUTTONS, 0, HINT_SPACE, _("skips"));
        if (seats_count_people(&scene->setup->seats) == 0) /* The buttons may be long in coming. */
            draw_hotkey(prompt, ROW_BUTTONS, end, HOTKEY_MENU, _("more"));
    } else {
        Phrase labels[MAX_HOTKEYS];
        for (int32_t i = 0; i < table->offered.count; i++)
            labels[i] = view->button_label != NULL ? view->button_label(scene, table->offered.at[i])
                                                   : phrase_empty();
        const int32_t end = buttons_draw(&table->offered, labels, prompt, !table->on_board);
        draw_hotkey_right(prompt, ROW_BUTTONS, end, prompt.columns, HOTKEY_LEAVE, _("leave"));
    }
}

/* Long names are cut so that the rest of a sentence still fits its line. */
static Phrase question_within(const Game *game, const Scene *scene, int32_t width)
{
    const Phrase question = game->words.prompt(scene->state, &scene->voice);
    if (text_width(question.text) <= width)
        return question;
    Setup setup = *scene->setup;
    Voice voice = scene->voice;
    voice.setup = &setup;
    seats_shorten(&setup.seats, width / 8);
    return game->words.prompt(scene->state, &voice);
}

static Phrase question_of(const TableScreen *table, const Scene *scene, int32_t width)
{
    const View *const view = table->playback.view;
    const Game *const game = view->game;
    const Phrase own =
        table_tournament_is_over(table)
            ? as_sentence(
                  describe_match(game_tournament(game, scene->state)->winner, &scene->voice).text)
            : scene_words(scene, view->question);
    if (table_is_waiting(table) && table_offers(table, HOTKEY_GO_ON))
        return sentences(table_tournament_is_over(table) ? own.text : "",
                         _("Press Enter for the result."));
    if (table_is_waiting(table))
        return phrase_is_empty(&own) ? question_within(game, scene, width) : own;
    if (table->computer_due == NEVER || table->watching.is_on)
        return phrase(" ");
    if (playback_turn(&table->playback) == NO_SEAT)
        return phrase("%s", _("No more bets."));
    return phrase(game_has(game, TRAIT_DICE) && !table->computer_thinks
                      ? _("%s is shaking the dice…")
                      : _("%s is thinking…"),
                  scene_name(scene, playback_turn(&table->playback)));
}

/* The result stays. The remark follows it, and takes the question's line only if it must. */
static void draw_after_result(const Frame *frame, const char *result, Tone ink, const char *remark,
                              const char *question)
{
    const int32_t width = frame->prompt.columns;
    const int32_t end = text_width(result) + 1;
    const bool shares = end + text_width(remark) <= width;
    frame_say(frame, TONE_STRONG, result, shares ? question : " ");
    if (shares || text_width(remark) > width)
        canvas_text(frame->prompt, ROW_NEWS, end, ink, text_wrap(&remark, width - end).text);
    canvas_text(frame->prompt, ROW_QUESTION, 0, ink, text_clipped(remark, width).text);
}

/* What a remark may not cover, if anything. The coach needs more room than a whole sentence of news
 * would leave. */
static Phrase result_of(const View *view, const Scene *scene, int32_t width, bool is_coachs)
{
    return !is_coachs && log_news_is_result(scene->log) ? scene_news(view, scene, width)
                                                        : scene_words(scene, view->headline);
}

static void draw_messages(const TableScreen *table, const Scene *scene, const Frame *frame,
                          const Phrase *advice)
{
    const View *const view = table->playback.view;
    const int32_t width = frame->prompt.columns;
    const Phrase *const aside = &table->screen.app->aside;
    const bool is_covered = table->screen.app->top != &table->screen;
    const Phrase *const note = phrase_is_empty(aside) || is_covered ? &table->note : aside;
    const bool explains = scene->board_focus && !table->tells_news;
    const Explanation explanation = explains ? view->explain(scene) : (Explanation){0};
    /* On a tournament's last round, the coach's reason is worth both lines. */
    if (table->coach.advice.are_chances && !phrase_is_empty(advice) && phrase_is_empty(note)) {
        const Phrase below = explains ? explanation.second : question_of(table, scene, width);
        frame_say(frame, TONE_TEXT, advice->text,
                  text_width(advice->text) > width ? "" : below.text);
        return;
    }
    if (explains && phrase_is_empty(note)) {
        frame_say(frame, TONE_TEXT, explanation.first.text, explanation.second.text);
        return;
    }
    const Phrase *const remark = phrase_is_empty(note) ? advice : note;
    const Tone ink = remark == advice ? TONE_TEXT : remark == aside ? TONE_BAD : table->note_ink;
    const Phrase result = explains
                              ? phrase_empty()
                              : result_of(view, scene, width, remark == advice || ink == TONE_GOLD);
    const Phrase question = explains ? explanation.first : question_of(table, scene, width);
    /* Remarks to two people at once, or a long error, need both lines. */
    const bool takes_both = remark != advice && (text_width(remark->text) > width ||
                                                 strchr(remark->text, '\n') != NULL);
    if (!phrase_is_empty(&result) && !phrase_is_empty(remark) &&
        strchr(remark->text, '\n') == NULL && !(takes_both && ink == TONE_BAD))
        draw_after_result(frame, result.text, ink, remark->text, question.text);
    else
        frame_say(frame, ink,
                  phrase_is_empty(remark) ? scene_news(view, scene, width).text : remark->text,
                  takes_both ? "" : question.text);
}

/* Whether the first message only tells of a move that the felt shows too. */
static bool is_small_news(const TableScreen *table, const Scene *scene, const Phrase *advice)
{
    const Phrase result = result_of(table->playback.view, scene, PHRASE_SIZE, false);
    return phrase_is_empty(&result) && phrase_is_empty(advice) && phrase_is_empty(&table->note) &&
           phrase_is_empty(&table->screen.app->aside) && !scene->board_focus;
}

static void draw_amount_question(const TableScreen *table, Canvas prompt)
{
    enum { AMOUNT_COLUMNS = 16 };
    canvas_clear(canvas_row(prompt, ROW_QUESTION));
    const int32_t end =
        canvas_text(prompt, ROW_QUESTION, 0, TONE_STRONG, table->amount_question.text);
    field_draw(&table->amount, canvas_part(prompt, (Rect){ROW_QUESTION, end, 1, AMOUNT_COLUMNS}));
    draw_hint(prompt, ROW_BUTTONS, draw_hint(prompt, ROW_BUTTONS, 0, HINT_ENTER, C_("verb", "bet")),
              HINT_ESCAPE, _("cancel"));
}

static void draw_unsaved(const View *view, const Scene *scene, const Frame *frame)
{
    const Canvas line = view->has_own_rail ? frame->title : frame->rail;
    const Phrase text =
        phrase(_("not saved · %s"),
               scene_words(scene, view->has_own_rail ? view->status : view->caption).text);
    canvas_centred(canvas_fill(line, TONE_LOSS), 0, TONE_ON_COLOR, text.text);
}

/* Its sentence can go to the prompt, but its figures have nowhere else. */
static int32_t coach_rows(const TableScreen *table, Canvas panel)
{
    enum { TALL_PANEL = 32, FOR_VALUES = 5, FOR_CHANCES = 7, WITH_SENTENCE = 14, FOR_MISTAKES = 3 };
    const CoachSetting setting = *table->coach_setting;
    if (setting == COACH_OFF || table->tutor.lesson != NULL)
        return 0;
    if (setting == COACH_MISTAKES || playback_is_over(&table->playback))
        return FOR_MISTAKES;
    if (panel.rows >= TALL_PANEL)
        return WITH_SENTENCE;
    return tournament_is_at_last(game_tournament(table->playback.view->game, table->playback.state))
               ? FOR_CHANCES
               : FOR_VALUES;
}

/* With what only drawing needs. */
static Scene scene_to_draw(TableScreen *table, Canvas panel)
{
    enum { WELCOME_ROWS = 2 };
    Scene scene = table_scene(table);
    scene.recap = table->shows_recap ? session_recap(table->session) : NULL;
    scene.recap_page = &table->recap.page;
    scene.shows_figures = table->recap.shows_figures;
    scene.coach_rows = coach_rows(table, panel) +
                       (table->is_new_here && scene.setup->tournament == 0 ? WELCOME_ROWS : 0);
    scene.shows_remarks = table->screen.app->options.preferences.remarks;
    return scene;
}

static void draw_welcome(const View *view, Panel *panel)
{
    const Keymap *const keymap = panel->canvas.display->keymap;
    const bool has_lesson =
        view->when_lessons_open != NULL && keymap_has_key(keymap, HOTKEY_LESSON);
    const Phrase key = keymap_first(keymap, has_lesson ? HOTKEY_LESSON : HOTKEY_HELP);
    panel_text(panel, TONE_GOLD,
               phrase(has_lesson ? _("New to this table? Press %s for a lesson.")
                                 : _("New to this table? Press %s to learn it."),
                      key.text)
                   .text);
}

void table_draw(Screen *screen, const Frame *frame)
{
    TableScreen *const table = (TableScreen *)screen;
    const View *const view = table->playback.view;
    if (table->venue.has_room)
        dress_in_room(frame->board, &table->venue.room);
    const Scene scene = scene_to_draw(table, frame->panel);
    Panel panel = draw_scene(view, &scene, frame);
    const Phrase advice = table->tutor.lesson == NULL ? coach_draw(table, &panel) : phrase_empty();
    if (table->is_new_here && (scene.setup->tournament == 0 || panel_rows_left(&panel) > 2))
        draw_welcome(view, &panel);
    if (view->fill_panel != NULL)
        view->fill_panel(&scene, &panel);
    if (session_saving(table->session) == SAVING_FAILS)
        draw_unsaved(view, &scene, frame);
    screen->draws_aside = table->tutor.lesson == NULL && !table->amount.active;
    if (table->tutor.lesson != NULL)
        tutor_draw(table, &scene, frame);
    if (table->amount.active) {
        draw_amount_question(table, frame->prompt);
        return;
    }
    table_fit_buttons(table, frame->prompt.columns);
    if (table->tutor.lesson == NULL) {
        draw_messages(table, &scene, frame, &advice);
        draw_remark_in_prompt(view->game, &scene, frame, is_small_news(table, &scene, &advice));
        draw_buttons(table, &scene, frame->prompt);
    }
}
