/* The chart in sentences. */
#include "felt/blackjack/chart.h"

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
                cells[place] = chart->cells[chart_value_at(place)][part][chart_index(part, row)];
            buffer_line(out, _("%1$s: %2$s."), chart_row_name(part, row).text,
                        row_text(cells).text);
        }
}
