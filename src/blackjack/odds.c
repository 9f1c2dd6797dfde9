/* `felt odds blackjack`: what a hand's moves are worth; or a shoe's chart, value and indexes. */
#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/duel_player.h"
#include "felt/blackjack/indexes.h"
#include "felt/blackjack/side_bets.h"
#include "felt/report/report.h"
#include "questions.h"

#include <math.h>
#include <stdlib.h>

/* "T6" */
static Phrase ranks_text(const Hand *hand)
{
    Phrase text = phrase_empty();
    for (int32_t i = 0; i < hand->count; i++)
        phrase_add(&text, "%s", value_symbol(card_value(hand->cards[i])));
    return text;
}

/* "T6 (16)" */
static Phrase ranks_and_total(const Hand *hand)
{
    Phrase text = ranks_text(hand);
    if (hand->count > 1)
        phrase_add(&text, " (%s)", hand_total_text(hand).text);
    return text;
}

/* "16, from a 10 and a 6"; an up card is only named. */
static Phrase spoken_hand(const Hand *hand)
{
    Phrase cards = phrase_empty();
    for (int32_t i = 0; i < hand->count; i++)
        phrase_list(&cards, up_card_text(card_value(hand->cards[i])), i, hand->count, _("and"));
    /* TRANSLATORS: A hand's total, and its cards. */
    return hand->count > 1 ? phrase(_("%1$s, from %2$s"), hand_total_text(hand).text, cards.text)
                           : cards;
}

static void add_move(Report *report, const Advised *move, bool is_best)
{
    const Verb verb = move->action.verb;
    report_row(report, NULL);
    report_text(report, COLUMN(NULL, "", -9), verb_label(verb));
    report_real(report, COLUMN(verb_token(verb), "", 10, "%+.6f"), move->value);
    report_text(report, COLUMN(NULL, "", -1), is_best ? C_("move", "best") : "");
    report_say(report, _("To %1$s is worth %2$+.4f."), verb_label(verb), move->value + 0.0);
}

/* The eye gets the cards first, and the ear the best move. */
static void add_moves(Report *report, const BlackjackOptions *question, const AskedCards *asked,
                      const Advice *advice)
{
    const int32_t unseen = asked->unseen.total;
    report_show(report,
                question->stood
                    ? PLURAL("%1$s against %2$s, which stands, with %3$d card unseen\n\n",
                             "%1$s against %2$s, which stands, with %3$d cards unseen\n\n", unseen)
                    : PLURAL("%1$s against %2$s, with %3$d card unseen\n\n",
                             "%1$s against %2$s, with %3$d cards unseen\n\n", unseen),
                ranks_and_total(&asked->hand).text, ranks_and_total(&asked->against).text, unseen);
    report_say(report, _("The best move is %s."), verb_label(advice->at[advice->best].action.verb));
    for (int32_t i = 0; i < advice->count; i++)
        add_move(report, &advice->at[i], i == advice->best);
    report_say(report, _("You have %s."), spoken_hand(&asked->hand).text);
    report_say(report,
               question->stood ? _("The other hand stands on %s.") : _("You are against %s."),
               spoken_hand(&asked->against).text);
    report_say(report, PLURAL("%d card is unseen.", "%d cards are unseen.", unseen), unseen);
    report_gap(report);
}

static void add_verdict(Report *report, const AskedCards *asked, Verb best, bool is_exact)
{
    report_text(report, KEY("best"), verb_token(best));
    report_flag(report, KEY("exact"), is_exact);
    report_text(report, KEY("hand"), ranks_text(&asked->hand).text);
    if (!is_exact)
        report_line(report, _("The shoe may run out, so these are estimates."));
}

bool duel_odds(const Setup *setup, Report *report, Phrase *error)
{
    const BlackjackOptions question = blackjack_options(&setup->own);
    AskedCards asked;
    if (!asked_cards_read(&question, 1, false, &asked, error))
        return false;
    if (asked.against.count < 2 || max32(asked.hand.count, asked.against.count) > DUEL_CARD_LIMIT)
        return fail_with(
            error,
            _("Head to head, each hand has 2 to %d cards. For a dealer's up card, add --casino."),
            DUEL_CARD_LIMIT);
    if (duel_hand_must_stop(&asked.hand, false))
        return fail_with(
            error,
            _("The hand %s has no decision: it is finished at 21 or more, or with five cards."),
            ranks_and_total(&asked.hand).text);
    const DuelView view = {asked.hand, asked.against, question.stood, false, asked.unseen};
    void *memory = NULL;
    Advice advice;
    duel_advise(&view, 0, &memory, &advice);
    free(memory);
    add_moves(report, &question, &asked, &advice);
    report_line(
        report,
        _("Each is the chance of winning less the chance of losing, with best play by both."));
    add_verdict(report, &asked, advice.at[advice.best].action.verb, advice.exact);
    return true;
}

