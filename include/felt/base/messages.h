/* Words for people. Each is a whole sentence or label, with numbered arguments if it has several.
 */
#ifndef FELT_BASE_MESSAGES_H
#define FELT_BASE_MESSAGES_H

#include <libintl.h>

#define _(text) gettext(text)

/* Marks text in a table, which _() translates where it is used. */
#define N_(text) text

/* For a word that means several things, as "Stand" or "odds" may. */
#define C_(context, text) message_in_context(context "\004" text, text)
const char *message_in_context(const char *key, const char *text) __attribute__((format_arg(2)));

#define PLURAL(one, many, count) ngettext(one, many, (unsigned long)(count))

#endif
