#include "felt/tui/tui.h"

#include "felt/base/console.h"
#include "felt/learn/lesson.h"
#include "felt/store/files.h"
#include "tui/screens/learn.h"
#include "tui/screens/tour/tour.h"

#include <stdio.h>
#include <stdlib.h>

bool tui_is_possible(void)
{
    return terminal_is_able();
}

static void ask_before_leaving(App *app)
{
    open_confirmation(
        app, &(Confirmation){phrase(_("Leave felt?")), _("Stay"), _("Leave"), HOTKEY_LEAVE, 0});
}

ExitStatus tui_run(const Opening *opening, const Options *options, const Art *art)
{
    App *const app = app_start(options, art);
    if (app == NULL)
        return console_error(STATUS_FAILED, _("The terminal cannot be set up. Try --plain."));
    app->notice = first_problem(opening->notice);
    if (opening->lesson > 0)
        open_lesson(app, view_of(lesson_at(opening->lesson - 1).game), opening->lesson - 1,
                    learner_name(&options->setup.seats), learners_table(NULL));
    else if (opening->drill != NULL)
        open_drill(app, view_of(opening->drill->game), opening->drill, learners_table(NULL));
    else if (opening->daily)
        open_daily(app, learner_name(&options->setup.seats), opening->day);
    else if (opening->tour)
        open_tour(app, learner_name(&options->setup.seats));
    else if (opening->session == NULL)
        open_lobby(app, opening->settings);
    else
        open_session(app, NULL, opening->session, opening->replay);
    app_run(app, ask_before_leaving);
    if (!phrase_is_empty(&app->farewell))
        puts(app->farewell.text);
    console_warn_lines(app->notice.text);
    console_warn_lines(flush_finish().text); /* After a signal, main is not reached. */
    free(app);
    terminal_pass_signal_on();
    return STATUS_OK;
}
