#include "option_rows.h"

#include "felt/base/text.h"

#include <string.h>
#include <strings.h>

static bool is_table_rule(const Option *option, const Game *game)
{
    return option_applies(option, option->kind == OPTION_PRESET ? USE_PLAY : USE_JOURNAL, game);
}

const Option *option_of_row(const Game *game, int32_t index)
{
    const Option *const in_match_row = game != NULL ? match_options(game).first_to : NULL;
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        if (option->label != NULL && option->kind != OPTION_PLAYERS && option != in_match_row &&
            is_table_rule(option, game) == (game != NULL) && index-- == 0)
            return option;
    }
    return game == NULL && index == 0 ? options_find("players", USE_SETTINGS, NULL) : NULL;
}

int32_t option_row_count(const Game *game)
{
    int32_t count = 0;
    while (option_of_row(game, count) != NULL)
        count++;
    return count;
}

bool option_is_remembered(const Option *option, const Game *game)
{
    return option->label != NULL && option->kind != OPTION_SEED &&
           option_applies(option, USE_JOURNAL, game);
}

/* The length of a match. */

typedef struct Length {
    bool is_race; /* To `count` points, rather than over that many rounds. */
    int32_t count;
} Length;

/* In the order of length_rank. */
static const Length STEPS[] = {{true, 2},
                               {true, 3},
                               {true, 5},
                               {true, 7},
                               {true, 10},
                               {false, 1},
                               {false, 3},
                               {false, 5},
                               {false, 7},
                               {false, 9},
                               {false, NO_ROUND_LIMIT}};

MatchOptions match_options(const Game *game)
{
    return (MatchOptions){options_find("rounds", USE_JOURNAL, game),
                          options_find("first-to", USE_JOURNAL, game)};
}

/* 0 for "off" and for "deck". */
static int32_t count_of(const Option *option, const Options *options)
{
    int64_t count = 0;
    return parse_integer(option_text(option, options).text, 1, INT32_MAX, &count) ? (int32_t)count
                                                                                  : 0;
}

static Length length_of(MatchOptions match, const Options *options)
{
    const int32_t points = count_of(match.first_to, options);
    return (Length){points > 0, points > 0 ? points : count_of(match.rounds, options)};
}

static Phrase length_text(Length length)
{
    if (length.is_race)
        return phrase(_("first to %s"), grouped(length.count).text);
    return length.count == NO_ROUND_LIMIT
               ? phrase("%s", _("the whole deck"))
               : phrase(PLURAL("%s round", "%s rounds", length.count), grouped(length.count).text);
}

static int64_t length_rank(Length length)
{
    if (length.count == NO_ROUND_LIMIT)
        return INT64_MAX;
    return length.is_race ? length.count : (int64_t)INT32_MAX + length.count;
}

static bool read_count(MatchOptions match, bool is_race, const char *count, Options *options,
                       Phrase *error)
{
    return is_race ? option_read(match.first_to, count, options, error)
                   : option_read(match.rounds, count, options, error) &&
                         option_read(match.first_to, "off", options, error);
}

FormRow match_row(MatchOptions match, const Options *options)
{
    const Length length = length_of(match, options);
    const char *const help =
        length.is_race ? _("The first to that many points wins: no draw, and every round counts.")
        : length.count == NO_ROUND_LIMIT
            ? _("Play until the cards run out. It may end in a draw.")
            : _("The most points after that many rounds wins. It may end in a draw.");
    return (FormRow){phrase("%s", _("Match")), length_text(length), phrase("%s", help), true, true};
}

void match_row_step(MatchOptions match, int32_t step, Options *options)
{
    const int64_t rank = length_rank(length_of(match, options));
    int32_t passed = 0;
    while (passed < COUNT_OF(STEPS) &&
           (length_rank(STEPS[passed]) < rank || (step > 0 && length_rank(STEPS[passed]) == rank)))
        passed++;
    const Length next = STEPS[(passed + COUNT_OF(STEPS) - (step < 0)) % COUNT_OF(STEPS)];
    Phrase unused;
    read_count(match, next.is_race,
               next.count == NO_ROUND_LIMIT ? "deck" : phrase("%d", next.count).text, options,
               &unused);
}

/* What is typed, parted into its number and its words, which lose their gaps. */
typedef struct Typed {
    Phrase number;
    Phrase words;
} Typed;

static Typed split_typed(const char *text)
{
    Typed typed = {0};
    const char *const digits = text + strcspn(text, "0123456789");
    const char *const start = *digits != '\0' && digits == text + 1 && *text == '-' ? text : digits;
    const char *const end = digits + strspn(digits, "0123456789,.");
    typed.number = phrase("%.*s", (int32_t)(end - start), start);
    for (const char *at = text; *at != '\0'; at++)
        if ((at < start || at >= end) && *at != ' ' && *at != '-')
            phrase_add(&typed.words, "%c", *at);
    return typed;
}

static bool is_start_of(const Typed *typed, Length example)
{
    return strncasecmp(typed->words.text, split_typed(length_text(example).text).words.text,
                       strlen(typed->words.text)) == 0;
}

bool match_row_read(MatchOptions match, const char *text, Options *options, Phrase *error)
{
    const Length race = {true, 3};
    const Length rounds = {false, 5};
    const Length deck = {false, NO_ROUND_LIMIT};
    const Typed typed = split_typed(text_plain(text).text);
    const bool has_number = !phrase_is_empty(&typed.number);
    const bool has_words = !phrase_is_empty(&typed.words);
    if (!has_number && has_words &&
        (is_start_of(&typed, deck) || word_is(typed.words.text, "deck")))
        return read_count(match, false, "deck", options, error);
    if (!has_number || !(is_start_of(&typed, race) || is_start_of(&typed, rounds)))
        return fail_with(error, _("%1$s is not a match: give one such as %2$s, %3$s or %4$s."),
                         quoted(text).text, length_text(race).text, length_text(rounds).text,
                         length_text(deck).text);
    const bool is_race = has_words ? is_start_of(&typed, race) : length_of(match, options).is_race;
    return read_count(match, is_race, typed.number.text, options, error);
}
