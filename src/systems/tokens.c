#include "felt/systems/tokens.h"

#include "felt/base/text.h"

#include <ctype.h>
#include <string.h>

/* A line's characters, with what word processors and input methods type made plain. */
typedef struct RuneLine {
    Rune at[SCRIPT_LINE_LIMIT + 8];
    int32_t length;
} RuneLine;

static Rune plain(Rune rune)
{
    rune = rune_plain(rune);
    if (rune < 0x80)
        return (Rune)tolower((int32_t)rune);
    return rune == L'×' ? '*' : rune == L'÷' ? '/' : rune;
}

static bool is_digit(Rune rune)
{
    return rune >= '0' && rune <= '9';
}

static bool is_letter(Rune rune)
{
    return (rune >= 'a' && rune <= 'z') || rune == '_' || (rune >= 0xc0 && !text_has("≠≤≥", rune));
}

static int32_t word_length(const Rune *at)
{
    int32_t length = 1;
    while (is_letter(at[length]) || is_digit(at[length]) ||
           ((at[length] == '-' || at[length] == '\'') && is_letter(at[length + 1])))
        length++;
    return length;
}

/* Whether this comma is the only one between its brackets, as it is in min(5,100). */
static bool parts_two_arguments(const RuneLine *line, int32_t comma)
{
    int32_t opening = comma;
    for (int32_t depth = 0; opening >= 0 && depth >= 0;) {
        opening--;
        if (opening >= 0)
            depth += (line->at[opening] == ')') - (line->at[opening] == '(');
    }
    int32_t name_end = opening;
    while (name_end > 0 && line->at[name_end - 1] == ' ')
        name_end--;
    if (name_end < 3 || line->at[name_end - 3] != 'm')
        return false;
    int32_t commas = 0;
    for (int32_t i = opening + 1, depth = 0; i < line->length && depth >= 0; i++) {
        depth += (line->at[i] == '(') - (line->at[i] == ')');
        commas += depth == 0 && line->at[i] == ',';
    }
    return commas == 1;
}

static int32_t number_length(const RuneLine *line, int32_t start)
{
    for (int32_t end = start + 1;; end++) {
        const Rune *const at = &line->at[end];
        const bool groups = is_digit(at[1]) && is_digit(at[2]) && is_digit(at[3]) &&
                            !is_digit(at[4]) &&
                            (at[0] == '_' || (at[0] == ',' && !parts_two_arguments(line, end)));
        if (!is_digit(at[0]) && !groups && !(at[0] == '.' && is_digit(at[1])))
            return end - start;
    }
}

static void add_text(Token *token, const char *text)
{
    const size_t length = strlen(token->text);
    if (length + strlen(text) < sizeof token->text)
        memcpy(token->text + length, text, strlen(text) + 1);
}

/* Returns its length. */
static int32_t read_sign(const Rune *at, Token *token)
{
    static const char *const signs[][2] = {
        {"==", "="},  {"!=", "!="}, {"<>", "!="}, {"<=", "<="}, {">=", ">="},  {"=<", "<="},
        {"=>", ">="}, {"≠", "!="},  {"≤", "<="},  {"≥", ">="},  {"&&", "and"}, {"||", "or"},
        {"+=", "+="}, {"*=", "*="}, {"-=", "-="}, {"/=", "/="}, {"->", ":"}};
    for (int32_t i = 0; i < COUNT_OF(signs); i++) {
        const char *sign = signs[i][0];
        int32_t length = 0;
        while (*sign != '\0' && length >= 0)
            length = text_next(&sign) == at[length] ? length + 1 : -1;
        if (length > 0) {
            add_text(token, signs[i][1]);
            return length;
        }
    }
    add_text(token, rune_text(at[0]).text);
    return 1;
}

static int32_t read_token(const RuneLine *line, int32_t start, Token *token)
{
    const Rune *const at = &line->at[start];
    *token = (Token){TOKEN_SIGN, start + 1, start > 0 && at[-1] == ' ', ""};
    if (is_letter(at[0]))
        token->kind = TOKEN_WORD;
    else if (is_digit(at[at[0] == '$']))
        token->kind = TOKEN_NUMBER;
    else
        return read_sign(at, token);
    const int32_t length = token->kind == TOKEN_WORD ? word_length(at) : number_length(line, start);
    for (int32_t i = 0; i < length; i++)
        add_text(token, rune_text(at[i]).text);
    return length;
}

void tokens_read(const char *text, Tokens *tokens)
{
    RuneLine line = {0};
    if (strncmp(text + strspn(text, " "), "//", 2) == 0) /* Later in a line it may mean division. */
        text = "";
    for (Rune rune; line.length < SCRIPT_LINE_LIMIT && (rune = plain(text_next(&text))) != 0 &&
                    rune != '\n' && rune != '#';)
        line.at[line.length++] = rune;
    tokens->count = 0;
    int32_t end = 0;
    for (int32_t next = 0; next < line.length;)
        if (line.at[next] == ' ')
            next++;
        else
            end = next += read_token(&line, next, &tokens->at[tokens->count++]);
    tokens->at[tokens->count++] = (Token){.kind = TOKEN_END, .column = end + 1};
}

Phrase tokens_text(const Token *first, const Token *end)
{
    Phrase text = phrase_empty();
    for (const Token *token = first; token < end; token++)
        phrase_add(&text, "%s%s", token > first && token->follows_space ? " " : "", token->text);
    return text;
}
