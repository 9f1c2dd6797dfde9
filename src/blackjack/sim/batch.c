/* A batch of casino blackjack, in two passes. First the table of steps plays several shoes at once,
 * for a bet of one and with chips for anything: each shuffle has a random stream of its own, so the
 * next few can be played before their turn. Then the real bets and chips go over those rounds. From
 * a round that the chips do not cover, or that the table did not finish, the rest of the shoe is
 * played by the rules themselves. */
#include "felt/game/chance.h"
#include "plan.h"

#include <string.h>

enum { SHOES_AT_ONCE = 16, CARDS_IN_WORD = 32 };

/* A shoe's rounds as far as the cut, taken together, in tenths of a flat bet. */
typedef struct ShoeTally {
    int32_t rounds;
    int32_t gain;
    int32_t gain_squared;
    int32_t stakes;
    int32_t peak; /* The most and the least that the gain has been, the start included. */
    int32_t trough;
    int32_t drawdown;
} ShoeTally;

typedef struct PlayedShoe {
    Chance chance;
    bool reaches_cut;                     /* The table has finished all its rounds. */
    ShoeTally tally;                      /* Only when not counting. */
    int16_t running_counts[MAX_SHOE + 1]; /* Before each card; only when counting. */
    uint8_t values[MAX_SHOE + 1];         /* COLUMN_PASS for the rest of a split round's. */
} PlayedShoe;

typedef struct Shoes {
    const PlayPlan *plan;
    Card unshuffled[MAX_SHOE];
    int32_t size;
    int32_t count; /* Of the lanes in use. The rest have only passes. */
    int32_t cut;   /* A shoe's last round is the one that reaches this card. */
    int32_t limit; /* The cards that have been shuffled. */
    PlayedShoe lanes[SHOES_AT_ONCE];
    /* The step that each card takes, and 0 after the last round. The shoes lie side by side, so
     * that the compiler can work on them all at once. */
    uint32_t steps[MAX_SHOE + CARDS_IN_WORD][SHOES_AT_ONCE];
    /* A bit for each card whose step ends a round. */
    uint32_t round_ends[MAX_SHOE / CARDS_IN_WORD][SHOES_AT_ONCE];
} Shoes;

/* The cards whose steps end a shoe's rounds. They seldom stop short of the cut. */
typedef struct RoundEnds {
    int32_t count;
    uint16_t cards[MAX_SHOE];
} RoundEnds;

/* Few rounds take more cards than this. */
enum { CARDS_PAST_CUT = 12 };

/* In cards. The shortest is one that is split before the dealer has a second. */
enum { SHORTEST_ROUND = 3 };

/* In cards, and a little over, so that a short batch's first shoes are enough for it. */
enum { USUAL_ROUND = 6 };

/* `hole` is the tag of the dealer's hidden card. */
static int32_t count_at(const Shoes *shoes, const PlayedShoe *shoe, int32_t dealt, int32_t hole)
{
    return shoes->plan->counting.indexes
               ? true_count_of(shoe->running_counts[dealt] - hole,
                               shoe->chance.size - dealt + shoes->plan->fresh.rules.peeks)
               : 0;
}

/* By the rules themselves, from a position that waits to split. The cards that it takes beyond
 * `dealt` are then passed over. If they run out, so does the list of rounds. */
static uint32_t play_split(const Shoes *shoes, PlayedShoe *shoe, size_t position, int32_t dealt)
{
    const PlayPlan *const plan = shoes->plan;
    CasinoBlackjack game = plan->games[position];
    int32_t next = dealt;
    casino_blackjack_apply(&game, plan->verb_actions[VERB_SPLIT], NULL);
    while (game.phase != ROUND_BETTING && next < shoes->limit) {
        const Need need = casino_blackjack_need(&game);
        const Action *action = &plan->verb_actions[need];
        if (need == NEED_CARD)
            action = &plan->card_actions[shoe->chance.deck[next++]];
        else if (need == NEED_PLAYER)
            action = &plan->verb_actions[plan_move(plan, &game,
                                                   count_at(shoes, shoe, next, hole_tag(&game)))];
        casino_blackjack_apply(&game, *action, NULL);
    }
    memset(shoe->values + dealt, COLUMN_PASS, (size_t)(next - dealt));
    shoe->reaches_cut &= game.phase == ROUND_BETTING;
    return game.phase == ROUND_BETTING ? step_of_result(plan, &game) : 0;
}

