/* A batch of casino blackjack: the bets and the chips, over shoes that the table of steps has
 * played. From a round that the chips do not cover, or that the table did not finish, the rest of
 * the shoe goes the plain way, by the rules themselves. */
#include "shoes.h"

/* In tenths of the bet: every hand doubled, and insurance. */
enum { MOST_STAKES = MAX_SPLIT_HANDS * 20 + 5 };

typedef struct ShoeRun {
    const Batch *batch;
    const Plan *plan;
    BankrollPath path;
    double gain_squared;
    int64_t pause_at; /* The round at which the batch wants to be asked again. */
} ShoeRun;

static bool goes_on(ShoeRun *run)
{
    if (run->path.chips < run->batch->bet || !batch_allows(run->batch, run->path.chips))
        return false;
    if (run->path.rounds == run->pause_at)
        run->pause_at += batch_next_leg(run->batch, &run->path);
    return run->path.rounds < run->pause_at;
}

static Money bet_at(const ShoeRun *run, int32_t count)
{
    return ramp_at(&run->plan->counting, count) * run->batch->bet;
}

/* The gain is in tenths of the bet. */
static void add_to_count(int64_t *counters, int32_t count, int64_t gain)
{
    int64_t *const sums = counters + counter_of(count);
    sums[SUM_OF_ROUNDS]++;
    sums[SUM_OF_GAINS] += gain;
    sums[SUM_OF_SQUARES] += gain * gain;
}

static int32_t count_seen(const Plan *plan, const CasinoBlackjack *game)
{
    Counts unseen = is_counting(&plan->counting) ? counts_of_shoe(&game->shoe) : (Counts){0};
    if (!game->hole_shown && game->dealer.count == 2)
        counts_change(&unseen, card_value(game->dealer.cards[1]), 1);
    return is_counting(&plan->counting) && unseen.total > 0 ? true_count(&unseen) : 0;
}

static void play_round_plainly(ShoeRun *run, CasinoBlackjack *game, Chance *chance)
{
    const int32_t count = count_seen(run->plan, game);
    const Money bet = min64(bet_at(run, count), whole_dollars(run->path.chips));
    casino_blackjack_apply(game, action_with_chips(0, VERB_BET, 0, bet), NULL);
    casino_blackjack_apply(game, action_by(0, VERB_DEAL), NULL);
    while (game->phase != ROUND_BETTING) {
        const Need need = casino_blackjack_need(game);
        Action action = action_by(0, (Verb)need);
        if (need == NEED_CARD)
            action.card = chance_draw(chance);
        else if (need == NEED_PLAYER)
            action.verb = plan_move(run->plan, game, count_seen(run->plan, game));
        casino_blackjack_apply(game, action, NULL);
        if (need == NEED_SHUFFLE)
            chance_shuffle(chance, &game->shoe);
    }
    const Money gain = game->bank.bankrolls[0] - run->path.chips;
    bankroll_path_add_round(&run->path, gain, round_stakes(game));
    run->gain_squared += (double)gain * (double)gain;
    add_to_count(run->batch->counters, count, gain * 10 / bet);
}

static void finish_plainly(ShoeRun *run, Chance *chance, int32_t dealt)
{
    CasinoBlackjack game;
    casino_blackjack_start(&game, run->batch->setup);
    game.bank.bankrolls[0] = run->path.chips;
    game.shuffle_due = false;
    for (int32_t i = 0; i < dealt; i++)
        shoe_take(&game.shoe, chance_draw(chance));
    while (!game.shuffle_due && goes_on(run))
        play_round_plainly(run, &game, chance);
}

/* Goes on from the shoe's round `*round` as far as the batch's next pause. Returns the cards that
 * have been dealt by then. */
