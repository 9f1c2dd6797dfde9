/* A batch of casino blackjack. The table of steps plays each round for a bet of one, and the real
 * bet then scales the result. The rules themselves play a split, and a round that the chips might
 * not cover. */
#include "felt/blackjack/system.h"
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
    const Batch *batch;
    SimShoe shoe;
    int32_t cut;
    BankrollPath path;
    double gain_squared;
    Money bets;
} BlackjackRun;

static void begin_round(BlackjackRun *run, int32_t decks)
{
    SimShoe *const shoe = &run->shoe;
    if (shoe->dealt >= run->cut || shoe->size < decks * DECK_SIZE)
        sim_shoe_shuffle(shoe, decks);
    shoe->round_start = shoe->dealt;
}

/* `*bet` is lowered to what the chips allow. Returns the gain, in tenths of it. */
static inline int32_t play_round(const PlayPlan *plan, BlackjackRun *run, Money *bet)
{
    uint32_t step = 0;
    if (*bet / 10 * MOST_STAKES <= run->path.chips) {
        step = play_by_steps(plan, &run->shoe);
    } else {
        *bet = min64(*bet, whole_dollars(run->path.chips));
        step = play_by_rules(plan, &run->shoe, run->path.chips * DOLLAR / *bet);
    }
    const Money tenth = *bet / 10;
    const Money gain = tenth * step_gain(step);
    bankroll_path_add_round(&run->path, gain, tenth * step_stakes(step));
    run->gain_squared += (double)gain * (double)gain;
    run->bets += *bet;
    return step_gain(step);
}

static bool can_go_on(const BlackjackRun *run, Money least)
{
    return run->path.chips >= least && batch_allows(run->batch, run->path.chips);
}

static void play_leg(BlackjackRun *run, int32_t rounds)
{
    const Batch *const batch = run->batch;
    const PlayPlan *const plan = batch->prepared;
    for (; rounds > 0 && can_go_on(run, batch->bet); rounds--) {
        begin_round(run, plan->fresh.rules.decks);
        const int32_t place =
            plan->bets != NULL ? sim_shoe_count(&run->shoe, (Hidden){0}) - plan->bounds.lowest : 0;
        Money bet = plan->bets != NULL ? plan->bets[place] : batch->bet;
        const int32_t gain = play_round(plan, run, &bet);
        if (plan->bets != NULL)
            count_sums_add(batch->counters, place, gain);
    }
}

static void play_by_system(BlackjackRun *run, SystemSeat *system)
{
    const Batch *const batch = run->batch;
    const PlayPlan *const plan = batch->prepared;
    NextBet next = {batch->setup->minimum, batch->setup->maximum, .bet = batch->bet};
    system_begin(system, batch->script, batch->bet, run->path.chips);
    for (int32_t leg; (leg = batch_next_leg(batch, &run->path)) > 0 && system_bets(system) &&
                      can_go_on(run, next.minimum);)
        for (; leg > 0 && can_go_on(run, next.minimum); leg--) {
            begin_round(run, plan->fresh.rules.decks);
            next.bankroll = run->path.chips;
            next.count = sim_shoe_count(&run->shoe, (Hidden){0});
            blackjack_system_run(system, 0, &next, NULL);
            system_count_run(system, batch->counters);
            if (!system_bets(system))
                break;
            next.last_bet = next.bet;
            play_round(plan, run, &next.last_bet);
            next.last_gain = run->path.chips - next.bankroll;
        }
}

Played play_casino_blackjack(const Batch *batch)
{
    const PlayPlan *const plan = batch->prepared;
    const HouseRules *const rules = &plan->fresh.rules;
    SimCards cards;
    memcpy(cards.at, plan->cards.at, (size_t)rules->decks * DECK_SIZE * sizeof *cards.at);
    BlackjackRun run = {
        batch,
        {rng_seeded(batch->seed), cards.at, .deck_tags = tags_of_deck(&rules->counting)},
        (rules->decks * DECK_SIZE * rules->penetration + 99) / 100,
        .path = bankroll_path_start(batch)};
    const Money least = batch->script != NULL ? batch->setup->minimum : batch->bet;
    SystemSeat system = {0};
    if (batch->script != NULL)
        play_by_system(&run, &system);
    else
        for (int32_t leg; (leg = batch_next_leg(batch, &run.path)) > 0 && can_go_on(&run, least);)
            play_leg(&run, leg);
    const BankrollPath path = run.path;
    Played played = {moments_of_rounds(path.rounds, (double)(path.chips - batch->setup->bankroll),
                                       run.gain_squared),
                     path, batch_ending(batch, path.chips), .bets = run.bets};
    if (played.ending == ENDS_ON_TIME && (path.chips < least || system.status == SYSTEM_HAS_QUIT))
        played.ending = path.chips < least ? ENDS_SHORT : ENDS_BY_QUITTING;
    system_note_fault(&system, &played);
    return played;
}
