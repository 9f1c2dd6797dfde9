/* The parser's steps from token to token, its faults, and the names that it knows. */
#include "parser.h"

#include "felt/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool parser_sees(const SystemParser *parser, const char *list)
{
    return parser->next->kind != TOKEN_END && word_in(parser->next->text, list);
}

bool parser_take(SystemParser *parser, const char *list)
{
    const bool sees = parser_sees(parser, list);
    parser->next += sees;
    return sees;
}

bool parser_fail(SystemParser *parser, const char *format, ...)
{
    *parser->fault = (ScriptFault){.line = parser->line, .column = parser->next->column};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(parser->fault->reason.text, PHRASE_SIZE, format, arguments);
    va_end(arguments);
    return false;
}

void parser_warn(SystemParser *parser, const Token *at, const char *reason)
{
    if (parser->fault->line == 0)
        *parser->fault = (ScriptFault){parser->line, at->column, phrase("%s", reason)};
}

bool parser_expected(SystemParser *parser, const char *wanted)
{
    if (parser->next->kind == TOKEN_END)
        return parser_fail(parser, _("Expected %s, but the line ends."), wanted);
    return parser_fail(parser, _("Expected %1$s, but found %2$s."), wanted,
                       quoted(parser->next->text).text);
}

bool parser_expect(SystemParser *parser, const char *word)
{
    return parser_take(parser, word) || parser_expected(parser, phrase("'%s'", word).text);
}

void *parser_allocate(SystemParser *parser, size_t size)
{
    Program *const program = parser->program;
    program->parts =
        grow(program->parts, &program->part_capacity, program->part_count + 1, sizeof(void *));
    return program->parts[program->part_count++] = allocate(size);
}

const Expression *new_node(SystemParser *parser, Expression node)
{
    return memcpy(parser_allocate(parser, sizeof node), &node, sizeof node);
}

int32_t find_reading(const SystemParser *parser, const char *name, bool takes_bet)
{
    const SystemReading *const readings = parser->dialect->readings;
    for (int32_t i = 0; i < parser->dialect->reading_count; i++)
        if (readings[i].takes_bet == takes_bet && word_is(name, readings[i].name))
            return i;
    return NOT_FOUND;
}

int32_t find_variable(const SystemParser *parser, const char *name)
{
    for (int32_t i = 0; i < parser->facts->variable_count; i++)
        if (strcmp(name, parser->facts->variable_names[i]) == 0)
            return i;
    return NOT_FOUND;
}

Suggestion suggest_value(const SystemParser *parser, const char *typed)
{
    Suggestion suggestion = {.typed = typed};
    for (int32_t i = 0; i < parser->facts->variable_count; i++)
        suggestion_consider(&suggestion, parser->facts->variable_names[i]);
    for (int32_t i = 0; i < parser->dialect->reading_count; i++)
        suggestion_consider(&suggestion, parser->dialect->readings[i].name);
    return suggestion;
}

bool is_loop_name(const SystemParser *parser, const char *name)
{
    return name[0] != '\0' && strcmp(name, parser->loop_name) == 0;
}

static bool is_older_reading(const SystemParser *parser, const char *name)
{
    const int32_t reading = find_reading(parser, name, false);
    return reading != NOT_FOUND && !parser->dialect->readings[reading].is_newer;
}

bool parser_knows_value(const SystemParser *parser, const char *name)
{
    return is_older_reading(parser, name) || is_loop_name(parser, name) ||
           find_variable(parser, name) != NOT_FOUND;
}

/* A function is told from a variable by its brackets, so a variable may have its name. */
bool is_reserved(const SystemParser *parser, const char *word)
{
    return is_older_reading(parser, word) ||
           word_in(word, "var when if for in set quit and or not") ||
           word_in(word, parser->dialect->reserved_words);
}

bool parser_take_word(SystemParser *parser, const char *list)
{
    return !parser_knows_value(parser, parser->next->text) && parser_take(parser, list);
}

void system_free(const void *program)
{
    const Program *const compiled = program;
    for (size_t i = 0; i < compiled->part_count; i++)
        free(compiled->parts[i]);
    free(compiled->parts);
    free((void *)compiled);
}
