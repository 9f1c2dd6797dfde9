#include "felt/base/reader.h"

#include "felt/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Reader *reader_of_file(int32_t file, int64_t size_limit)
{
    Reader *const reader = allocate_raw(sizeof *reader);
    memset(reader, 0, offsetof(Reader, line) + 1);
    reader->file = file;
    reader->size_limit = size_limit;
    return reader;
}

Reader *reader_of_memory(const char *bytes, size_t length)
{
    Reader *const reader = reader_of_file(-1, INT64_MAX);
    reader->next = bytes;
    reader->end = bytes + length;
    return reader;
}

static bool refill(Reader *reader)
{
    if (reader->file < 0)
        return false;
    ssize_t length = 0;
    do
        length = read(reader->file, reader->chunk, sizeof reader->chunk);
    while (length < 0 && errno == EINTR);
    reader->error_number = length < 0 ? errno : 0;
    reader->next = reader->chunk;
    reader->end = reader->chunk + max64(length, 0);
    return length > 0;
}

static bool looks_like_utf16(const char *line, size_t length)
{
    if (length >= 2 && (memcmp(line, "\xff\xfe", 2) == 0 || memcmp(line, "\xfe\xff", 2) == 0))
        return true;
    /* Without a mark, every other byte of Latin text is zero. */
    return length >= 4 && !line[0] != !line[1] && !line[0] == !line[2] && !line[1] == !line[3];
}

static ReadResult finish_line(Reader *reader, size_t length, uint8_t bits)
{
    char *const line = reader->line;
    line[length] = '\0';
    reader->line_number += !reader->is_parted;
    reader->is_parted = false;
    if (reader->consumed > reader->size_limit)
        return READ_TOO_LARGE;
    if (reader->line_number == 1 && looks_like_utf16(line, length))
        return READ_UTF16;
    if (strlen(line) != length)
        return READ_NOT_TEXT;
    if (reader->skipping)
        return READ_TOO_LONG;
    if (strncmp(line, "\xef\xbb\xbf", 3) == 0)
        memmove(line, line + 3, length - 2);
    reader->is_not_utf8 = bits >= 0x80 && text_has(line, RUNE_INVALID);
    return READ_LINE;
}

ReadResult reader_next(Reader *reader)
{
    size_t length = 0;
    uint8_t bits = 0; /* Of all its bytes, so that ASCII need not be checked. */
    reader->line_ended = reader->is_not_utf8 = false;
    while (reader->next != reader->end || refill(reader)) {
        if (length > LINE_LIMIT / 2 && reader->may_part != NULL &&
            reader->may_part(reader->line, length, *reader->next)) {
            const ReadResult result = finish_line(reader, length, bits);
            reader->is_parted = true;
            return result;
        }
        const char byte = *reader->next++;
        const bool ends_line = byte == '\n' || byte == '\r';
        const bool second_half_of_crlf = byte == '\n' && reader->after_return;
        reader->after_return = byte == '\r';
        if (length == 0)
            reader->line_start = reader->consumed;
        reader->consumed++;
        if (second_half_of_crlf)
            continue;
        if (reader->skipping) {
            reader->skipping = !ends_line;
            if (reader->consumed > reader->size_limit)
                return READ_TOO_LARGE;
        } else if (ends_line || length == LINE_LIMIT) {
            reader->line_ended = ends_line;
            reader->skipping = !ends_line;
            return finish_line(reader, length, bits);
        } else {
            reader->line[length++] = byte;
            bits |= (uint8_t)byte;
        }
    }
    if (reader->error_number != 0)
        return READ_FAILED;
    return length > 0 ? finish_line(reader, length, bits) : READ_END;
}

Phrase long_line_text(int32_t limit)
{
    return phrase(_("The line is too long: the limit is %s bytes."), grouped(limit).text);
}

Phrase reader_problem(const Reader *reader, ReadResult result)
{
    switch (result) {
    case READ_TOO_LONG: return long_line_text(LINE_LIMIT);
    case READ_NOT_TEXT: return phrase("%s", _("The line is not text: it holds a NUL byte."));
    case READ_UTF16: return phrase("%s", _("This is UTF-16 text. Save it as UTF-8."));
    case READ_TOO_LARGE:
        return phrase(_("The file is too large: the limit is %s bytes."),
                      grouped(reader->size_limit).text);
    case READ_FAILED: return phrase(_("It cannot be read: %s."), strerror(reader->error_number));
    default: return phrase("%s", _("The file ends too early."));
    }
}

bool reader_fail(const Reader *reader, const char *name, const char *problem, Phrase *error)
{
    return fail_with(
        error, "%s:%" PRId64 ": %s", text_safe(name).text, max64(reader->line_number, 1),
        reader->is_not_utf8 ? _("This file is not UTF-8 text. Save it as UTF-8.") : problem);
}

int32_t open_regular_file(const char *path, int32_t flags, Phrase *error)
{
    const int32_t file = open(path, flags | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    struct stat facts;
    if (file >= 0 && fstat(file, &facts) == 0 && S_ISREG(facts.st_mode))
        return file;
    const int32_t cause = file < 0 ? errno : ENOTSUP;
    if (file >= 0)
        close(file);
    fail_with(error, "%s: %s", text_safe(path).text,
              file < 0 ? phrase("%s.", strerror(cause)).text
                       : _("This is a folder, a device or a pipe, not a regular file."));
    errno = cause;
    return -1;
}
