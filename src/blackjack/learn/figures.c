/* The figures that the blackjack lessons quote. */
#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/learning.h"

#include <math.h>
#include <stdlib.h>

/* For two cards and an up card, as "T6" and "T", off a full shoe. */
static MoveValues values_of(const HouseRules *rules, const char *cards, const char *up)
{
    Hand hand = {0};
    for (int32_t rank; (rank = rank_parse(&cards)) != 0;)
        hand_add(&hand, card_of(rank, SUIT_SPADES));
    TableView view = casino_blackjack_fresh_view(rules, &hand, min32(rank_parse(&up), VALUE_TEN));
    if (hand.count == 0) /* Only the dealer's odds are wanted. */
        view.legal = 0;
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

/* A sentence on the step from the running count to the one that is bet by. */
static Phrase dividing_text(const CountingSystem *system, const Counts *unseen)
{
    const Phrase running = halves_text(running_count(system, unseen));
    if (tags_of_deck(system) != 0)
        return phrase(_("This count needs no dividing: its tags do not add up to 0, and you bet by "
                        "the running count itself. Here that is %s."),
                      running.text);
    return phrase(
        _("What matters is the true count: divide by the decks left, and round down. Here "
          "%1$s divided by %2$.1f decks makes %3$+d."),
        running.text, (double)unseen->total / DECK_SIZE, betting_count(system, unseen));
}

static Phrase count_figure(const HouseRules *rules, const Counts *unseen, const char *name)
{
    const CountingSystem *const system = &rules->counting;
    if (word_is(name, "tags"))
        return tags_text(system);
    if (word_is(name, "count-name"))
        return betting_count_name(system);
    if (word_is(name, "dividing"))
        return dividing_text(system, unseen);
    if (word_is(name, "count"))
        return halves_text(running_count(system, unseen));
    return phrase("%+d", word_is(name, "true")
                             ? betting_count(system, unseen)
                             : (int32_t)floor(count_at_richness(rules, counting_level(system))));
}

Phrase casino_blackjack_figure(const void *seen, const Setup *setup, const Words *words)
{
    const HouseRules rules = casino_blackjack_rules(setup);
    const char *const name = words->at[0];
    const Counts unseen = casino_blackjack_unseen(seen);
    return word_in(name, "tags count-name dividing count true poor")
               ? count_figure(&rules, &unseen, name)
           : word_is(name, "tens") ? phrase("%.1f%%", 100.0 * unseen.of[VALUE_TEN] / unseen.total)
           : word_in(name, "house beginner edge-now edge-off-top")
               ? shoe_figure(rules, &unseen, words)
               : hand_figure(&rules, words);
}
