#include "felt/base/typed_line.h"

#include "felt/base/assets.h"
#include "felt/base/language.h"
#include "felt/base/numbers.h"
#include "felt/base/reader.h"
#include "felt/base/text.h"

#include <string.h>

/* So that any part of a command fits in a Phrase. */
enum { LONGEST_COMMAND = 1000 };

#define WORDS_FOLDER "words/"

/* One line of a file in assets/words: "hit 要牌 拿牌". */
typedef struct Synonyms {
    const Asset *file;
    const char *english;
    const char *chinese; /* Each follows a space, up to the newline. */
} Synonyms;

/* Moves to the next line of any of those files. Start with {.file = ASSETS}. */
static bool next_synonyms(Synonyms *line)
{
    const char *next = line->english != NULL ? strchr(line->english, '\n') + 1 : NULL;
    for (; line->file->name != NULL; line->file++, next = NULL) {
        if (!starts_with(line->file->name, WORDS_FOLDER))
            continue;
        for (next = next != NULL ? next : line->file->text; *next == '#' || *next == '\n';)
            next = strchr(next, '\n') + 1;
        *line = (Synonyms){line->file, next, next + strcspn(next, " ")};
        if (*next != '\0')
            return true;
    }
    return false;
}

static Phrase word_at(const char *text)
{
    return phrase("%.*s", (int32_t)strcspn(text, " \n"), text);
}

/* The length of the word at `chinese` as `text` begins with it, where its digits may be wide; else
 * 0. */
static size_t length_matched(const char *text, const char *chinese)
{
    const char *end = text;
    while (*chinese != ' ' && *chinese != '\n')
        if (rune_plain(text_next(&end)) != text_next(&chinese))
            return 0;
    return (size_t)(end - text);
}

/* Takes the longest Chinese word, or else a number, from the start of `*text`. */
static bool take_chinese(const char **text, Phrase *english)
{
    size_t longest = 0;
    if (text_is_ascii(*text))
        return false;
    for (Synonyms line = {.file = ASSETS}; next_synonyms(&line);)
        for (const char *word = line.chinese; *word++ == ' '; word += strcspn(word, " \n"))
            if (length_matched(*text, word) > longest) {
                longest = length_matched(*text, word);
                *english = word_at(line.english);
            }
    int64_t number = 0;
    *text += longest;
    if (longest > 0 || !take_chinese_number(text, &number))
        return longest > 0;
    *english = phrase("%" PRId64, number);
    return true;
}

static bool is_blank(Rune rune)
{
    return rune_plain(rune) == ' ' || rune == '\t';
}

/* Chinese needs no spaces, so it ends a word too. But a word that is unknown stays whole. */
static Phrase take_other_word(const char **text)
{
    const char *const start = *text;
    bool is_unknown = false;
    for (const char *next = start; *next != '\0'; *text = next) {
        Phrase unused;
        const char *chinese = next;
        const Rune rune = text_next(&next);
        if (is_blank(rune) || (!is_unknown && *text > start && take_chinese(&chinese, &unused)))
            break;
        is_unknown |= rune_plain(rune) >= 0x80;
    }
    return text_plain(phrase("%.*s", (int32_t)(*text - start), start).text);
}

/* Passes blanks, and the full stop that ends a sentence in Chinese. False at the end, or at a
 * comment. */
static bool find_word(const char **text)
{
    for (const char *next = *text;; *text = next) {
        const Rune rune = text_next(&next);
        if (!is_blank(rune) && rune != L'。')
            return rune != 0 && rune_plain(rune) != '#';
    }
}

/* Words past MAX_WORDS stay joined to the last one. */
static void add_word(TypedLine *line, const char *english, const char *start, const char *end)
{
    Words *const words = &line->words;
    const int32_t index = min32(words->count, MAX_WORDS - 1);
    if (index == words->count) {
        line->at[words->count++] = phrase("%s", english);
        words->at[index] = line->at[index].text;
        line->typed[index].start = start;
    } else {
        phrase_add(&line->at[index], " %s", english);
    }
    line->typed[index].length = (int32_t)(end - line->typed[index].start);
}

/* Chinese says "off" before the bet as readily as after it: 暂停位置注 is "work place off". */
static void move_state_to_end(TypedLine *line)
{
    Words *const words = &line->words;
    if (words->count > 1 && word_in(words->at[0], "working off auto") &&
        (uint8_t)line->typed[0].start[0] >= 0x80) {
        const TypedWord last = line->typed[words->count - 1];
        add_word(line, words->at[0], last.start, last.start + last.length);
        words->at[0] = "work";
    }
}

bool typed_line_read(TypedLine *line, const char *text, Phrase *error)
{
    line->words = (Words){.typed = line->typed};
    while (find_word(&text)) {
        const char *const start = text;
        Phrase english;
        if (!take_chinese(&text, &english))
            english = take_other_word(&text);
        add_word(line, english.text, start, text);
        if (text - line->typed[0].start > LONGEST_COMMAND)
            return fail_with(error, "%s", long_line_text(LONGEST_COMMAND).text);
    }
    move_state_to_end(line);
    return true;
}

Phrase command_in_english(const char *typed)
{
    TypedLine line;
    Phrase unused;
    return typed_line_read(&line, typed, &unused) ? words_joined(&line.words) : phrase_empty();
}

bool word_means(const char *typed, const char *english)
{
    return word_is(command_in_english(typed).text, english);
}

static Phrase word_in_chinese(const char *english)
{
    for (Synonyms line = {.file = ASSETS}; next_synonyms(&line);)
        if (word_is(word_at(line.english).text, english))
            return word_at(line.chinese + 1);
    return phrase("%s", english);
}

Phrase command_as_shown(const char *english)
{
    Phrase command = phrase("%s", english);
    if (language_in_use() != LANGUAGE_CHINESE)
        return command;
    const Words words = words_split(command.text);
    Phrase shown = phrase_empty();
    for (int32_t i = 0; i < words.count; i++)
        phrase_add(&shown, "%s%s", i > 0 ? " " : "", word_in_chinese(words.at[i]).text);
    return shown;
}
