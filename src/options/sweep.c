#include "felt/options/sweep.h"

#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "felt/systems/system.h"

#include <string.h>

enum { LARGEST_VALUE = 1000000000 };

static bool read_value(const char *text, int64_t *value)
{
    return typed_integer(text + strspn(text, " $"), -LARGEST_VALUE, LARGEST_VALUE, value);
}

/* Ends `text` at the first of these marks that is found after its start. Returns what follows that,
 * or NULL. */
static char *cut_at(char *text, const char *const *marks)
{
    for (; *marks != NULL && text[0] != '\0'; marks++) {
        char *const mark = strstr(text + 1, *marks);
        if (mark != NULL) {
            *mark = '\0';
            return mark + strlen(*marks);
        }
    }
    return NULL;
}

/* The count goes one past the limit, and no further. */
static void add_value(Sweep *sweep, int64_t value)
{
    if (sweep->count < MAX_COMPARED)
        sweep->values[sweep->count] = value;
    sweep->count = min32(sweep->count + 1, MAX_COMPARED + 1);
}

static bool read_range(Phrase item, Sweep *sweep)
{
    char *const from = trim(item.text);
    const char *const by = cut_at(from, (const char *const[]){"by", "step", NULL});
    const char *const to = cut_at(from, (const char *const[]){"...", "..", "to", "-", NULL});
    int64_t first = 0;
    int64_t last = 0;
    int64_t step = 1;
    if (!read_value(from, &first) || !read_value(to != NULL ? to : from, &last) ||
        (by != NULL && !read_value(by, &step)) || step < 1 || last < first)
        return false;
    for (; first <= last && sweep->count <= MAX_COMPARED; first += step)
        add_value(sweep, first);
    return true;
}

bool sweep_read(const char *text, void *field, Phrase *error)
{
    Phrase plain = text_plain(text);
    const char *list = cut_at(plain.text, (const char *const[]){"=", NULL});
    Sweep sweep = {.variable = phrase("%s", trim(plain.text))};
    bool is_read = list != NULL;
    while (is_read && list != NULL)
        is_read = read_range(list_next(&list), &sweep);
    if (!is_read)
        return fail_with(error,
                         _("%s is not a sweep: give a variable and rising whole values, as "
                           "hits=1..5, 'base=10..50 by 10' or hits=1,2,5."),
                         quoted(text).text);
    if (sweep.count > MAX_COMPARED)
        return fail_with(
            error,
            _("A sweep has at most %d values. Take larger steps, as in 'base=10..200 by 10'."),
            MAX_COMPARED);
    *(Sweep *)field = sweep;
    return true;
}

static const Script *with_start(ScriptCache *cache, const Script *script, int32_t variable,
                                int64_t value, Phrase *error)
{
    const SystemFacts *const facts = system_facts(script);
    const char *const name = facts->variable_names[variable];
    const char *line = script->text;
    Buffer text = {0};
    for (int32_t number = 1; number < facts->variable_lines[variable]; number++)
        line += strcspn(line, "\n") + 1;
    buffer_put(&text, script->text, (size_t)(line - script->text));
    buffer_add(&text, "var %s = %" PRId64 "%s", name, value, line + strcspn(line, "\n"));
    const Script *const changed = script_variant(
        cache, script, phrase("%s=%" PRId64, name, value).text, buffer_text(&text), error);
    buffer_free(&text);
    return changed;
}

bool sweep_expand(const Sweep *sweep, ScriptCache *cache, Systems *systems, Phrase *error)
{
    if (systems->count != 1)
        return fail_with(error, _("--sweep needs one system, as in --strategy ./mine.txt."));
    const Script *const script = systems->at[0];
    const SystemFacts *const facts = system_facts(script);
    Phrase names = phrase_empty();
    int32_t variable = 0;
    for (; variable < facts->variable_count &&
           !word_is(facts->variable_names[variable], sweep->variable.text);
         variable++)
        phrase_item(&names, facts->variable_names[variable]);
    if (variable == facts->variable_count)
        return fail_with(
            error,
            variable > 0
                ? _("--sweep: %1$s has no variable %2$s. It has: %3$s.")
                : _("--sweep: %1$s has no variable %2$s, nor any other. Give it a 'var' line."),
            script->name, quoted(sweep->variable.text).text, names.text);
    for (systems->count = 0; systems->count < sweep->count; systems->count++) {
        systems->at[systems->count] =
            with_start(cache, script, variable, sweep->values[systems->count], error);
        if (systems->at[systems->count] == NULL)
            return false;
    }
    return true;
}
