#include "shoes.h"

#include <string.h>

/* Few rounds take more cards than this. */
enum { CARDS_PAST_CUT = 12 };

typedef struct Walk {
    const Plan *plan;
    int32_t size;
    int32_t limit;         /* The cards that have been shuffled. */
    CasinoBlackjack *game; /* For splits. */
} Walk;

/* `hole` is the tag of the dealer's hidden card. */
static int32_t count_at(const Walk *walk, const PlayedShoe *shoe, int32_t dealt, int32_t hole)
{
    return walk->plan->follows_count
               ? true_count_of(shoe->running_counts[dealt] - hole,
                               walk->size - dealt + walk->plan->fresh.rules.peeks)
               : 0;
}

/* By the rules themselves, from the round's first card. The cards that it takes beyond `dealt` are
 * then passed over. If they run out, so does the list of rounds. */
static uint32_t play_split(const Walk *walk, PlayedShoe *shoe, int32_t start, int32_t dealt)
{
    CasinoBlackjack *const game = walk->game;
    game->shoe = walk->plan->fresh.shoe;
    game->bank.bankrolls[0] = walk->plan->fresh.bank.bankrolls[0];
    game->shuffle_due = false;
    int32_t next = start;
    casino_blackjack_apply(game, action_by(0, VERB_DEAL), NULL);
    while (game->phase != ROUND_BETTING && next < walk->limit) {
        const Need need = casino_blackjack_need(game);
        Action action = action_by(0, (Verb)need);
        if (need == NEED_CARD)
            action.card = shoe->chance.deck[next++];
        else if (need == NEED_PLAYER)
            action.verb = plan_move(walk->plan, game, count_at(walk, shoe, next, hole_tag(game)));
        casino_blackjack_apply(game, action, NULL);
    }
    memset(shoe->values + dealt, COLUMN_PASS, (size_t)(next - dealt));
    if (game->phase != ROUND_BETTING) {
        *game = walk->plan->fresh;
        return 0;
    }
    const Money gain = game->bank.bankrolls[0] - walk->plan->fresh.bank.bankrolls[0];
    return step_of_result(gain * 10 / DOLLAR, round_stakes(game) * 10 / DOLLAR);
}

static int32_t start_of_round(const PlayedShoe *shoe, int32_t card)
{
    while (card > 0 && (shoe->trail[card - 1] & STEP_POSITION) != 0)
        card--;
    return card;
}

/* Returns a step that does not wait. */
static uint32_t decide(const Walk *walk, PlayedShoe *shoe, uint32_t step, int32_t card)
{
    const int32_t hole = walk->plan->choices[step & STEP_POSITION].hole_tag;
    const int32_t place = chart_place(count_at(walk, shoe, card + 1, hole));
    while (step & STEP_WAITS) {
        const size_t position = step & STEP_POSITION;
        const Verb verb = (Verb)walk->plan->choices[position].by_count[place];
        if (verb == VERB_SPLIT) {
            const int32_t start = start_of_round(shoe, card);
            return start < shoe->cut ? play_split(walk, shoe, start, card + 1) : 0;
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

static void shuffle(const Walk *walk, PlayedShoe *shoe, const Shoe *cards, uint64_t number)
{
    shoe->chance.shuffles = number;
    chance_shuffle(&shoe->chance, cards);
    read_values(chance_look_ahead(&shoe->chance, walk->limit), shoe->values, walk->limit);
    if (is_counting(&walk->plan->counting))
        count_cards(shoe, walk->limit);
}

/* By way of a bit for each card, since a branch on each would be guessed wrong once a round. */
static void find_round_ends(PlayedShoe *shoe, int32_t cards)
{
    enum { WORD_BITS = 32 };
    static const uint32_t bits[WORD_BITS] = {
#define FOUR_BITS(first) 1U << (first), 2U << (first), 4U << (first), 8U << (first)
        FOUR_BITS(0),  FOUR_BITS(4),  FOUR_BITS(8),  FOUR_BITS(12),
        FOUR_BITS(16), FOUR_BITS(20), FOUR_BITS(24), FOUR_BITS(28)};
    int32_t count = 0;
    for (int32_t first = 0; first < cards; first += WORD_BITS) {
        uint32_t ends = 0;
        for (int32_t i = 0; i < WORD_BITS; i++)
            ends |= step_stakes(shoe->trail[first + i]) > 0 ? bits[i] : 0;
        for (; ends != 0; ends &= ends - 1)
            shoe->round_ends[count++] = (uint16_t)(first + __builtin_ctz(ends));
    }
    shoe->round_count = count;
}

/* The shoes take a card in turn, so that none waits on its last look-up. Returns the next card. */
static int32_t step_until_one_waits(const uint32_t *steps, PlayedShoe *shoes, int32_t card,
                                    int32_t end)
{
    uint32_t last[SHOES_AT_ONCE];
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++)
        last[lane] = card > 0 ? shoes[lane].trail[card - 1] : 0;
    for (uint32_t all = 0; card < end && !(all & STEP_WAITS); card++)
        for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++) {
            last[lane] = steps[(last[lane] & STEP_POSITION) * ROW_WIDTH + shoes[lane].values[card]];
            shoes[lane].trail[card] = last[lane];
            all |= last[lane];
        }
    return card;
}

void shoes_play(const Plan *plan, PlayedShoe shoes[SHOES_AT_ONCE], uint64_t first)
{
    const HouseRules *const rules = &plan->fresh.rules;
    Shoe cards;
    shoe_fill(&cards, rules->decks);
    const int32_t cut = max32(1, (cards.left * rules->penetration + 99) / 100);
    CasinoBlackjack game = plan->fresh;
    const Walk walk = {plan, cards.left, min32(cards.left - 1, cut + CARDS_PAST_CUT), &game};
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++) {
        shuffle(&walk, &shoes[lane], &cards, first + (uint64_t)lane);
        shoes[lane].cut = cut;
    }
    for (int32_t card = 0; card < walk.limit;) {
        card = step_until_one_waits(plan->steps, shoes, card, walk.limit);
        for (PlayedShoe *shoe = shoes; shoe < shoes + SHOES_AT_ONCE; shoe++)
            if (shoe->trail[card - 1] & STEP_WAITS)
                shoe->trail[card - 1] = decide(&walk, shoe, shoe->trail[card - 1], card - 1);
    }
    for (int32_t lane = 0; lane < SHOES_AT_ONCE; lane++)
        find_round_ends(&shoes[lane], walk.limit);
}
