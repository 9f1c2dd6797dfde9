/* The command that lists the rivals. */
#include "felt/report/report.h"
#include "invocation.h"

#include <string.h>

ExitStatus run_rivals(Invocation *invocation)
{
    Report report = {0};
    report_array(&report, "rivals");
    for (int32_t i = 0; i < rival_count(); i++) {
        const RivalProfile *const rival = rival_at(i);
        report_row(&report, C_("a rival: its file, name and habit", "%1$s: %2$s. %3$s\n"));
        report_text(&report, COLUMN("id", "", -1, .is_flush = true), rival->id);
        report_name(&report, COLUMN("name", "", -1), rival->name.text, _(rival->name.text));
        report_text(&report, KEY("kind"), rival->kind);
        report_text(&report, KEY("skill"), strchr(skill_name(rival->skill), ':') + 1);
        report_text(&report, KEY("about"), _(rival->about.text));
        report_text(&report, COLUMN("habit", "", -1), _(rival->habit_text.text));
    }
    report_end(&report);
    return report_print(&report, report_style(invocation->options.json, invocation->options.plain));
}
