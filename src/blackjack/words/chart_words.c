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

ChartPlace chart_place_at(int32_t index)
{
    ChartPlace place = {CHART_HARD, CHART_ROWS[CHART_HARD].first + index / VALUE_TEN,
                        index % VALUE_TEN};
    for (; place.part < CHART_PAIRS && place.row > CHART_ROWS[place.part].last; place.part++)
        place.row += CHART_ROWS[place.part + 1].first - CHART_ROWS[place.part].last - 1;
    return place;
}

static int32_t place_of_value(int32_t value)
{
    return value == VALUE_ACE ? VALUE_TEN - 1 : value - 2;
}

ChartPlace chart_place_of(const Hand *hand, int32_t up)
{
    if (hand_is_pair(hand))
        return (ChartPlace){CHART_PAIRS, place_of_value(card_value(hand->cards[0])),
                            place_of_value(up)};
    const ChartPart part = points_are_soft(hand->points) ? CHART_SOFT : CHART_HARD;
    return (ChartPlace){part,
                        clamp32(hand_total(hand), CHART_ROWS[part].first, CHART_ROWS[part].last),
                        place_of_value(up)};
}

Phrase chart_place_key(ChartPlace place)
{
    return phrase("%s-%d-%s", CHART_ROWS[place.part].token, chart_index(place.part, place.row),
                  value_symbol(chart_value_at(place.column)));
}

Phrase situation_text(const Hand *hand, int32_t up)
{
    const int32_t value = card_value(hand->cards[0]);
    const Phrase holding = !hand_is_pair(hand)  ? hand_total_text(hand)
                           : value == VALUE_ACE ? phrase("%s", _("two aces"))
                                                : phrase(_("two %ds"), value);
    return phrase(C_("a hand and the other's", "%1$s against %2$s"), holding.text,
                  up_card_text(up));
}
