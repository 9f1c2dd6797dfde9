/* Words and numbers, read as people type them. */
#ifndef FELT_BASE_WORDS_H
#define FELT_BASE_WORDS_H

#include "felt/base/phrase.h"

enum { MAX_WORDS = 12 };

/* Where a word stands in the line as it was typed. */
typedef struct TypedWord {
    const char *start;
    int32_t length;
} TypedWord;

typedef struct Words {
    const char *at[MAX_WORDS];
    int32_t count;
    const TypedWord *typed; /* One for each word, if they come from a TypedLine; else NULL. */
} Words;

/* Cuts blanks off both ends of `text`, in place. */
char *trim(char *text);

/* Ends `text` at a '#' that starts it or follows a blank. */
void cut_comment(char *text);

/* Splits `text` in place at blanks. Words past MAX_WORDS stay joined to the last one. */
Words words_split(char *text);

Words words_after(const Words *words, int32_t skipped);

/* The words with a space between each two. */
Phrase words_joined(const Words *words);

/* For a message to quote, which must never show a word that nobody typed. */
Phrase word_as_typed(const Words *words, int32_t index);
Phrase words_as_typed(const Words *words);

/* For a name or a path: all that was typed after this word, with any comment. */
Phrase words_typed_after(const Words *words, int32_t index);

/* Equal but for ASCII letter case. */
bool word_is(const char *word, const char *other);

/* Whether `word` is in a list whose items are parted by spaces. */
bool word_in(const char *word, const char *list);

/* Takes the next item of a comma-separated list, trimmed. `*list` is NULL after the last. */
Phrase list_next(const char **list);

/* The same for a list that is typed, whose commas may be wide. */
Phrase typed_list_next(const char **list);

/* The same for numbers or cards, which blanks and new lines part as commas do. */
Phrase typed_item_next(const char **list);

/* For stored files; numbers.h reads what people type. Digits only, with or without separators
 * between thousands. False past 64 bits. */
bool parse_unsigned(const char *text, uint64_t *number);
bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *number);

/* Finds the known name nearest to a mistyped one. Start with {.typed = ...}. */
typedef struct Suggestion {
    const char *typed;
    const char *best;
    int32_t distance;
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *known);

/* " Did you mean 'PREFIXname'?", or nothing when no name was near. */
Phrase suggestion_text(const Suggestion *suggestion, const char *prefix);

#endif
