#include "shoes.h"

#include <string.h>

/* Few rounds take more cards than this. */
enum { CARDS_PAST_CUT = 12 };

/* In cards. The shortest is one that is split before the dealer has a second. */
enum { SHORTEST_ROUND = 3 };

/* In cards, and a little over, so that a short batch's first shoes are enough for it. */
enum { USUAL_ROUND = 6 };

typedef struct Walk {
    const Plan *plan;
    Shoes *shoes;
} Walk;

/* `hole` is the tag of the dealer's hidden card. */
static int32_t count_at(const Walk *walk, const PlayedShoe *shoe, int32_t dealt, int32_t hole)
{
    return walk->plan->follows_count
               ? true_count_of(shoe->running_counts[dealt] - hole,
                               shoe->chance.size - dealt + walk->plan->fresh.rules.peeks)
               : 0;
}

/* By the rules themselves, from a position that waits to split. The cards that it takes beyond
 * `dealt` are then passed over. If they run out, so does the list of rounds. */
static uint32_t play_split(const Walk *walk, PlayedShoe *shoe, size_t position, int32_t dealt)
{
    const Plan *const plan = walk->plan;
    CasinoBlackjack game = plan->games[position];
    int32_t next = dealt;
    casino_blackjack_apply(&game, plan->verb_actions[VERB_SPLIT], NULL);
    while (game.phase != ROUND_BETTING && next < walk->shoes->limit) {
        const Need need = casino_blackjack_need(&game);
        const Action *action = &plan->verb_actions[need];
        if (need == NEED_CARD)
            action = &plan->card_actions[shoe->chance.deck[next++]];
        else if (need == NEED_PLAYER)
            action = &plan->verb_actions[plan_move(plan, &game,
                                                   count_at(walk, shoe, next, hole_tag(&game)))];
        casino_blackjack_apply(&game, *action, NULL);
    }
    memset(shoe->values + dealt, COLUMN_PASS, (size_t)(next - dealt));
    if (game.phase != ROUND_BETTING) {
        shoe->reaches_cut = false;
        return 0;
    }
    const Money gain = game.bank.bankrolls[0] - plan->fresh.bank.bankrolls[0];
    return step_of_result(gain * 10 / DOLLAR, round_stakes(&game) * 10 / DOLLAR);
}

static int32_t start_of_round(const Shoes *shoes, int32_t lane, int32_t card)
{
    while (card > 0 && (shoes->trail[card - 1][lane] & STEP_POSITION) != 0)
        card--;
    return card;
}

/* Returns a step that does not wait. */
static uint32_t decide(const Walk *walk, int32_t lane, int32_t card)
{
    PlayedShoe *const shoe = &walk->shoes->lanes[lane];
    uint32_t step = walk->shoes->trail[card][lane];
    const int32_t hole = walk->plan->choices[step & STEP_POSITION].hole_tag;
    const int32_t place = chart_place(count_at(walk, shoe, card + 1, hole));
    while (step & STEP_WAITS) {
        const size_t position = step & STEP_POSITION;
        const Verb verb = (Verb)walk->plan->choices[position].by_count[place];
        if (verb == VERB_SPLIT) {
            const int32_t start = start_of_round(walk->shoes, lane, card);
            return start < walk->shoes->cut ? play_split(walk, shoe, position, card + 1) : 0;
        }
        step = walk->plan->steps[position * ROW_WIDTH + (size_t)column_of_move(verb)];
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
    /* Looked up, since a branch on each card would often be guessed wrong. */
    int32_t tags[VALUE_TEN + 1] = {0};
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        tags[value] = count_tag(value);
    for (int32_t i = 0, running = 0; i < count; i++) {
        running += tags[shoe->values[i]];
        shoe->running_counts[i + 1] = (int16_t)running;
    }
}

static void shuffle(const Walk *walk, PlayedShoe *shoe, uint64_t number)
{
    const int32_t limit = walk->shoes->limit;
    shoe->reaches_cut = true;
    shoe->chance.shuffles = number;
    chance_shuffle_cards(&shoe->chance, walk->shoes->unshuffled, walk->shoes->size);
    read_values(chance_look_ahead(&shoe->chance, limit), shoe->values, limit);
    if (is_counting(&walk->plan->counting))
        count_cards(shoe, limit);
}

/* The shoes take a card in turn, so that none waits on its last look-up. Returns the next card. */
static int32_t step_until_one_waits(const uint32_t *steps, Shoes *shoes, int32_t card)
{
    const int32_t limit = shoes->limit;
    uint32_t last[SHOES_AT_ONCE];
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++)
        last[lane] = card > 0 ? shoes->trail[card - 1][lane] : 0;
    for (uint32_t all = 0; card < limit && !(all & STEP_WAITS); card++)
        for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++) {
            last[lane] =
                steps[(last[lane] & STEP_POSITION) * ROW_WIDTH + shoes->lanes[lane].values[card]];
            shoes->trail[card][lane] = last[lane];
            all |= last[lane];
        }
    return card;
}

