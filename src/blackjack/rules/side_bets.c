/* The side bets' pay tables, and their exact edges. */
#include "felt/blackjack/side_bets.h"

enum { ONE_RANK = 1, ONE_SUIT = 2, ONE_COLOUR = 4, IN_SEQUENCE = 8 };

/* clang-format off */
const CardSideBet SIDE_BETS_OFFERED[SIDE_BET_COUNT] = {
    [SIDE_BET_PAIRS] = {"pairs", N_("Pairs"), N_("The side bet is on your first two cards."), 2,
                        {{ONE_RANK | ONE_SUIT, 25, N_("a pair of one suit")},
                         {ONE_RANK | ONE_COLOUR, 12, N_("a pair of one colour")},
                         {ONE_RANK, 6, N_("a pair of mixed colours")}}},
    [SIDE_BET_21_PLUS_3] = {"21+3", N_("21+3"), N_("The side bet is on your first two cards and the dealer's up card."), 3,
                            {{ONE_RANK, 9, N_("three of a kind")},
                             {IN_SEQUENCE, 9, N_("a straight")},
                             {ONE_SUIT, 9, N_("a flush")}}},
};
/* clang-format on */

static bool is_one_bit(uint32_t bits)
{
    return (bits & (bits - 1)) == 0;
}

static uint32_t pattern_of(const Card *cards, int32_t count)
{
    enum { BLACK = 1 << SUIT_SPADES | 1 << SUIT_CLUBS };
    uint32_t ranks = 0;
    uint32_t suits = 0;
    for (int32_t i = 0; i < count; i++) {
        ranks |= 1U << card_rank(cards[i]);
        suits |= 1U << card_suit(cards[i]);
    }
    /* An ace is also above the king. */
    uint32_t runs = ranks | (ranks & 1U << RANK_ACE) << RANK_KING;
    for (int32_t i = 1; i < count; i++)
        runs &= runs >> 1;
    return (is_one_bit(ranks) ? ONE_RANK : 0U) | (is_one_bit(suits) ? ONE_SUIT : 0U) |
           ((suits & BLACK) == 0 || (suits & BLACK) == suits ? ONE_COLOUR : 0U) |
           (runs != 0 ? IN_SEQUENCE : 0U);
}

int32_t side_bet_line(const CardSideBet *bet, const Card cards[SIDE_CARDS])
{
    const uint32_t pattern = pattern_of(cards, min32(bet->cards, SIDE_CARDS));
    for (int32_t i = 0; i < MAX_PAY_LINES && bet->lines[i].pays > 0; i++)
        if ((pattern & bet->lines[i].pattern) == bet->lines[i].pattern)
            return i;
    return NO_PAY_LINE;
}

typedef struct SideSums {
    int64_t ways;
    int64_t gain;
} SideSums;

/* The cards are in rising order, so those that are alike stand together. */
static void add_set(const CardSideBet *bet, const Shoe *shoe, const Card cards[SIDE_CARDS],
                    SideSums *sums)
{
    int64_t ways = 1;
    for (int32_t i = 0, alike = 0; i < min32(bet->cards, SIDE_CARDS); i++) {
        alike = i > 0 && cards[i] == cards[i - 1] ? alike + 1 : 0;
        ways = ways * (shoe->copies[cards[i]] - alike) / (alike + 1);
    }
    const int32_t line = side_bet_line(bet, cards);
    sums->ways += ways;
    sums->gain += ways * (line == NO_PAY_LINE ? -1 : bet->lines[line].pays);
}

double side_bet_edge(const CardSideBet *bet, const Shoe *shoe)
{
    SideSums sums = {0};
    for (int32_t first = 0; first < DECK_SIZE; first++)
        for (int32_t second = first; second < DECK_SIZE; second++) {
            const int32_t last = bet->cards == SIDE_CARDS ? DECK_SIZE - 1 : second;
            for (int32_t third = second; third <= last; third++)
                add_set(bet, shoe, (Card[SIDE_CARDS]){(Card)first, (Card)second, (Card)third},
                        &sums);
        }
    return (double)-sums.gain / (double)sums.ways;
}

double side_bet_full_edge(const HouseRules *rules)
{
    Shoe shoe;
    shoe_fill(&shoe, rules->decks);
    return side_bet_edge(side_bet_of(rules), &shoe);
}
