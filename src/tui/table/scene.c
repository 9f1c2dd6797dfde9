#include "scene.h"

#include "felt/art/help_page.h"
#include "felt/game/standings.h"
#include "felt/registry/registry.h"
#include "leaderboard.h"
#include "match.h"
#include "rival_panel.h"
#include "tournament_notice.h"
#include "tournament_story.h"
#include "tui/kit/lettering.h"

void draw_felt(const View *view, const Scene *scene, const Frame *frame)
{
    const Phrase commentary = view->commentary != NULL
                                  ? view->commentary(scene, frame->rail.columns - 2)
                                  : phrase_empty();
    if (view->has_own_rail)
        canvas_fill(frame->table, TONE_SCREEN);
    else if (view->draw_rail == NULL || !view->draw_rail(scene, frame->rail))
        frame_caption(frame, phrase_is_empty(&commentary) ? scene_words(scene, view->caption).text
                                                          : commentary.text);
    const Phrase reminder = scene_words(scene, view->reminder);
    if (!phrase_is_empty(&reminder))
        canvas_centred(canvas_fill(frame->rail, TONE_YELLOW), 0, TONE_BLACK, reminder.text);
    view->draw_board(scene, view->has_own_rail ? frame->table : frame->board);
}

Phrase scene_title(const View *view, const Scene *scene)
{
    return phrase(scene->is_replay ? _("%s · Replay") : "%s",
                  scene->title != NULL
                      ? scene->title
                      : table_title(view->game, scene->setup->tournament > 0).text);
}

/* Nothing, unless it is a tournament's. */
static Phrase round_fact(const Game *game, const Scene *scene)
{
    const void *const state = tournament_round_state(scene);
    const Tournament *const tournament = game_tournament(game, state);
    const Phrase round = tournament != NULL ? tournament_round_text(game, state) : phrase_empty();
    return tournament_is_at_last(tournament) ? phrase("★ %s ★", lettering_capitals(round.text).text)
                                             : round;
}

Panel draw_scene(const View *view, const Scene *scene, const Frame *frame)
{
    const bool is_tournament = scene->setup->tournament > 0;
    const Phrase status =
        is_tournament && scene->recap != NULL ? phrase_empty() : scene_words(scene, view->status);
    const Phrase seed = scene->setup->seed_is_drawn ? phrase_empty() : seed_text(scene->setup);
    const Phrase round = round_fact(view->game, scene);
    frame_title(frame, scene_title(view, scene).text,
                (const char *const[]){status.text, seed.text, round.text}, 3);
    if (scene->recap != NULL && is_tournament)
        draw_recap(TOURNAMENT_RECAP_PAGES, scene, frame);
    else if (scene->recap != NULL && view->draw_recap != NULL)
        draw_recap(match_recap_pages(view), scene, frame);
    else
        draw_felt(view, scene, frame);
    draw_tournament_notices(view->game, scene, frame);
    Panel panel = {.canvas = draw_rival_panel(view->game, scene, frame->panel)};
    if (is_tournament && view->bank != NULL)
        draw_leaderboard(view, scene, &panel);
    else
        view->draw_panel(scene, &panel);
    return panel;
}

Phrase scene_news(const View *view, const Scene *scene, int32_t width)
{
    const Phrase headline = scene_words(scene, view->headline);
    if (phrase_is_empty(&headline))
        return log_news(scene->log, view->game, &scene->voice, width);
    const Phrase out = tournament_news(scene);
    return phrase_is_empty(&out) ? headline : sentences(out.text, headline.text);
}

static bool view_supports(const View *view, const Binding *binding, bool is_tournament)
{
    switch (binding->hotkey) {
    case HOTKEY_COACH: return view->game->coach.advise != NULL;
    case HOTKEY_LESSON: return view->when_lessons_open != NULL;
    case HOTKEY_FIGURES:
    case HOTKEY_RECAP: return view->draw_recap != NULL || is_tournament;
    case HOTKEY_REBUY: return !is_tournament;
    case HOTKEY_AMOUNT: return view->perform != NULL && view->amount_action != NULL;
    default: return view->perform != NULL || !verb_has_arguments((Verb)binding->verb);
    }
}

Bindings view_hotkeys(const View *view, uint32_t places)
{
    const Bindings all = bindings_in(view != NULL ? view->game : NULL, places);
    Bindings kept = {0};
    for (int32_t i = 0; i < all.count; i++)
        if (view == NULL || view_supports(view, all.at[i], (places & PLACE_FINISH) != 0))
            kept.at[kept.count++] = all.at[i];
    return kept;
}

/* The pages that a table opens. */

enum { KEY_COLUMNS = 14 };

static void add_key(Buffer *out, const char *keys, const char *help)
{
    const int32_t width = max32(KEY_COLUMNS, text_width(_("Enter or Space")));
    buffer_add(out, "  %s %s\n", text_padded(keys, width).text, help);
}

void open_help(App *app, const View *view, const Setup *setup, uint32_t places)
{
    Buffer text = {0};
    help_page(view != NULL ? view->game->id : places & PLACE_TOUR ? "tour" : "lobby", &text);
    if (view != NULL && view->game->words.explain_rules != NULL) {
        buffer_add(&text, "\n# %s\n", _("This table's rules"));
        view->game->words.explain_rules(setup, &text);
    }
    buffer_add(&text, "\n# %s\n", _("Keys"));
    add_key(&text, _("arrows"), _("move the highlight"));
    add_key(&text, _("Enter or Space"), _("do what is highlighted"));
    add_key(&text, _("Esc"), _("close what is open, or offer to leave"));
    const Bindings hotkeys = view_hotkeys(view, places);
    for (int32_t i = 0; i < hotkeys.count; i++)
        if (keymap_has_key(app->display.keymap, hotkeys.at[i]->hotkey))
            add_key(&text, keymap_all(app->display.keymap, hotkeys.at[i]->hotkey).text,
                    _(hotkeys.at[i]->help));
    buffer_add(&text, "\n%s\n\n%s\n\n%s\n",
               _("Any key finishes the movement of dice or cards. It then acts too, unless it "
                 "would decide something that you have not seen. A double tap counts once where it "
                 "could not be undone."),
               _("To rebind a key, add a line such as 'key-hit = j' to ~/.config/felt/config. Any "
                 "letter of any keyboard layout will do."),
               _("If borders look doubled or text is left behind, start felt with --ascii."));
    open_pager(
        app,
        view != NULL
            ? phrase(_("%s · Help"), table_title(view->game, setup->tournament > 0).text).text
            : _("Help"),
        &text, false);
}

void open_log(App *app, const View *view, const Scene *scene)
{
    Buffer text = {0};
    log_write(scene->log, view->game, &scene->voice, &text);
    open_pager(
        app, phrase(_("%s · Log"), table_title(view->game, scene->setup->tournament > 0).text).text,
        &text, true);
}
