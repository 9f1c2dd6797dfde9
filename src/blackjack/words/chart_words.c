/* How the chart is printed. */
#include "felt/blackjack/chart.h"

const ChartRows CHART_ROWS[CHART_PART_COUNT] = {{"hard", N_("Hard"), 7, 18},
                                                {"soft", N_("Soft"), 13, 20},
                                                {"pairs", N_("Pairs"), 0, VALUE_TEN - 1}};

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

ChartCode chart_code(ChartCell cell)
{
    const bool or_stand = cell.otherwise == VERB_STAND;
    switch (cell.first) {
    case VERB_HIT: return (ChartCode){"H", C_("chart", "H")};
    case VERB_SPLIT: return (ChartCode){"P", C_("chart", "P")};
    case VERB_DOUBLE:
        return or_stand ? (ChartCode){"Ds", C_("chart", "Ds")} : (ChartCode){"D", C_("chart", "D")};
    case VERB_SURRENDER:
        if (cell.otherwise == VERB_SPLIT)
            return (ChartCode){"Rp", C_("chart", "Rp")};
        return or_stand ? (ChartCode){"Rs", C_("chart", "Rs")} : (ChartCode){"R", C_("chart", "R")};
    default: return (ChartCode){"S", C_("chart", "S")};
    }
}

const char *chart_legend(void)
{
    /* TRANSLATORS: the letters are the messages in the context "chart". */
    return _("H hit, S stand, P split, D double, R surrender. If D or R is not allowed, hit; "
             "but stand for Ds and Rs, and split for Rp.");
}

const char *up_card_text(int32_t value)
{
    static const char *const up_cards[VALUE_TEN] = {
        /* TRANSLATORS: this and the next nine are the dealer's card, after "against". */
        N_("an ace"), N_("a 2"), N_("a 3"),  N_("a 4"), N_("a 5"),
        N_("a 6"),    N_("a 7"), N_("an 8"), N_("a 9"), N_("a 10")};
    return _(up_cards[value - 1]);
}
