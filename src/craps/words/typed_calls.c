/* Calls as players type them: a verb, a bet, its numbers and an amount, most of them optional. */
#include "bet_grammar.h"
#include "felt/base/text.h"
#include "felt/base/typed_line.h"
#include "words.h"

#define FILLER_WORDS "the on for a an of to with at it me my each please against bet bets numbers"

typedef struct CallReader {
    const Words *words;
    Terms terms; /* Those not yet understood. */
    Verb verb;
    Working working;
    BetName name;
    bool has_amount;
    Amount amount;
    Amount press; /* 0 doubles. */
    Phrase *error;
} CallReader;

static Phrase as_typed(const CallReader *reader, const Term *term)
{
    return word_as_typed(reader->words, term->word);
}

static bool is_number(const CallReader *reader, int32_t index)
{
    return term_is(&reader->terms, index, TERM_NUMBER);
}

static bool is_of_family(BetName name, Family family)
{
    return name.group == GROUP_SPOT && BETS[name.spot].family == family;
}

static bool take_working(CallReader *reader)
{
    static const char *const words[WORK_COUNT] = {"auto", "on working", "off"};
    Terms *const terms = &reader->terms;
    for (reader->working = 0; reader->working < WORK_COUNT; reader->working++)
        if (terms_have(terms, terms->count - 1, words[reader->working])) {
            terms->count--;
            return true;
        }
    return false;
}

/* Returns whether the first word was a verb. */
static bool take_verb(CallReader *reader)
{
    static const Verb verbs[] = {VERB_BET, VERB_MAKE, VERB_TAKE, VERB_PRESS, VERB_WORK, VERB_DOWN};
    for (int32_t i = 0; i < COUNT_OF(verbs); i++)
        if (terms_have(&reader->terms, 0, verb_token(verbs[i]))) {
            reader->verb = verbs[i];
            terms_drop(&reader->terms, 0, 1);
            return true;
        }
    return false;
}

static bool take_amount(CallReader *reader, int32_t index)
{
    const Term term = reader->terms.at[index];
    if (reader->has_amount)
        return fail_with(reader->error, _("A call has one amount, but %s is a second."),
                         quoted(as_typed(reader, &term).text).text);
    terms_drop(&reader->terms, index, 1);
    reader->has_amount = true;
    reader->amount = term.kind == TERM_FULL    ? amount_full()
                     : term.kind == TERM_TIMES ? amount_times(term.number)
                                               : amount_of(0);
    return reader->amount.form != AMOUNT_MONEY ||
           money_parse(term.kind == TERM_WORD ? as_typed(reader, &term).text : term.text,
                       &reader->amount.value, reader->error);
}

/* The end of "press 6 by 6", "press 6 one unit" or "press 6 up to 18". */
static bool take_press(CallReader *reader)
{
    Terms *const terms = &reader->terms;
    const bool has_units = terms_have(terms, terms->count - 1, "unit units");
    int32_t at = terms->count - 1 - has_units;
    const bool has_number = is_number(reader, at) || term_is(terms, at, TERM_MONEY);
    const bool is_up_to = !has_units && terms_have(terms, at - 1, "to");
    if (!has_units && !(has_number && (is_up_to || terms_have(terms, at - 1, "by"))))
        return true;
    reader->press = amount_times(has_number ? terms->at[at].number : 1);
    if (has_units && !has_number && !terms_have(terms, at, "a by"))
        at++;
    if (!has_units && !money_parse(terms->at[at].text, &reader->press.value, reader->error))
        return false;
    if (!has_units)
        reader->press.form = is_up_to ? AMOUNT_UP_TO : AMOUNT_MONEY;
    while (terms_have(terms, at - 1, "by to up"))
        at--;
    terms->count = at;
    return reader->press.value > 0 ||
           fail_with(reader->error, _("A press must be for more than nothing."));
}

/* An amount that could be nothing else may stand anywhere. */
static bool take_unambiguous_amounts(CallReader *reader)
{
    for (int32_t i = reader->terms.count - 1; i >= 0; i--) {
        const TermKind kind = reader->terms.at[i].kind;
        if ((kind == TERM_MONEY || kind == TERM_TIMES || kind == TERM_FULL) &&
            !take_amount(reader, i))
            return false;
    }
    return !(is_number(reader, 0) && terms_have(&reader->terms, 1, "inside outside across")) ||
           take_amount(reader, 0);
}

