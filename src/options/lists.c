#include "lists.h"

#include "felt/base/name.h"
#include "felt/base/reader.h"
#include "felt/base/text.h"
#include "felt/base/words.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"
#define FACE_MARKS "-+/:x"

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
            if (word_is(seats->at[seat].rival_id, seats->at[other].rival_id) &&
                name_is(seats->at[seat].given, seats->at[other].given))
                return fail_with(error, _("The name %s is given twice: each seat needs its own."),
                                 quoted(seats->at[seat].given).text);
    return true;
}

bool read_name_list(const char *list, Seats *seats, Phrase *error)
{
    Buffer plain = {0};
    Seats parsed;
    write_plain_names(list, &plain);
    const bool accepted = seats_parse(buffer_text(&plain), &parsed, error) &&
                          seats_check_rivals(&parsed, error) && check_names_differ(&parsed, error);
    buffer_free(&plain);
    if (accepted)
        *seats = parsed;
    return accepted;
}

/* "34", or two faces with nothing but `marks` between them. */
static bool read_roll(const char *text, const char *marks, Dice *dice)
{
    const Phrase plain = text_plain(text);
    const char *const first = plain.text + strspn(plain.text, BLANKS);
    const char *const second = *first != '\0' ? first + 1 + strspn(first + 1, marks) : first;
    return *second != '\0' && second[1 + strspn(second + 1, BLANKS)] == '\0' &&
           dice_parse(phrase("%c%c", *first, *second).text, dice);
}

static bool add_roll(StackedDice *dice, Dice roll, Phrase *error)
{
    if (dice->count == MAX_STACKED_ROLLS)
        return fail_with(error, _("There are too many rolls: the limit is %s."),
                         grouped(MAX_STACKED_ROLLS).text);
    dice->at[dice->count++] = roll;
    return true;
}

static bool read_rolls(const char *list, StackedDice *dice, Phrase *error)
{
    for (Dice roll; list != NULL;) {
        const char *after_comma = list;
        const bool is_spaced = read_roll(typed_list_next(&after_comma).text, " " FACE_MARKS, &roll);
        const Phrase item = is_spaced ? phrase_empty() : typed_item_next(&list);
        if (is_spaced)
            list = after_comma != NULL && *after_comma != '\0' ? after_comma : NULL;
        else if (!read_roll(item.text, FACE_MARKS, &roll))
            return fail_with(error,
                             _("%s is not a roll: give two faces from 1 to 6 for each, as 34,66."),
                             quoted(item.text).text);
        if (!add_roll(dice, roll, error))
            return false;
    }
    return true;
}

/* "4,6" is one roll only as a line among others. Alone, it may as well be two totals. */
bool read_dice_list(const char *list, StackedDice *dice, Phrase *error)
{
    StackedDice parsed = {0};
    Reader *const reader = reader_of_memory(list, strlen(list));
    const bool has_lines = strpbrk(list, "\r\n") != NULL;
    bool is_read = true;
    for (ReadResult result; is_read && (result = reader_next(reader)) != READ_END;) {
        Dice roll;
        cut_comment(reader->line);
        if (result != READ_LINE)
            is_read = fail_with(error, "%s", reader_problem(reader, result).text);
        else if (has_lines && read_roll(reader->line, ",;" BLANKS FACE_MARKS, &roll))
            is_read = add_roll(&parsed, roll, error);
        else if (trim(reader->line)[0] != '\0')
            is_read = read_rolls(reader->line, &parsed, error);
    }
    free(reader);
    if (!is_read || (parsed.count == 0 && !read_rolls("", &parsed, error)))
        return false;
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
        const Phrase item = typed_item_next(&list);
        if (parsed.count == MAX_SHOE)
            return fail_with(error, _("There are too many cards: the largest shoe holds %d."),
                             MAX_SHOE);
        if (!card_parse(text_plain(item.text).text, &parsed.at[parsed.count],
                        &parsed.has_suit[parsed.count]))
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
