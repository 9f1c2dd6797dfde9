#include "questions.h"

#include "felt/base/text.h"
#include "felt/blackjack/chart.h"

#include <string.h>

static bool read_ranks(const char *option, const char *text, Hand *hand, Counts *unseen,
                       Phrase *error)
{
    for (const char *next = text + strspn(text, ", "); *next != '\0'; next += strspn(next, ", ")) {
        const int32_t rank = rank_parse(&next);
        if (rank == 0)
            return fail_with(
                error,
                _("--%1$s: %2$s is not a list of ranks: give A, 2 to 9, T or 10, J, Q and K, as "
                  "T6 or K,6."),
                option, quoted(text).text);
        if (hand != NULL && hand->points.hard > BLACKJACK)
            return fail_with(error,
                             _("--%1$s: %2$s is impossible: a hand takes no card once it is bust."),
                             option, quoted(text).text);
        const Card card = card_of(rank, SUIT_SPADES);
        if (hand != NULL)
            hand_add(hand, card);
        counts_change(unseen, card_value(card), -1);
    }
    return true;
}

bool position_read(const Question *question, int32_t decks, Position *position, Phrase *error)
{
    const Counts full = counts_of_decks(decks);
    *position = (Position){.unseen = full};
    if (!read_ranks("hand", question->hand, &position->hand, &position->unseen, error) ||
        !read_ranks("against", question->against, &position->against, &position->unseen, error) ||
        !read_ranks("seen", question->seen, NULL, &position->unseen, error))
        return false;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        if (position->unseen.of[value] < 0)
            return fail_with(error,
                             /* TRANSLATORS: a rank, two numbers, and "6 decks". */
                             PLURAL("These cards are impossible: they name %1$s %2$d time, and the "
                                    "limit is %3$d with %4$s.",
                                    "These cards are impossible: they name %1$s %2$d times, and "
                                    "the limit is %3$d with %4$s.",
                                    full.of[value] - position->unseen.of[value]),
                             value_symbol(value), full.of[value] - position->unseen.of[value],
                             full.of[value], decks_text(decks).text);
    if (position->hand.count < 2)
        return fail_with(error, _("This needs a hand of two or more cards, as --hand T6."));
    if (position->against.count == 0)
        return fail_with(error,
                         _("--against needs the opponent's cards, or the dealer's up card."));
    return position->unseen.total > 0 ||
           fail_with(error, _("These cards are impossible: they leave none unseen."));
}

Phrase position_hand_text(const Hand *hand)
{
    Phrase text = phrase_empty();
    for (int32_t i = 0; i < hand->count; i++)
        phrase_add(&text, "%s", value_symbol(card_value(hand->cards[i])));
    if (hand->count > 1)
        phrase_add(&text, " (%s)", hand_total_text(hand).text);
    return text;
}