static int32_t start_of_round(const Shoes *shoes, int32_t lane, int32_t card)
{
    while (card > 0 && (shoes->steps[card - 1][lane] & STEP_POSITION) != 0)
        card--;
    return card;
}

/* Returns a step that does not wait. */
static uint32_t decide(Shoes *shoes, int32_t lane, int32_t card)
{
    PlayedShoe *const shoe = &shoes->lanes[lane];
    uint32_t step = shoes->steps[card][lane];
    const int32_t hole = shoes->plan->choices[step & STEP_POSITION].hole_tag;
    const int32_t place = place_of_count(count_at(shoes, shoe, card + 1, hole));
    while (step & STEP_WAITS) {
        const size_t position = step & STEP_POSITION;
        const Verb verb = (Verb)shoes->plan->choices[position].by_count[place];
        if (verb == VERB_SPLIT) {
            const int32_t start = start_of_round(shoes, lane, card);
            return start < shoes->cut ? play_split(shoes, shoe, position, card + 1) : 0;
        }
        step = shoes->plan->steps[position * ROW_WIDTH + (size_t)column_of_move(verb)];
    }
    return step;
}

/* In bytes, so that the compiler can take many cards at once. */
static void read_values(const Card *restrict cards, uint8_t *restrict values, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        const uint8_t rank = (uint8_t)card_rank((uint8_t)cards[i]);
        values[i] = rank < VALUE_TEN ? rank : VALUE_TEN;
    }
    values[count] = VALUE_TEN;
}

static void count_cards(PlayedShoe *shoe, int32_t count)
{
    for (int32_t i = 0, running = 0; i < count; i++) {
        running += count_tag(shoe->values[i]);
        shoe->running_counts[i + 1] = (int16_t)running;
    }
}

static void shuffle(const Shoes *shoes, PlayedShoe *shoe, uint64_t number)
{
    const int32_t limit = shoes->limit;
    shoe->reaches_cut = true;
    shoe->chance.shuffles = number;
    chance_shuffle_cards(&shoe->chance, shoes->unshuffled, shoes->size);
    read_values(chance_look_ahead(&shoe->chance, limit), shoe->values, limit);
    if (is_counting(&shoes->plan->counting))
        count_cards(shoe, limit);
}

/* The shoes take a card in turn, so that none waits on its last look-up. Returns the next card. */
static int32_t step_until_one_waits(const uint32_t *steps, Shoes *shoes, int32_t card)
{
    const int32_t limit = shoes->limit;
    uint32_t last[SHOES_AT_ONCE];
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++)
        last[lane] = card > 0 ? shoes->steps[card - 1][lane] : 0;
    for (uint32_t all = 0; card < limit && !(all & STEP_WAITS); card++)
        for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++) {
            last[lane] =
                steps[(last[lane] & STEP_POSITION) * ROW_WIDTH + shoes->lanes[lane].values[card]];
            shoes->steps[card][lane] = last[lane];
            all |= last[lane];
        }
    return card;
}

/* By way of a bit for each shoe, since a branch on each would often be guessed wrong. */
static void decide_where_waiting(Shoes *shoes, int32_t card)
{
    uint32_t *const steps = shoes->steps[card];
    uint32_t waiting = 0;
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++)
        waiting |= (steps[lane] & STEP_WAITS) << lane;
    for (waiting /= STEP_WAITS; waiting != 0; waiting &= waiting - 1) {
        const int32_t lane = __builtin_ctz(waiting);
        steps[lane] = decide(shoes, lane, card);
    }
}