/* By way of a bit for each shoe, since a branch on each would often be guessed wrong. */
static void decide_where_waiting(const Walk *walk, int32_t card)
{
    uint32_t *const steps = walk->shoes->trail[card];
    uint32_t waiting = 0;
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++)
        waiting |= (steps[lane] & STEP_WAITS) << lane;
    for (waiting /= STEP_WAITS; waiting != 0; waiting &= waiting - 1) {
        const int32_t lane = __builtin_ctz(waiting);
        steps[lane] = decide(walk, lane, card);
    }
}

static void drop_rounds_past_cut(Shoes *shoes, int32_t lane)
{
    PlayedShoe *const shoe = &shoes->lanes[lane];
    bool is_over = false;
    for (int32_t card = shoes->cut; card <= shoes->limit; card++) {
        const bool is_between_rounds = (shoes->trail[card - 1][lane] & STEP_POSITION) == 0;
        is_over |= is_between_rounds & (shoe->values[card] != COLUMN_PASS);
        shoes->trail[card][lane] &= is_over ? 0 : UINT32_MAX;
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
                             (step_stakes(shoes->trail[word * CARDS_IN_WORD + i][lane]) > 0);
        memcpy(shoes->round_ends[word], bits, sizeof bits);
    }
}

static int16_t max16(int16_t a, int16_t b)
{
    return (int16_t)(a > b ? a : b);
}

/* The shoes' tallies, side by side. Sixteen bits are enough, and take the fewest instructions. */
typedef struct Tallies {
    int16_t rounds[SHOES_AT_ONCE];
    int16_t gain[SHOES_AT_ONCE];
    int32_t gain_squared[SHOES_AT_ONCE];
    int16_t stakes[SHOES_AT_ONCE];
    int16_t peak[SHOES_AT_ONCE];
    int16_t depth[SHOES_AT_ONCE];
    int16_t drawdown[SHOES_AT_ONCE];
} Tallies;

/* Takes SHORTEST_ROUND cards of each shoe, of which at most one has a result. */
static void tally_cards(Tallies *sums, const Shoes *shoes, int32_t card)
{
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++) {
        const uint32_t step =
            shoes->trail[card][lane] | shoes->trail[card + 1][lane] | shoes->trail[card + 2][lane];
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
    Tallies sums = {0};
    for (int32_t card = 0; card < shoes->limit; card += SHORTEST_ROUND)
        tally_cards(&sums, shoes, card);
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++)
        shoes->lanes[lane].tally = (Tally){
            sums.rounds[lane], sums.gain[lane],   sums.gain_squared[lane], sums.stakes[lane],
            sums.peak[lane],   -sums.depth[lane], sums.drawdown[lane]};
}

void shoes_start(Shoes *shoes, const Plan *plan, const Batch *batch)
{
    const HouseRules *const rules = &plan->fresh.rules;
    memset(shoes, 0, sizeof *shoes);
    Shoe full;
    shoe_fill(&full, rules->decks);
    shoes->size = shoe_list(&full, shoes->unshuffled);
    shoes->cut = max32(1, (shoes->size * rules->penetration + 99) / 100);
    shoes->limit = min32(shoes->size - 1, shoes->cut + CARDS_PAST_CUT);
    shoes->count = (int32_t)min64(1 + batch->length * USUAL_ROUND / shoes->cut, SHOES_AT_ONCE);
    for (int32_t lane = 0; lane < shoes->count; lane++)
        chance_start(&shoes->lanes[lane].chance, batch->setup, batch->seed);
}

void shoes_play(Shoes *shoes, const Plan *plan, uint64_t first)
{
    const Walk walk = {plan, shoes};
    for (int32_t lane = 0; lane < shoes->count; lane++)
        shuffle(&walk, &shoes->lanes[lane], first + (uint64_t)lane);
    for (int32_t card = 0; card < shoes->limit;) {
        card = step_until_one_waits(plan->steps, shoes, card);
        decide_where_waiting(&walk, card - 1);
    }
    for (int32_t lane = 0; lane < shoes->count; lane++)
        drop_rounds_past_cut(shoes, lane);
    mark_round_ends(shoes);
    if (!is_counting(&plan->counting))
        tally_rounds(shoes);
}

/* By way of a bit for each card, since a branch on each would be guessed wrong once a round. */
void shoes_list_rounds(const Shoes *shoes, int32_t lane, RoundEnds *ends)
{
    int32_t count = 0;
    for (int32_t word = 0; word * CARDS_IN_WORD < shoes->limit; word++)
        for (uint32_t bits = shoes->round_ends[word][lane]; bits != 0; bits &= bits - 1)
            ends->cards[count++] = (uint16_t)(word * CARDS_IN_WORD + __builtin_ctz(bits));
    ends->count = count;
}
