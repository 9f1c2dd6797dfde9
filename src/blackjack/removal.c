/* `felt odds --removal`: what each card is worth to a round, and how well a count follows that. */
#include "felt/blackjack/casino_solver.h"
#include "felt/blackjack/counting.h"
#include "felt/report/report.h"

#include <math.h>
#include <stdlib.h>

static void add_card(Report *report, const CountingSystem *system, int32_t value, double effect)
{
    const double tag = (double)system->tags[value] / HALVES;
    report_row(report, NULL);
    report_text(report, COLUMN(NULL, C_("column", "card"), -5, .column = "card"),
                value_symbol(value));
    report_share(
        report,
        COLUMN(value_symbol(value), C_("column", "effect"), 9, "%+.4f%%", .column = "effect"),
        effect);
    report_real(report,
                COLUMN(NULL, counting_name(system), 9, tag == 0 ? "%g" : "%+g", .column = "tag"),
                tag);
    if (!isnan(effect))
        report_say(report, _("With %1$s out, the edge moves by %2$+.4f%%. Its tag is %3$s."),
                   up_card_text(value), 100 * effect, halves_text(system->tags[value]).text);
}

void report_removal(Report *report, const HouseRules *rules, const Counts *shoe, double expected)
{
    Solver *const solver = solver_new();
    double effects[VALUE_TEN + 1] = {0};
    double on_insurance[VALUE_TEN + 1] = {0};
    report_heading(report, _("What one card out of the shoe does to your edge:"));
    report->main_table = "removal";
    report_object(report, "removal");
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        Counts left = *shoe;
        counts_change(&left, value, -1);
        effects[value] =
            left.of[value] < 0
                ? (double)NAN
                : solver_chart(solver, rules, &left, &(Chart){0}, false).best - expected;
        on_insurance[value] = insurance_value(&left) - insurance_value(shoe);
        add_card(report, &rules->counting, value, effects[value]);
    }
    report_end(report);
    free(solver);
    const double betting = counting_correlation(&rules->counting, effects);
    const double insuring = counting_correlation(&rules->counting, on_insurance);
    report_real(report, KEY("betting_correlation"), betting);
    report_real(report, KEY("insurance_correlation"), insuring);
    report_gap(report);
    if (isfinite(betting) && isfinite(insuring))
        report_paragraph(report,
                         _("The %1$s count has a betting correlation of %2$.2f and an insurance "
                           "correlation of %3$.2f. A perfect count would have 1."),
                         counting_name(&rules->counting), betting, insuring);
}
