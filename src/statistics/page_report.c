#include "page_report.h"

#include "felt/base/text.h"

#include <math.h>

enum { WEEKS_FOR_PEOPLE = 8, NAME_COLUMNS = 32 };

static void add_date(Report *report, Figure figure, int64_t time)
{
    if (time > 0)
        report_text(report, figure, day_token(time).text);
    else
        report_real(report, figure, (double)NAN);
}

static void add_records(Report *report, const PlayerPage *page, const char *name)
{
    report_heading(report, phrase(_("%s: personal records"), name).text);
    report_array(report, "records");
    for (const PersonalRecord *one = page->records; one < page->records + PERSONAL_RECORDS; one++) {
        report_row_if(report, one->value > 0, _("%1$s: %2$s %3$s, on %4$s."));
        report_name(report, COLUMN("record", "", -16), one->token, one->label);
        report_count(report, COLUMN("value", "", 6), one->value);
        report_text(report, COLUMN(NULL, "", -6), one->unit);
        add_date(report, COLUMN("date", "", -1), one->set_at);
    }
    report_end(report);
}

static void add_net(Report *report, const PlayerPage *page)
{
    Money highest = 0;
    Money lowest = 0;
    report_array(report, "net");
    for (const NetPoint *point = page->net; point < page->net + page->net_count; point++) {
        report_record(report);
        add_date(report, KEY("date"), point->time);
        report_money(report, KEY("net"), point->net);
        highest = max64(highest, point->net);
        lowest = min64(lowest, point->net);
    }
    report_end(report);
    if (page->net_count > 0)
        report_paragraph(
            report, _("At the open tables the net is %1$s. It has been between %2$s and %3$s."),
            money_signed(page->net[page->net_count - 1].net).text, money_signed(lowest).text,
            money_signed(highest).text);
}

static void add_weeks(Report *report, const PlayerPage *page, const char *name)
{
    report_heading(report, phrase(_("%s: accuracy by week"), name).text);
    report_array(report, "weeks");
    for (size_t i = 0; i < page->week_count; i++) {
        const Week *const week = &page->weeks[i];
        report_row_if(report, i + WEEKS_FOR_PEOPLE >= page->week_count,
                      PLURAL("The week of %1$s: right in %3$s of %2$s decision.",
                             "The week of %1$s: right in %3$s of %2$s decisions.",
                             week->decisions));
        add_date(report, COLUMN("monday", C_("column", "week of"), -16), week->start);
        report_count(report, COLUMN("decisions", C_("column of decisions", "made"), 6),
                     week->decisions);
        report_count(report, KEY("mistakes"), week->mistakes);
        report_share(report, COLUMN("accuracy", C_("column of decisions", "right"), 8, "%.1f%%"),
                     1 - (double)week->mistakes / (double)week->decisions);
    }
    report_end(report);
}

static void add_trophies(Report *report, const Trophies *trophies, const char *name)
{
    report_heading(report, phrase(_("%1$s: %2$d of %3$d trophies"), name, trophies_earned(trophies),
                                  (int32_t)trophies->count)
                               .text);
    report_array(report, "trophies");
    for (const Trophy *one = trophies->at; one < trophies->at + trophies->count; one++) {
        const bool is_earned = one->earned_at > 0;
        report_row(report, is_earned ? _("%1$s, earned on %2$s: %3$s") : _("%1$s, %2$s: %3$s"));
        report_name(report, COLUMN("trophy", "", -12), one->token, one->name);
        report_text(report, COLUMN(NULL, "", -10),
                    (is_earned ? day_token(one->earned_at) : trophy_standing(one)).text);
        report_text(report, COLUMN(NULL, "", -1), one->purpose);
        report_count(report, KEY("progress"), one->progress);
        report_count(report, KEY("goal"), one->goal);
        add_date(report, KEY("date"), one->earned_at);
    }
    report_end(report);
}

void report_pages(Report *report, const PlayerPage *pages, size_t count)
{
    report_array(report, "people");
    for (size_t i = 0; i < count; i++) {
        const Phrase name = text_clipped(pages[i].player.name, NAME_COLUMNS);
        report_object(report, NULL);
        report_text(report, KEY("name"), pages[i].player.given);
        add_records(report, &pages[i], name.text);
        add_net(report, &pages[i]);
        add_weeks(report, &pages[i], name.text);
        add_trophies(report, &pages[i].trophies, name.text);
        report_end(report);
    }
    report_end(report);
}
