#include "questions.h"

#include "felt/base/text.h"
#include "felt/blackjack/chart.h"

#include <string.h>
#include <strings.h>

#define BETWEEN_CARDS ", -+/"

static void take_card(int32_t rank, Hand *hand, Counts *unseen)
{
    const Card card = card_of(rank, SUIT_SPADES);
    if (hand != NULL)
        hand_add(hand, card);
    counts_change(unseen, card_value(card), -1);
}

/* A suit makes no difference. */
static int32_t next_rank(const char **text)
{
    const int32_t rank = rank_parse(text);
    const char *after = *text;
    if (rank != 0 && text_has("SHDCshdc♠♥♦♣", text_next(&after)) && after != *text)
        *text = after;
    *text += strspn(*text, BETWEEN_CARDS);
    return rank;
}

static bool read_ranks(const char *option, const char *text, Hand *hand, Counts *unseen,
                       Phrase *error)
{
    const Phrase plain = text_plain(text);
    const char *const list = text_is_ascii(text) ? text : plain.text; /* It may outgrow a Phrase. */
    for (const char *next = list + strspn(list, ", "); *next != '\0';) {
        const int32_t rank = next_rank(&next);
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
        take_card(rank, hand, unseen);
    }
    return true;
}

typedef struct Total {
    int64_t total; /* 0 for text that is no total. */
    bool is_soft;
} Total;

/* "16", "hard 12" or "soft 18"; but "10" and "88" are ranks. */
static Total total_in(const char *text)
{
    Total said = {.is_soft = strncasecmp(text, "soft", 4) == 0};
    const bool is_named = said.is_soft || strncasecmp(text, "hard", 4) == 0;
    const char *const digits = is_named ? text + 4 + strspn(text + 4, " -") : text;
    return parse_integer(digits, is_named ? 1 : VALUE_TEN + 1, is_named ? 99 : BLACKJACK,
                         &said.total)
               ? said
               : (Total){0};
}

/* The likeliest two cards, which are a pair only if no others will do. */
static bool take_total(const char *option, Total said, Hand *hand, Counts *unseen, Phrase *error)
{
    Hand best = {0};
    double most = 0;
    for (int32_t low = VALUE_ACE; low <= VALUE_TEN; low++)
        for (int32_t high = low; high <= VALUE_TEN; high++) {
            const Hand pair =
                low == VALUE_ACE ? hand_of_values(low, high) : hand_of_values(high, low);
            const double ways =
                low == high ? 0.5 * (unseen->of[low] > 1) : unseen->of[low] * unseen->of[high];
            if (hand_total(&pair) == said.total && points_are_soft(pair.points) == said.is_soft &&
                ways > 0 && ways >= most) {
                best = pair;
                most = ways;
            }
        }
    for (int32_t i = 0; i < best.count; i++)
        take_card(card_rank(best.cards[i]), hand, unseen);
    return best.count > 0 ||
           fail_with(error,
                     said.is_soft
                         ? _("--%1$s: No two cards here make soft %2$d: name the cards, as A24.")
                         : _("--%1$s: No two cards here make hard %2$d: name the cards, as T74."),
                     option, (int32_t)said.total);
}

static bool read_hand(const char *option, const char *text, Hand *hand, Counts *unseen,
                      Phrase *error)
{
    const Total said = total_in(text_plain(text).text);
    return said.total > 0 ? take_total(option, said, hand, unseen, error)
                          : read_ranks(option, text, hand, unseen, error);
}

static bool check_supply(const Counts *unseen, int32_t decks, Phrase *error)
{
    const Counts full = counts_of_decks(decks);
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        if (unseen->of[value] < 0)
            return fail_with(error,
                             /* TRANSLATORS: a rank, two numbers, and "6 decks". */
                             PLURAL("These cards are impossible: they name %1$s %2$d time, and the "
                                    "limit is %3$d with %4$s.",
                                    "These cards are impossible: they name %1$s %2$d times, and "
                                    "the limit is %3$d with %4$s.",
                                    full.of[value] - unseen->of[value]),
                             value_symbol(value), full.of[value] - unseen->of[value],
                             full.of[value], decks_text(decks).text);
    return true;
}

bool shoe_read(const BlackjackOptions *question, int32_t decks, Counts *unseen, Phrase *error)
{
    *unseen = counts_of_decks(decks);
    return read_ranks("seen", question->seen, NULL, unseen, error) &&
           check_supply(unseen, decks, error);
}

bool asked_cards_read(const BlackjackOptions *question, int32_t decks, bool has_dealer,
                      AskedCards *asked, Phrase *error)
{
    const char *const against =
        has_dealer && word_in(question->against, "11 ace") ? "A" : question->against;
    *asked = (AskedCards){0};
    if (!shoe_read(question, decks, &asked->unseen, error) ||
        !read_hand("against", against, &asked->against, &asked->unseen, error) ||
        !read_hand("hand", question->hand, &asked->hand, &asked->unseen, error) ||
        !check_supply(&asked->unseen, decks, error))
        return false;
    if (asked->hand.count < 2)
        return fail_with(error, _("This needs a hand of two or more cards, as --hand T6, or a "
                                  "total, as --hand 'hard 9'."));
    if (asked->against.count == 0)
        return fail_with(error,
                         _("--against needs the opponent's cards, or the dealer's up card."));
    return asked->unseen.total > 0 ||
           fail_with(error, _("These cards are impossible: they leave none unseen."));
}
