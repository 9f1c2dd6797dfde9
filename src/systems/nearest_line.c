/* Finds the line that a refused one was likely meant to be. It tries small changes where the line
 * goes wrong, the likeliest first, and goes on from any that gets further. */
#include "felt/base/text.h"
#include "parser.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COST = 4, MOST_TRIES = 600, LONGEST_LINE = 200 };

/* What a change costs. Dropping words loses the most of what was meant. */
enum { RESPELLING = 1, ADDING = 2, DROPPING = 3 };

#define KEYWORDS "var when else for in set quit and or not min max"

/* Words that players bring from other languages. */
static const Paraphrase BORROWED[] = {{"while whenever on after once", "when"},
                                      {"unless", "when not"},
                                      {"let int", "var"},
                                      {"each foreach", "for"},
                                      {"equals", "="},
                                      {"above over", ">"},
                                      {"below under", "<"},
                                      {"plus", "+"},
                                      {"minus", "-"},
                                      {"times x", "*"},
                                      {"mod", "%"},
                                      {"exit end", "quit"},
                                      {", do {", ":"},
                                      {", and", ";"},
                                      {"reset", "set"},
                                      {"true", ""},
                                      {0}};

typedef struct LineSearch {
    const SystemParser *original;
    const char *loop_name;
    SystemParser trial;
    bool has_statements; /* Then they must not all be dropped. */
    int32_t tries;
    Phrase found;
} LineSearch;

/* A line, cut where it goes wrong. */
typedef struct CutLine {
    Phrase before;
    Phrase word; /* Empty at the end of the line. */
    Phrase after;
} CutLine;

static CutLine cut_at(const Tokens *tokens, int32_t index)
{
    const Token *const word = &tokens->at[index];
    return (CutLine){tokens_text(tokens->at, word), phrase("%s", word->text),
                     tokens_text(word + 1, &tokens->at[tokens->count - 1])};
}

/* The index of the token at which the line fails, or NOT_FOUND if it works. */
static int32_t try_line(LineSearch *search, const char *line)
{
    SystemParser *const parser = &search->trial;
    ScriptFault fault = {0};
    Program *const program = allocate(sizeof *program);
    program->facts = *search->original->facts;
    *parser =
        (SystemParser){search->original->dialect, program, &program->facts, &fault, .line = 1};
    program->facts.of_game = parser_allocate(parser, parser->dialect->facts_size);
    memcpy(parser->loop_name, search->loop_name, sizeof parser->loop_name);
    tokens_read(line, &parser->tokens);
    parser->next = parser->tokens.at;
    search->tries++;
    if (parser_take(parser, "var")) {
        parse_declaration(parser);
    } else {
        const SystemRule *const rule = parse_rule(parser);
        if (rule != NULL && rule->statements == NULL && search->has_statements)
            parser_fail(parser, "%s", "");
    }
    system_free(program);
    parser->fault = NULL;
    int32_t at = 0;
    while (at + 1 < parser->tokens.count && parser->tokens.at[at].column < fault.column)
        at++;
    return fault.line == 0 && parser->tokens.count > 1 ? NOT_FOUND : at;
}

static Phrase respelt(const SystemParser *parser, const char *word)
{
    const Dialect *const dialect = parser->dialect;
    Phrase known = phrase(KEYWORDS " %s", dialect->call_words().text);
    Suggestion suggestion = suggest_value(parser, word);
    for (char *rest = known.text, *name; (name = strsep(&rest, " ")) != NULL;)
        if (name[0] == word[0])
            suggestion_consider(&suggestion, name);
    for (int32_t i = 0; i < dialect->paraphrase_count; i++)
        if (word_is(word, dialect->paraphrases[i].guess))
            return phrase("%s", dialect->paraphrases[i].meant);
    return phrase("%s", suggestion.best != NULL && strlen(word) > 2 ? suggestion.best : "");
}

static bool search_from(LineSearch *search, const char *line, int32_t unread, int32_t cost);

/* With `middle` in the place of the word that is wrong. */
static bool try_change(LineSearch *search, const CutLine *cut, const char *middle, int32_t unread,
                       int32_t cost)
{
    const char *const bracket = strrchr(cut->before.text, '(');
    const char *const gap =
        strchr(":;),", middle[0]) != NULL || (bracket != NULL && bracket[1] == '\0') ? "" : " ";
    const char *const second_gap = strchr(":;),", cut->after.text[0]) != NULL ? "" : " ";
    return cost >= 0 && search_from(search,
                                    phrase("%s%s%s%s%s", cut->before.text, gap, middle, second_gap,
                                           cut->after.text)
                                        .text,
                                    unread, cost);
}

