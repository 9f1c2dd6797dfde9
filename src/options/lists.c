#include "lists.h"

#include "felt/base/name.h"
#include "felt/base/text.h"
#include "felt/base/words.h"

/* Adds the names with plain commas between them, and no spaces around. */
static void write_plain_names(const char *list, Buffer *out)
{
    for (const char *start = list;;) {
        const int32_t length = (int32_t)(list - start);
        const Rune rune = text_next(&list);
        if (rune != 0 && !text_has(NAME_SEPARATORS, rune))
            continue;
        buffer_add(out, "%s%s", name_trimmed(phrase("%.*s", length, start).text).text,
                   rune != 0 ? "," : "");
        if (rune == 0)
            return;
        start = list;
    }
}

static bool check_names_differ(const Seats *seats, Phrase *error)
{
    for (int32_t seat = 1; seat < seats->count; seat++)
        for (int32_t other = 0; other < seat; other++)
            if (name_is(seats->at[seat].given, seats->at[other].given))
                return fail_with(error, _("The name %s is given twice: each seat needs its own."),
                                 quoted(seats->at[seat].given).text);
    return true;
}

bool read_name_list(const char *list, Seats *seats, Phrase *error)
{
    Buffer plain = {0};
    Seats parsed;
    write_plain_names(list, &plain);
    const bool accepted =
        seats_parse(buffer_text(&plain), &parsed, error) && check_names_differ(&parsed, error);
    buffer_free(&plain);
    if (accepted)
        *seats = parsed;
    return accepted;
}

bool read_ramp(const char *list, Counting *counting, Phrase *error)
{
    Counting parsed = {.indexes = counting->indexes};
    for (int64_t bets = 0; list != NULL;) {
        const Phrase item = list_next(&list);
        if (!parse_integer(item.text, 1, MONEY_LIMIT / DOLLAR, &bets))
            return fail_with(
                error, _("%s is not a number of base bets: give whole numbers from 1, as 1,2,4,8."),
                quoted(item.text).text);
        if (parsed.ramp_length < COUNT_OF(parsed.ramp))
            parsed.ramp[parsed.ramp_length++] = bets;
    }
    *counting = parsed;
    return true;
}

bool read_dice_list(const char *list, StackedDice *dice, Phrase *error)
{
    StackedDice parsed = {0};
    while (list != NULL) {
        const Phrase item = list_next(&list);
        if (parsed.count == MAX_STACKED_ROLLS)
            return fail_with(error, _("There are too many rolls: the limit is %s."),
                             grouped(MAX_STACKED_ROLLS).text);
        if (!dice_parse(item.text, &parsed.at[parsed.count++]))
            return fail_with(error,
                             _("%s is not a roll: give two faces from 1 to 6 for each, as 34,66."),
                             quoted(item.text).text);
    }
    *dice = parsed;
    return true;
}

void write_dice_list(const StackedDice *dice, Buffer *out)
{
    for (int32_t i = 0; i < dice->count; i++)
        buffer_add(out, "%s%d%d", i > 0 ? "," : "", dice->at[i].first, dice->at[i].second);
}

bool read_card_list(const char *list, StackedCards *cards, Phrase *error)
{
    StackedCards parsed = {0};
    for (; list != NULL; parsed.count++) {
        const Phrase item = list_next(&list);
        if (parsed.count == MAX_SHOE)
            return fail_with(error, _("There are too many cards: the largest shoe holds %d."),
                             MAX_SHOE);
        if (!card_parse(item.text, &parsed.at[parsed.count], &parsed.has_suit[parsed.count]))
            return fail_with(error,
                             _("%s is not a card: give a rank (A, 2 to 9, T or 10, J, Q, K) and, "
                               "if you like, a suit (S, H, D, C), as AS,TD,K,5."),
                             quoted(item.text).text);
    }
    *cards = parsed;
    return true;
}

void write_card_list(const StackedCards *cards, Buffer *out)
{
    for (int32_t i = 0; i < cards->count; i++)
        buffer_add(out, "%s%s", i > 0 ? "," : "", card_text(cards->at[i], CARD_CODE).text);
}

static bool take_card(Shoe *shoe, StackedCards *cards, int32_t index)
{
    const int32_t rank = card_rank(cards->at[index]);
    const bool has_suit = cards->has_suit[index];
    for (int32_t tried = 0; tried < (has_suit ? 1 : SUIT_COUNT); tried++) {
        if (!has_suit)
            cards->at[index] = card_of(rank, (Suit)((index + tried) % SUIT_COUNT));
        if (shoe_holds(shoe, cards->at[index])) {
            shoe_take(shoe, cards->at[index]);
            return true;
        }
    }
    return false;
}

bool settle_card_list(StackedCards *cards, int32_t decks, Phrase *error)
{
    Shoe shoe;
    shoe_fill(&shoe, decks);
    /* Named suits go first, so that a bare rank never takes a card that is asked for later. */
    for (int32_t i = 0; i < cards->count; i++)
        if (cards->has_suit[i] && !take_card(&shoe, cards, i))
            return fail_with(
                error,
                PLURAL("The cards name %1$s too often: the limit is %2$d with %3$d deck.",
                       "The cards name %1$s too often: the limit is %2$d with %3$d decks.", decks),
                card_text(cards->at[i], CARD_CODE).text, decks, decks);
    for (int32_t i = 0; i < cards->count; i++)
        if (!cards->has_suit[i] && !take_card(&shoe, cards, i))
            return fail_with(
                error,
                PLURAL("The cards name the rank %1$s too often: the limit is %2$d with %3$d deck.",
                       "The cards name the rank %1$s too often: the limit is %2$d with %3$d decks.",
                       decks),
                rank_symbol(card_rank(cards->at[i])), decks * SUIT_COUNT, decks);
    return true;
}
