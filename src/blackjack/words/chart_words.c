/* How the chart is printed, and how it is said. */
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
    const ChartPart part = chart_part_of(hand->points);
    return (ChartPlace){part,
                        clamp32(hand_total(hand), CHART_ROWS[part].first, CHART_ROWS[part].last),
                        place_of_value(up)};
}

bool chart_row_is(ChartPlace place, const Hand *hand)
{
    if (hand_is_pair(hand))
        return place.part == CHART_PAIRS && place.row == place_of_value(card_value(hand->cards[0]));
    return place.part == chart_part_of(hand->points) && place.row == hand_total(hand);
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

Phrase chart_row_name(ChartPart part, int32_t row)
{
    if (part == CHART_PAIRS)
        return chart_value_at(row) == VALUE_ACE ? phrase(_("A pair of aces"))
                                                : phrase(_("A pair of %ds"), chart_value_at(row));
    if (part == CHART_SOFT)
        return phrase(_("Soft %d"), row);
    return phrase(row == CHART_ROWS[part].first  ? _("Hard %d or less")
                  : row == CHART_ROWS[part].last ? _("Hard %d or more")
                                                 : C_("a total of cards", "Hard %d"),
                  row);
}

static bool are_alike(ChartCell one, ChartCell other)
{
    return one.first == other.first && one.otherwise == other.otherwise;
}

/* To hit where a double or a surrender is not allowed goes without saying. */
static Phrase play_text(ChartCell cell)
{
    if (cell.first == cell.otherwise || cell.otherwise == VERB_HIT)
        return phrase("%s", verb_label((Verb)cell.first));
    return phrase(_("%1$s (or else %2$s)"), verb_label((Verb)cell.first),
                  verb_label((Verb)cell.otherwise));
}

static Phrase place_text(int32_t place)
{
    return chart_value_at(place) == VALUE_ACE ? phrase("%s", C_("card", "ace"))
                                              : phrase("%d", chart_value_at(place));
}

/* "2, 4 to 6 and ace" */
static Phrase places_text(const ChartCell cells[VALUE_TEN], ChartCell kind)
{
    Phrase runs[VALUE_TEN];
    int32_t count = 0;
    for (int32_t first = 0, end = 0; first < VALUE_TEN; first = end + 1) {
        for (end = first; end < VALUE_TEN && are_alike(cells[end], kind);)
            end++;
        if (end - first > 2)
            runs[count++] =
                phrase(_("%1$s to %2$s"), place_text(first).text, place_text(end - 1).text);
        for (int32_t place = first; end - first <= 2 && place < end; place++)
            runs[count++] = place_text(place);
    }
    Phrase text = phrase_empty();
    for (int32_t i = 0; i < count; i++)
        phrase_list(&text, runs[i].text, i, count, _("and"));
    return text;
}

static Phrase row_text(const ChartCell cells[VALUE_TEN])
{
    ChartCell usual = cells[0];
    int32_t most = 0;
    for (int32_t place = 0; place < VALUE_TEN; place++) {
        int32_t count = 0;
        for (int32_t other = 0; other < VALUE_TEN; other++)
            count += are_alike(cells[place], cells[other]);
        usual = count >= most ? cells[place] : usual;
        most = max32(most, count);
    }
    Phrase text = phrase_empty();
    for (int32_t place = 0; place < VALUE_TEN; place++) {
        bool is_told = are_alike(cells[place], usual);
        for (int32_t earlier = 0; earlier < place; earlier++)
            is_told |= are_alike(cells[place], cells[earlier]);
        if (!is_told)
            /* TRANSLATORS: a move, and the dealer's cards. Several may follow each other. */
            phrase_add(&text, _("%1$s against %2$s, "), play_text(cells[place]).text,
                       places_text(cells, cells[place]).text);
    }
    phrase_add(&text, most == VALUE_TEN ? _("always %s") : _("otherwise %s"),
               play_text(usual).text);
    return text;
}

void chart_speak(const Chart *chart, Buffer *out)
{
    for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
        for (int32_t row = CHART_ROWS[part].first; row <= CHART_ROWS[part].last; row++) {
            ChartCell cells[VALUE_TEN];
            for (int32_t place = 0; place < VALUE_TEN; place++)
                cells[place] = chart_printed_cell(chart, (ChartPlace){part, row, place});
            buffer_line(out, _("%1$s: %2$s."), chart_row_name(part, row).text,
                        row_text(cells).text);
        }
}
