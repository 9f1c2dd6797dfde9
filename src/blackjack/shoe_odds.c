/* `felt odds` for a whole shoe: the chart, its value, and the indexes. */
#include "felt/base/text.h"
#include "felt/blackjack/counting.h"
#include "questions.h"

#include <stdlib.h>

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
    for (const char *legend = chart_legend(); *legend != '\0';)
        buffer_add(out, "%s\n", text_wrap(&legend, 76).text);
}

typedef struct Listed {
    ChartPart part;
    int32_t row;
    int32_t up;
    Verb play;
    int32_t count;
} Listed;

/* The counts from which plays are made; or, in reverse, those below which they are. */
typedef struct IndexList {
    bool is_reverse;
    Listed *at;
    size_t capacity;
    int32_t count;
} IndexList;

typedef struct IndexLists {
    int32_t insurance;
    IndexList usual;
    IndexList reverse;
} IndexLists;

/* The chart has one row for hard 7 or less, but the count tells those hands apart. */
static void list_play(const Indexes *indexes, Verb play, IndexList *list)
{
    enum { LOWEST_UNPAIRED = 5 };
    for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
        for (int32_t row = part == CHART_HARD ? LOWEST_UNPAIRED : CHART_ROWS[part].first;
             row <= CHART_ROWS[part].last; row++)
            for (int32_t place = 0; place < VALUE_TEN; place++) {
                const int32_t up = chart_value_at(place);
                const Index index = index_of(indexes, up, part, chart_index(part, row), play);
                const int32_t count = list->is_reverse ? index.below : index.from;
                if (count < -FARTHEST_INDEX || count > FARTHEST_INDEX)
                    continue;
                list->at = grow(list->at, &list->capacity, (size_t)list->count + 1, sizeof(Listed));
                list->at[list->count++] = (Listed){part, row, up, play, count};
            }
}

static IndexLists list_indexes(Solver *solver, const HouseRules *rules)
{
    Indexes *const indexes = allocate(sizeof *indexes);
    IndexLists lists = {.insurance = indexes_insurance(rules), .reverse.is_reverse = true};
    for (int32_t up = VALUE_ACE; up <= VALUE_TEN; up++)
        indexes_find(solver, rules, up, indexes);
    for (Verb play = VERB_STAND; play <= VERB_SURRENDER; play++) {
        list_play(indexes, play, &lists.usual);
        list_play(indexes, play, &lists.reverse);
    }
    free(indexes);
    return lists;
}

static void write_index(const char *hand, int32_t up, Verb play, int32_t count, Json *json)
{
    json_object(json, NULL);
    json_string(json, "hand", hand);
    json_string(json, "against", value_symbol(up));
    json_string(json, "play", verb_token(play));
    json_integer(json, "index", count);
    json_object_end(json);
}

static void write_list_json(const IndexList *list, Json *json)
{
    for (int32_t i = 0; i < list->count; i++) {
        const Listed *const at = &list->at[i];
        write_index(chart_row_label(at->part, at->row).text, at->up, at->play, at->count, json);
    }
}

static void write_indexes_json(const IndexLists *lists, Json *json)
{
    json_array(json, "indexes");
    write_index("any", VALUE_ACE, VERB_INSURE, lists->insurance, json);
    write_list_json(&lists->usual, json);
    json_array_end(json);
    json_array(json, "reverse_indexes");
    write_list_json(&lists->reverse, json);
    json_array_end(json);
}

/* A line for each hand and play. */
static void write_list_text(const IndexList *list, bool is_spoken, Buffer *out)
{
    for (int32_t i = 0, end = 0; i < list->count; i = end) {
        const Listed *const first = &list->at[i];
        Phrase counts = phrase_empty();
        for (; end < list->count && list->at[end].play == first->play &&
               list->at[end].part == first->part && list->at[end].row == first->row;
             end++)
            /* TRANSLATORS: a true count, and the dealer's card. */
            phrase_item(
                &counts,
                phrase(is_spoken ? _("%1$+d against %2$s") : C_("index", "%1$+d v %2$s"),
                       list->at[end].count,
                       is_spoken ? up_card_text(list->at[end].up) : value_symbol(list->at[end].up))
                    .text);
        if (i == 0 || (first[-1].play != first->play && !list->is_reverse))
            buffer_add(out, "\n");
        const Phrase hand = first->part == CHART_HARD
                                ? phrase(C_("a total of cards", "Hard %d"), first->row)
                                : chart_row_name(first->part, first->row);
        /* TRANSLATORS: a hand such as "Hard 12", a move such as "stand", and a list of counts. */
        const Phrase line =
            phrase(list->is_reverse ? _("%1$s: %2$s below %3$s.") : _("%1$s: %2$s from %3$s."),
                   hand.text, verb_label(first->play), counts.text);
        if (is_spoken)
            buffer_add(out, "%s\n", line.text);
        else
            buffer_add_wrapped(out, line.text);
    }
}

