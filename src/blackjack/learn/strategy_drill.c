/* Hands to be played by the chart, and which of them a player has mastered. */
#include "felt/blackjack/learning.h"

#include "drill_hand.h"
#include "felt/blackjack/casino_player.h"

#include <stdlib.h>
#include <string.h>

/* A miss comes back after so many more questions, or up to three more than that. */
enum { SOONEST_RETURN = QUESTIONS_BETWEEN + 1, RETURNS = 16, ONE_IN_FOR_MISSES = 4 };

typedef struct StrategyDrill {
    HouseRules rules;
    Solver *solver;
    Chart chart;
    DrillHand now;
    DrillHand returns[RETURNS]; /* By the number of the question. */
} StrategyDrill;

static void begin(Drill *drill)
{
    StrategyDrill *const own = drill->own;
    own->rules = casino_blackjack_rules(&drill->setup);
    own->solver = solver_new();
    const Counts full = counts_of_decks(own->rules.decks);
    solver_chart(own->solver, &own->rules, &full, &own->chart, false);
}

static void end(Drill *drill)
{
    free(((StrategyDrill *)drill->own)->solver);
}

static uint8_t move_at(const Chart *chart, ChartPlace at)
{
    at.row = clamp32(at.row, CHART_ROWS[at.part].first, CHART_ROWS[at.part].last);
    at.column = clamp32(at.column, 0, VALUE_TEN - 1);
    return chart_printed_cell(chart, at).first;
}

/* A decision is close where the chart changes beside it. */
static bool is_close(const Chart *chart, ChartPlace at)
{
    const uint8_t move = move_at(chart, at);
    bool changes = false;
    for (int32_t step = -1; step <= 1; step += 2)
        changes |= move_at(chart, (ChartPlace){at.part, at.row, at.column + step}) != move ||
                   (at.part != CHART_PAIRS &&
                    move_at(chart, (ChartPlace){at.part, at.row + step, at.column}) != move);
    return changes;
}

static Topic topic_at(const Progress *progress, ChartPlace at)
{
    return progress_of(progress, TOPIC_HAND, chart_place_key(at).text);
}

static bool is_mastered(Topic topic)
{
    return topic.streak >= MASTERING_STREAK;
}

Mastery progress_mastery(const Progress *progress)
{
    Mastery mastery = {.hands = CHART_PLACES};
    for (int32_t i = 0; i < CHART_PLACES; i++)
        mastery.mastered += is_mastered(topic_at(progress, chart_place_at(i)));
    return mastery;
}

/* A line for each of the hands that are missed most, and not mastered since. Returns how many. */
static int32_t list_most_missed(const Progress *progress, int32_t most, Buffer *out)
{
    int64_t misses[CHART_PLACES];
    for (int32_t i = 0; i < CHART_PLACES; i++) {
        const Topic topic = topic_at(progress, chart_place_at(i));
        misses[i] = is_mastered(topic) ? 0 : topic.misses;
    }
    for (int32_t listed = 0;; listed++) {
        int32_t worst = 0;
        for (int32_t i = 0; i < CHART_PLACES; i++)
            worst = misses[i] > misses[worst] ? i : worst;
        if (listed == most || misses[worst] == 0)
            return listed;
        const ChartPlace at = chart_place_at(worst);
        buffer_line(
            out,
            PLURAL("%1$s against %2$s: %3$s miss", "%1$s against %2$s: %3$s misses", misses[worst]),
            chart_row_name(at.part, at.row).text, up_card_text(chart_value_at(at.column)),
            grouped(misses[worst]).text);
        misses[worst] = 0;
    }
}

/* A `part` of CHART_PART_COUNT stands for the player's own misses. */
static int32_t weight_of(const Drill *drill, ChartPart part, ChartPlace at)
{
    const Topic topic = topic_at(&drill->progress, at);
    if (part == CHART_PART_COUNT)
        return is_mastered(topic) ? 0 : (int32_t)min64(topic.misses, 10);
    return part != at.part ? 0
                           : (is_close(&((const StrategyDrill *)drill->own)->chart, at) ? 5 : 1) *
                                 (is_mastered(topic) ? 1 : 4);
}

/* False if none has any weight. */
static bool pick_place(Drill *drill, ChartPart part, ChartPlace *picked)
{
    int32_t weights = 0;
    for (int32_t i = 0; i < CHART_PLACES; i++) {
        const int32_t weight = weight_of(drill, part, chart_place_at(i));
        weights += weight;
        if (weight > 0 && drill_pick(drill, weights) < weight)
            *picked = chart_place_at(i);
    }
    return weights > 0;
}

