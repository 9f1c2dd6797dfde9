#include "felt/base/phrase.h"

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
    size_t end = PHRASE_SIZE - sizeof "...";
    while (((uint8_t)target->text[end] & 0xc0) == 0x80 && end > 0) /* Not within a character. */
        end--;
    memcpy(target->text + end, "...", sizeof "...");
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
    enum { FIRST_WIDE_LEAD = 0xe3 }; /* In UTF-8, of the three bytes of U+3000 and above. */
    const size_t length = strlen(target->text);
    const bool is_parted = length == 0 || target->text[length - 1] == ' ' || sentence[0] == '\0' ||
                           (length >= 3 && (uint8_t)target->text[length - 3] >= FIRST_WIDE_LEAD);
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

__attribute__((format(printf, 2, 0))) static void add_formatted(Buffer *buffer, const char *format,
                                                                va_list arguments)
{
    enum { USUAL_ROOM = 128 };
    va_list again;
    va_copy(again, arguments);
    const int32_t written =
        vsnprintf(make_room(buffer, USUAL_ROOM), USUAL_ROOM + 1, format, arguments);
    const size_t length = (size_t)max32(written, 0);
    if (length > USUAL_ROOM)
        vsnprintf(make_room(buffer, length), length + 1, format, again);
    va_end(again);
    buffer->length += length;
}

void buffer_add(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(buffer, format, arguments);
    va_end(arguments);
}

void buffer_line(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(buffer, format, arguments);
    va_end(arguments);
    buffer_put(buffer, "\n", 1);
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
