/* The strategy chart: the best play by totals, derived for a table's rules. */
#ifndef FELT_BLACKJACK_CHART_H
#define FELT_BLACKJACK_CHART_H

#include "felt/blackjack/casino.h"

/* `first` if it is legal, and else `otherwise`. */
typedef struct ChartCell {
    uint8_t first;
    uint8_t otherwise;
} ChartCell;

typedef enum ChartPart { CHART_HARD, CHART_SOFT, CHART_PAIRS, CHART_PART_COUNT } ChartPart;

/* By the dealer's up card, and the total or the paired value. A pair is judged on its own two
 * cards, whether or not it should be split. */
typedef struct Chart {
    ChartCell cells[VALUE_TEN + 1][CHART_PART_COUNT][BLACKJACK + 1];
} Chart;

static inline ChartPart chart_part_of(Points points)
{
    return points_are_soft(points) ? CHART_SOFT : CHART_HARD;
}

static inline ChartCell chart_by_total(const Chart *chart, int32_t up, Points points)
{
    return chart->cells[up][chart_part_of(points)][points_total(points)];
}

/* The pair's cell if the hand is one and `as_pair`, and else its total's. */
static inline ChartCell chart_cell(const Chart *chart, int32_t up, const Hand *hand, bool as_pair)
{
    return as_pair && hand_is_pair(hand) ? chart->cells[up][CHART_PAIRS][card_value(hand->cards[0])]
                                         : chart_by_total(chart, up, hand->points);
}

/* A pair plays by its total only if it should be split and cannot be. Of the offers that come
 * before play, the chart takes an early surrender where it surrenders, and never insurance. */
static inline Verb chart_move(const Chart *chart, int32_t up, const Hand *hand, VerbSet legal)
{
    const ChartCell own = chart_cell(chart, up, hand, true);
    if (verbs_have(legal, (Verb)own.first))
        return (Verb)own.first;
    if (verbs_have(legal, VERB_DECLINE))
        return VERB_DECLINE;
    const ChartCell cell =
        verbs_have(legal, (Verb)own.otherwise) ? own : chart_by_total(chart, up, hand->points);
    return verbs_have(legal, (Verb)cell.first)       ? (Verb)cell.first
           : verbs_have(legal, (Verb)cell.otherwise) ? (Verb)cell.otherwise
                                                     : VERB_STAND;
}

/* A beginner's rules of thumb, which cpu:easy plays. */
void chart_of_beginner(Chart *chart);

/* How a chart is printed: the up cards from 2 to ace, and these rows of each part. */
typedef struct ChartRows {
    const char *token;
    const char *label; /* N_() */
    int32_t first;
    int32_t last;
} ChartRows;

extern const ChartRows CHART_ROWS[CHART_PART_COUNT];

/* The value of the `place`th up card or pair, from 0, with the ace last. */
static inline int32_t chart_value_at(int32_t place)
{
    return place == VALUE_TEN - 1 ? VALUE_ACE : place + 2;
}

/* The index of a printed row among the part's cells. */
static inline int32_t chart_index(ChartPart part, int32_t row)
{
    return part == CHART_PAIRS ? chart_value_at(row) : row;
}

/* A printed cell. */
typedef struct ChartPlace {
    ChartPart part;
    int32_t row;
    int32_t column;
} ChartPlace;

enum { CHART_PLACES = 300 };

static inline ChartCell chart_printed_cell(const Chart *chart, ChartPlace at)
{
    return chart->cells[chart_value_at(at.column)][at.part][chart_index(at.part, at.row)];
}

ChartPlace chart_place_at(int32_t index);
ChartPlace chart_place_of(const Hand *hand, int32_t up);

/* Whether the hand is that row's very pair or total, though the chart may print more there. */
bool chart_row_is(ChartPlace place, const Hand *hand);

/* "hard-16-T", in files of progress. */
Phrase chart_place_key(ChartPlace place);

/* "13 against a 6" or "two 8s against an ace" */
Phrase situation_text(const Hand *hand, int32_t up);

/* "16", "A,7" or "8,8". Like the faces of the cards, it is the same in every language. */
Phrase chart_row_label(ChartPart part, int32_t row);

/* "Hard 16", "Soft 18" or "A pair of 8s" */
Phrase chart_row_name(ChartPart part, int32_t row);

/* A sentence for each row: "Hard 12: stand against 4 to 6, otherwise hit." */
void chart_speak(const Chart *chart, Buffer *out);

/* "A", "2" and so on to "T". */
const char *value_symbol(int32_t value);

/* "an ace" or "a 6" */
const char *up_card_text(int32_t value);

/* "H", "Ds" and so on. */
typedef struct ChartCode {
    const char *token;
    const char *label;
} ChartCode;

ChartCode chart_code(ChartCell cell);
const char *chart_legend(void);

#endif
