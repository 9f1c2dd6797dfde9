#include "shoes.h"

#include <string.h>

/* Few rounds take more cards than this. */
enum { CARDS_PAST_CUT = 20 };

typedef struct Walk {
    const Plan *plan;
    int32_t size;
    int32_t limit; /* The cards that have been shuffled. */
} Walk;

static int32_t count_at(const Walk *walk, const PlayedShoe *shoe, int32_t start, int32_t dealt)
{
    enum { HOLE_CARD = 3 };
    const bool has_hole = walk->plan->fresh.rules.peeks;
    const int32_t hidden =
        has_hole ? count_tag(card_value(shoe->chance.deck[start + HOLE_CARD])) : 0;
    return walk->plan->follows_count
               ? true_count_of(shoe->running_counts[dealt] - hidden, walk->size - dealt + has_hole)
               : 0;
}

/* By the rules themselves, from the round's first card. The cards that it takes beyond `dealt` are
 * then passed over. If they run out, so does the list of rounds. */
static uint32_t play_split(const Walk *walk, PlayedShoe *shoe, int32_t start, int32_t dealt)
{
    CasinoBlackjack game = walk->plan->fresh;
    int32_t next = start;
    casino_blackjack_apply(&game, action_by(0, VERB_DEAL), NULL);
    while (game.phase != ROUND_BETTING && next < walk->limit) {
        const Need need = casino_blackjack_need(&game);
        Action action = action_by(0, (Verb)need);
        if (need == NEED_CARD)
            action.card = shoe->chance.deck[next++];
        else if (need == NEED_PLAYER)
            action.verb = plan_move(walk->plan, &game, count_at(walk, shoe, start, next));
        casino_blackjack_apply(&game, action, NULL);
    }
    memset(shoe->values + dealt, COLUMN_PASS, (size_t)(next - dealt));
    if (game.phase != ROUND_BETTING)
        return 0;
    const Money gain = game.bank.bankrolls[0] - walk->plan->fresh.bank.bankrolls[0];
    return step_of_result(gain * 10 / DOLLAR, round_stakes(&game) * 10 / DOLLAR) | (uint32_t)next;
}

/* Returns a step that does not wait. For a split, `*end` is moved to the round's end. */
static uint32_t decide(const Walk *walk, PlayedShoe *shoe, uint32_t step, int32_t start,
                       int32_t *end)
{
    if (start >= shoe->cut || *end == walk->limit)
        return 0;
    const int32_t place = chart_place(count_at(walk, shoe, start, *end));
    while (step & STEP_WAITS) {
        const size_t position = step & STEP_POSITION;
        const Verb verb = (Verb)walk->plan->choices[position].by_count[place];
        if (verb == VERB_SPLIT) {
            const uint32_t round = play_split(walk, shoe, start, *end);
            *end = (int32_t)(round & ROUND_END);
            return round & ~(uint32_t)ROUND_END;
        }
        step = walk->plan->steps[position * ROW_WIDTH + (size_t)column_of_move(verb)];
    }
    return step;
}

static void shuffle(const Walk *walk, PlayedShoe *shoe, const Shoe *cards, uint64_t number)
{
    shoe->chance.shuffles = number;
    chance_shuffle(&shoe->chance, cards);
    const Card *const deck = chance_look_ahead(&shoe->chance, walk->limit);
    for (int32_t i = 0; i < walk->limit; i++)
        shoe->values[i] = (uint8_t)card_value(deck[i]);
    for (int32_t i = 0, running = 0; is_counting(&walk->plan->counting) && i < walk->limit; i++)
        shoe->running_counts[i + 1] = (int16_t)(running += count_tag(shoe->values[i]));
}

/* The shoes take a card in turn, so that none waits on its last look-up; and a round's end is
 * written without a branch, which would be guessed wrong once a round. */
void shoes_play(const Plan *plan, PlayedShoe shoes[SHOES_AT_ONCE], uint64_t first)
{
    const HouseRules *const rules = &plan->fresh.rules;
    const uint32_t *const steps = plan->steps;
    Shoe cards;
    shoe_fill(&cards, rules->decks);
    const int32_t cut = max32(1, (cards.left * rules->penetration + 99) / 100);
    const Walk walk = {plan, cards.left, min32(cards.left, cut + CARDS_PAST_CUT)};
    size_t rows[SHOES_AT_ONCE] = {0};
    uint32_t *next_round[SHOES_AT_ONCE];
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++) {
        shuffle(&walk, &shoes[lane], &cards, first + (uint64_t)lane);
        shoes[lane].cut = cut;
        next_round[lane] = shoes[lane].rounds + 1;
    }
    for (int32_t card = 0; card < walk.limit; card++)
        for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++) {
            uint32_t step = steps[rows[lane] + shoes[lane].values[card]];
            int32_t end = card + 1;
            if (step & STEP_WAITS) {
                int32_t moved = end;
                step = decide(&walk, &shoes[lane], step,
                              (int32_t)(next_round[lane][-1] & ROUND_END), &moved);
                end = moved;
            }
            *next_round[lane] = (step & ~(uint32_t)ROUND_END) | (uint32_t)end;
            next_round[lane] += step_stakes(step) > 0;
            rows[lane] = (size_t)(step & STEP_POSITION) * ROW_WIDTH;
        }
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++)
        shoes[lane].round_count = (int32_t)(next_round[lane] - shoes[lane].rounds) - 1;
}
