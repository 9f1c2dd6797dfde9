/* The screens that are no more than another one, given the right thing to show. */
#include "felt/statistics/statistics.h"
#include "rivalries.h"
#include "screens.h"
#include "tui/kit/page.h"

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
