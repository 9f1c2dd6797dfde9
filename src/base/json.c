#include "felt/base/json.h"

#include "felt/base/text.h"

#include <math.h>
#include <string.h>

static void put(Json *json, const char *text)
{
    buffer_put(json->out, text, strlen(text));
}

static void put_quoted(Json *json, const char *text)
{
    put(json, "\"");
    while (*text != '\0') {
        size_t plain = 0;
        while (text[plain] >= ' ' && text[plain] <= '~' && text[plain] != '"' &&
               text[plain] != '\\')
            plain++;
        buffer_put(json->out, text, plain);
        text += plain;
        const Rune rune = text_next(&text);
        if (rune == '"' || rune == '\\')
            buffer_add(json->out, "\\%c", (char)rune);
        else if (rune == '\n')
            put(json, "\\n");
        else if (rune == RUNE_INVALID)
            put(json, "\\ufffd");
        else if (rune > 0xffff)
            buffer_add(json->out, "\\u%04x\\u%04x", 0xd7c0 + (rune >> 10), 0xdc00 + (rune & 0x3ff));
        else if (rune != 0)
            buffer_add(json->out, "\\u%04x", rune);
    }
    put(json, "\"");
}

static void begin_value(Json *json, const char *key)
{
    if (json->needs_comma)
        put(json, ", ");
    if (key != NULL) {
        put_quoted(json, key);
        put(json, ": ");
    }
    json->needs_comma = true;
}

static void open_group(Json *json, const char *key, const char *bracket)
{
    begin_value(json, key);
    put(json, bracket);
    json->needs_comma = false;
}

static void close_group(Json *json, const char *bracket)
{
    put(json, bracket);
    json->needs_comma = true;
}

void json_object(Json *json, const char *key)
{
    open_group(json, key, "{");
}

void json_object_end(Json *json)
{
    close_group(json, "}");
}

void json_array(Json *json, const char *key)
{
    open_group(json, key, "[");
}

void json_array_end(Json *json)
{
    close_group(json, "]");
}

void json_string(Json *json, const char *key, const char *value)
{
    begin_value(json, key);
    put_quoted(json, value);
}

void json_integer(Json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    buffer_add(json->out, "%" PRId64, value);
}

void json_real(Json *json, const char *key, double value)
{
    begin_value(json, key);
    if (isfinite(value))
        buffer_add(json->out, "%.12g", value + 0.0); /* Adding zero turns -0 into 0. */
    else
        put(json, "null");
}

void json_bool(Json *json, const char *key, bool value)
{
    begin_value(json, key);
    put(json, value ? "true" : "false");
}

static void json_null(Json *json, const char *key)
{
    begin_value(json, key);
    put(json, "null");
}

void json_index(Json *json, const char *key, int32_t index)
{
    if (index < 0)
        json_null(json, key);
    else
        json_integer(json, key, index);
}

void json_line_end(Json *json)
{
    put(json, "}\n");
    json->needs_comma = false;
}
