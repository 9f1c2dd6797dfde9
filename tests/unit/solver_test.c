/* The figures for casino blackjack were computed with Eric Farmer's blackjack analyzer 7.6, and
 * those for head to head by a separate exhaustive model of the rules. */
#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/duel_player.h"
#include "support.h"

static Hand hand_of(const char *ranks, Counts *unseen)
{
    Hand hand = {0};
    while (*ranks != '\0') {
        const Card card = card_of(rank_parse(&ranks), SUIT_SPADES);
        counts_change(unseen, card_value(card), -1);
        if (hand.count < MAX_HAND_CARDS)
            hand_add(&hand, card);
    }
    return hand;
}

TEST(head_to_head_values_match_the_reference)
{
    const struct {
        const char *seen, *hand, *against;
        bool stood;
        double stand, hit;
    } rows[] = {
        {"", "T7", "T6", false, 0.250000000, -0.454295032},
        {"", "T3", "74", false, -0.875038545, -0.495907816},
        {"", "7A", "94", true, 1, 0.886775362},
        {"2346788TTT", "2T", "54", false, -0.944997629, -0.317165699},
        {"22223333444455566777788999AAATTTTTTTTTTT", "TT", "56", false, 0.017857143, -0.803571429},
    };
    void *memory = NULL;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        DuelView view = {.they_stood = rows[i].stood, .unseen = counts_of_decks(1)};
        hand_of(rows[i].seen, &view.unseen);
        view.mine = hand_of(rows[i].hand, &view.unseen);
        view.theirs = hand_of(rows[i].against, &view.unseen);
        const DuelValues values = duel_solve(&view, &memory);
        assert_near(values.stand, rows[i].stand, 1e-8);
        assert_near(values.hit, rows[i].hit, 1e-8);
    }
    free(memory);
}

/* With hole cards, the model is followed here card by card, with nothing listed or remembered. */
static double modelled_hit(Points points)
{
    static const double by_margin[] = {0.99, 0.9, 0.8, 0.65, 0.4, 0.1, 0.02};
    return by_margin[clamp32(points_total(points) - (points_are_soft(points) ? 14 : 12), 0, 6)];
}

static Counts without(Counts deck, int32_t value)
{
    counts_change(&deck, value, -1);
    return deck;
}

static double modelled_end(Counts deck, int32_t mine, Points theirs, int32_t count)
{
    if (count == DUEL_CARD_LIMIT || deck.total == 0 || modelled_hit(theirs) < 0.5)
        return duel_compare(mine, points_total(theirs));
    double sum = 0;
    for (int32_t v = VALUE_ACE; v <= VALUE_TEN; v++)
        if (deck.of[v] > 0)
            sum += deck.of[v] *
                   modelled_end(without(deck, v), mine, points_plus(theirs, v), count + 1);
    return sum / deck.total;
}

static DuelValues modelled_values(const DuelView *view, Counts deck, Points mine, int32_t count,
                                  double *weight)
{
    DuelValues sum = {0};
    const bool may_hit =
        count < DUEL_CARD_LIMIT && points_total(mine) < BLACKJACK && deck.total > 1;
    for (int32_t v = VALUE_ACE; v <= VALUE_TEN; v++) {
        if (deck.of[v] == 0)
            continue;
        const Points theirs = points_plus(view->theirs.points, v);
        const double chance = (double)deck.of[v] / deck.total;
        const double likely = chance * (view->they_stood ? 1 - modelled_hit(theirs) : 1);
        *weight += likely;
        sum.stand += likely * modelled_end(without(deck, v), points_total(mine), theirs,
                                           view->they_stood ? DUEL_CARD_LIMIT : 2);
        if (may_hit) {
            const DuelValues next = modelled_values(view, without(deck, v), points_plus(mine, v),
                                                    count + 1, &(double){0});
            sum.hit += chance * (next.hit > next.stand ? next.hit : next.stand);
        }
    }
    return may_hit ? sum : (DuelValues){sum.stand, sum.stand};
}

TEST(hole_card_values_match_the_model_down_to_the_last_cards)
{
    static const char *const decks[] = {
        "5T", "A29", "AA23", "2222T", "A2336T", "AAA2247T", "AAAA222333445566778899TTTTTTTT"};
    static const char *const hands[] = {"23", "A5", "T6", "234"};
    void *memory = NULL;
    for (int32_t i = 0; i < COUNT_OF(decks) * COUNT_OF(hands) * VALUE_TEN * 2; i++) {
        DuelView view = {.hole = true, .they_stood = i % 2};
        const int32_t up = 1 + i / 2 % VALUE_TEN;
        const int32_t pick = i / 2 / VALUE_TEN;
        for (const char *at = decks[pick / COUNT_OF(hands)]; *at != '\0';)
            counts_change(&view.unseen, card_value(card_of(rank_parse(&at), SUIT_SPADES)), 1);
        view.mine = hand_of(hands[pick % COUNT_OF(hands)], &(Counts){0});
        hand_add(&view.theirs, CARD_HIDDEN);
        hand_add(&view.theirs, hand_of(value_symbol(up), &(Counts){0}).cards[0]);
        double weight = 0;
        const DuelValues model =
            modelled_values(&view, view.unseen, view.mine.points, view.mine.count, &weight);
        const DuelValues values = duel_solve(&view, &memory);
        assert_near(values.stand, model.stand / weight, 1e-12);
        assert_near(values.hit, model.hit / weight, 1e-12);
    }
    free(memory);
}

