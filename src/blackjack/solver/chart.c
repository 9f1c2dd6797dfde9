#include "felt/blackjack/chart.h"

const ChartRows CHART_ROWS[CHART_PART_COUNT] = {
    {"hard", 7, 18}, {"soft", 13, 20}, {"pairs", 0, VALUE_TEN - 1}};

const char CHART_LEGEND[] =
    "H hit, S stand, P split, D double, R surrender. If D or R is not allowed, hit; "
    "but stand for Ds and Rs, and split for Rp.";

Verb chart_move(const Chart *chart, int32_t up, const Hand *hand, VerbSet legal)
{
    const bool as_pair = verbs_have(legal, (Verb)chart_cell(chart, up, hand, true).otherwise);
    const ChartCell cell = chart_cell(chart, up, hand, as_pair);
    return (Verb)(verbs_have(legal, (Verb)cell.first) ? cell.first : cell.otherwise);
}

const char *value_symbol(int32_t value)
{
    return value == VALUE_TEN ? "T" : rank_symbol(value);
}

Phrase chart_row_label(ChartPart part, int32_t row)
{
    const char *const paired = part == CHART_PAIRS ? value_symbol(chart_value_at(row)) : "";
    if (part == CHART_HARD)
        return phrase(row == CHART_ROWS[part].first  ? "4-%d"
                      : row == CHART_ROWS[part].last ? "%d+"
                                                     : "%d",
                      row);
    return part == CHART_SOFT ? phrase("A,%d", row - 1 - SOFT_BONUS)
                              : phrase("%s,%s", paired, paired);
}

const char *chart_code(ChartCell cell)
{
    switch (cell.first) {
    case VERB_HIT: return "H";
    case VERB_SPLIT: return "P";
    case VERB_DOUBLE: return cell.otherwise == VERB_STAND ? "Ds" : "D";
    case VERB_SURRENDER:
        return cell.otherwise == VERB_STAND ? "Rs" : cell.otherwise == VERB_SPLIT ? "Rp" : "R";
    default: return "S";
    }
}
