/* felt systems: the list, or one system's text. */
#include "call.h"
#include "felt/base/columns.h"
#include "felt/base/console.h"
#include "felt/base/text.h"
#include "felt/options/scripts.h"

#include <stdlib.h>

static void write_script(const Script *script, const char *key, bool with_text, Json *json)
{
    json_object(json, key);
    json_string(json, "name", script->source);
    json_bool(json, "shipped", script->is_shipped);
    json_string(json, "summary", script_summary(script).text);
    if (with_text)
        json_string(json, "text", script->text);
    json_object_end(json);
}

static void write_list(const ScriptList *list, Buffer *out)
{
    Json json = {.out = out};
    json_object(&json, NULL);
    json_array(&json, "systems");
    for (int32_t i = 0; i < list->count; i++)
        write_script(list->at[i], NULL, false, &json);
    json_array_end(&json);
    json_line_end(&json);
}

static void tell_list(const ScriptList *list, bool is_spoken, Buffer *out)
{
    Columns table = {.widths = {-1, -1}};
    for (int32_t i = 0; i < list->count; i++)
        buffer_add(is_spoken ? out : &table.rows,
                   is_spoken ? C_("a name and its meaning", "%1$s: %2$s\n") : "%s\t%s\n",
                   text_safe(list->at[i]->source).text, script_summary(list->at[i]).text);
    columns_finish(&table, out);
    buffer_add(out, "\n%s\n%s\n",
               _("'felt systems NAME' prints one to start from. Keep your own as NAME.txt in:"),
               text_safe(scripts_folder().text).text);
}

static ExitStatus print_one(const Call *call)
{
    Phrase error;
    Buffer out = {0};
    const Script *const script = script_find(registry_with_systems(), call->file, &error);
    if (script == NULL)
        return console_error(STATUS_WRONG_CALL, error.text);
    if (call->options.json) {
        write_script(script, NULL, true, &(Json){.out = &out});
        buffer_add(&out, "\n");
    } else {
        buffer_add(&out, "%s", script->text);
    }
    return console_finish(&out);
}

ExitStatus run_systems(Call *call)
{
    if (call->file != NULL)
        return print_one(call);
    Buffer out = {0};
    Buffer problems = {0};
    const ScriptList list = scripts_list(registry_with_systems(), &problems);
    if (call->options.json)
        write_list(&list, &out);
    else
        tell_list(&list, call->options.plain, &out);
    console_warn_lines(buffer_text(&problems));
    buffer_free(&problems);
    free(list.at);
    return console_finish(&out);
}