static int32_t bet_on_rounds(ShoeRun *run, const Shoes *shoes, int32_t lane, const RoundEnds *ends,
                             int32_t *round, int32_t dealt)
{
    const PlayedShoe *const shoe = &shoes->lanes[lane];
    const Batch batch = *run->batch;
    const Counting *const counting =
        is_counting(&run->plan->counting) ? &run->plan->counting : NULL;
    const int32_t end = (int32_t)min64(ends->count, *round + run->pause_at - run->path.rounds);
    const Money base_tenth = batch.bet / 10;
    BankrollPath path = run->path;
    double gain_squared = run->gain_squared;
    int32_t next = *round;
    for (; next < end && batch_allows(&batch, path.chips); next++) {
        const uint32_t step = shoes->trail[ends->cards[next]][lane];
        const int32_t count =
            counting != NULL ? true_count_of(shoe->running_counts[dealt], shoe->chance.size - dealt)
                             : 0;
        const Money tenth = counting != NULL ? base_tenth * ramp_at(counting, count) : base_tenth;
        const Money gain = tenth * step_gain(step);
        if (tenth * step_stakes(step) > path.chips)
            break;
        bankroll_path_add_round(&path, gain, tenth * step_stakes(step));
        gain_squared += (double)gain * (double)gain;
        if (counting != NULL)
            add_to_count(batch.counters, count, step_gain(step));
        for (dealt = ends->cards[next] + 1; shoe->values[dealt] == COLUMN_PASS;)
            dealt++;
    }
    run->path = path;
    run->gain_squared = gain_squared;
    *round = next;
    return dealt;
}

/* True if the bet is flat, and nothing can stop or pause the batch before the shoe's cut. */
static bool is_uneventful(const ShoeRun *run, const PlayedShoe *shoe)
{
    const Tally *const tally = &shoe->tally;
    const Money tenth = run->batch->bet / 10;
    const Money least = run->path.chips + tenth * tally->trough;
    return !is_counting(&run->plan->counting) && shoe->reaches_cut &&
           run->path.rounds + tally->rounds <= run->pause_at && least >= tenth * MOST_STAKES &&
           batch_allows(run->batch, least) &&
           batch_allows(run->batch, run->path.chips + tenth * tally->peak);
}

static void add_tally(ShoeRun *run, const Tally *tally)
{
    BankrollPath *const path = &run->path;
    const Money tenth = run->batch->bet / 10;
    const Money fall_from_old_peak = path->peak - (path->chips + tenth * tally->trough);
    path->drawdown = max64(path->drawdown, max64(fall_from_old_peak, tenth * tally->drawdown));
    path->peak = max64(path->peak, path->chips + tenth * tally->peak);
    path->rounds += tally->rounds;
    path->chips += tenth * tally->gain;
    path->wagered += tenth * tally->stakes;
    run->gain_squared += (double)tenth * (double)tenth * tally->gain_squared;
}

static void bet_on_shoe(ShoeRun *run, Shoes *shoes, int32_t lane)
{
    PlayedShoe *const shoe = &shoes->lanes[lane];
    if (is_uneventful(run, shoe)) {
        add_tally(run, &shoe->tally);
        return;
    }
    RoundEnds ends;
    shoes_list_rounds(shoes, lane, &ends);
    int32_t dealt = 0;
    for (int32_t round = 0; dealt < shoes->cut && goes_on(run);) {
        const int32_t before = dealt;
        dealt = bet_on_rounds(run, shoes, lane, &ends, &round, dealt);
        if (dealt == before) {
            finish_plainly(run, &shoe->chance, dealt);
            return;
        }
    }
}

Played play_casino_blackjack(const Batch *batch)
{
    ShoeRun run = {batch, batch->prepared, .path = bankroll_path_start(batch)};
    Shoes shoes;
    shoes_start(&shoes, run.plan, batch);
    for (uint64_t shuffles = 0; goes_on(&run);) {
        const uint64_t first = shuffles;
        shoes_play(&shoes, run.plan, first);
        /* A shoe that empties in a round takes one more shuffle, and so passes the next by. */
        while (shuffles < first + (uint64_t)shoes.count && goes_on(&run)) {
            const int32_t lane = (int32_t)(shuffles - first);
            bet_on_shoe(&run, &shoes, lane);
            shuffles = shoes.lanes[lane].chance.shuffles;
        }
    }
    const BankrollPath path = run.path;
    const Ending ending = batch_ending(batch, path.chips);
    batch_next_leg(batch, &path);
    return (Played){
        moments_of_rounds(path.rounds, (double)(path.chips - batch->setup->bankroll),
                          run.gain_squared),
        path, .ending = ending == ENDS_ON_TIME && path.chips < batch->bet ? ENDS_SHORT : ending};
}