static void write_indexes_text(const IndexLists *lists, bool is_spoken, Buffer *out)
{
    buffer_add(out, "\n%s\n%s\n",
               _("Make each play at that Hi-Lo true count or above, and not below it."),
               phrase(_("Insure from %+d."), lists->insurance).text);
    write_list_text(&lists->usual, is_spoken, out);
    if (lists->reverse.count > 0)
        buffer_add(out, "\n%s\n",
                   _("These plays stop as the count rises: make each only below that count."));
    write_list_text(&lists->reverse, is_spoken, out);
}

static void write_text(const HouseRules *rules, const Question *question, const Counts *shoe,
                       const Chart *chart, ShoeValue value, Buffer *out)
{
    const bool is_dealt = shoe->total < rules->decks * DECK_SIZE;
    const Phrase edge =
        phrase("%s\n%s", phrase(_("With best play: %s"), describe_edge(value.best).text).text,
               phrase(_("By this chart: %s"), describe_edge(value.by_chart).text).text);
    if (question->is_spoken) {
        buffer_add(out, "%s\n%s\n", edge.text, house_rules_spoken(rules).text);
    } else {
        buffer_add(out, "%s · %s\n", decks_text(rules->decks).text,
                   house_rules_headline(rules, INITIAL_SMALL).text);
        buffer_add_wrapped(out, house_rules_options(rules, INITIAL_CAPITAL).text);
    }
    if (is_dealt)
        buffer_line(out, _("The shoe has %1$s, at a count of %2$+d and a true count of %3$+d."),
                    cards_left_text(shoe->total).text, running_count(shoe), true_count(shoe));
    if (question->is_spoken) {
        chart_speak(chart, out);
    } else {
        write_chart_text(chart, out);
        buffer_add(out, "\n%s\n", edge.text);
    }
    buffer_add(out, "%s\n",
               value.is_estimate ? _("The shoe may run out, so these are estimates.")
               : is_dealt        ? _("That is for the next round, without insurance.")
                                 : _("That is off a full shoe, without insurance."));
}

bool odds_of_shoe(const HouseRules *rules, const Question *question, Buffer *out, Phrase *error)
{
    enum { OPENING_CARDS = 4 };
    const Counts full = counts_of_decks(rules->decks);
    Counts shoe;
    if (!shoe_read(question, rules->decks, &shoe, error))
        return false;
    if (shoe.total < OPENING_CARDS)
        return fail_with(error,
                         _("These cards are impossible: they leave too few to deal a round."));
    Solver *const solver = solver_new();
    Chart chart = {0};
    if (shoe.total < full.total) /* For the hands that cannot come. */
        solver_chart(solver, rules, &full, &chart, false);
    const ShoeValue value = solver_chart(solver, rules, &shoe, &chart, true);
    const IndexLists indexes = question->indexes ? list_indexes(solver, rules) : (IndexLists){0};
    free(solver);
    if (question->as_json) {
        Json json = {.out = out};
        json_object(&json, NULL);
        json_real(&json, "expected", value.best);
        json_real(&json, "expected_by_chart", value.by_chart);
        json_bool(&json, "exact", !value.is_estimate);
        json_integer(&json, "true_count", true_count(&shoe));
        write_chart_json(&chart, &json);
        if (question->indexes)
            write_indexes_json(&indexes, &json);
        json_line_end(&json);
    } else {
        write_text(rules, question, &shoe, &chart, value, out);
        if (question->indexes)
            write_indexes_text(&indexes, question->is_spoken, out);
    }
    free(indexes.usual.at);
    free(indexes.reverse.at);
    return true;
}