/* What is decided before the hand is played; NaN where it is not offered. */
typedef struct Offers {
    double insurance;
    double playing_on; /* Instead of an early surrender. */
} Offers;

static Offers weigh_offers(TableView view, void **memory)
{
    Offers offers = {NAN, NAN};
    Advice advice;
    if (view.hand.count == 2 && view.up == VALUE_ACE) {
        view.legal = verb_bit(VERB_INSURE);
        casino_blackjack_advise(&view, 0, memory, &advice);
        offers.insurance = advice.at[0].value;
    }
    if (view.hand.count == 2 && !hand_is_natural(&view.hand) &&
        surrender_comes_first(&view.rules, view.up)) {
        view.legal = verb_bit(VERB_DECLINE);
        casino_blackjack_advise(&view, 0, memory, &advice);
        offers.playing_on = advice.at[0].value;
    }
    return offers;
}

static void add_offers(Report *report, Offers offers)
{
    if (!isnan(offers.insurance)) {
        report_real(report, KEY("insurance"), offers.insurance);
        report_line(report,
                    offers.insurance > 0 ? _("Insurance is worth %+.6f: take it.")
                                         : _("Insurance is worth %+.6f: decline it."),
                    offers.insurance);
    }
    if (!isnan(offers.playing_on)) {
        report_real(report, KEY("decline"), offers.playing_on);
        report_line(
            report,
            offers.playing_on < -0.5
                ? _("Surrender early: that is -0.5, and playing on is %+.6f before the peek.")
                : _("Do not surrender early: that is -0.5, and playing on is %+.6f before the "
                    "peek."),
            offers.playing_on);
    }
}

static bool check_hand(const HouseRules *rules, const AskedCards *asked, Phrase *error)
{
    const int32_t up = card_value(asked->against.cards[0]);
    if (asked->against.count != 1)
        return fail_with(error, _("--against takes one card with --casino: the dealer's up card."));
    if (hand_is_bust(&asked->hand))
        return fail_with(error, _("The hand %s is bust, and has already lost."),
                         ranks_and_total(&asked->hand).text);
    return !rules->peeks || counts_naturals(&asked->unseen, up) < asked->unseen.total ||
           fail_with(
               error,
               _("These cards are impossible: every unseen card would give the dealer a natural."));
}

static bool odds_of_hand(const HouseRules *rules, const BlackjackOptions *question, Report *report,
                         Phrase *error)
{
    AskedCards asked;
    if (!asked_cards_read(question, rules->decks, true, &asked, error) ||
        !check_hand(rules, &asked, error))
        return false;
    const int32_t up = card_value(asked.against.cards[0]);
    TableView view = casino_blackjack_fresh_view(rules, &asked.hand, up);
    view.unseen = asked.unseen;
    if (surrender_comes_first(rules, up))
        view.legal &= ~verb_bit(VERB_SURRENDER);
    void *memory = NULL;
    Advice advice;
    casino_blackjack_advise(&view, 0, &memory, &advice);
    const Offers offers = weigh_offers(view, &memory);
    casino_blackjack_free_cache(memory);
    if (hand_is_natural(&asked.hand)) {
        const double ties = rules->peeks ? 0 : counts_naturals(&asked.unseen, up);
        advice.at[0].value = natural_pays(rules) * (1 - ties / asked.unseen.total);
    }
    add_moves(report, question, &asked, &advice);
    report_line(
        report,
        rules->peeks
            ? _("Each is the expected gain for each unit bet, given that the dealer has no "
                "natural.")
            : _("Each is the expected gain for each unit bet. The dealer may yet draw a natural."));
    if (!isnan(offers.playing_on))
        report_real(report, KEY(verb_token(VERB_SURRENDER)), -0.5);
    add_verdict(report, &asked,
                offers.playing_on < -0.5 ? VERB_SURRENDER : advice.at[advice.best].action.verb,
                advice.exact);
    report_share(report, KEY("dealer_bust"), advice.dealer_bust);
    report_line(report, _("If you stand, the dealer busts %.1f%% of the time."),
                100 * advice.dealer_bust);
    add_offers(report, offers);
    return true;
}

