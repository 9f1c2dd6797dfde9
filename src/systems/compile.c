/* Makes a program of a system's lines, and of the blocks that their indents make. */
#include "parser.h"

#include <string.h>

enum { MOST_BLOCKS = 16 };

/* The whole text is the outermost. */
typedef struct RuleBlock {
    int32_t rule;   /* The one that opened it. */
    int32_t indent; /* That rule's. */
    bool may_have_else;
} RuleBlock;

typedef struct Blocks {
    RuleBlock at[MOST_BLOCKS + 1];
    int32_t depth;
} Blocks;

static bool close_blocks(SystemParser *parser, Blocks *blocks, int32_t indent)
{
    const SystemFacts *const facts = parser->facts;
    for (; blocks->depth > 0 && indent <= blocks->at[blocks->depth].indent; blocks->depth--) {
        const RuleBlock *const block = &blocks->at[blocks->depth];
        SystemRule *const rule = parser->program->rules[block->rule];
        rule->end = facts->rule_count;
        if (rule->number_count > 0)
            parser->loop_name[0] = '\0';
        if (rule->end == block->rule + 1) {
            *parser->fault =
                (ScriptFault){facts->rule_lines[block->rule], block->indent,
                              phrase(_("This rule does nothing. Put what it does after the ':', or "
                                       "on indented lines below, as in '%s'."),
                                     parser->dialect->example_rule)};
            return false;
        }
    }
    return true;
}

static bool add_rule(SystemParser *parser, Blocks *blocks, SystemRule *rule)
{
    SystemFacts *const facts = parser->facts;
    RuleBlock *const block = &blocks->at[blocks->depth];
    const int32_t index = facts->rule_count;
    parser->next = parser->tokens.at;
    if (index == MOST_RULES)
        return parser_fail(parser, _("There are too many rules: the limit is %d."), MOST_RULES);
    if (rule->is_else && !block->may_have_else)
        return parser_fail(parser, _("An 'else' must follow a 'when', with the same indent."));
    if (rule->statements == NULL && blocks->depth == MOST_BLOCKS)
        return parser_fail(parser, _("This is nested too deeply: the limit is %d."), MOST_BLOCKS);
    block->may_have_else = rule->condition != NULL;
    for (const Statement *statement = rule->statements; statement != NULL;
         statement = statement->next)
        facts->rule_calls[index] += statement->call != NULL;
    parser->program->rules[index] = rule;
    facts->rule_lines[index] = parser->line;
    rule->end = ++facts->rule_count;
    if (rule->statements == NULL)
        blocks->at[++blocks->depth] = (RuleBlock){index, parser->tokens.at[0].column, false};
    else if (rule->number_count > 0)
        parser->loop_name[0] = '\0';
    return true;
}

static void offer_nearest(const SystemParser *parser, const char *line,
                          const char loop_name[VARIABLE_NAME_SIZE])
{
    const Phrase nearest = nearest_line(parser, line, loop_name);
    phrase_then(&parser->fault->reason,
                phrase_is_empty(&nearest)
                    ? phrase(_("A line that works is: %s"), parser->dialect->example_rule).text
                    : phrase(_("The nearest line that works is: %s"), nearest.text).text);
}

static bool parse_line(SystemParser *parser, Blocks *blocks, const char *line)
{
    char loop_name[VARIABLE_NAME_SIZE];
    SystemRule *rule = NULL;
    memcpy(loop_name, parser->loop_name, sizeof loop_name);
    const bool is_read =
        blocks == NULL ? parse_declaration(parser) : (rule = parse_rule(parser)) != NULL;
    if (parser->fault->line == parser->line)
        offer_nearest(parser, line, loop_name);
    return is_read && (rule == NULL || add_rule(parser, blocks, rule));
}

/* A variable may be declared after its use, so the lines are gone through twice: first, with no
 * `blocks`, for the declarations. */
static bool parse_lines(SystemParser *parser, const char *text, Blocks *blocks)
{
    parser->line = 0;
    for (; *text != '\0'; text += strcspn(text, "\n") + 1) {
        parser->line++;
        tokens_read(text, &parser->tokens);
        parser->next = parser->tokens.at;
        parser->compared = NULL;
        if (parser->next->kind == TOKEN_END || parser_take(parser, "var") != (blocks == NULL))
            continue;
        if ((blocks != NULL && !close_blocks(parser, blocks, parser->next->column)) ||
            !parse_line(parser, blocks, text))
            return false;
    }
    return blocks == NULL || close_blocks(parser, blocks, 0);
}

const void *system_compile(const Dialect *dialect, const char *text, ScriptFault *fault)
{
    Program *const program = allocate(sizeof *program);
    SystemParser parser = {dialect, program, &program->facts, .fault = fault};
    program->dialect = dialect;
    program->facts.of_game = parser_allocate(&parser, dialect->facts_size);
    *fault = (ScriptFault){0};
    if (parse_lines(&parser, text, NULL) && parse_lines(&parser, text, &(Blocks){0})) {
        program->facts.computes_chips = parser.uncompared_chips > 0;
        if (program->facts.rule_count > 0)
            return program;
        *fault = (ScriptFault){
            max32(parser.line, 1), 1,
            phrase(_("Expected a rule, such as '%s', but there is none."), dialect->example_rule)};
    }
    system_free(program);
    return NULL;
}