/* "$12 on the 6" and "press the six" name a place bet by its number alone. */
static bool name_by_number(CallReader *reader)
{
    const Term *const first = &reader->terms.at[0];
    BetName later;
    int32_t after = 1;
    while (after < reader->terms.count && reader->terms.at[after].kind != TERM_WORD)
        after++;
    const int32_t used = bet_name_at(&reader->terms, after, &later);
    if (used > 0 && is_of_family(later, FAMILY_HARD)) {
        reader->name = later;
        terms_drop(&reader->terms, after, used);
        return true;
    }
    const bool needs_amount = reader->verb == VERB_BET || reader->verb == VERB_MAKE;
    reader->name = (BetName){GROUP_SPOT, SPOT_PLACE_4};
    if (first->number == 7)
        return fail_with(reader->error, _("For a bet on the 7, say 'any seven'."));
    if (used > 0 && !reader->has_amount)
        return fail_with(reader->error, _("An amount that comes first needs its $, as $%s."),
                         first->text);
    const bool is_box = first->number >= 2 && first->number <= HIGHEST_TOTAL;
    return (is_box && (!needs_amount || ((USUAL_BOXES & TOTAL(first->number)) != 0 &&
                                         (reader->has_amount || first->is_spelt)))) ||
           fail_with(reader->error,
                     _("%s could be a number or an amount. Name the bet, as 'place 6 12', 'hard 8 "
                       "5' or 'twelve 1'."),
                     quoted(as_typed(reader, first).text).text);
}

static bool take_name(CallReader *reader)
{
    Terms *const terms = &reader->terms;
    /* In "put $10 on the field" and "place 44 inside", the first word only means "bet". */
    if (terms_have(terms, 0, "put place") && is_number(reader, 1) && !reader->has_amount &&
        terms_have(terms, 2, "inside outside across") && !take_amount(reader, 1))
        return false;
    if (terms_have(terms, 0, "put place") && !is_number(reader, 1) &&
        bet_name_at(terms, 1, &reader->name) > 0)
        terms_drop(terms, 0, 1);
    if (terms->count == 0)
        return fail_with(reader->error, _("The bet is missing: say 'bet pass 10', for example."));
    const int32_t used = bet_name_at(terms, 0, &reader->name);
    terms_drop(terms, 0, used);
    /* With a number besides its amount, "hardways 8 5" is one of them. */
    if (used > 0 && reader->name.group == GROUP_HARDWAYS && is_number(reader, 0) &&
        (reader->has_amount || is_number(reader, 1) || reader->verb == VERB_WORK))
        reader->name = (BetName){GROUP_SPOT, SPOT_HARD_4};
    if (used > 0 || is_number(reader, 0))
        return used > 0 || name_by_number(reader);
    /* TRANSLATORS: the second is a sentence that starts with a space, or nothing. */
    return fail_with(reader->error, _("%1$s is not a bet.%2$s 'help' lists them."),
                     quoted(as_typed(reader, terms->at).text).text,
                     bet_name_suggestion(terms->at[0].text).text);
}

/* After "come" a number is its box only where it cannot be the amount. */
static Numbering numbering_of(const CallReader *reader)
{
    const bool awaits_amount =
        (reader->verb == VERB_BET || reader->verb == VERB_MAKE) && !reader->has_amount;
    const bool is_whole_kind = reader->terms.count == 0 && reader->verb == VERB_WORK &&
                               !is_of_family(reader->name, FAMILY_HOP);
    if (is_whole_kind || (bet_name_travels(reader->name) && reader->terms.count <= awaits_amount))
        return NO_NUMBERS;
    return awaits_amount ? NUMBERS_THEN_AMOUNT : NUMBERS_ALONE;
}

static bool take_target(CallReader *reader, Target *target)
{
    const BetName name = reader->name;
    NamedBet bet;
    const bool is_read = bet_take_numbers(&reader->terms, name, numbering_of(reader), &bet);
    *target = bet.target;
    if (is_read)
        return true;
    if (target->family == FAMILY_HOP)
        return fail_with(reader->error, _("'%s' must be followed by two faces, as 23."), "hop");
    const bool is_horn = name.group == GROUP_HORN_HIGH;
    return fail_with(
        reader->error,
        bet_name_travels(name)
            ? _("'%1$s' must be followed by %2$s. For an amount, write it with its $.")
            : _("'%1$s' must be followed by %2$s."),
        is_horn                   ? "horn high"
        : name.group == GROUP_PUT ? "put"
                                  : BETS[name.spot].token,
        totals_text(is_horn ? EXTREME_BOXES : target_allowed_numbers(*target) & USUAL_BOXES,
                    _("or"))
            .text);
}

