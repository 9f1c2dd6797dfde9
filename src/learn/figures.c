#include "figures.h"

#include "felt/blackjack/casino_player.h"
#include "felt/craps/bets.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int32_t number_in(const char *text)
{
    int64_t number = 0;
    return parse_integer(text, 0, HIGHEST_TOTAL, &number) ? (int32_t)number : 0;
}

static Phrase in_hundred(double share)
{
    return phrase("$%.2f", 100 * fabs(share));
}

static Phrase craps_figure(const Setup *setup, const char *name, const char *rest)
{
    enum { BETS_AN_HOUR = 100 };
    const CrapsRules rules = casino_craps_rules(setup);
    Spot spot = 0;
    while (spot < SPOT_COUNT && !word_is(bet_token(spot).text, rest))
        spot++;
    if (word_is(name, "ways"))
        return phrase("%d", dice_ways(number_in(rest)));
    if (word_is(name, "chance"))
        return phrase("%.0f%%", 100 * point_win_chance(craps_boxes(&rules), number_in(rest)));
    if (spot == NO_SPOT)
        return phrase_empty();
    const Ratio ratio = bet_ratio(spot, 0, &rules);
    const double edge = bet_edge(spot, POINT_OFF, &rules);
    return word_is(name, "pays")       ? phrase(C_("odds", "%1$d to %2$d"), ratio.win, ratio.per)
           : word_is(name, "edge")     ? phrase("%.2f%%", 100 * edge)
           : word_is(name, "cost")     ? in_hundred(edge)
           : word_is(name, "combined") ? phrase("%.2f%%", 100 * bet_edge_with_odds(spot, &rules))
           : word_is(name, "hour")
               ? money_text(DOLLAR * llround(bet_edge_a_roll(spot, &rules) * BETS_AN_HOUR *
                                             (double)setup->minimum / DOLLAR))
               : phrase_empty();
}

/* For two cards and an up card, as "T6" and "T", off a full shoe. */
static MoveValues values_of(const HouseRules *rules, const char *cards, const char *up)
{
    TableView view = {*rules, .hands_to_spare = rules->split_hands - 1,
                      .unseen = counts_of_decks(rules->decks)};
    view.reserve = view.unseen;
    view.up = min32(rank_parse(&up), VALUE_TEN);
    counts_change(&view.unseen, view.up, -1);
    for (int32_t rank; (rank = rank_parse(&cards)) != 0;) {
        hand_add(&view.hand, card_of(rank, SUIT_SPADES));
        counts_change(&view.unseen, min32(rank, VALUE_TEN), -1);
    }
    view.legal = view.hand.count > 0 ? casino_blackjack_moves(rules, &view.hand) : 0;
    Solver *const solver = solver_new();
    const MoveValues values = solver_values(solver, &view);
    free(solver);
    return values;
}

static Phrase hand_figure(const HouseRules *rules, const Words *words)
{
    if (word_is(words->at[0], "bust") && words->count == 2)
        return phrase("%.0f%%", 100 * values_of(rules, "", words->at[1]).dealer_bust);
    for (Verb verb = VERB_HIT; verb <= VERB_SURRENDER && words->count == 4; verb++)
        if (word_is(words->at[3], verb_token(verb)))
            return phrase("$%.0f",
                          100 * fabs(values_of(rules, words->at[1], words->at[2]).of[verb]));
    return phrase_empty();
}

static Phrase shoe_figure(HouseRules rules, const Counts *unseen, const Words *words)
{
    const Counts full = counts_of_decks(rules.decks);
    Solver *const solver = solver_new();
    Chart chart = {0};
    double gain = 0;
    if (words->count > 1 && word_is(words->at[1], "payout=6:5"))
        rules.natural_tenths = PAYS_6_TO_5;
    if (word_is(words->at[0], "beginner")) {
        chart_of_beginner(&chart);
        gain = solver_chart_value(solver, &rules, &chart);
    } else {
        gain = solver_chart(solver, &rules, word_is(words->at[0], "edge-now") ? unseen : &full,
                            &chart, false)
                   .best;
    }
    free(solver);
    return word_in(words->at[0], "house beginner")
               ? in_hundred(gain)
               : phrase("%s%s", gain < 0 ? "-" : "+", in_hundred(gain).text);
}

static Phrase blackjack_figure(const CasinoBlackjack *seen, const Words *words)
{
    const char *const name = words->at[0];
    const Counts unseen = casino_blackjack_unseen(seen);
    return word_is(name, "count")   ? phrase("%+d", running_count(&unseen))
           : word_is(name, "true")  ? phrase("%+d", true_count(&unseen))
           : word_is(name, "decks") ? phrase("%.1f", (double)unseen.total / DECK_SIZE)
           : word_is(name, "tens")  ? phrase("%.1f%%", 100.0 * unseen.of[VALUE_TEN] / unseen.total)
           : word_in(name, "house beginner edge-now edge-off-top")
               ? shoe_figure(seen->rules, &unseen, words)
               : hand_figure(&seen->rules, words);
}

static Phrase figure(const Lesson *lesson, Phrase name)
{
    if (word_is(name.text, "chart"))
        return lesson->chart_hint;
    if (game_has(session_game(lesson->session), TRAIT_CARDS)) {
        const Words words = words_split(name.text);
        return words.count > 0 ? blackjack_figure(session_seen(lesson->session), &words)
                               : phrase_empty();
    }
    char *rest = name.text;
    const char *const first = strsep(&rest, " ");
    return craps_figure(session_setup(lesson->session), first, rest != NULL ? rest : "");
}

Phrase figures_filled(const Lesson *lesson, const char *text)
{
    Phrase filled = phrase_empty();
    for (const char *open, *close;
         (open = strchr(text, '{')) != NULL && (close = strchr(open, '}')) != NULL;
         text = close + 1) {
        const Phrase name = phrase("%.*s", (int32_t)(close - open - 1), open + 1);
        const Phrase value = figure(lesson, name);
        phrase_add(&filled, "%.*s%s", (int32_t)(open - text), text,
                   phrase_is_empty(&value) ? phrase("{%s}", name.text).text : value.text);
    }
    phrase_add(&filled, "%s", text);
    return filled;
}
