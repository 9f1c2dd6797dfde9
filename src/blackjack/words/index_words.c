/* The indexes in words, and as `felt odds` lists them. */
#include "felt/blackjack/ranking.h"
#include "felt/report/report.h"

#include <stdlib.h>

/* The chart has one row for hard 7 or less, but the count tells those hands apart. */
static Phrase hand_name(ChartPlace hand)
{
    return hand.part == CHART_HARD ? phrase(C_("a total of cards", "Hard %d"), hand.row)
                                   : chart_row_name(hand.part, hand.row);
}

Phrase ranked_index_text(const RankedIndex *index)
{
    if (index->play == VERB_INSURE)
        return phrase(_("Insure from %+d."), index->count);
    /* TRANSLATORS: a hand such as "Hard 12", the dealer's card, a move and a count. */
    return phrase(index->is_reverse ? _("%1$s against %2$s: %3$s below %4$+d.")
                                    : _("%1$s against %2$s: %3$s from %4$+d."),
                  hand_name(index->hand).text, up_card_text(index->up), verb_label(index->play),
                  index->count);
}

static void add_record(Report *report, const RankedIndex *index)
{
    report->main_table = "indexes reverse_indexes";
    report_record(report);
    report_text(report, KEY("hand"),
                index->play == VERB_INSURE
                    ? "any"
                    : chart_row_label(index->hand.part, index->hand.row).text);
    report_text(report, KEY("against"), value_symbol(index->up));
    report_text(report, KEY("play"), verb_token(index->play));
    report_text(report, CSV_ONLY("when"), index->is_reverse ? "below" : "from");
    report_count(report, KEY("index"), index->count);
    report_real(report, KEY("worth"), index->worth);
}

/* The counts from which a play is made; or, in reverse, those below which it is. */
static void add_hand(Report *report, const Ranking *ranking, ChartPlace hand, Verb play,
                     bool is_reverse)
{
    Phrase shown = phrase_empty();
    Phrase said = phrase_empty();
    for (int32_t column = 0; column < VALUE_TEN; column++)
        for (const RankedIndex *at = ranking->at; at < ranking->at + ranking->count; at++) {
            if (at->play != play || at->is_reverse != is_reverse || at->hand.part != hand.part ||
                at->hand.row != hand.row || at->hand.column != column)
                continue;
            add_record(report, at);
            /* TRANSLATORS: a true count, and the dealer's card. */
            phrase_item(&shown,
                        phrase(C_("index", "%1$+d v %2$s"), at->count, value_symbol(at->up)).text);
            phrase_item(&said,
                        phrase(_("%1$+d against %2$s"), at->count, up_card_text(at->up)).text);
        }
    if (phrase_is_empty(&shown))
        return;
    /* TRANSLATORS: a hand such as "Hard 12", a move such as "stand", and a list of counts. */
    const char *const form = is_reverse ? _("%1$s: %2$s below %3$s.") : _("%1$s: %2$s from %3$s.");
    report_show(report, form, hand_name(hand).text, verb_label(play), shown.text);
    report_say(report, form, hand_name(hand).text, verb_label(play), said.text);
}

static void add_plays(Report *report, const Ranking *ranking, bool is_reverse)
{
    for (Verb play = VERB_STAND; play <= VERB_SURRENDER; play++) {
        if (!is_reverse)
            report_gap(report);
        for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
            for (int32_t row = 0; row <= CHART_ROWS[part].last; row++)
                add_hand(report, ranking, (ChartPlace){part, .row = row}, play, is_reverse);
    }
}

static void add_by_hand(Report *report, const Ranking *ranking)
{
    report_array(report, "indexes");
    for (const RankedIndex *at = ranking->at; at < ranking->at + ranking->count; at++)
        if (at->play == VERB_INSURE) {
            report_line(report, "%s", ranked_index_text(at).text);
            add_record(report, at);
        }
    add_plays(report, ranking, false);
    report_end(report);
    report_heading(report,
                   _("These plays stop as the count rises: make each only below that count."));
    report_array(report, "reverse_indexes");
    add_plays(report, ranking, true);
    report_end(report);
}

static void add_records_by_worth(Report *report, const Ranking *ranking, bool is_reverse)
{
    report_array(report, is_reverse ? "reverse_indexes" : "indexes");
    for (const RankedIndex *at = ranking->at; at < ranking->at + ranking->count; at++)
        if (at->is_reverse == is_reverse)
            add_record(report, at);
    report_end(report);
}

static void add_best(Report *report, const Ranking *ranking, int32_t count, bool has_ramp)
{
    double sum = 0;
    report_heading(report, _("The indexes that earn most, in base bets over 100 rounds:"));
    for (int32_t i = 0; i < min32(count, ranking->count); i++) {
        const RankedIndex *const index = &ranking->at[i];
        const Phrase text = ranked_index_text(index);
        report_show(report, "%3d  %6.3f  %s", i + 1, index->worth, text.text);
        report_say(report, "%s",
                   sentences(text.text, phrase(_("That earns %.3f."), index->worth).text).text);
        sum += index->worth;
    }
    report_line(report,
                has_ramp ? _("Together they earn about %.3f, with this ramp.")
                         : _("Together they earn about %.3f, with flat bets."),
                sum);
}

void report_indexes(Report *report, const Setup *setup)
{
    const HouseRules rules = casino_blackjack_rules(setup);
    const Bettor bettor = bettor_of(setup, setup->minimum);
    const int32_t top = blackjack_options(&setup->own).counting.top;
    Ranking *const ranking = ranking_new(&rules, &bettor, top);
    report_heading(report, phrase(_("Make each play at that %s or above, and not below it."),
                                  betting_count_name(&rules.counting).text)
                               .text);
    if (top > 0) {
        add_records_by_worth(report, ranking, false);
        add_records_by_worth(report, ranking, true);
    } else {
        add_by_hand(report, ranking);
    }
    add_best(report, ranking, top > 0 ? top : USUAL_TOP, bettor.ramp.length > 0);
    free(ranking);
}