static TableView view_of(int decks, bool hits_17, bool das, const char *seen, const char *hand,
                         const char *up)
{
    TableView view = {
        .rules = {decks, hits_17, PAYS_3_TO_2, DOUBLE_ANY, das, true, .peeks = true, 4},
        .hands_to_spare = 3,
        .unseen = counts_of_decks(decks),
        .reserve = counts_of_decks(1)};
    hand_of(seen, &view.unseen);
    view.hand = hand_of(hand, &view.unseen);
    view.up = hand_of(up, &view.unseen).points.hard;
    view.legal = verb_bit(VERB_HIT) | verb_bit(VERB_STAND) | verb_bit(VERB_DOUBLE) |
                 (hand_is_pair(&view.hand) ? verb_bit(VERB_SPLIT) : 0);
    return view;
}

TEST(casino_values_match_the_reference)
{
    const struct {
        TableView view;
        double stand, hit, twice, split_2, split_4;
    } rows[] = {
        {view_of(1, false, true, "", "T6", "T"), -0.542951854, -0.506929243, -1.013858485, 0, 0},
        {view_of(1, false, true, "", "AA", "6"), -0.103505473, 0.199606786, 0.247914348,
         0.758276019, 0.758276019},
        {view_of(1, false, false, "", "66", "4"), -0.151882718, -0.190113404, -0.380226808,
         -0.027556034, -0.014073803},
        {view_of(1, true, true, "", "88", "A"), -0.574417131, -0.520114893, -1.040229785,
         -0.470283120, -0.464097125},
        {view_of(1, true, true, "", "22", "6"), -0.087026295, 0.050745195, -0.174052590,
         0.312213026, 0.337434547},
        {view_of(1, true, false, "AA23334445566789TTTTTTTT", "A2", "T"), -0.603645147, 0.023019558,
         -0.351859367, 0, 0},
    };
    Solver *solver = solver_new();
    for (int i = 0; i < COUNT_OF(rows); i++) {
        TableView view = rows[i].view;
        const MoveValues values = solver_values(solver, &view);
        assert_true(values.exact);
        assert_near(values.of[VERB_STAND], rows[i].stand, 1e-8);
        assert_near(values.of[VERB_HIT], rows[i].hit, 1e-8);
        assert_near(values.of[VERB_DOUBLE], rows[i].twice, 1e-8);
        assert_near(values.of[VERB_SPLIT], rows[i].split_4, 1e-4);
        view.hands_to_spare = 1;
        assert_near(solver_values(solver, &view).of[VERB_SPLIT], rows[i].split_2, 1e-8);
    }
    free(solver);
}

TEST(the_whole_game_matches_the_reference)
{
    const struct {
        HouseRules rules;
        double best, by_chart;
    } rows[] = {
        {{1, false, PAYS_3_TO_2, DOUBLE_ANY, true, false, .peeks = true, 4},
         0.001830733,
         0.001440657},
        {{6, true, PAYS_6_TO_5, DOUBLE_ANY, true, false, .peeks = true, 4},
         -0.019750788,
         -0.019778384},
        {{8, false, PAYS_3_TO_2, DOUBLE_ANY, true, true, .peeks = true, 4},
         -0.003547628,
         -0.003565416},
        {{8, true, PAYS_3_TO_2, DOUBLE_ANY, false, true, .peeks = true, 4},
         -0.006972078,
         -0.006989940},
    };
    Solver *solver = solver_new();
    static Chart chart;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Counts full = counts_of_decks(rows[i].rules.decks);
        assert_near(solver_chart(solver, &rows[i].rules, &full, &chart, false).best, rows[i].best,
                    3e-5);
        assert_near(solver_chart_value(solver, &rows[i].rules, &chart), rows[i].by_chart, 1e-4);
    }
    assert_string_equal(chart_code(chart.cells[VALUE_ACE][CHART_PAIRS][8]).token, "Rp");
    assert_string_equal(chart_code(chart.cells[2][CHART_SOFT][18]).token, "Ds");
    assert_string_equal(chart_code(chart.cells[3][CHART_HARD][12]).token, "H");
    free(solver);
}

TEST(a_nearly_empty_shoe_gives_an_answer)
{
    Solver *solver = solver_new();
    Rng rng = rng_seeded(6);
    const char *hands[] = {"22", "AA", "88", "A2", "T6"};
    for (int i = 0; i < 1500; i++) {
        TableView view = view_of(8, i % 2, true, "", hands[i % COUNT_OF(hands)],
                                 value_symbol(1 + (int)rng_below(&rng, 10)));
        view.unseen = (Counts){.of[2] = 1, .total = 1};
        for (int cards = (int)rng_below(&rng, 14); cards > 0; cards--)
            counts_change(&view.unseen, 1 + (int)rng_below(&rng, 1 + i % 10), 1);
        const MoveValues values = solver_values(solver, &view);
        for (Verb verb = VERB_HIT; verb <= VERB_SPLIT; verb++)
            assert_near(values.of[verb], 0,
                        (verb == VERB_SPLIT    ? 8
                         : verb == VERB_DOUBLE ? 2
                                               : 1) +
                            1e-9);
    }
    TableView view = view_of(1, false, true, "", "T6", "7");
    view.unseen = (Counts){.of[5] = 3, .total = 3};
    const MoveValues certain = solver_values(solver, &view);
    assert_near(certain.of[VERB_STAND], -1, 1e-12);
    assert_near(certain.of[VERB_HIT], 1, 1e-12);
    free(solver);
}
