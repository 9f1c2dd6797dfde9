#include "felt/base/typed_line.h"

#include "felt/base/language.h"
#include "felt/base/numbers.h"
#include "felt/base/text.h"

#include <string.h>

/* So that any part of a command fits in a Phrase. */
enum { LONGEST_COMMAND = 1000 };

typedef struct Synonym {
    const char *chinese;
    const char *english;
} Synonym;

/* The first for an English word is the one that felt suggests. */
/* clang-format off */
static const Synonym SYNONYMS[] = {
    /* Cards. */
    {"发牌", "deal"}, {"要牌", "hit"}, {"停牌", "stand"}, {"加倍", "double"}, {"分牌", "split"},
    {"投降", "surrender"}, {"保险", "insure"}, {"买保险", "insure"}, {"不买保险", "decline"},
    {"不要", "no"}, {"否", "no"}, {"要", "yes"}, {"是", "yes"}, {"看牌", "peek"},
    {"拿牌", "hit"}, {"拿", "hit"}, {"补牌", "hit"}, {"停", "stand"}, {"不要了", "stand"},
    {"双倍", "double"}, {"双倍下注", "double"}, {"加倍下注", "double"}, {"分", "split"},
    {"再来一场", "rematch"}, {"复盘", "recap"},
    /* Dice and calls. */
    {"掷骰", "roll"}, {"掷骰子", "roll"}, {"掷", "roll"}, {"掷到底", "play"}, {"座位", "seat"},
    {"补码", "rebuy"}, {"下注", "bet"}, {"押", "bet"}, {"取回", "take"}, {"改为", "make"},
    {"加注", "press"}, {"撤注", "down"}, {"重下", "rebet"}, {"再下", "again"}, {"撤销", "undo"},
    {"开关", "work"}, {"开", "on"}, {"关", "off"}, {"生效", "working"}, {"暂停", "off"},
    {"自动", "auto"}, {"投注法", "system"},
    /* Bets. */
    {"过线", "pass"}, {"过线注", "pass"}, {"不过线", "dont-pass"}, {"来注", "come"},
    {"不来注", "dont-come"}, {"赔率注", "odds"}, {"赔率", "odds"}, {"不过线赔率注", "dont-odds"},
    {"来注赔率注", "come-odds"}, {"不来注赔率注", "dont-come-odds"}, {"位置注", "place"},
    {"位置", "place"}, {"买注", "buy"}, {"买", "buy"}, {"反注", "lay"}, {"反", "lay"},
    {"直放注", "put"}, {"区域注", "field"}, {"区域", "field"}, {"对子", "hard"},
    {"对子注", "hardways"}, {"任意7", "any-seven"}, {"任意七", "any-seven"},
    {"任意烂点", "any-craps"}, {"烂点", "any-craps"}, {"2点", "aces"}, {"3点", "ace-deuce"},
    {"11点", "yo"}, {"12点", "boxcars"}, {"号角注", "horn"}, {"号角", "horn"},
    {"号角加重", "horn-high"}, {"世界注", "world"}, {"世界", "world"}, {"烂点和11", "ce"},
    {"烂点和十一", "ce"}, {"烂+11", "ce"}, {"高低注", "hi-lo"}, {"高低", "hi-lo"}, {"跳注", "hop"},
    {"大", "big"}, {"火注", "fire"}, {"全小", "small"}, {"全大", "tall"}, {"全中", "all"},
    {"内围", "inside"}, {"外围", "outside"}, {"全排", "across"},
    /* Amounts. */
    {"满额", "full"}, {"满", "full"}, {"倍", "x"}, {"最大", "max"}, {"最小", "min"},
    {"一半", "half"}, {"和", "and"}, {"美元", "dollars"}, {"元", "dollars"}, {"块", "dollars"},
    {"块钱", "dollars"},
    /* Questions. */
    {"帮助", "help"}, {"桌面", "show"}, {"提示", "hint"}, {"教练", "coach"}, {"总是", "always"},
    {"失误后", "mistakes"}, {"失误时", "mistakes"}, {"从不", "off"}, {"算牌", "count"},
    {"策略表", "chart"}, {"规则", "rules"}, {"桌规", "rules"}, {"记录", "log"}, {"我的牌", "hand"},
    {"手牌", "hand"}, {"我的注", "bets"}, {"目标点", "point"}, {"下一掷", "next"},
    {"筹码", "chips"}, {"本金", "bankroll"}, {"比分", "score"}, {"退出", "quit"}, {"离开", "quit"},
    /* The lobby. */
    {"课程", "lesson"}, {"练习", "drill"}, {"策略", "strategy"}, {"赔付", "payouts"},
    {"继续", "resume"}, {"回放", "replay"}, {"统计", "stats"}, {"历史对局", "past"},
    {"设置", "settings"}, {"设定", "set"}, {"语言", "language"}, {"中文", "zh"},
    {"玩家", "players"}, {"电脑", "computer"}, {"简单", "easy"}, {"普通", "normal"},
    {"完美", "perfect"}, {"21点", "blackjack"}, {"二十一点", "blackjack"}, {"花旗骰", "craps"},
    {"赌场21点", "casino-blackjack"}, {"赌场花旗骰", "casino-craps"},
};
/* clang-format on */