static DrillHand deal(Drill *drill)
{
    static const ChartPart parts[] = {CHART_HARD, CHART_HARD, CHART_SOFT, CHART_PAIRS};
    ChartPlace at = {0};
    if (drill_pick(drill, ONE_IN_FOR_MISSES) != 0 || !pick_place(drill, CHART_PART_COUNT, &at))
        pick_place(drill, parts[drill_pick(drill, COUNT_OF(parts))], &at);
    for (const int32_t suit = drill_pick(drill, SUIT_COUNT);;) {
        DrillHand dealt = {true, .up = drill_card(drill, chart_value_at(at.column), suit)};
        for (int32_t i = 1; i <= 2; i++)
            hand_add(&dealt.hand, drill_card(drill, 1 + drill_pick(drill, VALUE_TEN), suit + i));
        const ChartPlace its = chart_place_of(&dealt.hand, card_value(dealt.up));
        if (its.part == at.part && its.row == at.row && !hand_is_natural(&dealt.hand))
            return dealt;
    }
}

static Phrase key_of(const DrillHand *dealt)
{
    return chart_place_key(chart_place_of(&dealt->hand, card_value(dealt->up)));
}

static bool is_to_return(const StrategyDrill *own, const DrillHand *dealt)
{
    for (const DrillHand *miss = own->returns; miss < own->returns + RETURNS; miss++)
        if (miss->is_set && strcmp(key_of(miss).text, key_of(dealt).text) == 0)
            return true;
    return false;
}

static void ask(Drill *drill)
{
    StrategyDrill *const own = drill->own;
    DrillHand *const due = &own->returns[drill->asked % RETURNS];
    own->now = due->is_set ? *due : deal(drill);
    due->is_set = false;
    while (is_to_return(own, &own->now)) /* A miss waits for its turn. */
        own->now = deal(drill);
    drill->question.gist = key_of(&own->now);
    const Hand *const hand = &own->now.hand;
    drill->question.moves = casino_blackjack_moves(&own->rules, hand);
    drill->question.brief = situation_text(hand, card_value(own->now.up));
    drill->question.text = phrase(_("You have %1$s: %2$s?"), drill->question.brief.text,
                                  verbs_text(drill->question.moves).text);
    drill_hand_deal(&own->now, &own->rules, &drill->question);
}

static Phrase explain_miss(const StrategyDrill *own, const TableView *view, Verb best, Verb given)
{
    const MoveValues values = solver_values(own->solver, view);
    const double cost = 100 * (values.of[best] - values.of[given]);
    return sentences(
        casino_blackjack_teaching(view, best, values.dealer_bust).text,
        cost >= 0.005
            ? phrase(_("To %1$s costs $%2$.2f more in every $100."), verb_label(given), cost).text
            : _("With these very cards it is too close to cost anything."));
}

static DrillVerdict judge(Drill *drill, int64_t answer)
{
    StrategyDrill *const own = drill->own;
    const TableView view =
        casino_blackjack_fresh_view(&own->rules, &own->now.hand, card_value(own->now.up));
    const Verb best = chart_move(&own->chart, view.up, &view.hand, view.legal);
    progress_note(&drill->progress, TOPIC_HAND, key_of(&own->now).text, answer == best);
    if (answer == best)
        return drill_move_verdict(
            best, answer,
            phrase(_("Right: %1$s on %2$s."), verb_label(best), drill->question.brief.text));
    int64_t turn = drill->asked + SOONEST_RETURN + drill_pick(drill, 4);
    while (own->returns[turn % RETURNS].is_set)
        turn++;
    own->returns[turn % RETURNS] = own->now;
    return drill_move_verdict(best, answer, explain_miss(own, &view, best, (Verb)answer));
}

static void question_json(const Drill *drill, Json *json)
{
    drill_hand_json(&((const StrategyDrill *)drill->own)->now, json);
}

static Phrase mastery_text(const Progress *progress)
{
    const Mastery mastery = progress_mastery(progress);
    return phrase(_("%1$s has mastered %2$d of the chart's %3$d hands."),
                  name_shown(progress->name.text).text, mastery.mastered, mastery.hands);
}

static void tell_misses(const Progress *progress, Buffer *out)
{
    enum { MOST_REPORTED = 10 };
    Buffer missed = {0};
    if (list_most_missed(progress, MOST_REPORTED, &missed) > 0)
        buffer_add(out, "%s\n%s", _("The hands most missed:"), buffer_text(&missed));
    buffer_free(&missed);
}

const DrillKind STRATEGY_DRILL = {
    .name = "strategy",
    .title = N_("Strategy drill"),
    .blurb =
        N_("Soft hands, pairs, close decisions and your own mistakes, until you know the chart."),
    .own_size = sizeof(StrategyDrill),
    .ask = ask,
    .judge = judge,
    .question_json = question_json,
    .begin = begin,
    .end = end,
    .mastery = mastery_text,
    .tell_misses = tell_misses,
};
