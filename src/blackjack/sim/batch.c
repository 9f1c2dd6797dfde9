/* A batch of casino blackjack. The table of steps plays each round for a bet of one, and the real
 * bet then scales the result. The rules themselves play a split, and a round that the chips might
 * not cover. */
#include "plan.h"

#include <string.h>

/* In tenths of the bet: every hand doubled, and insurance. */
enum { MOST_STAKES = MAX_SPLIT_HANDS * 20 + 5 };

/* Takes this action, and plays the rest of the round. */
static uint32_t finish_by_rules(const PlayPlan *plan, SimShoe *shoe, CasinoBlackjack *game,
                                Verb first)
{
    const Money chips =
        game->bank.bankrolls[0] + game->seats[0].staked - game->seats[0].insurance_gain;
    casino_blackjack_apply(game, plan->verb_actions[first], NULL);
    while (game->phase != ROUND_BETTING) {
        const Need need = casino_blackjack_need(game);
        const Action *action = &plan->verb_actions[need];
        if (need == NEED_CARD)
            action = &plan->card_actions[sim_shoe_draw(shoe).card];
        else if (need == NEED_PLAYER)
            action =
                &plan->verb_actions[plan_move(plan, game, sim_shoe_count(shoe, hidden_in(game)))];
        casino_blackjack_apply(game, *action, NULL);
    }
    return step_of_result(game, chips);
}

/* `chips` are in cents for a bet of a dollar. */
static uint32_t play_by_rules(const PlayPlan *plan, SimShoe *shoe, Money chips)
{
    CasinoBlackjack game = plan->fresh;
    game.bank.bankrolls[0] = chips;
    return finish_by_rules(plan, shoe, &game, VERB_DEAL);
}

/* Returns a step that does not wait. */
static uint32_t decide(const PlayPlan *plan, SimShoe *shoe, uint32_t step)
{
    const int32_t place = place_of_count(
        plan->indexes.range, sim_shoe_count(shoe, choices_at(plan, step & STEP_POSITION)->hidden));
    while (step & STEP_WAITS) {
        const size_t position = step & STEP_POSITION;
        const Verb verb = (Verb)choices_at(plan, position)->by_count[place];
        if (verb == VERB_SPLIT) {
            CasinoBlackjack game = plan->games[position];
            return finish_by_rules(plan, shoe, &game, VERB_SPLIT);
        }
        step = plan->steps[position * ROW_WIDTH + (size_t)column_of_move(verb)];
    }
    return step;
}

static uint32_t play_by_steps(const PlayPlan *plan, SimShoe *shoe)
{
    const uint32_t *const steps = plan->steps;
    uint32_t step = 0;
    do {
        step = steps[(step & STEP_POSITION) * ROW_WIDTH + sim_shoe_draw(shoe).value];
        if (step & STEP_WAITS)
            step = decide(plan, shoe, step);
    } while (step & STEP_POSITION);
    return step;
}

typedef struct BlackjackRun {
    SimShoe shoe;
    BankrollPath path;
    double gain_squared;
} BlackjackRun;

static bool can_go_on(const Batch *batch, Money chips)
{
    return chips >= batch->bet && batch_allows(batch, chips);
}

static void play_leg(const Batch *batch, BlackjackRun *run, int32_t rounds)
{
    const PlayPlan *const plan = batch->prepared;
    const int32_t decks = plan->fresh.rules.decks;
    const int32_t cut = (decks * DECK_SIZE * plan->fresh.rules.penetration + 99) / 100;
    SimShoe *const shoe = &run->shoe;
    for (; rounds > 0 && can_go_on(batch, run->path.chips); rounds--) {
        if (shoe->dealt >= cut || shoe->size < decks * DECK_SIZE)
            sim_shoe_shuffle(shoe, decks);
        shoe->round_start = shoe->dealt;
        const int32_t place =
            plan->bets != NULL ? sim_shoe_count(shoe, (Hidden){0}) - plan->bounds.lowest : 0;
        Money bet = plan->bets != NULL ? plan->bets[place] : batch->bet;
        uint32_t step = 0;
        if (bet / 10 * MOST_STAKES <= run->path.chips) {
            step = play_by_steps(plan, shoe);
        } else {
            bet = min64(bet, whole_dollars(run->path.chips));
            step = play_by_rules(plan, shoe, run->path.chips * DOLLAR / bet);
        }
        const Money tenth = bet / 10;
        const Money gain = tenth * step_gain(step);
        bankroll_path_add_round(&run->path, gain, tenth * step_stakes(step));
        run->gain_squared += (double)gain * (double)gain;
        if (plan->bets != NULL)
            count_sums_add(batch->counters, place, step_gain(step));
    }
}

Played play_casino_blackjack(const Batch *batch)
{
    const PlayPlan *const plan = batch->prepared;
    const HouseRules *const rules = &plan->fresh.rules;
    SimCards cards;
    memcpy(cards.at, plan->cards.at, (size_t)rules->decks * DECK_SIZE * sizeof *cards.at);
    BlackjackRun run = {
        {rng_seeded(batch->seed), cards.at, .deck_tags = tags_of_deck(&rules->counting)},
        .path = bankroll_path_start(batch)};
    for (int32_t leg;
         (leg = batch_next_leg(batch, &run.path)) > 0 && can_go_on(batch, run.path.chips);)
        play_leg(batch, &run, leg);
    const BankrollPath path = run.path;
    const Ending ending = batch_ending(batch, path.chips);
    return (Played){
        moments_of_rounds(path.rounds, (double)(path.chips - batch->setup->bankroll),
                          run.gain_squared),
        path, .ending = ending == ENDS_ON_TIME && path.chips < batch->bet ? ENDS_SHORT : ending};
}
