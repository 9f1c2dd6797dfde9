/* One line of a system, cut into words, numbers and signs. */
#ifndef FELT_SYSTEMS_TOKENS_H
#define FELT_SYSTEMS_TOKENS_H

#include "felt/game/script.h"

typedef enum TokenKind { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_SIGN } TokenKind;

enum { TOKEN_SIZE = 48 };

typedef struct Token {
    TokenKind kind;
    int32_t column;
    bool follows_space;
    char text[TOKEN_SIZE]; /* ASCII letters are in lower case, and signs in their plain form. */
} Token;

/* The last is TOKEN_END. */
typedef struct Tokens {
    Token at[SCRIPT_LINE_LIMIT + 1];
    int32_t count;
} Tokens;

/* Reads as far as a comment or the newline. */
void tokens_read(const char *line, Tokens *tokens);

/* From `first` up to `end`, spaced as they were written. */
Phrase tokens_text(const Token *first, const Token *end);

#endif
