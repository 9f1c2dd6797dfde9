#include "felt/base/phrase.h"

#include "felt/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((format(printf, 3, 0))) static void write_at(Phrase *target, size_t start,
                                                           const char *format, va_list arguments)
{
    const int32_t length = vsnprintf(target->text + start, PHRASE_SIZE - start, format, arguments);
    if (length >= 0 && start + (size_t)length < PHRASE_SIZE)
        return;
    target->text[PHRASE_SIZE - 1] = '\0';
    text_drop_last(target->text); /* It may be half a character. */
}

Phrase phrase(const char *format, ...)
{
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    write_at(&result, 0, format, arguments);
    va_end(arguments);
    return result;
}

void phrase_add(Phrase *target, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_at(target, strlen(target->text), format, arguments);
    va_end(arguments);
}

void phrase_then(Phrase *target, const char *sentence)
{
    Rune last = ' ';
    for (const char *next = target->text; *next != '\0';)
        last = text_next(&next);
    const bool is_parted = last == ' ' || rune_width(last) == 2 || sentence[0] == '\0';
    phrase_add(target, "%s%s", is_parted ? "" : " ", sentence);
}

Phrase sentences(const char *first, const char *second)
{
    Phrase both = phrase("%s", first);
    phrase_then(&both, second);
    return both;
}

Phrase as_sentence(const char *text)
{
    return phrase(C_("a sentence and its stop", "%s."), text);
}

void phrase_item(Phrase *target, const char *item)
{
    phrase_add(target, phrase_is_empty(target) ? "%s" : C_("the next in a list", ", %s"), item);
}

void phrase_list(Phrase *target, const char *item, int32_t index, int32_t count, const char *last)
{
    if (index == 0)
        phrase_add(target, "%s", item);
    else if (index == count - 1)
        phrase_add(target, C_("the end of a list: and, or; the item", " %1$s %2$s"), last, item);
    else
        phrase_add(target, C_("the next in a list", ", %s"), item);
}

bool fail_with(Phrase *error, const char *format, ...)
{
    Phrase message; /* Apart from `error`, which may be one of the arguments. */
    va_list arguments;
    va_start(arguments, format);
    write_at(&message, 0, format, arguments);
    va_end(arguments);
    *error = message;
    return false;
}

Phrase grouped(int64_t number)
{
    char digits[24];
    const int32_t length = snprintf(digits, sizeof digits, "%" PRId64, number);
    Phrase result;
    int32_t end = 0;
    for (int32_t i = 0; i < length; i++) {
        if (i > 0 && digits[i - 1] != '-' && (length - i) % 3 == 0)
            result.text[end++] = ',';
        result.text[end++] = digits[i];
    }
    result.text[end] = '\0';
    return result;
}

static char *make_room(Buffer *buffer, size_t length)
{
    buffer->bytes = grow(buffer->bytes, &buffer->capacity, buffer->length + length + 1, 1);
    return buffer->bytes + buffer->length;
}

void buffer_put(Buffer *buffer, const char *bytes, size_t length)
{
    char *const end = make_room(buffer, length);
    memcpy(end, bytes, length);
    end[length] = '\0';
    buffer->length += length;
}

void buffer_add(Buffer *buffer, const char *format, ...)
{
    size_t room = 128;
    for (;;) {
        va_list arguments;
        va_start(arguments, format);
        const int32_t length = vsnprintf(make_room(buffer, room), room + 1, format, arguments);
        va_end(arguments);
        if (length < 0)
            return;
        if ((size_t)length <= room) {
            buffer->length += (size_t)length;
            return;
        }
        room = (size_t)length;
    }
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->length > 0 ? buffer->bytes : "";
}

void buffer_clear(Buffer *buffer)
{
    buffer->length = 0;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
