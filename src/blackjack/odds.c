#include "beyond_play.h"

#include "felt/base/text.h"
#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/duel_player.h"
#include "questions.h"

#include <stdlib.h>

static void write_values(const Advice *advice, Buffer *out)
{
    int32_t width = 0;
    for (Verb verb = VERB_HIT; verb <= VERB_SURRENDER; verb++)
        width = max32(width, text_width(verb_label(verb)));
    for (int32_t i = 0; i < advice->count; i++) {
        buffer_add(out, "  %s  %+.6f",
                   text_padded(verb_label(advice->at[i].action.verb), width).text,
                   advice->at[i].value + 0.0);
        if (i == advice->best)
            buffer_add(out, "  %s", C_("move", "best"));
        buffer_add(out, "\n");
    }
}

static void write_advice(const Question *question, const Position *position, const Advice *advice,
                         const char *meaning, Buffer *out)
{
    if (question->as_json) {
        Json json = {.out = out};
        json_object(&json, NULL);
        for (int32_t i = 0; i < advice->count; i++)
            json_real(&json, verb_token(advice->at[i].action.verb), advice->at[i].value);
        json_string(&json, "best", verb_token(advice->at[advice->best].action.verb));
        json_bool(&json, "exact", advice->exact);
        json_line_end(&json);
        return;
    }
    const int32_t unseen = position->unseen.total;
    buffer_add(out,
               question->stood
                   ? PLURAL("%1$s against %2$s, which stands, with %3$d card unseen\n\n",
                            "%1$s against %2$s, which stands, with %3$d cards unseen\n\n", unseen)
                   : PLURAL("%1$s against %2$s, with %3$d card unseen\n\n",
                            "%1$s against %2$s, with %3$d cards unseen\n\n", unseen),
               position_hand_text(&position->hand).text,
               position_hand_text(&position->against).text, unseen);
    write_values(advice, out);
    buffer_add(out, "\n%s\n", meaning);
    if (!advice->exact)
        buffer_add(out, "%s\n", _("The shoe may run out, so these are estimates."));
}

bool duel_odds(const Setup *setup, const Question *question, Buffer *out, Phrase *error)
{
    (void)setup;
    Position position;
    if (!position_read(question, 1, &position, error))
        return false;
    if (position.against.count < 2 ||
        max32(position.hand.count, position.against.count) > DUEL_CARD_LIMIT)
        return fail_with(
            error,
            _("Head to head, each hand has 2 to %d cards. For a dealer's up card, add --casino."),
            DUEL_CARD_LIMIT);
    if (duel_hand_must_stop(&position.hand, false))
        return fail_with(
            error,
            _("The hand %s has no decision: it is finished at 21 or more, or with five cards."),
            position_hand_text(&position.hand).text);
    const DuelView view = {position.hand, position.against, question->stood, false,
                           position.unseen};
    void *memory = NULL;
    Advice advice;
    duel_advise(&view, 0, &memory, &advice);
    free(memory);
    write_advice(
        question, &position, &advice,
        _("Each is the chance of winning less the chance of losing, with best play by both."), out);
    return true;
}

static bool odds_of_hand(const HouseRules *rules, const Question *question, Buffer *out,
                         Phrase *error)
{
    Position position;
    if (!position_read(question, rules->decks, &position, error))
        return false;
    const int32_t up = card_value(position.against.cards[0]);
    if (position.against.count != 1)
        return fail_with(error, _("--against takes one card with --casino: the dealer's up card."));
    if (hand_is_bust(&position.hand))
        return fail_with(error, _("The hand %s is bust, and has already lost."),
                         position_hand_text(&position.hand).text);
    if ((up == VALUE_ACE || up == VALUE_TEN) &&
        position.unseen.of[VALUE_ACE + VALUE_TEN - up] == position.unseen.total)
        return fail_with(
            error,
            _("These cards are impossible: every unseen card would give the dealer a natural."));
    const TableView view = {*rules,
                            position.hand,
                            up,
                            casino_blackjack_moves(rules, &position.hand),
                            rules->split_hands - 1,
                            position.unseen,
                            counts_of_decks(rules->decks)};
    void *memory = NULL;
    Advice advice;
    casino_blackjack_advise(&view, 0, &memory, &advice);
    casino_blackjack_forget(memory);
    if (hand_is_natural(&position.hand))
        advice.at[0].value = natural_pays(rules);
    write_advice(
        question, &position, &advice,
        _("Each is the expected gain for each unit bet, given that the dealer has no natural."),
        out);
    return true;
}

static void write_chart_json(const Chart *chart, Json *json)
{
    json_object(json, "chart");
    json_string(json, "against", "23456789TA");
    for (ChartPart part = 0; part < CHART_PART_COUNT; part++) {
        json_object(json, CHART_ROWS[part].token);
        for (int32_t row = CHART_ROWS[part].first; row <= CHART_ROWS[part].last; row++) {
            json_array(json, chart_row_label(part, row).text);
            for (int32_t place = 0; place < VALUE_TEN; place++)
                json_string(
                    json, NULL,
                    chart_code(chart->cells[chart_value_at(place)][part][chart_index(part, row)])
                        .token);
            json_array_end(json);
        }
        json_object_end(json);
    }
    json_object_end(json);
}

static void write_chart_text(const Chart *chart, Buffer *out)
{
    int32_t width = 0;
    for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
        width = max32(width, text_width(_(CHART_ROWS[part].label)));
    for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
        for (int32_t row = CHART_ROWS[part].first - 1; row <= CHART_ROWS[part].last; row++) {
            const bool heading = row < CHART_ROWS[part].first;
            Phrase line = text_padded(
                heading ? _(CHART_ROWS[part].label) : chart_row_label(part, row).text, width + 2);
            for (int32_t place = 0; place < VALUE_TEN; place++) {
                const int32_t up = chart_value_at(place);
                const char *const cell =
                    heading ? value_symbol(up)
                            : chart_code(chart->cells[up][part][chart_index(part, row)]).label;
                phrase_add(&line, "%s", text_padded(cell, 4).text);
            }
            buffer_add(out, "%s%s\n", heading ? "\n" : "", trim(line.text));
        }
    buffer_add(out, "\n");
    for (const char *legend = chart_legend(false); *legend != '\0';)
        buffer_add(out, "%s\n", text_wrap(&legend, 76).text);
}

bool casino_blackjack_odds(const Setup *setup, const Question *question, Buffer *out, Phrase *error)
{
    const HouseRules house = casino_blackjack_rules(setup);
    const HouseRules *const rules = &house;
    if (question->hand[0] != '\0' || question->against[0] != '\0' || question->seen[0] != '\0')
        return odds_of_hand(rules, question, out, error);
    Solver *const solver = solver_new();
    Chart chart = {0};
    const double best = solver_chart(solver, rules, &chart);
    const double by_chart = solver_chart_value(solver, rules, &chart);
    free(solver);
    if (question->as_json) {
        Json json = {.out = out};
        json_object(&json, NULL);
        json_real(&json, "expected", best);
        json_real(&json, "expected_by_chart", by_chart);
        write_chart_json(&chart, &json);
        json_line_end(&json);
        return true;
    }
    buffer_add(out, "%s · %s\n%s\n", decks_text(rules->decks).text,
               house_rules_headline(rules, INITIAL_SMALL).text,
               house_rules_options(rules, INITIAL_CAPITAL).text);
    write_chart_text(&chart, out);
    buffer_add(
        out,
        _("\nExpected gain off a full shoe: %1$+.4f%% with best play, %2$+.4f%% by this chart.\n"),
        100 * best, 100 * by_chart);
    return true;
}