static bool finish_call(CallReader *reader, Target target, Action *action)
{
    const Verb verb = reader->verb;
    const bool has_chips = verb != VERB_PRESS && verb != VERB_WORK;
    Terms *const terms = &reader->terms;
    if (terms->count > 1 && terms->at[0].kind == TERM_AND)
        terms_drop(terms, 0, 1);
    const bool is_last_word = terms->count == 1 && terms->at[0].kind == TERM_WORD;
    if (has_chips && !reader->has_amount && (is_number(reader, 0) || is_last_word) &&
        !take_amount(reader, 0))
        return false;
    if (verb == VERB_PRESS && (reader->has_amount || is_number(reader, 0)))
        return fail_with(reader->error, _("That amount could be added, or be the new stake: say "
                                          "'press 6 by 6' or 'press 6 to 18'."));
    if (terms->count > 0)
        return fail_with(reader->error, _("%s is one word too many."),
                         quoted(as_typed(reader, terms->at).text).text);
    if (!has_chips && reader->has_amount)
        return fail_with(reader->error, _("'%s' takes no amount. For an exact stake, say 'make'."),
                         command_as_shown(verb_token(verb)).text);
    if (has_chips && !reader->has_amount && verb != VERB_TAKE)
        return fail_with(
            reader->error, _("The amount is missing: say '%1$s %2$s 10'."),
            command_as_shown(verb_token(verb)).text,
            command_as_shown(casino_craps_write_record(craps_press(action->seat, target)).text)
                .text);
    *action = verb == VERB_WORK ? craps_work_on(action->seat, target, reader->working)
                                : craps_call(action->seat, verb, target,
                                             verb == VERB_PRESS ? reader->press : reader->amount);
    return true;
}

/* "press", "down" and "work off" are whole without a bet. */
static bool read_call_without_bet(const CallReader *reader, bool comes_down, Action *action)
{
    if (reader->terms.count > 0 || reader->has_amount)
        return false;
    if (comes_down)
        *action = action_by(action->seat, VERB_DOWN);
    else if (reader->verb == VERB_WORK)
        *action = craps_work(action->seat, reader->working);
    else if (reader->verb == VERB_PRESS)
        *action = craps_call(action->seat, VERB_PRESS, target_group(GROUP_WINNER), reader->press);
    return comes_down || reader->verb == VERB_WORK || reader->verb == VERB_PRESS;
}

static bool read_rest(CallReader *reader, bool has_verb, Action *action)
{
    Terms *const terms = &reader->terms;
    if ((!has_verb || reader->verb == VERB_WORK) && take_working(reader))
        reader->verb = VERB_WORK;
    else if (reader->verb == VERB_WORK)
        return fail_with(reader->error, _("'work' ends with on, off or auto."));
    if (reader->verb == VERB_PRESS && !take_press(reader))
        return false;
    bool comes_down = reader->verb == VERB_DOWN;
    if (!has_verb || reader->verb == VERB_TAKE)
        comes_down = terms_drop_words(terms, "down off");
    if (comes_down)
        reader->verb = VERB_TAKE;
    terms_drop_words(terms, FILLER_WORDS);
    if (comes_down || reader->verb == VERB_WORK)
        terms_drop_words(terms, "everything all are is");
    Target target = {0};
    return take_unambiguous_amounts(reader) &&
           (read_call_without_bet(reader, comes_down, action) ||
            (take_name(reader) && take_target(reader, &target) &&
             finish_call(reader, target, action)));
}

/* Without a verb, it is a call only if it starts as one does. */
static bool starts_a_call(const Terms *said)
{
    Terms terms = *said;
    BetName name;
    terms_drop_words(&terms, FILLER_WORDS);
    return terms.count > 0 && (terms.at[0].kind != TERM_WORD || bet_name_at(&terms, 0, &name) > 0 ||
                               terms_have(&terms, terms.count - 1, "off working auto down"));
}

CallReading casino_craps_read_call(const Words *words, Action *action, Phrase *error)
{
    CallReader reader = {
        .words = words, .verb = VERB_BET, .amount = amount_of(TAKE_ALL), .error = error};
    if (!terms_read(words, &reader.terms)) {
        fail_with(error, _("That is too long for one call."));
        return CALL_IS_BAD;
    }
    const bool has_verb = take_verb(&reader);
    if (has_verb || starts_a_call(&reader.terms))
        return read_rest(&reader, has_verb, action) ? CALL_IS_READ : CALL_IS_BAD;
    const Phrase guess = bet_name_suggestion(reader.terms.count > 0 ? reader.terms.at[0].text : "");
    if (words->count == 1 || phrase_is_empty(&guess))
        return CALL_IS_NONE;
    fail_with(error, _("%1$s is not a bet.%2$s 'help' lists them."),
              quoted(word_as_typed(words, 0).text).text, guess.text);
    return CALL_IS_BAD;
}
