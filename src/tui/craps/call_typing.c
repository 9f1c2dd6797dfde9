#include "call_typing.h"

#include "felt/base/words.h"

#include <string.h>

void call_history_add(CallHistory *history, const char *call)
{
    int32_t dropped = 0;
    while (dropped < history->count && strcmp(history->at[dropped].text, call) != 0)
        dropped++;
    dropped = min32(dropped, CALLS_REMEMBERED - 1);
    memmove(history->at + 1, history->at, (size_t)dropped * sizeof *history->at);
    history->at[0] = phrase("%s", call);
    history->count = max32(history->count, dropped + 1);
}

/* Digits may run into it, as in "66ins". */
static size_t last_word_start(const char *text)
{
    size_t start = strlen(text);
    while (start > 0 && text[start - 1] != ' ')
        start--;
    const size_t digits = strspn(text + start, "$0123456789");
    return text[start + digits] != '\0' ? start + digits : start;
}

static const char *last_word(const CallTyping *typing)
{
    return typing->field.text.text + last_word_start(typing->field.text.text);
}

static void note_change(CallTyping *typing, const CrapsRules *rules)
{
    typing->choices = craps_completions(last_word(typing), rules);
    typing->chosen = NO_COMPLETION;
    typing->lists_choices = false;
}

static void set_text(CallTyping *typing, const char *text)
{
    typing->field = (Field){.active = true, .text = phrase("%s", text)};
}

static void replace_last_word(CallTyping *typing, const char *word)
{
    const char *const text = typing->field.text.text;
    set_text(typing, phrase("%.*s%s", (int)last_word_start(text), text, word).text);
}

void call_typing_begin(CallTyping *typing, const CrapsRules *rules)
{
    *typing = (CallTyping){.field.active = true};
    note_change(typing, rules);
}

void call_typing_choose(CallTyping *typing, int32_t choice, const CrapsRules *rules)
{
    replace_last_word(typing, phrase("%s ", typing->choices.at[choice]).text);
    note_change(typing, rules);
}

static Phrase common_start(const Completions *choices)
{
    Phrase common = phrase("%s", choices->at[0]);
    for (int32_t i = 1; i < choices->count; i++) {
        size_t same = 0;
        while (common.text[same] != '\0' && common.text[same] == choices->at[i][same])
            same++;
        common.text[same] = '\0';
    }
    return common;
}

/* The first Tab goes as far as the choices agree, and the next ones go through them. */
static void complete(CallTyping *typing, const CrapsRules *rules)
{
    const Completions *const choices = &typing->choices;
    if (choices->count == 1) {
        call_typing_choose(typing, 0, rules);
    } else if (typing->lists_choices) {
        typing->chosen = (typing->chosen + 1) % choices->count;
        replace_last_word(typing, choices->at[typing->chosen]);
    } else if (choices->count > 1) {
        replace_last_word(typing, common_start(choices).text);
        typing->lists_choices = true;
    }
}

static void recall(CallTyping *typing, const CallHistory *history, int32_t further_back)
{
    if (typing->recalled == 0)
        typing->draft = typing->field.text;
    typing->recalled = clamp32(typing->recalled + further_back, 0, history->count);
    set_text(typing,
             typing->recalled == 0 ? typing->draft.text : history->at[typing->recalled - 1].text);
}

void call_typing_press(CallTyping *typing, Key key, const CallHistory *history,
                       const CrapsRules *rules)
{
    if (key == KEY_IS_TAB) {
        complete(typing, rules);
        return;
    }
    if (key == KEY_IS_UP || key == KEY_IS_DOWN)
        recall(typing, history, -key_vertical(key));
    else if (!field_move_caret(&typing->field, key))
        field_press(&typing->field, key);
    note_change(typing, rules);
}

bool call_typing_is_mid_word(const CallTyping *typing)
{
    bool is_mid_word = last_word(typing)[0] != '\0' && typing->choices.count > 0;
    for (int32_t i = 0; i < typing->choices.count; i++)
        is_mid_word &= !word_is(last_word(typing), typing->choices.at[i]);
    return is_mid_word;
}