static void add_chart_row(Report *report, const Chart *chart, ChartPart part, int32_t row)
{
    report_row(report, NULL);
    report_text(report,
                COLUMN(NULL, _(CHART_ROWS[part].label), -6, .is_flush = true, .column = "hand"),
                chart_row_label(part, row).text);
    report_array(report, chart_row_label(part, row).text);
    for (int32_t place = 0; place < VALUE_TEN; place++) {
        const int32_t up = chart_value_at(place);
        const ChartCode code =
            chart_code(chart_printed_cell(chart, (ChartPlace){part, row, place}));
        report_name(report, COLUMN("", value_symbol(up), -3), code.token, code.label);
    }
    report_end(report);
}

static void add_chart(Report *report, const Chart *chart)
{
    Buffer spoken = {0};
    chart_speak(chart, &spoken);
    report_say(report, "%s", buffer_text(&spoken));
    buffer_free(&spoken);
    report->main_table = "chart";
    report_object(report, "chart");
    report_text(report, KEY("against"), "23456789TA");
    for (ChartPart part = 0; part < CHART_PART_COUNT; part++) {
        report_gap(report);
        report_object(report, CHART_ROWS[part].token);
        for (int32_t row = CHART_ROWS[part].first; row <= CHART_ROWS[part].last; row++)
            add_chart_row(report, chart, part, row);
        report_end(report);
    }
    report_end(report);
    report_gap(report);
    report_show(report, "%s", chart_legend());
}

static void add_shoe(Report *report, const HouseRules *rules, const Counts *shoe,
                     const Chart *chart, ShoeValue value)
{
    const bool is_dealt = shoe->total < rules->decks * DECK_SIZE;
    const int32_t count = betting_count(&rules->counting, shoe);
    report_real(report, KEY("expected"), value.best);
    report_real(report, KEY("expected_by_chart"), value.by_chart);
    report_flag(report, KEY("exact"), !value.is_estimate);
    report_count(report, KEY("true_count"), count);
    report_text(report, KEY("counting"), counting_write(&rules->counting).text);
    report->is_background = true;
    report_line(report, "%s · %s", decks_text(rules->decks).text,
                house_rules_headline(rules, INITIAL_SMALL).text);
    report_paragraph(report, "%s", house_rules_options(rules, INITIAL_CAPITAL).text);
    if (is_dealt)
        report_line(report,
                    tags_of_deck(&rules->counting) == 0
                        ? _("The shoe has %1$s, at a count of %2$s and a true count of %3$+d.")
                        : _("The shoe has %1$s, at a count of %2$s."),
                    cards_left_text(shoe->total).text,
                    halves_text(running_count(&rules->counting, shoe)).text, count);
    add_chart(report, chart);
    report->is_background = false;
    report_gap(report);
    report_line(report, _("With best play: %s"), describe_edge(value.best).text);
    report_line(report, _("By this chart: %s"), describe_edge(value.by_chart).text);
    report_line(report, value.is_estimate ? _("The shoe may run out, so these are estimates.")
                        : is_dealt        ? _("That is for the next round, without insurance.")
                                          : _("That is off a full shoe, without insurance."));
}

static bool odds_of_shoe(const Setup *setup, const HouseRules *rules,
                         const BlackjackOptions *question, Report *report, Phrase *error)
{
    enum { OPENING_CARDS = 4 };
    const Counts full = counts_of_decks(rules->decks);
    Counts shoe;
    if (!shoe_read(question, rules->decks, &shoe, error))
        return false;
    if (shoe.total < OPENING_CARDS + question->removal)
        return fail_with(error,
                         _("These cards are impossible: they leave too few to deal a round."));
    Solver *const solver = solver_new();
    Chart chart = {0};
    if (shoe.total < full.total) /* For the hands that cannot come. */
        solver_chart(solver, rules, &full, &chart, false);
    const ShoeValue value = solver_chart(solver, rules, &shoe, &chart, true);
    add_shoe(report, rules, &shoe, &chart, value);
    side_bet_report(rules, report);
    free(solver);
    if (question->removal)
        report_removal(report, rules, &shoe, value.best);
    report->is_background = true;
    if (question->counting.indexes)
        report_indexes(report, setup);
    return true;
}

bool casino_blackjack_odds(const Setup *setup, Report *report, Phrase *error)
{
    const BlackjackOptions question = blackjack_options(&setup->own);
    const HouseRules rules = casino_blackjack_rules(setup);
    const bool is_of_hand = question.hand[0] != '\0' || question.against[0] != '\0';
    if (question.counting.indexes && (is_of_hand || question.seen[0] != '\0'))
        return fail_with(error, _("--indexes are for every hand and count, so they take no --hand, "
                                  "--against or --seen."));
    if (question.removal && is_of_hand)
        return fail_with(error,
                         _("--removal is for a whole shoe, so it takes no --hand or --against."));
    return is_of_hand ? odds_of_hand(&rules, &question, report, error)
                      : odds_of_shoe(setup, &rules, &question, report, error);
}
