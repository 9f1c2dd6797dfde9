#include "felt/game/pieces.h"

#include "felt/base/words.h"

#include <string.h>

static const char RANK_CODES[] = "A23456789TJQK";
static const char *const SUIT_CODES[SUIT_COUNT] = {"S", "H", "C", "D"};

bool dice_parse(const char *text, Dice *dice)
{
    if (strlen(text) != 2)
        return false;
    *dice = (Dice){(uint8_t)(text[0] - '0'), (uint8_t)(text[1] - '0')};
    return dice_are_valid(*dice);
}

const char *rank_symbol(int32_t rank)
{
    static const char *const symbols[RANK_COUNT] = {"A", "2", "3",  "4", "5", "6", "7",
                                                    "8", "9", "10", "J", "Q", "K"};
    return symbols[rank - 1];
}

const char *suit_symbol(Suit suit)
{
    static const char *const symbols[SUIT_COUNT] = {"♠", "♥", "♣", "♦"};
    return symbols[suit];
}

static const char *spoken_rank(int32_t rank)
{
    static const char *const names[RANK_COUNT + 1] = {[RANK_ACE] = N_("ace"),
                                                      [RANK_JACK] = N_("jack"),
                                                      [RANK_QUEEN] = N_("queen"),
                                                      [RANK_KING] = N_("king")};
    return names[rank] != NULL ? _(names[rank]) : rank_symbol(rank);
}

Phrase card_text(Card card, CardStyle style)
{
    static const char *const suits[SUIT_COUNT] = {N_("spades"), N_("hearts"), N_("clubs"),
                                                  N_("diamonds")};
    if (card >= CARD_HIDDEN)
        return phrase("%s", style == CARD_SPOKEN ? _("face-down card") : "??");
    const int32_t rank = card_rank(card);
    const Suit suit = card_suit(card);
    if (style == CARD_CODE)
        return phrase("%c%s", RANK_CODES[rank - 1], SUIT_CODES[suit]);
    if (style == CARD_SYMBOL)
        return phrase("%s%s", rank_symbol(rank), suit_symbol(suit));
    return phrase(C_("card", "%1$s of %2$s"), spoken_rank(rank), _(suits[suit]));
}

int32_t rank_parse(const char **text)
{
    if (strncmp(*text, "10", 2) == 0) {
        *text += 2;
        return RANK_TEN;
    }
    const char letter = **text;
    for (int32_t rank = RANK_ACE; rank <= RANK_KING; rank++) {
        const char code = RANK_CODES[rank - 1];
        if (letter == code || (code >= 'A' && letter == code - 'A' + 'a')) {
            (*text)++;
            return rank;
        }
    }
    return 0;
}

bool card_parse(const char *text, Card *card, bool *has_suit)
{
    const int32_t rank = rank_parse(&text);
    if (rank == 0)
        return false;
    if (has_suit != NULL)
        *has_suit = *text != '\0';
    for (Suit suit = 0; suit < SUIT_COUNT; suit++)
        if (word_is(text, SUIT_CODES[suit]) || word_is(text, suit_symbol(suit))) {
            *card = card_of(rank, suit);
            return true;
        }
    *card = card_of(rank, SUIT_SPADES);
    return has_suit != NULL && *text == '\0';
}

void shoe_fill(Shoe *shoe, int32_t decks)
{
    for (int32_t card = 0; card < DECK_SIZE; card++)
        shoe->copies[card] = (uint16_t)decks;
    shoe->left = decks * DECK_SIZE;
}

int32_t shoe_list(const Shoe *shoe, Card cards[MAX_SHOE])
{
    int32_t count = 0;
    for (int32_t card = 0; card < DECK_SIZE; card++)
        for (int32_t copy = 0; copy < shoe->copies[card]; copy++)
            cards[count++] = (Card)card;
    return count;
}
