/* The screens that are no more than another one, given the right thing to show. */
#include "felt/statistics/statistics.h"
#include "lobby.h"
#include "rivalries.h"
#include "screens.h"
#include "tui/kit/page.h"

void open_session(App *app, Session *session, bool to_watch)
{
    const View *const view = view_of(session_game(session));
    if (to_watch)
        open_replay(app, view, session);
    else
        open_table(app, view, session, change_set_up);
}

bool open_new_table(App *app, const Game *game, const Options *options, Screen *replaced,
                    Phrase *error)
{
    Options settled = *options;
    settled.preferences = app->options.preferences;
    settled.save = app->options.save;
    if (!options_settle(&settled, game, error))
        return false;
    /* First, so that the new table finds the old one's results in the record. */
    if (replaced != NULL)
        app_close_covered(replaced);
    Session *const session = session_start(game, &settled, true, error);
    if (session == NULL)
        return false;
    if (lobby_offers(app) != NULL)
        offers_note_game(lobby_offers(app), game, options);
    open_session(app, session, false);
    return true;
}

void open_saved_game(App *app, const char *path, bool to_watch, Phrase *error)
{
    Phrase problem;
    Session *const session =
        to_watch ? session_watch(path, &problem) : session_resume(path, true, &problem);
    if (session == NULL) {
        *error = first_problem(problem.text);
        return;
    }
    if (!to_watch && lobby_offers(app) != NULL)
        offers_note_visit(lobby_offers(app), session_game(session), &session_setup(session)->seats);
    open_session(app, session, to_watch);
}

void open_statistics(App *app)
{
    Statistics statistics = statistics_gather();
    Buffer text = {0};
    statistics_report(&statistics, REPORT_PAGED, &text);
    if (statistics.problems.length > 0)
        buffer_add(&text, "\n# %s\n%s", _("Left out"), buffer_text(&statistics.problems));
    if (statistics.rivalry_count > 0) {
        open_rivalries(app, &statistics, &text);
        return;
    }
    statistics_free(&statistics);
    open_pager(app, _("Statistics"), &text, false);
}
