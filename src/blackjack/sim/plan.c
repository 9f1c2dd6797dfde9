#include "plan.h"

#include "felt/base/key_set.h"

#include <string.h>

Verb plan_move(const PlayPlan *plan, const CasinoBlackjack *game, int32_t count)
{
    if (game->phase == ROUND_INSURING)
        return plan->counting.indexes && count >= plan->insurance ? VERB_INSURE : VERB_DECLINE;
    const Chart *const chart =
        plan->counting.indexes ? &plan->indexes.charts[place_of_count(count)] : &plan->chart;
    const Hand *const hand = &game->seats[0].hands[game->hand].hand;
    const int32_t up = card_value(game->dealer.cards[0]);
    const Verb first = (Verb)chart_cell(chart, up, hand, true).first;
    /* Most often that is allowed, and what else is need not be asked. */
    return !refused(casino_blackjack_check(game, plan->verb_actions[first]))
               ? first
               : chart_move(chart, up, hand, casino_blackjack_legal(game));
}

Money round_stakes(const CasinoBlackjack *game)
{
    Money stakes = game->seats[0].insurance;
    for (int32_t i = 0; i < game->seats[0].hand_count; i++)
        stakes += game->seats[0].hands[i].bet;
    return stakes;
}

uint32_t step_of_result(const PlayPlan *plan, const CasinoBlackjack *game)
{
    const Money gain = game->bank.bankrolls[0] - plan->fresh.bank.bankrolls[0];
    return (uint32_t)(uint8_t)(gain * 10 / DOLLAR) << STEP_GAIN_SHIFT |
           (uint32_t)(round_stakes(game) * 10 / DOLLAR) << STEP_STAKES_SHIFT;
}

/* All that the rest of an unsplit round depends on. */
typedef struct PositionKey {
    int8_t phase, turn;
    int8_t hard, bonus, cards, is_pair, finished, doubled, surrendered, result;
    int8_t up, dealer_hard, dealer_bonus, dealer_cards;
    int8_t insured;
} PositionKey;

/* Rounds that must go alike from here get one position, so that more of the table stays cached. */
static PositionKey position_of(const CasinoBlackjack *game)
{
    enum { OPENING_CARDS = 2, MANY_CARDS = 3 };
    const BetHand *const own = &game->seats[0].hands[0];
    const bool is_past_opening =
        own->finished ? !hand_is_natural(&own->hand) : game->phase == ROUND_DRAWING;
    const bool shows_up_card = !game->hole_shown && game->dealer.count > 0 && !own->doubled;
    return (PositionKey){
        (int8_t)game->phase,
        (int8_t)game->turn,
        (int8_t)(own->finished ? clamp32(hand_total(&own->hand), DEALER_STANDS - 1, BLACKJACK + 1)
                               : own->hand.points.hard),
        (int8_t)(own->finished ? 0 : own->hand.points.bonus),
        (int8_t)(is_past_opening ? MANY_CARDS : min32(own->hand.count, MANY_CARDS)),
        (int8_t)(!is_past_opening && hand_is_pair(&own->hand)),
        (int8_t)own->finished,
        (int8_t)own->doubled,
        (int8_t)own->surrendered,
        (int8_t)own->result,
        (int8_t)(shows_up_card ? card_value(game->dealer.cards[0]) : 0),
        (int8_t)game->dealer.points.hard,
        (int8_t)game->dealer.points.bonus,
        (int8_t)min32(game->dealer.count, OPENING_CARDS),
        (int8_t)(game->seats[0].insurance > 0)};
}

typedef struct PlanBuilder {
    PlayPlan *plan;
    KeySet positions;
    size_t game_capacity, step_capacity, choice_capacity;
} PlanBuilder;

