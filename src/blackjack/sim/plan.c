#include "plan.h"

#include <string.h>

Verb plan_move(const PlayPlan *plan, const CasinoBlackjack *game, int32_t count)
{
    if (game->phase == ROUND_INSURING)
        return count >= plan->indexes.insurance ? VERB_INSURE : VERB_DECLINE;
    const Chart *const chart = chart_at_count(&plan->indexes, count);
    const Hand *const hand = &game->seats[0].hands[game->hand].hand;
    const int32_t up = casino_blackjack_up(game);
    const Verb first = (Verb)chart_cell(chart, up, hand, true).first;
    /* Most often that is allowed, and what else is need not be asked. */
    return !refused(casino_blackjack_check(game, plan->verb_actions[first]))
               ? first
               : chart_move(chart, up, hand, casino_blackjack_legal(game));
}

static Money round_stakes(const CasinoBlackjack *game)
{
    Money stakes = game->seats[0].insurance;
    for (int32_t i = 0; i < game->seats[0].hand_count; i++)
        stakes += game->seats[0].hands[i].bet;
    return stakes;
}

uint32_t step_of_result(const CasinoBlackjack *game, Money chips)
{
    const Money gain = game->bank.bankrolls[0] - chips;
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
        (int8_t)(shows_up_card ? casino_blackjack_up(game) : 0),
        (int8_t)game->dealer.points.hard,
        (int8_t)game->dealer.points.bonus,
        (int8_t)min32(game->dealer.count, OPENING_CARDS),
        (int8_t)(game->seats[0].insurance > 0)};
}

typedef struct PlanBuilder {
    PlayPlan *plan;
    KeySet positions;
    size_t game_capacity, step_capacity;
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
        plan->steps =
            grow(plan->steps, &builder->step_capacity, known + 1, ROW_WIDTH * sizeof *plan->steps);
        plan->games[number] = *game;
        plan->games[number].shoe = plan->fresh.shoe;
        plan->steps[known * ROW_WIDTH + COLUMN_OF_CHOICES] =
            (uint32_t)key_set_add(&plan->choices, &choices, sizeof choices, INT32_MAX);
    }
    return (uint32_t)number;
}

/* True if the count makes no difference. */
static bool choose(const PlayPlan *plan, const CasinoBlackjack *game, Choices *choices)
{
    bool is_settled = true;
    const CountRange range = plan->indexes.range;
    choices->hidden = hidden_in(game);
    for (int32_t place = 0; place < range.places; place++) {
        choices->by_count[place] = (uint8_t)plan_move(plan, game, count_of_place(range, place));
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
            return step_of_result(&game, builder->plan->fresh.bank.bankrolls[0]);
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
    const Choices choices = *choices_at(plan, (size_t)position);
    const CasinoBlackjack game = plan->games[position];
    uint32_t row[ROW_WIDTH] = {plan->steps[(size_t)position * ROW_WIDTH + COLUMN_OF_CHOICES]};
    if (casino_blackjack_need(&game) == NEED_CARD)
        for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
            row[value] = step_by(builder, game, action_of_card(card_of(value, SUIT_SPADES)));
    else
        for (Verb verb = VERB_HIT; verb <= VERB_DECLINE; verb++)
            if (verb != VERB_SPLIT &&
                memchr(choices.by_count, (int32_t)verb, (size_t)plan->indexes.range.places) != NULL)
                row[column_of_move(verb)] = step_by(builder, game, action_by(0, verb));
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
    for (int32_t i = 0; i < fresh->rules.decks * DECK_SIZE; i++) {
        const int32_t value = card_value((Card)(i % DECK_SIZE));
        plan->cards.at[i] = (TaggedCard){(uint8_t)value, (uint8_t)(i % DECK_SIZE),
                                         fresh->rules.counting.tags[value]};
    }
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        plan->verb_actions[verb] = action_by(0, verb);
    step_by(&builder, *fresh, action_by(0, VERB_DEAL));
    for (int32_t position = 0; position < builder.positions.count; position++)
        explore(&builder, position);
    key_set_free(&builder.positions);
}