static void drop_rounds_past_cut(Shoes *shoes, int32_t lane)
{
    PlayedShoe *const shoe = &shoes->lanes[lane];
    bool is_over = false;
    for (int32_t card = shoes->cut; card <= shoes->limit; card++) {
        const bool is_between_rounds = (shoes->steps[card - 1][lane] & STEP_POSITION) == 0;
        is_over |= is_between_rounds & (shoe->values[card] != COLUMN_PASS);
        shoes->steps[card][lane] &= is_over ? 0 : UINT32_MAX;
    }
    shoe->reaches_cut &= is_over;
}

static void mark_round_ends(Shoes *shoes)
{
    for (int32_t word = 0; word * CARDS_IN_WORD < shoes->limit; word++) {
        uint32_t bits[SHOES_AT_ONCE] = {0};
        for (int32_t i = CARDS_IN_WORD - 1; i >= 0; i--)
            for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++)
                bits[lane] = 2 * bits[lane] +
                             (step_stakes(shoes->steps[word * CARDS_IN_WORD + i][lane]) > 0);
        memcpy(shoes->round_ends[word], bits, sizeof bits);
    }
}

static int16_t max16(int16_t a, int16_t b)
{
    return (int16_t)(a > b ? a : b);
}

/* The shoes' tallies, side by side. Sixteen bits are enough, and take the fewest instructions. */
typedef struct LaneTallies {
    int16_t rounds[SHOES_AT_ONCE];
    int16_t gain[SHOES_AT_ONCE];
    int32_t gain_squared[SHOES_AT_ONCE];
    int16_t stakes[SHOES_AT_ONCE];
    int16_t peak[SHOES_AT_ONCE];
    int16_t depth[SHOES_AT_ONCE];
    int16_t drawdown[SHOES_AT_ONCE];
} LaneTallies;

/* Takes SHORTEST_ROUND cards of each shoe, of which at most one has a result. */
static void tally_cards(LaneTallies *sums, const Shoes *shoes, int32_t card)
{
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++) {
        const uint32_t step =
            shoes->steps[card][lane] | shoes->steps[card + 1][lane] | shoes->steps[card + 2][lane];
        const int16_t gain = (int16_t)step_gain(step);
        const int16_t stakes = (int16_t)step_stakes(step);
        const int16_t so_far = (int16_t)(sums->gain[lane] + gain);
        const int16_t peak = max16(sums->peak[lane], so_far);
        sums->rounds[lane] = (int16_t)(sums->rounds[lane] + (stakes > 0));
        sums->gain[lane] = so_far;
        sums->gain_squared[lane] += (uint16_t)(gain * gain);
        sums->stakes[lane] = (int16_t)(sums->stakes[lane] + stakes);
        sums->peak[lane] = peak;
        sums->depth[lane] = max16(sums->depth[lane], (int16_t)-so_far);
        sums->drawdown[lane] = max16(sums->drawdown[lane], (int16_t)(peak - so_far));
    }
}

static void tally_rounds(Shoes *shoes)
{
    LaneTallies sums = {0};
    for (int32_t card = 0; card < shoes->limit; card += SHORTEST_ROUND)
        tally_cards(&sums, shoes, card);
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++)
        shoes->lanes[lane].tally = (ShoeTally){
            sums.rounds[lane], sums.gain[lane],   sums.gain_squared[lane], sums.stakes[lane],
            sums.peak[lane],   -sums.depth[lane], sums.drawdown[lane]};
}

static void shoes_start(Shoes *shoes, const PlayPlan *plan, const Batch *batch)
{
    const HouseRules *const rules = &plan->fresh.rules;
    memset(shoes, 0, sizeof *shoes);
    shoes->plan = plan;
    Shoe full;
    shoe_fill(&full, rules->decks);
    shoes->size = shoe_list(&full, shoes->unshuffled);
    shoes->cut = max32(1, (shoes->size * rules->penetration + 99) / 100);
    shoes->limit = min32(shoes->size - 1, shoes->cut + CARDS_PAST_CUT);
    shoes->count = (int32_t)min64(1 + batch->length * USUAL_ROUND / shoes->cut, SHOES_AT_ONCE);
    for (int32_t lane = 0; lane < shoes->count; lane++)
        chance_start(&shoes->lanes[lane].chance, batch->setup, batch->seed);
}

