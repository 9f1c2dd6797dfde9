/* Draws a table being played: the scene, and under it the messages and the buttons. */
#include "felt/session/session.h"
#include "scene.h"
#include "table_screen.h"

#include <string.h>

/* From the right: the shared ones, and then the game's own. */
static Bindings reminders_of(const Bindings *hotkeys)
{
    Bindings reminders = {0};
    for (int32_t own = 0; own <= 1; own++)
        for (int32_t i = hotkeys->count - 1; i >= 0; i--)
            if (hotkeys->at[i]->reminder != NULL &&
                (hotkeys->at[i]->hotkey >= SHARED_HOTKEY_COUNT) == own)
                reminders.at[reminders.count++] = hotkeys->at[i];
    return reminders;
}

/* Those that find no room beside the buttons try the end of the line above. */
static void draw_reminders(const TableScreen *table, Canvas prompt, int32_t buttons_end,
                           int32_t question_end)
{
    int32_t end = prompt.columns;
    int32_t end_above = prompt.columns;
    const Bindings reminders = reminders_of(&table->hotkeys);
    for (int32_t i = 0; i < reminders.count; i++) {
        const Hotkey hotkey = reminders.at[i]->hotkey;
        const char *const label = reminders.at[i]->reminder;
        const int32_t before = end;
        end = draw_hotkey_right(prompt, ROW_BUTTONS, buttons_end, end, hotkey, _(label));
        if (end == before)
            end_above = draw_hotkey_right(prompt, ROW_QUESTION, question_end + 2, end_above, hotkey,
                                          _(label));
    }
}

static void draw_buttons(const TableScreen *table, const Scene *scene, Canvas prompt,
                         int32_t question_end)
{
    const View *const view = table->playback.view;
    Phrase labels[MAX_HOTKEYS];
    for (int32_t i = 0; i < table->offered.count; i++)
        labels[i] = view->button_label != NULL && table_is_waiting(table)
                        ? view->button_label(scene, table->offered.at[i])
                        : phrase_empty();
    const int32_t column = table_is_waiting(table)
                               ? buttons_draw(&table->offered, labels, prompt, !table->on_board)
                               : draw_hint(prompt, ROW_BUTTONS, 0, HINT_SPACE, _("skips"));
    draw_reminders(table, prompt, column, question_end);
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
    const Phrase own = scene_words(scene, view->question);
    if (table_is_waiting(table))
        return phrase_is_empty(&own) ? question_within(game, scene, width) : own;
    if (table->computer_due == NEVER)
        return phrase(" ");
    return phrase(game_has(game, TRAIT_DICE) ? _("%s is shaking the dice…") : _("%s is thinking…"),
                  scene_name(scene, game->rules.turn(scene->state)));
}

/* Returns the column where the second line ends. */
static int32_t draw_messages(const TableScreen *table, const Scene *scene, const Frame *frame,
                             const Phrase *advice)
{
    const View *const view = table->playback.view;
    const int32_t width = frame->prompt.columns;
    const bool explains = scene->board_focus && !table->tells_news;
    const Explanation explanation = explains ? view->explain(scene) : (Explanation){0};
    if (explains && phrase_is_empty(&table->note)) {
        frame_say(frame, TONE_TEXT, explanation.first.text, explanation.second.text);
        return phrase_is_empty(&explanation.second) ? width : text_width(explanation.second.text);
    }
    const Phrase *const aside = phrase_is_empty(&table->note) ? advice : &table->note;
    const Tone ink = aside == advice ? TONE_TEXT : table->note_ink;
    const Phrase headline = explains ? phrase_empty() : scene_words(scene, view->headline);
    const Phrase question = explains ? explanation.first : question_of(table, scene, width);
    /* An error, or remarks to two people at once, matter more than what the felt also shows. */
    if (!phrase_is_empty(&headline) && !phrase_is_empty(aside) && ink != TONE_BAD &&
        strchr(aside->text, '\n') == NULL) {
        const int32_t end = text_width(headline.text) + 1;
        const bool shares = end + text_width(aside->text) <= width;
        const char *rest = aside->text;
        frame_say(frame, TONE_STRONG, headline.text, shares ? question.text : " ");
        if (shares || text_width(rest) > width)
            canvas_text(frame->prompt, ROW_NEWS, end, ink, text_wrap(&rest, width - end).text);
        canvas_text(frame->prompt, ROW_QUESTION, 0, ink, text_clipped(rest, width).text);
        return shares ? text_width(question.text) : width;
    }
    const bool takes_both =
        aside != advice && (text_width(aside->text) > width || strchr(aside->text, '\n') != NULL);
    frame_say(frame, ink,
              phrase_is_empty(aside) ? scene_news(view, scene, width).text : aside->text,
              takes_both ? "" : question.text);
    return takes_both ? width : text_width(question.text);
}

static void draw_amount_question(const TableScreen *table, Canvas prompt)
{
    enum { AMOUNT_COLUMNS = 16 };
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
    canvas_centred(canvas_patch(line, (Rect){0, 0, 1, line.columns}, TONE_LOSS), 0, TONE_ON_COLOR,
                   text.text);
}

void table_draw(Screen *screen, const Frame *frame)
{
    TableScreen *const table = (TableScreen *)screen;
    const View *const view = table->playback.view;
    Scene scene = table_scene(table);
    scene.recap = table->shows_recap ? session_recap(table->session) : NULL;
    scene.recap_page = &table->recap.page;
    Panel panel = draw_scene(view, &scene, frame);
    const Phrase advice = table->tutor.lesson == NULL ? coach_draw(table, &panel) : phrase_empty();
    const bool offers_lesson = table->is_new_here && view->when_lessons_open != NULL &&
                               keymap_has_key(screen->app->display.keymap, HOTKEY_LESSON);
    if (table->is_new_here)
        panel_text(&panel, TONE_GOLD,
                   phrase(offers_lesson ? _("New to this table? Press %s for a lesson.")
                                        : _("New to this table? Press %s to learn it."),
                          keymap_first(screen->app->display.keymap,
                                       offers_lesson ? HOTKEY_LESSON : HOTKEY_HELP)
                              .text)
                       .text);
    if (session_saving(table->session) == SAVING_FAILS)
        draw_unsaved(view, &scene, frame);
    if (table->tutor.lesson != NULL)
        tutor_draw(table, &scene, frame);
    if (table->amount.active) {
        canvas_patch(frame->prompt, (Rect){ROW_QUESTION, 0, 1, frame->prompt.columns},
                     frame->prompt.paper);
        draw_amount_question(table, frame->prompt);
        return;
    }
    table_fit_buttons(table, frame->prompt.columns);
    if (table->tutor.lesson == NULL)
        draw_buttons(table, &scene, frame->prompt, draw_messages(table, &scene, frame, &advice));
}