/* The length of `chinese` as `text` begins with it, where its digits may be wide; else 0. */
static size_t length_matched(const char *text, const char *chinese)
{
    const char *end = text;
    while (*chinese != '\0')
        if (rune_plain(text_next(&end)) != text_next(&chinese))
            return 0;
    return (size_t)(end - text);
}

/* Takes the longest Chinese word, or else a number, from the start of `*text`. */
static bool take_chinese(const char **text, Phrase *english)
{
    size_t longest = 0;
    for (const Synonym *word = SYNONYMS; word < SYNONYMS + COUNT_OF(SYNONYMS); word++)
        if (length_matched(*text, word->chinese) > longest) {
            longest = length_matched(*text, word->chinese);
            *english = phrase("%s", word->english);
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
        words->typed[index].start = start;
    } else {
        phrase_add(&line->at[index], " %s", english);
    }
    words->typed[index].length = (int32_t)(end - words->typed[index].start);
}

/* Chinese says "off" before the bet as readily as after it: 暂停位置注 is "work place off". */
static void move_state_to_end(TypedLine *line)
{
    Words *const words = &line->words;
    const TypedWord first = words->typed[0];
    if (words->count > 1 && word_in(words->at[0], "working off auto") &&
        (uint8_t)first.start[0] >= 0x80) {
        const TypedWord last = words->typed[words->count - 1];
        add_word(line, words->at[0], last.start, last.start + last.length);
        words->at[0] = "work";
    }
}

bool typed_line_read(TypedLine *line, const char *text, Phrase *error)
{
    line->words = (Words){0};
    while (find_word(&text)) {
        const char *const start = text;
        Phrase english;
        if (!take_chinese(&text, &english))
            english = take_other_word(&text);
        add_word(line, english.text, start, text);
        if (text - line->words.typed[0].start > LONGEST_COMMAND)
            return fail_with(error, _("The line is too long: the limit is %s bytes."),
                             grouped(LONGEST_COMMAND).text);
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

static const char *word_in_chinese(const char *english)
{
    for (const Synonym *word = SYNONYMS; word < SYNONYMS + COUNT_OF(SYNONYMS); word++)
        if (word_is(word->english, english))
            return word->chinese;
    return english;
}

Phrase command_as_shown(const char *english)
{
    Phrase command = phrase("%s", english);
    if (language_in_use() != LANGUAGE_CHINESE)
        return command;
    const Words words = words_split(command.text);
    Phrase shown = phrase_empty();
    for (int32_t i = 0; i < words.count; i++)
        phrase_add(&shown, "%s%s", i > 0 ? " " : "", word_in_chinese(words.at[i]));
    return shown;
}
