/* UTF-8 text: decoding, measuring, and making it safe to show. */
#ifndef FELT_BASE_TEXT_H
#define FELT_BASE_TEXT_H

#include "felt/base/phrase.h"

typedef uint32_t Rune;

/* What a byte that is not UTF-8 decodes to. */
enum { RUNE_INVALID = 0x110000 };

/* Decodes one character and moves `*text` past it. Returns 0, and stays, at the end. */
Rune text_next(const char **text);

/* The length of the sequence that `lead` starts; 1 for a byte that starts none. */
int32_t utf8_length(uint8_t lead);

Phrase rune_text(Rune rune);

/* False for whatever could steer a terminal or reorder a line. */
bool rune_is_printable(Rune rune);

/* Columns on a terminal. */
int32_t rune_width(Rune rune);
int32_t text_width(const char *text);

/* The nearest ASCII character, or '?'. */
char rune_to_ascii(Rune rune);

/* The ASCII form of a full-width character, as an input method types them; else `rune`. */
Rune rune_narrowed(Rune rune);

/* The same, and also the dashes, apostrophes and spaces that word processors and web pages use. */
Rune rune_plain(Rune rune);

/* `text` with every character so. Never for a name or a path, which stay as they are typed. */
Phrase text_plain(const char *text);

/* As strspn and strcspn, with each character taken in its plain form. */
size_t text_span(const char *text, const char *marks);
size_t text_span_before(const char *text, const char *marks);

/* `text` as it shows where there is only ASCII, column for column. */
Phrase text_in_ascii(const char *text);

bool text_has(const char *text, Rune rune);
bool text_is_ascii(const char *text);
bool text_is_printable(const char *text);
void text_drop_last(char *text);

/* `text` cut to `width` columns, ending in an ellipsis if it had to be cut. */
Phrase text_clipped(const char *text, int32_t width);

/* `text` clipped or padded to exactly `width` columns. */
Phrase text_padded(const char *text, int32_t width);

/* Takes from `*text` the words that fit in `width` columns, stopping at a newline. */
Phrase text_wrap(const char **text, int32_t width);

/* Adds `text` as lines that fit a terminal of 80 columns. */
void buffer_add_wrapped(Buffer *buffer, const char *text);

/* Outside text as a message may show it: controls and bad bytes escaped, the length bounded. */
Phrase text_safe(const char *text);

/* The same, shorter, and in quotes. */
Phrase quoted(const char *text);

#endif