static uint32_t add_position(PlanBuilder *builder, const CasinoBlackjack *game, Choices choices)
{
    PlayPlan *const plan = builder->plan;
    const PositionKey position = position_of(game);
    const size_t known = (size_t)builder->positions.count;
    const int32_t number =
        key_set_add(&builder->positions, &position, sizeof position, STEP_POSITION);
    assert(number != NO_KEY);
    if ((size_t)number == known) {
        plan->games = grow(plan->games, &builder->game_capacity, known + 1, sizeof *game);
        plan->choices = grow(plan->choices, &builder->choice_capacity, known + 1, sizeof choices);
        plan->games[number] = *game;
        plan->games[number].shoe = plan->fresh.shoe;
        plan->choices[number] = choices;
    }
    return (uint32_t)number;
}

/* True if the count makes no difference. */
static bool choose(const PlayPlan *plan, const CasinoBlackjack *game, Choices *choices)
{
    bool is_settled = true;
    choices->hole_tag = (int16_t)hole_tag(game);
    for (int32_t place = 0; place < INDEXED_COUNTS; place++) {
        choices->by_count[place] = place == 0 || plan->counting.indexes
                                       ? (uint8_t)plan_move(plan, game, count_of_place(place))
                                       : choices->by_count[0];
        is_settled &= choices->by_count[place] == choices->by_count[0];
    }
    return is_settled;
}

/* Takes the action, and goes on until a card is needed or the table cannot tell what is next. */
static uint32_t step_by(PlanBuilder *builder, CasinoBlackjack game, Action action)
{
    for (Choices choices = {0};;) {
        casino_blackjack_apply(&game, action, NULL);
        if (game.phase == ROUND_BETTING)
            return step_of_result(builder->plan, &game);
        if (casino_blackjack_need(&game) == NEED_CARD)
            return add_position(builder, &game, choices);
        if (game.phase != ROUND_REVEALING &&
            (!choose(builder->plan, &game, &choices) || choices.by_count[0] == VERB_SPLIT))
            return add_position(builder, &game, choices) | STEP_WAITS;
        action =
            action_by(0, game.phase == ROUND_REVEALING ? VERB_REVEAL : (Verb)choices.by_count[0]);
    }
}

static void explore(PlanBuilder *builder, int32_t position)
{
    PlayPlan *const plan = builder->plan;
    const Choices choices = plan->choices[position];
    const CasinoBlackjack game = plan->games[position];
    uint32_t row[ROW_WIDTH] = {0};
    if (casino_blackjack_need(&game) == NEED_CARD)
        for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
            row[value] = step_by(builder, game, action_of_card(card_of(value, SUIT_SPADES)));
    else
        for (Verb verb = VERB_HIT; verb <= VERB_DECLINE; verb++)
            if (verb != VERB_SPLIT &&
                memchr(choices.by_count, (int32_t)verb, INDEXED_COUNTS) != NULL)
                row[column_of_move(verb)] = step_by(builder, game, action_by(0, verb));
    plan->steps = grow(plan->steps, &builder->step_capacity, (size_t)position + 1, sizeof row);
    memcpy(plan->steps + (size_t)position * ROW_WIDTH, row, sizeof row);
}

void plan_find_steps(PlayPlan *plan, const Setup *setup)
{
    PlanBuilder builder = {.plan = plan};
    CasinoBlackjack *const fresh = &plan->fresh;
    casino_blackjack_start(fresh, setup);
    fresh->bank.minimum = fresh->seats[0].standing_bet = DOLLAR;
    fresh->bank.bankrolls[0] = MONEY_LIMIT;
    fresh->shuffle_due = false;
    shoe_fill(&fresh->shoe, MAX_DECKS);
    for (int32_t card = 0; card < DECK_SIZE; card++)
        plan->card_actions[card] = action_of_card((Card)card);
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        plan->verb_actions[verb] = action_by(0, verb);
    step_by(&builder, *fresh, action_by(0, VERB_DEAL));
    for (int32_t position = 0; position < builder.positions.count; position++)
        explore(&builder, position);
    key_set_free(&builder.positions);
}