static bool try_other_words(LineSearch *search, const CutLine *cut, int32_t unread, int32_t cost)
{
    const char *const word = cut->word.text;
    const Phrase spelling = respelt(search->original, word);
    if (!phrase_is_empty(&spelling) && !word_is(spelling.text, word) &&
        try_change(search, cut, spelling.text, unread, cost - RESPELLING))
        return true;
    for (const Paraphrase *borrowed = BORROWED; borrowed->guess != NULL; borrowed++)
        if (word_in(word, borrowed->guess) &&
            try_change(search, cut, borrowed->meant, unread, cost - RESPELLING))
            return true;
    /* A call such as "bet pass 2.50" is meant to be near that amount. */
    return strchr(word, '.') != NULL &&
           try_change(search, cut, phrase("%.*s", (int32_t)strcspn(word, "."), word).text, unread,
                      cost - DROPPING);
}

static bool try_added_words(LineSearch *search, const CutLine *cut, int32_t unread, int32_t cost)
{
    const char *const word = cut->word.text;
    const bool starts_condition = word_in(cut->before.text, "when if");
    const Phrase with_reading =
        phrase(starts_condition ? "%s =" : ":", search->original->dialect->example_reading);
    const char *const space = strrchr(cut->before.text, ' ');
    const Phrase repeated = phrase("and%s", space != NULL ? space : ""); /* For 4 < rolled < 10. */
    const char *const added[] = {
        ":", ")", "=", ";", "by", "in", "unit", "= 0", with_reading.text, repeated.text, "and"};
    for (int32_t i = 0; i < COUNT_OF(added); i++)
        if (try_change(
                search, cut,
                phrase("%s%s%s", added[i], strchr(":;),", word[0]) != NULL ? "" : " ", word).text,
                unread, cost - ADDING))
            return true;
    return false;
}

/* "rolled = 7 or 11" is a list. */
static bool try_list(LineSearch *search, const CutLine *cut, int32_t unread, int32_t cost)
{
    const char *const sign = strrchr(cut->before.text, '=');
    if (sign == NULL || sign == cut->before.text || strchr("<>", sign[-1]) != NULL)
        return false;
    const bool is_denied = sign[-1] == '!';
    CutLine list = *cut;
    Phrase subject =
        phrase("%.*s", (int32_t)(sign - cut->before.text) - is_denied, cut->before.text);
    list.before = phrase("%s %sin %s", trim(subject.text), is_denied ? "not " : "", sign + 1);
    return try_change(search, &list, cut->word.text, unread, cost - RESPELLING);
}

/* "won place 6" lacks both its brackets. */
static bool try_brackets(LineSearch *search, const CutLine *cut, int32_t unread, int32_t cost)
{
    const Phrase rest = phrase("%s %s", cut->word.text, cut->after.text);
    return cost >= RESPELLING &&
           search_from(search, phrase("%s(%s", cut->before.text, rest.text).text, unread,
                       cost - RESPELLING);
}

/* `unread` is how many tokens lay beyond the last fault. A change must leave fewer, or as many if
 * it was at the start of the line. */
static bool search_from(LineSearch *search, const char *line, int32_t unread, int32_t cost)
{
    if (search->tries > MOST_TRIES)
        return false;
    const int32_t at = try_line(search, line);
    const Tokens *const tokens = &search->trial.tokens;
    const int32_t last = tokens->count - 1;
    if (at == NOT_FOUND)
        search->found = tokens_text(tokens->at, tokens->at + last);
    if (at == NOT_FOUND || cost <= 0 || last - at >= unread + (at == last))
        return at == NOT_FOUND;
    const CutLine cut = cut_at(tokens, at);
    const CutLine first = cut_at(tokens, 0);
    const CutLine earlier = cut_at(tokens, max32(at - 1, 0));
    unread = last - at;
    return try_other_words(search, &cut, unread, cost) || try_list(search, &cut, unread, cost) ||
           try_brackets(search, &cut, unread, cost) ||
           (at > 0 && try_other_words(search, &earlier, unread, cost)) ||
           (at > 1 && try_other_words(search, &first, unread, cost)) ||
           try_added_words(search, &cut, unread, cost) ||
           try_change(search, &first, phrase("when %s", first.word.text).text, unread,
                      cost - ADDING) ||
           (unread > 0 && try_change(search, &cut, "", unread, cost - DROPPING));
}

Phrase nearest_line(const SystemParser *parser, const char *line,
                    const char loop_name[VARIABLE_NAME_SIZE])
{
    LineSearch *const search = allocate(sizeof *search);
    search->original = parser;
    search->loop_name = loop_name;
    for (const Token *token = parser->tokens.at; token->kind != TOKEN_END; token++)
        search->has_statements |= word_is(token->text, ":") && token[1].kind != TOKEN_END;
    for (int32_t cost = 1; cost <= MOST_COST && strcspn(line, "#\n") < LONGEST_LINE; cost++)
        if (search_from(search, line, INT32_MAX - 1, cost))
            break;
    const Phrase found = search->found;
    free(search);
    return found;
}