/* `first` counts the shuffles before these. */
static void shoes_play(Shoes *shoes, uint64_t first)
{
    const PlayPlan *const plan = shoes->plan;
    for (int32_t lane = 0; lane < shoes->count; lane++)
        shuffle(shoes, &shoes->lanes[lane], first + (uint64_t)lane);
    for (int32_t card = 0; card < shoes->limit;) {
        card = step_until_one_waits(plan->steps, shoes, card);
        decide_where_waiting(shoes, card - 1);
    }
    for (int32_t lane = 0; lane < shoes->count; lane++)
        drop_rounds_past_cut(shoes, lane);
    mark_round_ends(shoes);
    if (!is_counting(&plan->counting))
        tally_rounds(shoes);
}

/* By way of a bit for each card, since a branch on each would be guessed wrong once a round. */
static void shoes_list_rounds(const Shoes *shoes, int32_t lane, RoundEnds *ends)
{
    int32_t count = 0;
    for (int32_t word = 0; word * CARDS_IN_WORD < shoes->limit; word++)
        for (uint32_t bits = shoes->round_ends[word][lane]; bits != 0; bits &= bits - 1)
            ends->cards[count++] = (uint16_t)(word * CARDS_IN_WORD + __builtin_ctz(bits));
    ends->count = count;
}

/* In tenths of the bet: every hand doubled, and insurance. */
enum { MOST_STAKES = MAX_SPLIT_HANDS * 20 + 5 };

typedef struct ShoeRun {
    const Batch *batch;
    const PlayPlan *plan;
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

/* The gain is in tenths of the bet. */
static void add_to_count(int64_t *counters, int32_t count, int64_t gain)
{
    int64_t *const sums = counters + counter_of(count);
    sums[SUM_OF_ROUNDS]++;
    sums[SUM_OF_GAINS] += gain;
    sums[SUM_OF_SQUARES] += gain * gain;
}

static int32_t count_seen(const PlayPlan *plan, const CasinoBlackjack *game)
{
    if (!is_counting(&plan->counting))
        return 0;
    Counts unseen = counts_of_shoe(&game->shoe);
    if (!game->hole_shown && game->dealer.count == 2)
        counts_change(&unseen, card_value(game->dealer.cards[1]), 1);
    return unseen.total > 0 ? true_count(&unseen) : 0;
}

static void play_round_by_rules(ShoeRun *run, CasinoBlackjack *game, Chance *chance)
{
    const int32_t count = count_seen(run->plan, game);
    const Money wanted = ramp_at(&run->plan->counting, count) * run->batch->bet;
    const Money bet = min64(wanted, whole_dollars(run->path.chips));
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

static void finish_by_rules(ShoeRun *run, Chance *chance, int32_t dealt)
{
    CasinoBlackjack game;
    casino_blackjack_start(&game, run->batch->setup);
    game.bank.bankrolls[0] = run->path.chips;
    game.shuffle_due = false;
    for (int32_t i = 0; i < dealt; i++)
        shoe_take(&game.shoe, chance_draw(chance));
    while (!game.shuffle_due && goes_on(run))
        play_round_by_rules(run, &game, chance);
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
        const uint32_t step = shoes->steps[ends->cards[next]][lane];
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
    const ShoeTally *const tally = &shoe->tally;
    const Money tenth = run->batch->bet / 10;
    const Money least = run->path.chips + tenth * tally->trough;
    return !is_counting(&run->plan->counting) && shoe->reaches_cut &&
           run->path.rounds + tally->rounds <= run->pause_at && least >= tenth * MOST_STAKES &&
           batch_allows(run->batch, least) &&
           batch_allows(run->batch, run->path.chips + tenth * tally->peak);
}

static void add_tally(ShoeRun *run, const ShoeTally *tally)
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
            finish_by_rules(run, &shoe->chance, dealt);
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
        shoes_play(&shoes, first);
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
