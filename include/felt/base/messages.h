/* Words for people. Each is a whole sentence or label, with numbered arguments if it has several.
 * The macros are gettext's usual ones, so that its tools can gather the messages. */
#ifndef FELT_BASE_MESSAGES_H
#define FELT_BASE_MESSAGES_H

#include <stdbool.h>

#define _(text) translate(text)

/* Marks text in a table, which _() translates where it is used. */
#define N_(text) text

/* For a word that means several things, as "Stand" or "odds" may. */
#define C_(context, text) translate_in_context(context "\004" text, text)

#define PLURAL(one, many, count) translate_plural(one, many, (count) == 1)

const char *translate(const char *text) __attribute__((format_arg(1)));
const char *translate_in_context(const char *key, const char *text) __attribute__((format_arg(2)));
const char *translate_plural(const char *one, const char *many, bool is_one)
    __attribute__((format_arg(1), format_arg(2)));

/* Translates by the bytes of this .mo file from now on; NULL is English. */
void messages_use(const char *catalogue);

#endif
